"""Carries out an action that is known to be legal, on a fresh copy of the state."""

from msgspec.structs import replace

from game.awkward_guests.rules import actions as act
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules import legal, piles, rounds, solo
from game.awkward_guests.rules.events import Events
from game.awkward_guests.rules.solving import end
from game.awkward_guests.rules.state import Phase, Secrets, State


def play(state: State, action: act.Move, seat: int) -> Events:
    board = state.board
    events: Events = []
    own = state.secrets[seat] = _stepped(state.secrets[seat], action)
    answered = not legal.next_words(board, own.written)
    match action:
        case act.Point() if len(own.pointed) == board.pointers:
            board.subjects, state.secrets[seat] = own.pointed, replace(own, pointed=())
            events.append(ev.Inquired(seat, own.pointed))
            solo.ask(state) if board.solo else rounds.inquire(board)
        case act.Buy(lot):
            solo.buy(state, lot, events)
        case act.Confront() if len(own.laid) == 2:
            solo.confront(state, events)
        case act.Hint(question):
            solo.hint(state, question, events)
        case act.Pick() if board.phase is Phase.DISCARD and not legal.to_discard(board, own):
            _seal(state, seat, events)
        case act.SeeSolution():
            end(board, (), events)
        case act.Write() if board.solo and answered:
            solo.solve(state, events)
        case act.Done() if board.phase is Phase.EXCHANGE:
            rounds.exchange(state, events)
        case act.Done():
            _seal(state, seat, events)
        case _ if own.white is not None and (answered or not own.white) and not legal.to_discard(board, own):
            _seal(state, seat, events)
    piles.count(state)
    return events


def _stepped(own: Secrets, action: act.Move) -> Secrets:
    match action:
        case act.Point(subject):
            return replace(own, pointed=(*own.pointed, subject))
        case act.Write(word):
            return replace(own, written=(*own.written, word))
        case act.Confront(card):
            return replace(own, laid=(*own.laid, card))
        case act.Token(white):
            return replace(own, white=white)
        case act.Accept(seat):
            return replace(own, payments=(*own.payments, (seat, ())))
        case act.Pick(card) if own.payments:
            *earlier, (seat, cards) = own.payments
            return replace(own, payments=(*earlier, (seat, (*cards, card))))
        case act.Pick(card):
            return replace(own, picked=(*own.picked, card))
    return own


def _seal(state: State, seat: int, events: Events) -> None:
    board = state.board
    board.waiting = tuple(other for other in board.waiting if other != seat)
    events.append(ev.Sealed(seat, seen_by=(seat,)))
    if not board.waiting:
        following = {Phase.OFFER: rounds.show_offers, Phase.DISCARD: rounds.discard}
        following.get(board.phase, rounds.show_tokens)(state, events)
