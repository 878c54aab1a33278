"""The face-down piles, turned over for a replay."""

from collections.abc import Iterator

from game.begloomed.rules.cards import Box
from game.begloomed.rules.state import Phase, State
from game.begloomed.scene.art.cards import Portrait, damage_face
from game.begloomed.scene.style import GUIDE_TITLE, STEEL, THEME, picture_of
from game.ui.geometry import Area
from game.ui.pieces import Piece, Tip
from game.ui.widgets.basic import label, panel

_SHOWN = 4


def face_up(area: Area, box: Box, state: State) -> Iterator[Piece]:
    if state.run.phase is not Phase.ROOM:
        return
    inside, alarm = area.inset(14, 12), state.visit.alarm
    yield panel("piles", area, THEME, STEEL)
    yield label("damage title", "NEXT DAMAGE CARDS", inside._replace(height=34), GUIDE_TITLE)
    for place, card in enumerate(state.hidden.damage[:_SHOWN]):
        yield Piece(
            ("to draw", place), damage_face(box.damage[card], (72, 96)), (inside.x + 38 + place * 77, inside.y + 86)
        )
    yield label("alarm title", "ALARM PILE", inside.part(0, 140, inside.width, 34), GUIDE_TITLE)
    for place, enemy in enumerate(state.run.room.wave[:6] or alarm[len(alarm) - state.run.room.alarms :]):
        face, at = (
            Portrait((50, 50), picture_of(enemy), enemy.colour, 1.04),
            (inside.x + 26 + place * 52, inside.y + 212),
        )
        yield Piece(("to come", place), face, at, tip=Tip(enemy.name, enemy.text))
