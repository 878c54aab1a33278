"""Asks the bots for their moves, in the worker process, and keeps each answer until it is outdated."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.engine.contract import Action, Bot, Event
from game.engine.event_log import shown_to
from game.engine.match import Match
from game.engine.seating import bot_seed
from game.engine.worker import Job, Worker
from game.referee.pacing import Pacing


class _Thought(NamedTuple):
    moves: Sequence[Action]  # Those that the bot was choosing among.
    job: Job[Action]


class BotMoves:
    def __init__(self, match: Match, new_bot: Callable[[str, int], Bot], worker: Worker) -> None:
        self._match, self._new_bot, self._worker = match, new_bot, worker
        self._thoughts: dict[int, _Thought] = {}

    def answers(self, seats: Sequence[int], pacing: Pacing[Any]) -> dict[int, Action] | None:
        """None until every one of these bots has answered, since bots that are waited for together move together."""
        match = self._match
        for seat in (seat for seat in seats if seat not in self._thoughts):
            bot = self._new_bot(pacing.company.strengths[seat], bot_seed(match.setup.seed, seat))
            bot, moves = pacing.in_character(bot, seat), match.rules.moves(match.state, seat)
            job = self._worker.start(partial(bot.choose, *pacing.for_bot(match.view(seat), moves)))
            self._thoughts[seat] = _Thought(moves, job)
        if not all(self._thoughts[seat].job.done for seat in seats):
            return None
        return {seat: self._thoughts[seat].job.answer() for seat in seats}

    def played(self, mover: int, events: Sequence[Event], pacing: Pacing[Any]) -> None:
        """Drop the answer of each bot that has seen news, or whose moves have changed."""
        match = self._match
        self._thoughts = {
            seat: thought
            for seat, thought in self._thoughts.items()
            if seat != mover
            and seat in match.waiting
            and not any(map(pacing.is_news, shown_to(seat, events)))
            and match.rules.moves(match.state, seat) == thought.moves
        }

    def forget(self) -> None:
        self._thoughts = {}
