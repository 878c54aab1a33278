"""A round, from the deal to the Sleeper phase. These change a fresh copy of the state, and add to its events."""

from msgspec.structs import replace

from game.dossier.rules import events as ev
from game.dossier.rules.cards import ROLE_CARDS, SEATS, SLEEPERS, Card, Role, runner_of
from game.dossier.rules.events import Events
from game.dossier.rules.state import Board, Phase, Secrets, State
from game.engine.rng import Stream


def deal_roles(seed: int, seat: int, wish: str) -> list[Role]:
    """Deal the roles (DO-4). If `wish` names a role, that seat gets it."""
    roles = Stream(seed, "roles").shuffled(ROLE_CARDS)
    if holders := [other for other, role in enumerate(roles) if role == wish]:
        # Swap with a random holder. Always taking the first would make the first seats seldom Agents.
        other = Stream(seed, "wish").pick(holders)
        roles[seat], roles[other] = roles[other], roles[seat]
    return roles


def set_up(roles: list[Role], seed: int, talk: bool, sources: int, last_speaker: int | None) -> tuple[State, Events]:
    """The first state, with the Spymaster, the Turn card and what the Infiltrator knows (DO-4 to DO-6)."""
    sleepers = tuple(map(roles.index, SLEEPERS))
    secrets = [Secrets(role, sleepers * (role == "infiltrator")) for role in roles]
    turn_card = Stream(seed, "turn card").below(SEATS)
    board = Board(talk, sources, last_speaker, roles.index("spymaster"), turn_card, tuple(range(SEATS)))
    events: Events = [ev.Briefed(seat, own.role, own.sleepers, seen_by=(seat,)) for seat, own in enumerate(secrets)]
    events.append(ev.HatWorn(board.spymaster))
    state = State(board, secrets, "codes", seed)
    _deal(state, events)
    return state, events


def _deal(state: State, events: Events) -> None:
    board = state.board
    board.to_move = board.clockwise(board.turn_card)
    board.trail, board.requested, board.searches = None, (), {}
    events.append(ev.RoundBegan(board.round, board.to_move))
    holder = Stream(state.seed, "deal", board.round).pick(board.living)
    for seat in board.living:
        card: Card = state.live if seat == holder else "blank"
        state.secrets[seat] = replace(state.secrets[seat], card=card, held=(card,), vote=None)
        events.append(ev.Dealt(seat, card, seen_by=(seat,)))
    next_turn(board)


def shuffle(state: State, events: Events) -> None:
    """Begin the next round: move the Turn card, and deal again (DO-19)."""
    board = state.board
    board.round += 1
    board.turn_card = board.clockwise(board.turn_card + 1)[0]
    _deal(state, events)


def wait_for(board: Board, phase: Phase, *seats: int) -> None:
    board.phase, board.waiting = phase, seats


def next_turn(board: Board) -> None:
    if board.to_move:
        wait_for(board, Phase.TRADE, board.to_move[0])
    else:
        wait_for(board, Phase.TURNS_DONE, board.spymaster)


def trade(state: State, seat: int, other: int, events: Events) -> None:
    """Swap two seats' cards, and ask for any talk that follows (DO-7, DO-8, DO-22)."""
    board, secrets = state.board, state.secrets
    gave, got = secrets[seat].held[-1], secrets[other].held[-1]
    for trader, card in ((seat, got), (other, gave)):
        secrets[trader] = replace(secrets[trader], card=card, held=(*secrets[trader].held, card))
    events += [ev.Exchanged(seat, other, gave, got, seen_by=(seat, other)), ev.Traded(seat, other)]
    board.to_move = board.to_move[1:]
    next_turn(board)
    if not board.talk:
        return
    if board.trail in (seat, other):
        board.trail = other if board.trail == seat else seat
    if other == board.spymaster and board.desk:
        events.append(ev.DeskCalled(seat, gave, got))
        if gave != got:
            board.trail = other if got == "blank" else seat
    elif board.trail is None and board.spymaster not in (seat, other):
        board.searches = board.searches | {seat: other}
        # The seat is asked whatever its card, since being asked would otherwise give the card away.
        if other not in board.to_move and other not in board.requested and board.spymaster in board.to_move:
            wait_for(board, Phase.HANDED, other)


def end_turns(state: State, events: Events) -> None:
    """After the last turn: check for an Enemy win, and then ask for the Desk report and the Reports (DO-9)."""
    board, winner = state.board, _runner_holding(state, "codes")
    if winner is not None:
        events.append(ev.Shown(winner, "codes"))
        end(state, "codes", events)
        return
    events.append(ev.TurnsEnded())
    if board.talk and board.desk:
        events.append(ev.DeskReported(state.secrets[board.spymaster].held))
    wait_for(board, Phase.REPORT, *board.searches)
    hear_out(board)


def hear_out(board: Board) -> None:
    """Once the Reports are in come the Answers, and then a pause."""
    if board.phase is Phase.ANSWER or not board.waiting:
        wait_for(board, Phase.ANSWER, *sorted({board.searches[finder] for finder in board.claims}))
    if not board.waiting:
        wait_for(board, Phase.TALK_DONE, board.spymaster)


def settle(state: State, events: Events) -> bool:
    """End the round: call a vote, or else deal the next. Returns whether a vote is called (DO-9, DO-10, DO-21)."""
    board = state.board
    if state.secrets[board.spymaster].card == state.live:
        events.append(ev.Shown(board.spymaster, state.live))
        board.tokens += 1
        if board.sources > 1:
            events.append(ev.SourceGained(board.tokens, board.sources))
        if board.tokens == board.sources:
            return True
    else:
        _sleep(state, events)
    shuffle(state, events)
    return False


def _sleep(state: State, events: Events) -> None:
    """The Sleeper phase, in which the Dossier may be swapped for the Codes (DO-17, DO-18)."""
    events.append(ev.Slept())
    sleeper = _runner_holding(state, "dossier")
    if sleeper is not None and state.secrets[sleeper].swaps:
        state.centre = "dossier"
        events.append(ev.Swapped(sleeper, seen_by=(sleeper,)))


def _runner_holding(state: State, card: Card) -> int | None:
    runner = runner_of(card, state.board.lost_sleeper)
    return next((seat for seat, own in enumerate(state.secrets) if (own.role, own.card) == (runner, card)), None)


def end(state: State, how: ev.Ending, events: Events) -> None:
    wait_for(state.board, Phase.OVER)
    events.append(ev.Ended(how, tuple(own.role for own in state.secrets)))
