"""The panel that explains what is being pointed at, or else what to do next."""

from collections.abc import Iterator

from game.begloomed.presenter.advice import advice
from game.begloomed.scene.hud.shot_panel import shot_preview
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import GUIDE, GUIDE_TITLE, IN_GUIDE, STEEL, THEME, icon, picture_of
from game.ui.commands import Command
from game.ui.input.bindings import key_name
from game.ui.pieces import Piece
from game.ui.render.fonts import Type
from game.ui.widgets.basic import label, panel, picture


def guide(props: Props) -> Iterator[Piece]:
    aim = props.aim
    if aim.preview and aim.enemy and aim.shows_shot:
        yield from shot_preview(props, aim.preview, aim.enemy)
        return
    shown, title, text = advice(aim, key_name(Command.BACK))
    yield panel("guide", GUIDE, THEME, STEEL)
    yield label("guide title", title.upper(), IN_GUIDE.part(0, 4, IN_GUIDE.width, 34), GUIDE_TITLE)
    yield picture(
        "guide picture", icon(shown) if isinstance(shown, str) else picture_of(shown), IN_GUIDE.part(0, 52, 84, 84)
    )
    area = IN_GUIDE.part(102, 46, IN_GUIDE.width - 102, 204)
    yield label("guide text", text, area, Type(23, align="left", top=True))
