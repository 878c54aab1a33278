"""Dossier's side of the engine's contract."""

from collections.abc import Mapping, Sequence

from game.debate.floor import DEBATE
from game.dossier.about import ABOUT
from game.dossier.rules import legal
from game.dossier.rules.actions import Move
from game.dossier.rules.cards import ROLES, SEATS, side_of
from game.dossier.rules.challenges import CHALLENGES, challenges_met
from game.dossier.rules.events import Happening
from game.dossier.rules.play import play, remember
from game.dossier.rules.rounds import deal_roles, set_up
from game.dossier.rules.state import Board, Phase, State, Table
from game.dossier.rules.voting import ending
from game.engine.contract import Challenge, Event, Outcome, Rules
from game.engine.errors import IllegalAction
from game.engine.options import OFF, ON, Option, Value, talk_option

THREE_SOURCES = 3
_ROLES = Value("random", "Random"), *(Value(role, role.replace("-", " ").title()) for role in ROLES)
_CLOCKS = Value("on", "2 min"), OFF, *(Value(minutes, f"{minutes} min") for minutes in "135")


class Dossier(Rules[None, State, Move, Table]):
    name, title, players = ABOUT
    sides = ("allies", "enemies")
    options = (
        Option("house_rule", "Rules", "", (Value("off", "As printed"), Value("on", "Three Sources (recommended)"))),
        Option("role", "Your role", "The bots are never told what you chose.", _ROLES),
        talk_option("Desk calls, Reports and accusations on screen are for bots to hear."),
        Option(
            "votes",
            "Votes",
            "Pointing needs no hand-overs: the game counts 3-2-1, and one of you enters the votes.",
            (Value("sealed", "Behind the curtain"), Value("pointed", "By pointing")),
        ),
        Option("clock", "Clock", "How long a discussion lasts. Choose the clock to pause it or add time.", _CLOCKS),
        Option("look_when_traded", "Extra looks", "If on, a seat that is traded with looks at once.", (OFF, ON)),
        Option("last_speaker", "Last speaker", "", (Value("none", "Nobody"),), range(1, SEATS + 1)),
        DEBATE,
    )
    challenges = CHALLENGES
    content_type = None
    state_type = State
    action_type = Move
    event_type = Happening

    def deal(self, players: int, seed: int, options: Mapping[str, str]) -> tuple[State, list[Event]]:
        last_speaker = None if options["last_speaker"] == "none" else int(options["last_speaker"]) - 1
        roles = deal_roles(seed, last_speaker or 0, options["role"])
        sources = THREE_SOURCES if options["house_rule"] == "on" else 1
        state, events = set_up(roles, seed, options["talk"] == "on", sources, last_speaker)
        state.board.debate = state.board.talk and options["debate"] == "on"
        remember(state, events)
        return state, events

    def waiting(self, state: State) -> tuple[int, ...]:
        return state.board.waiting

    def moves(self, state: State, seat: int) -> list[Move]:
        return legal.moves(state.board, seat)

    def asides(self, state: State, seat: int) -> list[Move]:
        return legal.asides(state.board, state.secrets[seat], seat)

    def apply(self, state: State, action: Move, seat: int) -> tuple[State, list[Event]]:
        if reason := legal.why_not(state.board, state.secrets[seat], action, seat):
            raise IllegalAction(reason)
        state = state.copy()
        return state, play(state, action, seat)

    def table(self, state: State, seat: int | None) -> Table:
        return Table(state.board, None if seat is None else state.secrets[seat])

    def outcome(self, state: State) -> Outcome | None:
        """The winning side, and every seat on it (DO-20)."""
        if state.board.phase is not Phase.OVER:
            return None
        side = _winning_side(state.board)
        sides = tuple(side_of(own.role) for own in state.secrets)
        return Outcome(side, tuple(seat for seat in range(SEATS) if sides[seat] == side), sides)

    def challenges_met(self, events: Sequence[Event], winner: int) -> list[Challenge]:
        return challenges_met(events, winner)

    def summary(self, table: Table) -> str:
        board = table.board
        if board.phase is Phase.OVER:
            return f"Round {board.round} · the {_winning_side(board).title()} won"
        return f"Round {board.round} · {len(board.living)} spies left"


def _winning_side(board: Board) -> str:
    return "allies" if ending(list(board.out.values())) in ("infiltrator", "sleepers") else "enemies"
