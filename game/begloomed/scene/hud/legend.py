"""What each cue in a room means, one to a line."""

from collections.abc import Iterator

from game.begloomed.scene.art.marks import Chevron, HealthPlate, Marking, Pill, SquareMark
from game.begloomed.scene.style import AMBER, CYAN, PANEL, THEME, THREAT, icon
from game.ui.geometry import SCREEN, Area
from game.ui.pieces import Piece
from game.ui.render.canvas import Art
from game.ui.render.colours import CREAM, GLOW
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import Picture, label, panel
from game.ui.widgets.lines import stretch

FRAME = Area.around(SCREEN.centre, (1560, 1000))
_DOWN = 14

MARKINGS: dict[Marking, str] = {
    "mark": "Marked: it blows up on the enemies’ turn",
    "step": "You can step here",
    "safe": "A step that escapes all damage",
    "target": "Fire would hit this enemy",
    "reach": "The enemy that you point at can hit here",
    "range": "The weapon that you point at reaches here",
    "too close": "So close that the weapon hurts you too",
    "unseen": "Out of your sight, and dark",
    "pointed": "The square that you point at",
    "path": "The way that you would walk",
    "hint": "The hint’s step",
    "up": "In a party, the hero who is up",
}
_OTHERS: tuple[tuple[Art, str], ...] = (
    (stretch((0, 0), (1, 0), 76, "dotted", THREAT, head=True), "This enemy will hit that hero"),
    (Pill((64, 30), "7", "attack"), "The damage that an enemy will deal"),
    (Pill((64, 30), "−7"), "The damage that a hero would take there"),
    (Pill((64, 30), "−9", "skull", THREAT), "That would be fatal"),
    (Pill((64, 30), "0", "tick", CYAN), "No damage there"),
    (Chevron((40, 40), 0), "The enemy will step this way"),
    (Pill((34, 30), "", "mark", PANEL), "What an enemy does instead: mark, move or wait"),
    (HealthPlate((84, 30), 6, 8, 3, THREAT, AMBER), "Health. Hollow pips are about to be lost"),
    (Pill((28, 28), "2", "", CREAM), "Enemies act in the order of their numbers"),
    (stretch((0, 0), (1, 0), 76, "dashed", GLOW), "Your shot"),
    (Pill((64, 30), "3–9", "", AMBER), "Your damage, or what cover does to it"),
    (Picture((36, 36), icon("bell")), "This step rings the alarm"),
    (Chevron((40, 40), 0, AMBER), "Your shot would push an enemy to here"),
    (Pill((56, 30), "2", "burn", PANEL), "Burn: it loses that much as the round ends"),
    (Picture((36, 36), icon("elite")), "An elite, with one more trait"),
    (Picture((36, 36), icon("exposed")), "Exposed: the next shot at it is stronger"),
)


def legend() -> Iterator[Piece]:
    yield panel("panel", FRAME, THEME)
    yield label("title", "READING A ROOM", FRAME.part(0, 20, FRAME.width, 56), Type(42, AMBER, Face.TECH, shadow=3))
    marks = [(SquareMark((68, 54), marking), text) for marking, text in MARKINGS.items()]
    for column, cues in enumerate((_OTHERS[:_DOWN], [*marks, *_OTHERS[_DOWN:]])):
        for place, (art, text) in enumerate(cues):
            row = FRAME.part(50 + column * 750, 84 + place * 59, 720, 56)
            yield Piece(
                ("cue", column, place), art, (row.x + 50, row.centre[1]), zoom=1.5 if isinstance(art, Chevron) else 1
            )
            yield label(("cue", column, place, "words"), text, row.part(116, 0, 600, 56), Type(26, align="left"))
