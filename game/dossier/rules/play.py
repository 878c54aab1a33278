"""Carries out an action that is known to be legal, on a fresh copy of the state."""

from typing import cast

from msgspec.structs import replace

from game.debate.floor import Say
from game.dossier.rules import actions as act
from game.dossier.rules import events as ev
from game.dossier.rules import rounds, voting
from game.dossier.rules.events import Events
from game.dossier.rules.state import Board, Phase, State
from game.engine.event_log import shown_to


def play(state: State, action: act.Move, seat: int) -> Events:
    board = state.board
    events: Events = []
    match action:
        case act.Trade(other):
            rounds.trade(state, seat, other, events)
        case act.Pass():
            events.append(ev.Passed(seat))
            board.to_move = board.to_move[1:]
            rounds.next_turn(board)
        case act.GoOn():
            _go_on(state, events)
        case act.SetSwap(on):
            state.secrets[seat] = replace(state.secrets[seat], swaps=on)
            events.append(ev.SwapSet(on, seen_by=(seat,)))
        case act.Vote(other):
            voting.vote(state, seat, other, events)
        case act.BreakTie(other):
            events.append(ev.TieBroken(other))
            voting.eliminate(state, other, events)
        case Say():
            voting.debate(board, action, events)
        case _:
            _talk(board, action, seat, events)
    remember(state, events)
    return events


def remember(state: State, events: Events) -> None:
    if state.board.debate:
        state.history += cast(tuple[ev.Happening, ...], tuple(shown_to(None, events)))


def _go_on(state: State, events: Events) -> None:
    if state.board.phase is Phase.TURNS_DONE:
        rounds.end_turns(state, events)
    elif state.board.phase is Phase.VERDICT:
        rounds.shuffle(state, events)
    elif rounds.settle(state, events):
        voting.open_debate(state, events) if state.board.debate else voting.call_vote(state.board, events)


def _talk(board: Board, action: act.Move, seat: int, events: Events) -> None:
    """Apply something that is said (DO-22)."""
    match action:
        case act.SetDesk(on):
            board.desk = on
            events.append(ev.DeskSet(on))
            return
        case act.Judge(other, enemy):
            events.append(ev.Judged(seat, other, enemy))
            return
        case act.Request(other):
            board.requested += (seat,)
            events.append(ev.Requested(seat, other))
        case act.HaveIt():
            board.requested += (seat,)
            events.append(ev.HasIt(seat))
        case act.Report(found):
            board.claims = tuple(sorted(board.claims + (seat,) * found))
            events.append(ev.Reported(seat, board.searches[seat], found))
        case act.Answer(true):
            events.append(ev.Answered(seat, board.claims_on(seat)[0], true))
        case act.Suspect(seats):
            events.append(ev.Suspected(seats))
        case act.Ready(int(other)):
            events.append(ev.Judged(seat, other, True))
    _spoken(board, seat, events)


def _spoken(board: Board, seat: int, events: Events) -> None:
    """Move on after a seat has spoken or stayed silent."""
    match board.phase:
        case Phase.TRADE | Phase.HANDED:
            rounds.next_turn(board)
        case Phase.REPORT:
            board.waiting = tuple(other for other in board.waiting if other != seat)
            rounds.hear_out(board)
        case Phase.ANSWER:
            answered = board.claims_on(seat)[0]
            board.claims = tuple(finder for finder in board.claims if finder != answered)
            rounds.hear_out(board)
        case _:
            voting.next_speaker(board, seat, events)
