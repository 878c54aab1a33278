"""The sheet on which two cards are laid before a guest (AG-64)."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.awkward_guests.presenter.pressing import confronted
from game.awkward_guests.rules.legal import FALSE_CLASH
from game.awkward_guests.rules.solo import SLIPS
from game.awkward_guests.scene.art import PersonCard, icon
from game.awkward_guests.scene.clues import ClueCard, ClueLine, tip_of
from game.awkward_guests.scene.props import CaseProps
from game.awkward_guests.scene.style import PEN, PENCIL, THEME
from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Entrance, Layer, Piece
from game.ui.render.colours import BRASS, INK, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.requests import Close
from game.ui.stage import Stage
from game.ui.widgets.basic import Paper, button, label, panel
from game.ui.widgets.rows import Pager

_FRAME = Area(40, 30, 1840, 1020)
_LIST = _FRAME.part(24, 24, 980, 890)
_DESK = _FRAME.part(1020, 20, 800, 980)
_DOWN, _LINE = 11, 72
_TERMS = (
    f"If they truly clash, the guest cracks and lets slip {SLIPS} cards. If not, you lose {FALSE_CLASH} points. "
    "Cards on motives are left out, since it takes three of those to clash."
)


class ConfrontSheet(Scene):
    overlay = True

    def __init__(self, stage: Stage, current: Callable[[], CaseProps]) -> None:
        super().__init__(stage)
        self._current, self._pager = current, Pager(2 * _DOWN)

    def layout(self) -> Iterator[Piece]:
        props = self._current()
        yield replace(panel("panel", _FRAME, THEME), layer=Layer.MAT)
        yield from self._list(props)
        yield from self._desk(props)

    def _list(self, props: CaseProps) -> Iterator[Piece]:
        cards, laid = props.presenter.view.table.cards, props.presenter.draft.laid
        numbers = [number for number in cards if f"lay/{number}" in props.choices]
        numbers.sort(key=lambda number: (cards[number].reliable, cards[number].speaker))
        yield Piece("paper", Paper(_LIST.size), _LIST.centre, Layer.FLOOR, lift=4)
        heading = "Choose two cards that cannot both be true."
        yield label("heading", heading, _LIST.part(24, 14, _LIST.width - 48, 52), Type(34, INK, Face.HEADING, "left"))
        for place, number in enumerate(self._pager.of(numbers)):
            area = _LIST.part(20 + place // _DOWN * 470, 76 + place % _DOWN * _LINE, 464, _LINE - 4)
            choice = props.choices.choosable(f"lay/{number}", repeats=True, sound="table/card")
            art, tip = ClueLine(area.size, cards[number], "LAID" * (number in laid)), tip_of(cards[number])
            yield Piece(("lay", number), art, area.centre, glow=PEN * (number in laid), choice=choice, tip=tip)
        yield from self._pager.buttons(len(numbers), (_LIST.centre[0], _LIST.bottom + 50))

    def _desk(self, props: CaseProps) -> Iterator[Piece]:
        table, laid = props.presenter.view.table, props.presenter.draft.laid
        yield label("title", "Confront", _DESK._replace(height=80), Type(60, BRASS, Face.TITLE, shadow=4))
        guest, at = confronted(table, laid), (_DESK.centre[0], _DESK.y + 260)
        art = PersonCard((260, 330), guest) if guest else icon("mask", 220)
        yield Piece("guest", art, at, lift=6, opacity=1 if guest else 0.4, flips=True)
        for place in range(2):
            spot = _DESK.part(place * 402, 450, 396, 266)
            if place < len(laid):
                card = ClueCard(spot.size, table.cards[laid[place]])
                yield Piece(
                    ("laid", laid[place]), card, spot.centre, Layer.CARDS, 2 - 4 * place, lift=5, entrance=Entrance.POP
                )
            else:
                yield panel(("place", place), spot, THEME, PENCIL)
                words = ("A guest’s own words", "What gives the lie to them")[place]
                yield label(("place words", place), words, spot.inset(20), Type(28, PARCHMENT, Face.ITALIC))
        yield label("terms", _TERMS, _DESK.part(10, 740, _DESK.width - 20, 130), Type(24, PARCHMENT))
        back = Choosable(partial(self.stage.post, Close()), shortcut=Command.BACK, tab=2)
        yield button("back", "Not yet", _DESK.part(10, 890, 260, 72), back, THEME, 26)
        if put := props.choices.choosable("confront", main=True, tab=2, sound=""):
            put = replace(put, act=partial(self.close_then, put.act))
            yield button("put it", props.choices["confront"].label, _DESK.part(400, 890, 390, 72), put, THEME, 30)
