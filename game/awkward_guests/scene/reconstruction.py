"""The night of the murder, played out on the plan a beat at a time (AG-55)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise

from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.deduction import solver
from game.awkward_guests.rules.deduction.why import proof
from game.awkward_guests.rules.state import State
from game.awkward_guests.scene import beats
from game.awkward_guests.scene.art import icon, token
from game.awkward_guests.scene.plan import RoomTile, brick, doorway, floor, grounds
from game.awkward_guests.scene.proof import Proof, card_lines
from game.awkward_guests.scene.style import MANOR, THEME
from game.ui.cues import Cue, Fly, Put, Sound, heard
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area, Point, in_a_row, shifted
from game.ui.pieces import Choosable, Entrance, Layer, Piece
from game.ui.render.colours import BRASS, CREAM, GLOW
from game.ui.render.fonts import Face, Type
from game.ui.stage import Stage
from game.ui.widgets.basic import Panel, Paper, button_row, label
from game.ui.widgets.lines import line
from game.ui.widgets.rows import Tab

_FRAME = Area(20, 20, 1880, 1040)
_BOARD = Area(44, 214, *MANOR.size)
_PAGE = Area(974, 114, 904, 836)
GONG, WALK, MOTIVE, HELPER, LIES, PROOF, CONFESSION, EPILOGUE, RESULT = (
    "The gong",
    "The walk",
    "The motive",
    "The helper",
    "The lies",
    "The proof",
    "Confession",
    "Epilogue",
    "The result",
)


class Reconstruction(Scene):
    overlay = True

    def __init__(self, stage: Stage, ways_on: Mapping[str, Choosable], state: State, result: beats.Result) -> None:
        super().__init__(stage)
        self._ways_on, self._result, self._case = ways_on, result, state.case
        self._setting = state.board.setting
        self._beats = [
            GONG,
            WALK,
            MOTIVE,
            *[HELPER] * state.board.accomplice,
            LIES,
            PROOF,
            CONFESSION,
            EPILOGUE,
            RESULT,
        ]
        self.beat, self._about_to_walk = GONG, False
        self.proof = Proof(stage, partial(proof, _proving_cards(state), state.board.mystery, state.case.truth.answer))
        stage.play("awkward-guests/gong")

    def update(self) -> None:
        if self._about_to_walk and not self.moving:  # Wait until the page has been laid out.
            self._about_to_walk = False
            self.tell(self._walk())
        if self.proof.arrived():
            self.refresh()

    def layout(self) -> Iterator[Piece]:
        yield Piece("frame", Panel(_FRAME.size, THEME.panel, THEME.edge), _FRAME.centre, Layer.MAT, lift=4)
        for place, beat in enumerate(self._beats):
            area = Area(_FRAME.centre[0] + (place - len(self._beats) / 2) * 204, _FRAME.y + 22, 198, 56)
            yield Piece(
                ("beat", beat), Tab(area.size, beat, beat == self.beat), area.centre, choice=self._turning(beat)
            )
        yield label(
            "title", self._result.title, Area(_BOARD.x, 114, _BOARD.width, 86), Type(60, BRASS, Face.TITLE, shadow=4)
        )
        yield from self._plan(walked=self.beat != GONG and not self._about_to_walk)
        yield label(
            "summary",
            "" if self.beat in (GONG, WALK) else beats.summary(self._case),
            Area(_BOARD.x + 30, _BOARD.bottom + 20, _BOARD.width - 60, 160),
            Type(34, face=Face.ITALIC),
        )
        yield Piece("page", Paper(_PAGE.size), _PAGE.centre, lift=4)
        yield from self._page(_PAGE.inset(34, 26))
        choices = dict(self._ways_on)
        if self.beat != RESULT:
            choices["Next"] = self._turning(self._beats[self._beats.index(self.beat) + 1], main=True)
        middle = _FRAME.centre[0] - 160 * (self.beat == RESULT)  # So that a click too many on Next finds no button.
        yield from button_row(choices, (middle, _FRAME.bottom - 58), THEME)

    def _page(self, area: Area) -> Iterator[Piece]:
        case, plotters = self._case, self._case.truth.plotters
        if self.beat in (MOTIVE, HELPER):
            return beats.plotter(case, plotters[self.beat == HELPER], area)
        if self.beat == PROOF:
            return self._proof_page(area)
        if self.beat == RESULT:
            return beats.result(case, self._result, area, partial(self.copy, str(self._case.code)))
        pages = {
            GONG: beats.gong,
            WALK: beats.walk,
            LIES: beats.lies,
            CONFESSION: beats.confession,
            EPILOGUE: beats.epilogue,
        }
        return pages[self.beat](case, area)

    def _proof_page(self, area: Area) -> Iterator[Piece]:
        """The proof, with its cards beneath it until a line is unfolded."""
        yield from self.proof.layout(area)
        if len(self.proof.trail) == 1:
            yield from card_lines(self.proof.trail[0].cards, area.part(0, 320, area.width, area.height - 320), across=2)

    def _turning(self, beat: str, main: bool = False) -> Choosable:
        return Choosable(partial(self._turn_to, beat), main=main, tab=int(main), sound="table/page")

    def _turn_to(self, beat: str) -> None:
        self.beat, self._about_to_walk = beat, beat == WALK

    def _plan(self, walked: bool) -> Iterator[Piece]:
        truth = self._case.truth
        yield from self._rooms(lit=truth.route if walked else list(self._setting.rooms))
        yield from grounds(self._setting, _BOARD)
        for place, (guest, room) in enumerate(truth.rooms.items()):
            mates = [one for one in truth.rooms if truth.rooms[one] == room]
            at = shifted(_middle(room), in_a_row(mates.index(guest), len(mates), 66), 0)
            if walked and guest == truth.plotters[0]:
                at = _middle(truth.route[-1])
            glow = "#ff5a40" if walked and guest in truth.plotters else CREAM
            yield Piece(
                ("guest", guest),
                token(guest, 72),
                at,
                Layer.LIFTED,
                lift=6,
                glow=glow,
                entrance=Entrance.DEAL,
                origin=(at[0], _BOARD.bottom + 10 * place),
                quiet=True,
            )
        if walked:
            yield from self._footprints()
            yield self._weapon()

    def _rooms(self, lit: Sequence[str]) -> Iterator[Piece]:
        for room in self._setting.rooms:
            area = brick(floor(_BOARD), room)
            yield Piece(
                ("room", room),
                RoomTile(area.size, room),
                area.centre,
                Layer.CARDS,
                opacity=0.72 if room in lit else 0.22,
                entrance=Entrance.FADE,
            )

    def _stops(self) -> list[Point]:
        route = self._case.truth.route
        return [
            _middle(route[0]),
            *(at for door in pairwise(route) for at in (doorway(floor(_BOARD), door), _middle(door[1]))),
        ]

    def _footprints(self) -> Iterator[Piece]:
        for place, (start, end) in enumerate(pairwise(self._stops())):
            for part, (art, at) in enumerate(line(start, end, "dotted", GLOW, (0, 0), head=False)):
                yield Piece(("step", place, part), art, at, Layer.CARDS)

    def _weapon(self) -> Piece:
        weapon = self._case.truth.weapon
        at = shifted(_middle(self._setting.weapons[weapon].room), 68, -6)
        return Piece("weapon", icon(weapon, 84), at, Layer.LIFTED, lift=6, glow=GLOW, entrance=Entrance.POP)

    def _walk(self) -> Iterator[Cue]:
        truth, stops = self._case.truth, self._stops()
        murderer = "guest", truth.plotters[0]
        yield from map(Put, self._rooms(lit=()))
        yield Fly(murderer, stops[0], 0.01)
        yield from heard("table/lamp", 0.7)
        for place, room in enumerate(truth.route):
            yield from map(Put, self._rooms(lit=truth.route[: place + 1]))
            if room == self._setting.weapons[truth.weapon].room:
                yield Put(self._weapon())
                yield from heard("awkward-guests/clock", 0.7)
            for stop in stops[2 * place + 1 : 2 * place + 3]:
                yield from (Sound("awkward-guests/step"), Fly(murderer, stop, 0.4, 8))
        yield from heard("awkward-guests/bell", 0.5)


def _middle(room: str) -> Point:
    return shifted(brick(floor(_BOARD), room).centre, 0, -14)


def _proving_cards(state: State) -> Sequence[Card]:
    """The cards to prove the answer from: the winner's if they suffice, or else the whole deck."""
    hands = [list(map(state.card, state.secrets[seat].read)) for seat in state.board.winners]
    return next((cards for cards in hands if solver.count_answers(cards, state.board.mystery) == 1), state.case.cards)
