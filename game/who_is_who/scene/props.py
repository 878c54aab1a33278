"""What the parts of this table are drawn from."""

from game.ui.card_table.props import Props
from game.who_is_who.presenter.heist_presenter import HeistPresenter
from game.who_is_who.scene.places import Place, ring

HeistProps = Props[HeistPresenter]


def places_of(props: HeistProps) -> list[Place]:
    return ring(len(props.players), props.nearest)
