"""A seat's prompt in Who is Who?."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial

from game.debate import remarks
from game.debate.floor import Fact, Said
from game.debate.marks import Marks, mark_offers
from game.debate.remarks import Argument
from game.engine.contract import Event
from game.referee import prompt
from game.referee.presenter import Effect, Offer, Presenter, Section, offer, playing, read_notes
from game.referee.prompt import Cell, Grid, LogLine, Row
from game.who_is_who.bots.hands import true_claim
from game.who_is_who.presenter import instructions, sections, words
from game.who_is_who.presenter.drafts import Draft, Statement
from game.who_is_who.presenter.pacing import HeistPacing, blamed, is_between_jobs
from game.who_is_who.rules import actions as act
from game.who_is_who.rules import events as ev
from game.who_is_who.rules import legal
from game.who_is_who.rules.cards import Job
from game.who_is_who.rules.clues import EVIDENCE, facts_of
from game.who_is_who.rules.plans import chance, steps_for, usual_plan
from game.who_is_who.rules.record import Record, record_of
from game.who_is_who.rules.state import Board, Phase, Plan, Secrets, Table
from game.who_is_who.rules.suspicion import watcher_weights

_PROPOSALS = 8


def _needs(job: Job) -> str:
    return f"It needs {words.cards(job.needs)}."


class HeistPresenter(Presenter[Table, Draft]):
    pacing = HeistPacing

    @staticmethod
    def is_open_move(table: Table, options: Mapping[str, str]) -> bool:
        return table.board.phase in (Phase.SWAP, Phase.CREW, Phase.DEBATE)

    def current_draft(self, before: Draft | None) -> Draft:
        board, mine, seat = self.board, self.view.table.mine, self.view.seat
        is_mine = seat in board.waiting and self.own(seat) and self.given.may_move
        owed = mine.owes[0] if mine and mine.owes and is_mine else ""
        if before and (before.moment == (board.turn, board.phase, owed) or before.changing_claim):
            return before
        draft = Draft((board.turn, board.phase, owed))
        if len(board.seats) == 3:  # Everyone goes.
            draft.crew.crew = tuple(board.seats)
        if mine and seat is not None and owed == "claim":
            draft.statement = Statement.claim(seat, None if self.hot_seat else true_claim(mine.hand))
        elif mine and seat is not None and owed == "report":
            draft.statement = Statement.report(seat, mine.pile, filled=not self.hot_seat)
        return draft

    # What follows from the view and the draft.

    @property
    def board(self) -> Board:
        return self.view.table.board

    @cached_property
    def record(self) -> Record:
        return record_of(self.view.events)

    @cached_property
    def plan(self) -> Plan | None:
        """The plan being run, or the one that a person is drafting."""
        if self.board.phase is Phase.CREW and self.mover is not None and self.draft.crew.crew:
            return self.draft.crew.plan(self.view)
        return self.board.plan if self.board.phase is Phase.PLAY else None

    @cached_property
    def blamed(self) -> list[int]:
        return blamed(self.view, self.company.people) if self.board.phase is Phase.TALK else []

    @property
    def ended(self) -> ev.Ended | None:
        return next((event for event in self.view.events[-1:] if isinstance(event, ev.Ended)), None)

    @property
    def known_snitches(self) -> tuple[int, ...]:
        known = self.ended or self.view.table.mine
        return known.snitches if known else ()

    @property
    def acting(self) -> int | None:
        """The mover, unless it is filling in a statement or only has its optional say."""
        board = self.board
        listening = board.phase is Phase.DEBATE and board.floor and remarks.automatic(board.floor)
        return None if self.draft.statement or board.phase is Phase.TALK or listening else self.mover

    @cached_property
    def is_talking(self) -> bool:
        """Whether this prompt is held between jobs. A phone's is, only if it may call the next."""
        board, company, speaks_for = self.board, self.company, self.given.speaks_for
        may_call = board.leader in speaks_for or (bool(speaks_for) and board.leader not in company.people)
        waiting = may_call and not (self.draft.has_talked or self.looking) and self.given.may_move
        return waiting and is_between_jobs(self.view, company.people)

    @cached_property
    def movers(self) -> list[int]:
        return [] if self.is_talking else super().movers

    @cached_property
    def facts(self) -> list[Fact]:
        return facts_of(self.view.events) if self.board.talk else []

    @cached_property
    def argument(self) -> Argument:
        """Empty except from a debate's start until its crew is sent."""
        return Argument.of(self.view.events if self.board.phase in (Phase.DEBATE, Phase.CREW) else ())

    @cached_property
    def bubbles(self) -> dict[int, str]:
        return words.bubbles(self.view.events, self.company)

    @cached_property
    def notes(self) -> Marks:
        return read_notes(self.given.notes, Marks)

    # The prompt.

    def instruction(self) -> tuple[str, str]:
        board, names = self.board, self.names
        if statement := self.draft.statement:
            return instructions.stating(statement, names[statement.seat])
        if self.ended:
            return words.winners(self.ended), "The debrief shows every hand, and every lie."
        if self.is_talking:
            return instructions.between_jobs(names[board.leader])
        if self.acting is not None and board.phase is Phase.DEBATE and board.floor:
            picker = "You pick" if self.acting == board.leader else f"{names[board.leader]} picks"
            return remarks.instruction(board.floor, names, f"{picker} the crew next.")
        if self.acting is not None:
            return instructions.moving(board, self.acting, names)
        if self.looking:
            heading = f"{names[self.awaited[0]]}: your secrets"
            return heading, "Take a good look, and hide your cards before you pass the screen on."
        if self.blamed:
            return instructions.blaming([names[seat] for seat in self.blamed], bool(self.company.phones))
        return instructions.watching(board, names[board.leader], [names[seat] for seat in self.awaited])

    @property
    def turn(self) -> int | None:
        return self.board.leader if self.board.phase is Phase.LEAD else None

    def announcement(self, event: Event) -> str | None:
        return words.announcement(event)

    def sections(self) -> Iterator[Section]:
        return sections.sections(self.names, self.given.speaks_for, self.seat_face, self.draft.statement)

    def log_of(self, events: Sequence[Event]) -> list[LogLine]:
        return words.log(events, self.company)

    def speaker_of(self, event: Event) -> int | None:
        if isinstance(event, Said):
            return event.seat
        return speech[0] if (speech := words.speech(event, self.names)) else None

    def cards(self) -> Iterator[prompt.Card]:
        board, mine = self.board, self.view.table.mine
        if job := board.job:
            yield prompt.Card(f"The job: {job.name}", _needs(job), art=f"who-is-who/jobs/{job.key}")
        if mine is None:
            return
        ids, secret = {one.choice.id for one in self._moves()}, partial(prompt.Card, secret=True)
        role, goal = words.role(mine, board)
        partners = "".join(f" {self.names[seat]} is with you." for seat in mine.snitches if seat != self.view.seat)
        yield secret(role, goal + partners, art=f"who-is-who/cards/{role.lower()}")
        for card in mine.hand:
            use = next((id for id in (f"play/{card}", f"discard/{card}") if id in ids), None)
            yield secret(card.title(), words.card_help(card, board), use, f"who-is-who/cards/{card}")
        for job in mine.jobs:
            lead = f"lead/{job.key}"
            yield secret(job.name, _needs(job), lead if lead in ids else None, f"who-is-who/jobs/{job.key}")
        if mine.pile:
            yield secret("The pile that you saw", words.cards(mine.pile), art="who-is-who/cards/back")

    def grids(self) -> Iterator[Grid]:
        board, plan = self.board, self.plan

        def row(seat: int) -> Row:
            ask = plan.ask_of(seat) or "anything" if plan and seat in plan.crew else ""
            claim = words.cards(board.claims[seat]) if board.talk else ""
            facts = words.CHARACTERS[board.cast.characters[seat]], self.names[board.cast.partners[seat]], claim, ask
            return Row(self.names[seat], tuple(map(Cell, facts)), self.portrait(seat))

        tally = Row("So far", (Cell(str(board.successes)), Cell(str(board.failures))))
        yield Grid("Jobs", ("Done", "Failed"), (tally,), page="The gang")
        columns = "Plays", "Partner", "Claims", "Asked for"
        yield Grid("The gang", columns, tuple(map(row, board.seats)), page="The gang")
        if board.talk:
            yield Grid("Case board", ("Clues", "Your mark"), tuple(map(self._case_row, board.seats)), page="Case board")

    def _case_row(self, seat: int) -> Row:
        clues = "\n".join(words.clue(fact) for fact in self.facts if fact.seat == seat)
        may_mark = self.own(self.view.seat) and seat != self.view.seat and not self.ended
        mark = Cell(self.notes.marks.get(seat, ""), f"mark/{seat}" if may_mark else None)
        return Row(self.names[seat], (Cell(clues), mark), self.portrait(seat))

    def offers(self) -> Iterator[Offer]:
        yield from self._stating(self.draft.statement) if self.draft.statement else self._moves()
        if self.is_talking and not self.draft.statement:
            yield offer("go-on", "Next job", self.draft.call_next_job, main=True)
        for seat in self.given.speaks_for:
            yield from self._talk(seat)
        if self.own(self.view.seat) and not self.ended:
            yield from mark_offers(
                self.notes, self.names, [seat for seat in self.board.seats if seat != self.view.seat]
            )

    def _moves(self) -> Iterator[Offer]:
        board, mine, mover = self.board, self.view.table.mine, self.acting
        if mover is None:
            return
        if board.phase is Phase.SWAP:
            for seat in (seat for seat in board.seats if seat != mover):
                yield offer(f"swap/{seat}", f"Swap partners with {self.names[seat]}", playing(mover, act.Swap(seat)))
        elif board.phase is Phase.DEBATE and board.floor:
            yield from remarks.offers(board.floor, EVIDENCE, words.voices((), self.company), self._crews_to_propose())
        elif board.phase is Phase.CREW:
            yield from self._crew(mover)
        elif mine:
            yield from self._from_hand(mover, mine)

    def _crews_to_propose(self) -> list[tuple[int, ...]]:
        """The likeliest crews, by what everyone knows, whose Claims would do the job."""
        board, job = self.board, self.board.job
        assert job and board.floor
        weights = watcher_weights(len(board.seats), self.view.events)
        plans = [plan for crew in board.floor.crews if (plan := usual_plan(board, job, crew, weights)).covers]
        best = sorted(plans, key=lambda plan: -chance(plan, weights))[:_PROPOSALS]
        return [plan.crew for plan in best] if len(board.floor.crews) > 1 else []

    def _from_hand(self, seat: int, mine: Secrets) -> Iterator[Offer]:
        def move(id: str, label: str, action: act.Move) -> Offer:
            return offer(id, label, playing(seat, action), legal.why_not(self.board, mine, action, seat))

        if self.board.phase is Phase.LEAD:
            for job in mine.jobs:
                yield move(f"lead/{job.key}", f"Lead {job.name}", act.ShowJob(job.key))
                yield move(f"drop/{job.key}", f"Discard {job.name}", act.DropJob(job.key))
        elif self.board.phase is Phase.PLAY:
            yield from (move(f"play/{card}", f"Play {card.title()}", act.Play(card)) for card in mine.hand)
        else:
            yield from (move(f"discard/{card}", f"Discard {card.title()}", act.Discard(card)) for card in mine.hand)

    def _crew(self, leader: int) -> Iterator[Offer]:
        board, draft, plan = self.board, self.draft.crew, self.plan
        assert board.job
        for seat in board.seats if len(board.seats) > 3 else ():
            full = seat not in draft.crew and len(draft.crew) == len(board.job.needs)
            why_not = "The crew is full. Choose one of them to let them off." if full else None
            label = f"Take {self.names[seat]} on the job"
            yield offer(f"crew/{seat}", label, partial(draft.toggle, seat), why_not, selected=seat in draft.crew)
        for seat, ask in zip(plan.crew, plan.asks, strict=True) if plan and board.talk else ():
            label = f"Change what {self.names[seat]} is asked for, now {ask.title() if ask else 'anything'}"
            yield offer(f"ask/{seat}", label, partial(draft.next_ask, seat, ask))
        why_not = None if len(draft.crew) >= 3 else "Choose at least three seats first."
        yield offer("send", "Send the crew", playing(leader, *steps_for(plan) if plan else ()), why_not, main=True)

    def _stating(self, statement: Statement) -> Iterator[Offer]:
        for row in range(statement.size):
            said = (statement.rows[row] or "no skill").title() if row in statement.rows else "not chosen"
            label, chosen = f"Change card {row + 1}, now {said}", row == statement.cursor
            yield offer(f"place/{row}", label, partial(statement.move_to, row), selected=chosen)
        for kind in statement.kinds:
            label = f"Card {statement.cursor + 1} is {kind.title() if kind else 'no skill'}"
            yield offer(f"state/{kind or 'none'}", label, partial(statement.fill, kind))
        label = "Claim it" if statement.is_claim else "Report it"
        yield offer("say", label, partial(self._say, statement), statement.why_not, main=True)
        if self.draft.changing_claim:
            yield offer("back", "Keep my Claim", self.draft.drop_statement)
        if not statement.is_claim:
            unfilled = "Choose every card first, so that the room cannot hear you skip them."
            why_not = unfilled if self.hot_seat and statement.why_not else None
            yield offer("no-comment", "No comment", playing(statement.seat, act.Report(None)), why_not)

    def _say(self, statement: Statement) -> Effect:
        if self.draft.changing_claim:
            self.draft.drop_statement()
        remark = "" if statement.is_claim else "The Report is sealed until everyone has chosen."
        return Effect([(statement.seat, statement.action)], remark=remark)

    def _talk(self, seat: int) -> Iterator[Offer]:
        for action in legal.asides(self.board, seat):
            match action:
                case act.Judge(other, snitch):
                    id, said = f"{'accuse' if snitch else 'vouch'}/{other}", words.verdict(self.names[other], snitch)
                case act.Protest(kept):
                    id, said = "protest" if kept else "confess", words.protest(kept)
                case act.Claim(()) if self.given.may_move and not self.draft.statement:
                    change = partial(self.draft.change_claim, seat, self.board.claims[seat])
                    yield offer(f"talk/{seat}/claim", "Change my Claim", change)
                    continue
                case _:
                    continue
            yield offer(f"talk/{seat}/{id}", f"“{said}”", playing(seat, action))
