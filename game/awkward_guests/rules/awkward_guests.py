"""Awkward Guests' side of the engine's contract."""

from collections.abc import Mapping, Sequence

from game.awkward_guests.about import ABOUT
from game.awkward_guests.rules import legal, piles, rounds, solo, voices
from game.awkward_guests.rules.actions import Move
from game.awkward_guests.rules.case import CASE_SEEDS, LEVELS, Case, Code
from game.awkward_guests.rules.cases.generator import make_case
from game.awkward_guests.rules.events import Events, Happening
from game.awkward_guests.rules.play import play
from game.awkward_guests.rules.state import Board, Phase, State, Table
from game.engine.contract import Event, Outcome, Rules
from game.engine.errors import BadSetup, IllegalAction
from game.engine.options import Option, Value
from game.engine.rng import Stream

MOST_SEATS = ABOUT.players[-1]
_ASSISTANTS = (
    Value("clerk", "Clerk", "The Clerk copies what each card says into your notebook. The thinking is yours."),
    Value("sleuth", "Sleuth", "The Sleuth also marks all that follows from your cards, and can tell you why."),
    Value("off", "Off", "The notebook keeps your cards, and every mark is your own."),
)
_EDITIONS = (
    Value("1", "Classic", "Always at Grumbleigh Towers, with no story. Its codes begin AG1."),
    Value("2", "Stories", "A new story in one of three settings. Alone, you can confront liars and buy hints."),
)


def _level(number: int) -> Value:
    level = LEVELS[number]
    liars = "The murderer has an accomplice, and both may lie" if level.has_accomplice else "Only the murderer may lie"
    return Value(str(number), str(number), f"{level.name}. {liars}{', and slyly' * level.sly}.")


def case_code(seed: int, options: Mapping[str, str]) -> Code:
    """The case to play. A new one's number is a hash of the match's seed, so it tells nothing of the shuffle."""
    number = Stream(seed, "case").below(CASE_SEEDS) if options["case"] == "new" else int(options["case"])
    return Code(int(options["edition"]), int(options["level"]), number)


def options_for(code: Code) -> dict[str, str]:
    return {"edition": str(code.edition), "level": str(code.level), "case": str(code.seed)}


class AwkwardGuests(Rules[tuple[Case, ...], State, Move, Table]):
    """Its content is any cases that are made already, to save the wait."""

    name, title, players = ABOUT
    sides = ("detectives",)
    options = (
        Option("edition", "Cases", "", _EDITIONS),
        Option("level", "Level", "", tuple(map(_level, LEVELS))),
        Option("case", "Case", "", (Value("new", "New case"),), range(CASE_SEEDS)),
        Option("assistant", "Assistant", "", _ASSISTANTS),
        Option(
            "checking",
            "Wrong answer",
            "",
            (
                Value("app", "Miss a round (App)", "A wrong answer costs you the next round’s chance to solve."),
                Value("book", "Out (Book)", "A wrong answer puts you out, and your hand is shown to all."),
            ),
        ),
        Option("offers", "Offers", "", (Value("hand", "By hand"), Value("standing", "Standing policy"))),
        Option("discards", "Discards", "", (Value("token", "With the token"), Value("after", "After the answers"))),
        Option(
            "starter", "Starts", "", (Value("random", "Random"), *(Value(str(seat), str(seat)) for seat in players))
        ),
    )
    content_type = tuple[Case, ...]
    state_type = State
    action_type = Move
    event_type = Happening

    @classmethod
    def check(cls, players: int, options: Mapping[str, str]) -> None:
        if options["starter"] != "random" and int(options["starter"]) > players:
            raise BadSetup(f"seat {options['starter']} cannot start at a table of {players}")

    def deal(self, players: int, seed: int, options: Mapping[str, str]) -> tuple[State, list[Event]]:
        starter = (
            Stream(seed, "starter").below(players) if options["starter"] == "random" else int(options["starter"]) - 1
        )
        code = case_code(seed, options)
        ready = next((one for one in self.content if one.code == code), None)
        case = ready or make_case(code.level, code.seed, code.edition)
        board = Board(code.level, Phase.INQUIRY, (0,) * players, edition=code.edition, place=code.setting.key)
        events: Events = []
        if players == 1:
            state = solo.set_up(case, board, seed)
        else:
            board.book, board.late_discards = options["checking"] == "book", options["discards"] == "after"
            board.starter = starter
            state = rounds.set_up(case, board, seed, events)
        piles.count(state)
        return state, events

    def waiting(self, state: State) -> tuple[int, ...]:
        return state.board.waiting

    def moves(self, state: State, seat: int) -> list[Move]:
        return legal.moves(self.table(state, seat), seat)

    def apply(self, state: State, action: Move, seat: int) -> tuple[State, list[Event]]:
        if reason := legal.why_not(self.table(state, seat), action, seat):
            raise IllegalAction(reason)
        state = state.copy()
        return state, play(state, action, seat)

    def table(self, state: State, seat: int | None) -> Table:
        board, case, mine = state.board, state.case, None if seat is None else state.secrets[seat]
        cards = {number: case.cards[number - 1] for number in (mine.read if mine else board.shown)}
        return Table(board, mine, cards, case.par * board.solo, voices.opening(case.code) if case.edition > 1 else None)

    def outcome(self, state: State) -> Outcome | None:
        board = state.board
        if board.phase is not Phase.OVER:
            return None
        return Outcome(self.sides[0] if board.winners else None, board.winners, self.sides * len(board.hands))

    def summary(self, table: Table) -> str:
        board = table.board
        standing = f"{board.points} points left" if board.solo else f"{len(board.hands)} seats, round {board.round}"
        return " · ".join([*([table.opening.title] if table.opening else []), f"Level {board.level}", standing])

    def can_undo(self, action: Move, events: Sequence[Event]) -> bool:
        return not events
