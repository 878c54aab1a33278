"""The panel that shows a hint, explains what is being pointed at, or else says what to do next."""

from collections.abc import Iterator

from game.begloomed.presenter.advice import Advice, advice
from game.begloomed.scene.hud.shot_panel import shot_preview
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import AMBER, GUIDE_TITLE, STEEL, THEME, icon, picture_of
from game.ui.commands import Command
from game.ui.input.bindings import key_name
from game.ui.pieces import Piece
from game.ui.render.fonts import Type
from game.ui.widgets.basic import label, panel, picture


def guide(props: Props) -> Iterator[Piece]:
    aim, hint, area = props.aim, props.hint, props.places.guide
    if hint and not (aim.on_weapon or aim.on_action or (aim.on_enemy and not aim.hinted)):
        shown, title, text = Advice("tick", "Hint", f"{hint.advice}\n\n{hint.reason}")
    elif aim.preview and aim.enemy and aim.shows_shot:
        yield from shot_preview(props, aim.preview, aim.enemy)
        return
    else:
        shown, title, text = advice(aim, key_name(Command.BACK))
    inside = area.inset(16, 12)
    yield panel("guide", area, THEME, AMBER if title == "Hint" else STEEL)
    yield picture(
        "guide picture", icon(shown) if isinstance(shown, str) else picture_of(shown), inside.part(0, 0, 52, 52)
    )
    yield label("guide title", title.upper(), inside.part(62, 0, inside.width - 62, 52), GUIDE_TITLE)
    yield label(
        "guide text", text, inside.part(0, 60, inside.width, inside.height - 62), Type(23, align="left", top=True)
    )
