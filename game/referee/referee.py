"""Runs one match for any number of clients: it gives each a prompt, takes their choices, and moves the bots."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

import msgspec
from msgspec.structs import replace

from game.engine.contract import STRENGTHS, Action, Bot, Event, View
from game.engine.errors import IllegalAction
from game.engine.event_log import shown_to
from game.engine.match import Match
from game.engine.names import portraits_of, seat_names
from game.engine.seating import PHONE
from game.engine.simulate import rest_of, seat_bots
from game.engine.worker import Job, Worker
from game.referee.bot_moves import BotMoves
from game.referee.clock import Clock
from game.referee.company import Company, Viewpoint
from game.referee.desk import Desk
from game.referee.pacing import Moment
from game.referee.presenter import AnyPresenter, Effect, Errand, Given, Move
from game.referee.prompt import Prompt, Reply
from game.referee.timing import Stop, Timing
from game.storage.host import Host

Who = int | Viewpoint | None  # A seat, a shared screen's viewpoint, or an onlooker.

STALE = "The table has changed since that was offered. Look again."
UNKNOWN = "There is no such choice now."
_PAUSED = "paused"


class Listener(Protocol):
    def played(self, seat: int, events: Sequence[Event], before: Given[Any]) -> None:
        """An action has been played. `before` is what an onlooker knew before it."""

    def changed(self) -> None:
        """Something else has changed a prompt: an undo, a draft, notes, the clock or the seats."""


class Referee:
    def __init__(
        self,
        host: Host,
        presenter: type[AnyPresenter],
        new_bot: Callable[[str, int], Bot],
        worker: Worker | None = None,
        names: Sequence[str] = (),
    ) -> None:
        """With no worker, bots think within `tick`."""
        self.host, self.listeners = host, list[Listener]()
        self.time = Timing()
        self._match, self._presenter, self._new_bot = host.match, presenter, new_bot
        self._worker = worker or Worker(inline=True)
        self._names = tuple(names or seat_names(host.sitting, presenter.stand_ins(self._match.view(None).table)))
        self._one_screen = False
        self._bots = BotMoves(self._match, new_bot, self._worker)
        self._bot_pause: float | None = None  # Cached until the match changes.
        self._ending: Job[list[Action]] | None = None
        self._drafts: dict[int | None, Any] = {}
        self._choices_made = Counter[int | None]()
        self._work: dict[Viewpoint, Job[Any]] = {}
        self._desks: dict[Viewpoint, Desk] = {}
        self._seat_company()
        while self._match.undos and self.pacing.is_mid_choice(self._match.view(None)):
            host.undo()  # The program ended between the steps of a choice.
        self._match_changed()
        if len(self.company.people) < len(self._names) and not host.replayed:
            self._worker.start(int)  # Spawning it later would cost a frame in mid-match.

    # Prompts and choices.

    def prompt(self, who: Who) -> Prompt:
        return replace(self.desk(who).prompt, seconds_left=self.seconds_left)

    def choose(self, who: Who, id: str, revision: int) -> Reply:
        """A stale, unknown or barred choice changes nothing, and the reply says why."""
        viewpoint = self.viewpoint(who)
        desk = self.desk(viewpoint)
        if revision != desk.revision:
            return Reply(False, STALE)
        offer = desk.offers.get(id) or desk.presenter.cell_offer(id)
        if offer is None:
            return Reply(False, UNKNOWN)
        if offer.choice.why_not:
            return Reply(False, offer.choice.why_not)
        try:
            effect = offer.act() or Effect()
            self._check(viewpoint, effect.moves)
        except IllegalAction as refusal:
            return Reply(False, str(refusal))
        self._choices_made[viewpoint.viewer] += 1
        self._carry_out(viewpoint, effect)
        return Reply(True, effect.remark)

    def viewpoint(self, who: Who) -> Viewpoint:
        if isinstance(who, Viewpoint):
            return who
        if who not in self.company.people or self.host.replayed:
            return Viewpoint(who)
        assert who is not None
        return Viewpoint(who, (who, *self.lent_seats), on_phone=who in self.company.phones)

    def desk(self, who: Who) -> Desk:
        viewpoint = self.viewpoint(who)
        if viewpoint not in self._desks:
            viewer, speaks_for, may_move, on_phone = viewpoint
            view, match = self._match.view(viewer), self._match
            notes = {} if viewer is None or self.host.replayed else self.host.sitting.notebooks.get(viewer, {})
            can_undo = self._can_undo(speaks_for)
            given = Given(view, self.company, match.waiting, speaks_for, may_move, notes, can_undo, on_phone)
            has_draft = bool(speaks_for) or not self.company.people
            presenter = self._presenter(given, self._drafts.get(viewer) if has_draft else None)
            if has_draft:
                self._drafts[viewer] = presenter.draft
            news = sum(map(self.pacing.is_news, view.events))
            self._desks[viewpoint] = Desk(presenter, (news, self._choices_made[viewer] if speaks_for else 0))
        return self._desks[viewpoint]

    def desk_for(self, given: Given[Any]) -> Desk:
        """A desk for a moment that has passed. Its choices cannot be made."""
        return Desk(self._presenter(given), None)

    def keep_notes(self, seat: int, notes: msgspec.Struct) -> None:
        """Save a seat's notes. It is for what cannot be a choice, such as typed text."""
        self._forget_desks_of(seat)
        self.keep(notebooks=self.host.sitting.notebooks | {seat: msgspec.to_builtins(notes, str_keys=True)})

    def keep(self, **changes: object) -> None:
        """Save changes to the sitting."""
        self.host.seat(replace(self.host.sitting, **changes))
        self._tell_listeners()

    def play(self, action: Action, seat: int) -> None:
        """Play an action with no check of whose it is, as a replay does. Clients use `choose`. Raises IllegalAction."""
        before = Given(self._match.view(None), self.company, self._match.waiting)
        events = self.host.play(action, seat)
        self._bots.played(seat, events, self.pacing)
        if shown_to(None, events):
            self.time.restart_pause(self.time.now)
        self._match_changed()
        for listener in self.listeners:
            listener.played(seat, events, before)

    # Time.

    def tick(self, now: float) -> bool:
        """Run the clock, and make an automatic move or the bots' moves if any are due. Returns whether it made one."""
        self.time.tick(now)
        self.take_results()
        if self._match.outcome or self.host.replayed:
            return False
        if (clock := self.time.clock) and self.time.runs(Stop.CLOCK) and clock.tick(now):
            self._keep_clock(clock)
        if self._ending:
            return self._skip_ahead(self._ending)
        if self.waits_for_people:
            return False
        if self.time.runs(Stop.AUTOMATIC_MOVES) and self._move_for_someone():
            return True
        return self.time.runs(Stop.BOTS) and self._move_bots()

    @property
    def seconds_left(self) -> int | None:
        return self.time.clock.seconds_left if self.time.clock else None

    @property
    def clock_is_paused(self) -> bool:
        return self.time.is_stopped_for(_PAUSED)

    def pause_clock(self, paused: bool) -> None:
        self.time.stop(_PAUSED, Stop.CLOCK) if paused else self.time.resume(_PAUSED)
        self._tell_listeners()

    def extend_clock(self, seconds: int) -> None:
        if clock := self.time.clock:
            clock.used -= seconds
            self._keep_clock(clock)

    def _keep_clock(self, clock: Clock) -> None:
        self.keep(clocks=self.host.sitting.clocks | {clock.timed.name: int(clock.used)})

    @property
    def bot_pause(self) -> float:
        if self._bot_pause is None:
            self._bot_pause = self.pacing.bot_pause(self._match.view(None))
        return self._bot_pause

    @property
    def waits_for_people(self) -> bool:
        return self.seconds_left != 0 and self.pacing.waits_for_people(self._match.view(None), self._drafts)

    def automatic_move(self, seat: int) -> Action | None:
        rested = self.time.has_paused_for(self.bot_pause) and self.time.runs(Stop.BOTS)
        moment = Moment(rested, self.seconds_left, self.host.sitting.notebooks.get(seat, {}))
        return self.pacing.move_for(self._match.view(seat), moment)

    # Seats.

    def share_one_screen(self) -> None:
        self._one_screen = True
        self._seat_company()

    def reseat(self, seat: int, player: str) -> None:
        """Give a seat to a bot of that strength, to a phone, or to the screen."""
        sitting = self.host.sitting
        if seat in sitting.at_screen:  # An entry here also marks the seat as one that a person has had.
            sitting = replace(sitting, last_looks={seat: 0} | sitting.last_looks)
        name, others = sitting.seats[seat].name, (one for one in sitting.phones if one != seat)
        if player == PHONE and name.casefold() in ("", *(sitting.seats[one].name.casefold() for one in others)):
            name = self._names[seat]  # A phone's seat is known by its name.
        self.host.seat(sitting.with_seat(seat, player=player, name=name))
        self._ending = None
        self._bots.forget()
        self._seat_company()
        self._prompts_changed()

    @property
    def lent_seats(self) -> list[int]:
        """Bots that are waited for, and whose move the people decide."""
        return self._lent_seats(self._match.state)

    @property
    def is_open_move(self) -> bool:
        return self._presenter.is_open_move(self._match.view(None).table, self.company.options)

    @property
    def all_people_out(self) -> bool:
        table, people = self._match.view(None).table, self.company.people
        return bool(people) and all(self.pacing.is_out(table, seat) for seat in people)

    @property
    def skipping(self) -> bool:
        return self._ending is not None

    def skip_to_end(self) -> None:
        """Let the bots play out the match at once."""
        bots = seat_bots(self._match, [one or STRENGTHS[0] for one in self.company.strengths], self._new_bot)
        self._ending = self._worker.start(partial(rest_of, self._match, bots))

    def _seat_company(self) -> None:
        sitting = self.host.sitting
        sharing = sitting.at_screen if self._one_screen and len(sitting.people) > 1 and not self.host.replayed else ()
        strengths = tuple(seat.player * seat.is_bot for seat in sitting.seats)
        options, phones = self._match.setup.options, () if self.host.replayed else sitting.phones
        self.company = Company(self._names, strengths, options, sharing, portraits_of(sitting), phones)
        self.pacing, self._desks = self._presenter.pacing(self.company), {}

    def _match_changed(self) -> None:
        self._desks, self._work = {}, self._work if self.pacing.work_outlasts_moves else {}
        self._bot_pause = None
        timed = self.pacing.clock(self._match.view(None))
        if timed != (self.time.clock and self.time.clock.timed):
            self.time.clock = timed and Clock(timed, self.host.sitting.clocks.get(timed.name, 0))
            self.time.resume(_PAUSED)

    def _prompts_changed(self) -> None:
        self._desks = {}
        self._tell_listeners()

    def _forget_desks_of(self, viewer: int | None) -> None:
        """A draft or a note is one viewer's own, so the other prompts need not be made again."""
        self._desks = {viewpoint: desk for viewpoint, desk in self._desks.items() if viewpoint.viewer != viewer}

    def _tell_listeners(self) -> None:
        for listener in self.listeners:
            listener.changed()

    def _check(self, viewpoint: Viewpoint, moves: Sequence[Move]) -> None:
        """Try the moves on a copy, so that a draft's steps reach the match together or not at all."""
        trial = Match(self._match.rules, self._match.setup, self._match.state, ())
        for seat, action in moves:
            self._check_owner(viewpoint, seat, action)
            trial.apply(action, seat)

    def _check_owner(self, viewpoint: Viewpoint, seat: int, action: Action) -> None:
        if not (seat in viewpoint.speaks_for or seat in self.lent_seats or self.pacing.anyone_may(action)):
            raise IllegalAction("It is not your move.")

    def _carry_out(self, viewpoint: Viewpoint, effect: Effect) -> None:
        self._forget_desks_of(viewpoint.viewer)
        if effect.notes and viewpoint.viewer is not None:
            self.keep_notes(viewpoint.viewer, effect.notes)
        for seat, action in effect.moves:
            self.play(action, seat)
        if effect.errand:
            self._run(viewpoint, effect.errand)
        if effect.undo:
            self._undo()
        if effect.work and viewpoint not in self._work:
            self._work[viewpoint] = self._worker.start(effect.work)
        if not effect.moves:
            self._tell_listeners()

    def _run(self, viewpoint: Viewpoint, errand: Errand) -> None:
        """An errand ends at the first move that is not allowed."""
        with suppress(StopIteration, IllegalAction):
            seat, action = next(errand)
            while True:
                self._check_owner(viewpoint, seat, action)
                self.play(action, seat)
                seat, action = errand.send(self._match.view(viewpoint.viewer))

    def take_results(self) -> None:
        """Collect finished work, such as a proof. `tick` does this too."""
        for viewpoint in [viewpoint for viewpoint, job in self._work.items() if job.done]:
            self.desk(viewpoint).presenter.take_result(self._work.pop(viewpoint).answer())
            self._prompts_changed()

    def _lent_seats(self, state: Any) -> list[int]:
        rules, people = self._match.rules, self.company.people
        bots = [seat for seat in rules.waiting(state) if people and seat not in people]
        return [seat for seat in bots if self.pacing.people_play_for(rules.table(state, None), seat)]

    def _is_for_people(self, state: Any) -> bool:
        return bool({*self._match.rules.waiting(state)} & {*self.company.people} or self._lent_seats(state))

    def _can_undo(self, speaks_for: Sequence[int]) -> bool:
        """A bot's moves are taken back only on the way to a person's, or it would just make them again."""
        my_turn = any(seat in speaks_for for seat in self._match.waiting)
        return my_turn and any(self._is_for_people(undo.state) for undo in self._match.undos)

    def _undo(self) -> None:
        self.host.undo()
        while self._match.undos and not self._is_for_people(self._match.state):
            self.host.undo()
        self._bots.forget()
        self._match_changed()

    def _move_for_someone(self) -> bool:
        for seat in self._match.waiting:
            if seat in self.company.people and (action := self.automatic_move(seat)):
                self.play(action, seat)
                return True
        return False

    def _move_bots(self) -> bool:
        match, decided_by_people = self._match, (*self.company.people, *self.lent_seats)
        answers = self._bots.answers([seat for seat in match.waiting if seat not in decided_by_people], self.pacing)
        if not answers:
            return False
        view: View[Any] = match.view(None)
        if not (
            self.time.has_paused_for(self.bot_pause)
            or any(self.pacing.is_step(view, action) for action in answers.values())
        ):
            return False
        for seat, action in answers.items():
            if seat in match.waiting and action in match.rules.moves(match.state, seat):
                self.play(action, seat)
        return True

    def _skip_ahead(self, ending: Job[list[Action]]) -> bool:
        if not ending.done:
            return False
        for action in ending.answer():
            self.host.play(action, self._match.waiting[0])
        self._ending = None
        self._match_changed()
        self._prompts_changed()
        return True
