"""Who is Who?'s side of the engine's contract."""

from collections.abc import Mapping, Sequence

from game.debate.floor import DEBATE
from game.engine.contract import Challenge, Event, Outcome, Rules
from game.engine.errors import BadSetup, IllegalAction
from game.engine.options import OFF, ON, Option, Value, talk_option
from game.who_is_who.about import ABOUT
from game.who_is_who.rules import legal
from game.who_is_who.rules.actions import Ask, Move, Pick
from game.who_is_who.rules.cards import Box
from game.who_is_who.rules.challenges import CHALLENGES, challenges_met
from game.who_is_who.rules.dealing import deal
from game.who_is_who.rules.events import Dealt, Events, Happening
from game.who_is_who.rules.play import begin, play, remember, snitches_of, wanted_by
from game.who_is_who.rules.state import SUCCESSES, Phase, Table
from game.who_is_who.rules.whole_state import State

HOUSE_RULE_SEATS = (3, 5)
# The house rules that make each size of table even: see docs/balance.md.
RECOMMENDED = {3: {"house_rule": "on"}, 4: {"short_fuse": "on"}, 5: {"house_rule": "on"}, 6: {}}
_ROLES = Value("random", "Random"), Value("gangster", "Gangster"), Value("snitch", "Snitch")


class WhoIsWho(Rules[Box, State, Move, Table]):
    name, title, players = ABOUT
    sides = ("gangsters", "snitches")
    options = (
        Option("house_rule", "Rules", "", (Value("off", "As printed"), Value("on", "Hired Hand"))),
        Option("role", "Your role", "The bots are never told what you chose.", _ROLES),
        talk_option("Claims and Reports on screen are for bots to hear."),
        Option(
            "quick_hands",
            "Quick hands",
            "The game discards for the crew, to save looks. It claims truthfully, so a bluff may show.",
            (OFF, ON),
        ),
        DEBATE,
        Option("short_fuse", "Short Fuse", "Three failed jobs end the match, and not four.", (OFF, ON)),
        Option(
            "starter",
            "Who starts",
            "As usual, Carl with a K starts if he is in play, and otherwise a random seat.",
            (Value("usual", "As usual"), *(Value(str(seat), f"Seat {seat}") for seat in range(1, ABOUT.players.stop))),
        ),
    )
    challenges = CHALLENGES
    content_type = Box
    state_type = State
    action_type = Move
    event_type = Happening

    @classmethod
    def check(cls, players: int, options: Mapping[str, str]) -> None:
        if options["house_rule"] == "on" and players not in HOUSE_RULE_SEATS:
            raise BadSetup(f"the house rule is for 3 or 5 seats; with {players} the Gangsters would nearly always win")
        if options["starter"] != "usual" and int(options["starter"]) > players:
            raise BadSetup(f"option starter cannot be {options['starter']}, since there are {players} seats")

    def deal(self, players: int, seed: int, options: Mapping[str, str]) -> tuple[State, list[Event]]:
        house_rule = options["house_rule"] == "on"
        talk = options["talk"] == "on"
        state = deal(self.content, players, seed, talk=talk, house_rule=house_rule, first_role=options["role"])
        state.board.debate = talk and options["debate"] == "on"
        state.board.fuse -= options["short_fuse"] == "on"
        if options["starter"] != "usual":
            state.board.leader = int(options["starter"]) - 1
        events: Events = [
            Dealt(seat, own.snitches, own.hand, seen_by=(seat,)) for seat, own in enumerate(state.secrets)
        ]
        begin(state, events)
        remember(state, events)
        return state, events

    def waiting(self, state: State) -> tuple[int, ...]:
        return state.board.waiting

    def moves(self, state: State, seat: int) -> list[Move]:
        return legal.moves(state.board, state.secrets[seat], seat)

    def asides(self, state: State, seat: int) -> list[Move]:
        return legal.asides(state.board, seat)

    def apply(self, state: State, action: Move, seat: int) -> tuple[State, list[Event]]:
        if reason := legal.why_not(state.board, state.secrets[seat], action, seat):
            raise IllegalAction(reason)
        state = state.copy()
        return state, play(state, action, seat)

    def table(self, state: State, seat: int | None) -> Table:
        return Table(state.board, None if seat is None else state.secrets[seat])

    def outcome(self, state: State) -> Outcome | None:
        """The winning side and its seats. Whoever holds Wanted loses (WW-20, WW-21)."""
        board = state.board
        if board.phase is not Phase.OVER:
            return None
        side = "gangsters" if board.successes == SUCCESSES else "snitches"
        sides = tuple("snitches" if seat in snitches_of(state) else "gangsters" for seat in board.seats)
        return Outcome(side, tuple(s for s in board.seats if sides[s] == side and s != wanted_by(state)), sides)

    def challenges_met(self, events: Sequence[Event], winner: int) -> list[Challenge]:
        return challenges_met(events, winner)

    def summary(self, table: Table) -> str:
        board = table.board
        return f"{len(board.seats)} seats · {board.successes} done, {board.failures} failed"

    def can_undo(self, action: Move, events: Sequence[Event]) -> bool:
        return isinstance(action, Pick | Ask)
