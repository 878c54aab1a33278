"""The opening scene of a case (AG-63)."""

from collections.abc import Iterator
from functools import partial

from game.awkward_guests.rules.setting import Setting, full_name
from game.awkward_guests.rules.voices import Opening
from game.awkward_guests.scene.art import PersonCard
from game.awkward_guests.scene.plan import RoomTile
from game.awkward_guests.scene.style import OXBLOOD, PEN, THEME
from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area, in_a_row
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.colours import BRASS, INK, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.requests import Close
from game.ui.stage import Stage
from game.ui.widgets.basic import Panel, Paper, button, label

_FRAME = Area(100, 30, 1720, 1020)
_CAST = _FRAME.part(30, 190, 720, 800)
_PAGE = _FRAME.part(780, 196, 900, 700)


class Prologue(Scene):
    overlay = True

    def __init__(self, stage: Stage, setting: Setting, story: Opening) -> None:
        super().__init__(stage)
        self._setting, self._opening = setting, story

    def layout(self) -> Iterator[Piece]:
        story = self._opening
        yield Piece("frame", Panel(_FRAME.size, self._setting.ground, THEME.edge), _FRAME.centre, Layer.MAT, lift=4)
        yield label(
            "title", story.title, _FRAME.part(40, 24, _FRAME.width - 80, 104), Type(84, BRASS, Face.TITLE, shadow=5)
        )
        where = f"{self._setting.name} · {story.occasion}"
        yield label("occasion", where, _FRAME.part(40, 128, _FRAME.width - 80, 48), Type(32, PARCHMENT, Face.ITALIC))
        yield from self._cast()
        yield Piece("page", Paper(_PAGE.size), _PAGE.centre, lift=4)
        body, total, y = _PAGE.inset(44, 30), sum(len(one) + 60 for one in story.scene), 0.0
        for place, (text, colour) in enumerate(zip(story.scene, (INK, PEN, OXBLOOD), strict=True)):
            height = body.height * (len(text) + 60) / total
            yield label(("scene", place), text, body.part(0, y, body.width, height - 8), Type(29, colour, align="left"))
            y += height
        begin = Choosable(
            partial(self.stage.post, Close()), shortcut=Command.BACK, main=True, sound="awkward-guests/gong"
        )
        yield button(
            "begin", "To the case", Area.around((_PAGE.centre[0], _FRAME.bottom - 62), (380, 76)), begin, THEME, 30
        )

    def _cast(self) -> Iterator[Piece]:
        setting, middle = self._setting, _CAST.centre[0]
        scene = Area.around((middle + 80, _CAST.y + 130), (setting.rooms[setting.scene].width * 0.98, 156))
        yield Piece("scene", RoomTile(scene.size, setting.scene), scene.centre, angle=-2, lift=4)
        victim = setting.household.victim
        art, at = PersonCard((190, 244), victim.id), (_CAST.x + 110, _CAST.y + 134)
        yield Piece(
            "victim", art, at, Layer.CARDS, 6, lift=6, entrance=Entrance.POP, tip=Tip(victim.name, "The victim.")
        )
        for place, (key, guest) in enumerate(setting.guests.items()):
            at = middle + in_a_row(place % 3, 3, 226), _CAST.y + 406 + place // 3 * 258
            yield Piece(
                ("guest", key),
                PersonCard((200, 244), key),
                at,
                Layer.CARDS,
                (2, -1, -3, -2, 3, 1)[place],
                lift=5,
                entrance=Entrance.DEAL,
                origin=(middle, _FRAME.bottom),
                tip=Tip(full_name(key), "\n".join(f"Rumour: {rumour}." for rumour in guest.motives.values())),
            )
