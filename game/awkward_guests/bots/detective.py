"""One bot of any strength. It plans a whole choice from its view, and gives the next step of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from game.awkward_guests.bots.mind import Mind
from game.awkward_guests.rules import actions as act
from game.awkward_guests.rules import bargains, legal
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.actions import Move
from game.awkward_guests.rules.state import LAST_ROUND, Phase, Secrets, Table
from game.engine.contract import View
from game.engine.rng import Stream

_PATIENCE = 12  # In solo play, how many questions in a row may bring nothing affordable before the bot guesses.


@dataclass(frozen=True, slots=True)
class Detective:
    strength: str
    seed: int

    def choose(self, view: View[Table], actions: Sequence[Move]) -> Move:
        mind = Mind(view, self.strength, self.seed)
        if self.strength == "random":
            return Stream(self.seed, mind.seat, len(view.events), _steps_made(mind.mine)).pick(actions)
        # Play the first step of the plan that is still legal. If a person began this choice differently, none may be.
        return next((step for step in _plan(mind) if step in actions), actions[0])


def _steps_made(mine: Secrets) -> int:
    paid = sum(1 + len(cards) for _, cards in mine.payments)
    return len(mine.pointed) + len(mine.picked) + len(mine.written) + len(mine.laid) + (mine.white is not None) + paid


def _plan(mind: Mind) -> Sequence[Move]:
    board, view = mind.board, mind.view
    match board.phase:
        case Phase.SOLO:
            return _alone(mind)
        case Phase.INQUIRY:
            return list(map(act.Point, mind.subjects()))
        case Phase.OFFER:
            return bargains.offering(bargains.offer(view, bargains.Policy()))
        case Phase.DISCARD:
            return list(map(act.Pick, bargains.discards(view.table)))
        case Phase.EXCHANGE:
            largest_first = sorted(board.bids, key=lambda seat: -board.bids[seat].value)
            return bargains.paying(bargains.payments(view, largest_first, sparing=mind.strength == "hard"))
    daring = 2 if mind.strength == "hard" and not board.book else 1
    white = board.round == LAST_ROUND or (True in legal.tokens(board, mind.seat) and len(mind.answers) <= daring)
    return [act.Token(white), *(_guess(mind) if white else ()), *map(act.Pick, bargains.discards(view.table))]


def _guess(mind: Mind) -> list[Move]:
    return bargains.writing(mind.dice.pick(mind.answers))


def _alone(mind: Mind) -> Sequence[Move]:
    board = mind.board
    if board.failed:
        return [act.SeeSolution()]
    fruitless = sum(1 for _ in takewhile(lambda event: isinstance(event, ev.Inquired), reversed(mind.view.events)))
    affordable = [place for place, lot in enumerate(board.lots) if lot.price <= board.points]
    if len(mind.answers) == 1 or not board.points or (fruitless >= _PATIENCE and not affordable):
        return _guess(mind)
    if affordable and not mind.mine.pointed:
        return [act.Buy(max(affordable, key=lambda place: len(board.lots[place].backs)))]
    return list(map(act.Point, mind.subjects()))
