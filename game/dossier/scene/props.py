"""What the parts of this table are drawn from."""

from game.dossier.presenter.spy_presenter import SpyPresenter
from game.dossier.scene.style import Place, ring
from game.referee.prompt import Choice
from game.ui.card_table.props import Props

SpyProps = Props[SpyPresenter]


def places_of(props: SpyProps) -> list[Place]:
    return ring(props.nearest)


def choice_at(props: SpyProps, seat: int) -> Choice | None:
    """What choosing a seat's portrait does."""
    ids = (f"{verb}/{seat}" for verb in ("trade", "vote", "put-out", "accuse", "guess"))
    return next((props.choices[id] for id in ids if id in props.choices), None)
