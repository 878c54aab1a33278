"""A seat's prompt in Dossier."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from game.debate import remarks
from game.debate.floor import Said
from game.debate.lines import Voices
from game.debate.marks import Marks, mark_offers
from game.debate.remarks import Argument
from game.dossier.presenter import evidence, instructions, sections, words
from game.dossier.presenter.drafts import Draft
from game.dossier.presenter.pacing import SpyPacing, awaits_reading, has_last_words, is_first_turn, is_open_move
from game.dossier.presenter.words import Narrator
from game.dossier.rules import actions as act
from game.dossier.rules import events as ev
from game.dossier.rules import legal
from game.dossier.rules.cards import ENEMIES, SEATS, Role
from game.dossier.rules.clues import EVIDENCE, Clue, clues_of
from game.dossier.rules.record import Round, rounds_of
from game.dossier.rules.state import DISCUSSION, PAUSES, Board, Phase, Table
from game.engine.contract import Event
from game.referee.presenter import Effect, Offer, Presenter, Section, offer, playing, read_notes
from game.referee.prompt import Card, Cell, Grid, LogLine, Row

SAYINGS = {Phase.REPORT: ("Found it", "Nothing"), Phase.ANSWER: ("True", "Lie")}  # For yes, and for no.
_SPOKEN = ev.Requested, ev.HasIt, ev.Reported, ev.Answered, ev.Judged, Said


class SpyPresenter(Presenter[Table, Draft]):
    pacing = SpyPacing
    is_open_move = staticmethod(is_open_move)

    def current_draft(self, before: Draft | None) -> Draft:
        board, seat = self.board, self.view.seat
        answering = [board.claims_on(one)[:1] for one in self.given.speaks_for if board.phase is Phase.ANSWER]
        moment = board.round, board.phase, answering
        if before and before.moment == moment:
            return before
        draft = Draft(moment, has_begun=bool(before and before.has_begun))
        if self.hot_seat or seat is None or seat not in board.waiting:  # Among others, a ready-made answer is a tell.
            return draft
        if board.phase in SAYINGS:
            draft.sayings[seat] = self.now.came_to(seat if board.phase is Phase.REPORT else board.claims_on(seat)[0])
        elif board.phase is Phase.VOTE:
            draft.vote = self.now.call if seat == board.spymaster else self.now.named.get(seat)
        return draft

    # What follows from the view and the draft.

    @property
    def board(self) -> Board:
        return self.view.table.board

    @cached_property
    def rounds(self) -> list[Round]:
        return rounds_of(self.view.events)

    @property
    def now(self) -> Round:
        return self.rounds[-1]

    @cached_property
    def clues(self) -> list[Clue]:
        return clues_of(self.rounds)

    @cached_property
    def bubbles(self) -> dict[int, str]:
        return Narrator(self.view.events, self.company).bubbles()

    @cached_property
    def argument(self) -> Argument:
        """Empty except from a debate's start to the count of its vote."""
        return Argument.of(self.view.events if self.board.phase in (Phase.DEBATE, Phase.VOTE) else ())

    @property
    def enemies_to_name(self) -> int:
        """How many Enemies the viewer may name, having just been voted out as an Ally (DO-25)."""
        board, seat = self.board, self.view.seat
        just_out = board.phase is Phase.VERDICT and self.own(seat) and self.now.out == (seat, "agent")
        return just_out * (len(ENEMIES) - sum(role in ENEMIES for role in board.out.values()))

    @cached_property
    def notes(self) -> Marks:
        return read_notes(self.given.notes, Marks)

    @property
    def ended(self) -> ev.Ended | None:
        return next((event for event in self.view.events[-1:] if isinstance(event, ev.Ended)), None)

    @property
    def shown_roles(self) -> dict[int, Role]:
        return dict(enumerate(self.ended.roles)) if self.ended else self.board.out

    @property
    def has_swapped(self) -> bool:
        return any(now.swapped for now in self.rounds)

    @property
    def briefing(self) -> bool:
        return self.own(self.view.seat) and not self.hot_seat and not self.draft.has_begun and is_first_turn(self.board)

    @cached_property
    def movers(self) -> list[int]:
        """Open moves wait while someone peeks, since they are everyone's business."""
        peeking = self.looking and is_open_move(self.view.table, self.options)
        listening = self.board.phase is Phase.DEBATE and self.board.floor and remarks.automatic(self.board.floor)
        return [] if self.briefing or self.board.phase in PAUSES or peeking or listening else super().movers

    @property
    def by_pointing(self) -> bool:
        return self.options["votes"] == "pointed"

    @property
    def voter(self) -> int | None:
        """Whose vote is to be entered next."""
        return next((seat for seat in self.movers if seat not in self.draft.pointed), None)

    @property
    def awaited(self) -> Sequence[int]:
        board = self.board
        if self.looking:
            return super().awaited
        if board.phase in (*PAUSES, Phase.HANDED):
            return board.to_move[:1]
        if board.phase is Phase.VOTE and self.by_pointing:
            return [] if self.voter is None else [self.voter]
        return self.movers or board.waiting

    @property
    def watching(self) -> bool:
        """Whether there is nothing to do or to read."""
        reading = self.looking or self.briefing or awaits_reading(self.board, self.company.people)
        return not (self.ended or self.movers or reading)

    def may_talk_soon(self, seat: int) -> bool:
        """Whether a seat may talk now or in a moment.

        Without the second case, the Talk button would blink at each trade.
        """
        board = self.board
        return board.phase is Phase.HANDED and seat in board.living and seat not in board.requested

    # The prompt.

    def instruction(self) -> tuple[str, str]:
        board, mine, names = self.board, self.view.table.mine, self.names
        if self.ended:
            return words.ENDINGS[self.ended.how]
        if self.mover is not None:
            return self._orders(self.mover)
        if self.enemies_to_name and self.view.seat is not None:
            return instructions.last_words(names[self.view.seat], self.enemies_to_name)
        if self.looking and mine:
            return instructions.secrets(names[self.awaited[0]], mine, first_look=is_first_turn(board))
        if self.briefing and mine:
            return instructions.briefing(mine)
        if self.watching:
            return instructions.watching(board, names, any(self.company.strengths))
        people = self.company.people
        return instructions.verdict(board, self.now, names, len(people) > 1 and self._last_speaker is not None)

    @property
    def _last_speaker(self) -> int | None:
        return has_last_words(self.board, self.company.people)

    @property
    def has_secret_instruction(self) -> bool:
        return self.briefing or (self.mover is not None and self.board.phase in (Phase.TRADE, Phase.HANDED))

    @property
    def turn(self) -> int | None:
        return self.board.waiting[0] if self.board.phase is Phase.TRADE else None

    def announcement(self, event: Event) -> str | None:
        return words.announcement(event)

    def sections(self) -> Iterator[Section]:
        return sections.sections(self.names, self.given.speaks_for, self.seat_face)

    def _orders(self, mover: int) -> tuple[str, str]:
        board, mine, names = self.board, self.view.table.mine, self.names
        habits = f"\n{instructions.habits(board)}" * any(self.company.strengths)
        match board.phase:
            case Phase.TRADE if mine:
                return instructions.trading(board, mine, self.now, names)
            case Phase.HANDED:
                return instructions.HANDED
            case Phase.REPORT | Phase.ANSWER:
                return instructions.reporting(board, [names[seat] for seat in self.movers])
            case Phase.DEBATE if board.floor:
                return remarks.instruction(board.floor, names, "One seat is about to be voted out.")
            case Phase.TIE:
                return instructions.breaking_a_tie(board, names)
            case Phase.VOTE if not self.by_pointing:
                return f"{names[mover]}: your vote", f"Choose a seat. Votes are shown together.{habits}"
            case Phase.VOTE if self.voter is not None:
                return f"Whom is {names[self.voter]} pointing at?", f"Keep pointing! Choose that seat.{habits}"
            case Phase.VOTE:
                return "Is that everyone’s vote?", "You can still take one back."
        if not board.talk:
            return instructions.TALK_ALOUD
        if self._talk_together:
            return instructions.TALK_TOGETHER
        return instructions.discussing(board, mover, self.now.suspects, names)

    @property
    def _talk_together(self) -> bool:
        return self.board.phase is Phase.ACCUSE and self.hot_seat

    def log_of(self, events: Sequence[Event]) -> list[LogLine]:
        return Narrator(events, self.company).log()

    def speaker_of(self, event: Event) -> int | None:
        return event.seat if isinstance(event, _SPOKEN) else None

    def cards(self) -> Iterator[Card]:
        if mine := self.view.table.mine:
            goal = f"{words.GOALS[mine.role]} {self.reminder}"
            yield Card(words.role(mine.role), goal, art=f"dossier/roles/{mine.role}", secret=True)
            if mine.card:
                yield Card(
                    words.CARD_TITLES[mine.card], words.held(mine), art=f"dossier/cards/{mine.card}", secret=True
                )

    @property
    def reminder(self) -> str:
        """A line for the viewer's own eyes."""
        mine = self.view.table.mine
        assert mine
        if mine.card is None:
            return "You are out, but share your side’s fate."
        if self.has_swapped:
            return "You let the Codes out, for Sleeper 2."
        if mine.sleepers and self.board.lost_sleeper:
            return "End a round with the Codes, and you win."
        if mine.sleepers:
            return "{} is Sleeper 1. {} is Sleeper 2.".format(*(self.names[seat] for seat in mine.sleepers))
        seen = next((now for now in reversed(self.rounds) if now.live_card), None)
        if seen and seen.live_card:
            return f"In round {seen.number} the live card was {words.CARDS[seen.live_card]}."
        return "The live card began as the Dossier."

    def grids(self) -> Iterator[Grid]:
        def row(seat: int) -> Row:
            clues = "\n".join(words.clue(clue) for clue in self.clues if clue.seat == seat)
            role = self.shown_roles.get(seat, "spymaster" if seat == self.board.spymaster else None)
            mark = Cell(self.notes.marks.get(seat, ""), f"mark/{seat}" if self._may_mark(seat) else None)
            doings = Cell(evidence.doings(self.now, seat, self.names))
            cells = Cell(words.role(role) if role else ""), Cell(clues), doings, mark
            return Row(self.names[seat], cells, self.portrait(seat))

        columns = "Role", "Clues", "This round", "Your mark"
        yield Grid("Case board", columns, tuple(map(row, range(SEATS))), page="Case board")

    def _may_mark(self, seat: int) -> bool:
        known = seat in (self.view.seat, self.board.spymaster, *self.shown_roles)
        return self.own(self.view.seat) and not known

    def offers(self) -> Iterator[Offer]:
        if self.mover is not None:
            yield from self._moves(self.mover)
        elif self.briefing:
            yield offer("go-on", "Begin", self.draft.begin, main=True)
        elif awaits_reading(self.board, self.company.people) and self._may_go_on:
            yield offer("go-on", "Next round", playing(self.board.spymaster, act.GoOn()), main=True)
        for seat in self.board.others(self.board.spymaster) if self.enemies_to_name else ():
            named, label = self.notes.with_guess(seat, self.enemies_to_name), f"Name {self.names[seat]} as an Enemy"
            yield offer(f"guess/{seat}", label, Effect(notes=named), selected=seat in self.notes.guesses)
        yield from self._switch()
        yield from mark_offers(self.notes, self.names, filter(self._may_mark, range(SEATS)))
        for seat in self.given.speaks_for:
            yield from self._talk(seat)

    @property
    def _may_go_on(self) -> bool:
        """Nobody else's phone may cut last words short."""
        speaks_for = self.given.speaks_for
        return bool(speaks_for) and not self.looking and self._last_speaker in (None, *speaks_for)

    def _moves(self, mover: int) -> Iterator[Offer]:
        board, names = self.board, self.names
        others = [seat for seat in board.living if seat != mover]
        match board.phase:
            case Phase.TRADE:
                yield offer("pass", "Pass", playing(mover, act.Pass()))
                for seat in others:
                    yield offer(f"trade/{seat}", f"Trade with {names[seat]}", playing(mover, act.Trade(seat)))
            case Phase.HANDED:
                yield offer("hush", "Keep quiet", playing(mover, act.Hush()))
                yield offer("have-it", "“I have it!”", playing(mover, act.HaveIt()), main=True)
            case Phase.REPORT | Phase.ANSWER:
                yield from self._sayings()
            case Phase.VOTE:
                yield from self._pointed_votes() if self.by_pointing else self._sealed_vote(mover, others)
            case Phase.TIE:
                for seat in others:
                    why_not = None if seat in board.tied else "That seat is not tied."
                    yield offer(
                        f"put-out/{seat}", f"Put out {names[seat]}", playing(mover, act.BreakTie(seat)), why_not
                    )
            case Phase.DEBATE if board.floor:
                yield from remarks.offers(board.floor, EVIDENCE, Voices("dossier", self.company, None))
            case phase if phase in DISCUSSION:
                yield from self._discussion(mover)

    def _sayings(self) -> Iterator[Offer]:
        sayings, say = self.draft.sayings, act.Report if self.board.phase is Phase.REPORT else act.Answer
        for seat in self.movers:
            for yes, text in zip((True, False), SAYINGS[self.board.phase], strict=True):
                id, toggle = f"saying/{seat}/{'yes' if yes else 'no'}", partial(self.draft.toggle_saying, seat, yes)
                yield offer(id, f"{self.names[seat]} will say “{text}”", toggle, selected=sayings.get(seat) == yes)
        moves = [(seat, say(sayings[seat]) if seat in sayings else act.Hush()) for seat in self.movers]
        yield offer("say", "Say it" if sayings else "Stay silent", Effect(moves), main=True)

    def _sealed_vote(self, voter: int, others: Sequence[int]) -> Iterator[Offer]:
        """It is cast from a button, or the pointer left behind on a shared screen would show it."""
        chosen = self.draft.vote
        for seat in others:
            label = f"Vote for {self.names[seat]}"
            yield offer(f"vote/{seat}", label, partial(self.draft.vote_for, seat), selected=seat == chosen)
        if chosen is None:
            yield offer("vote", "Vote", Effect(), "Choose a seat first.", main=True)
        else:
            yield offer("vote", f"Vote for {self.names[chosen]}", playing(voter, act.Vote(chosen)), main=True)

    def _pointed_votes(self) -> Iterator[Offer]:
        draft, voter = self.draft, self.voter
        if voter is None:
            votes = [(voter, act.Vote(seat)) for voter, seat in draft.pointed.items()]
            yield offer("vote", "Count the votes", Effect(votes), main=True)
        else:
            for seat in (seat for seat in self.board.living if seat != voter):
                yield offer(f"vote/{seat}", f"Vote for {self.names[seat]}", partial(draft.point, voter, seat))
        if draft.pointed:
            yield offer("back", "Take back the last vote", draft.take_back)

    def _discussion(self, mover: int) -> Iterator[Offer]:
        board, all_ready = self.board, Effect([(seat, act.Ready()) for seat in self.movers])
        if not board.talk:
            yield offer("ready", "Ready to vote", all_ready, main=True)
        elif self._talk_together:
            yield offer("ready", "We are all ready", all_ready, main=True)
            for seat in self.movers:
                yield offer(f"ready/{seat}", f"{self.names[seat]} is ready", playing(seat, act.Ready()))
        elif board.phase is not Phase.SUSPECTS:
            verb, quiet = ("Call", "No Call") if board.phase is Phase.CALL else ("Accuse", "Say nothing")
            yield offer("ready", "Ready" if mover in self.now.remarks else quiet, all_ready)
            for seat in board.others(mover):
                yield offer(f"accuse/{seat}", f"{verb} {self.names[seat]}", playing(mover, act.Ready(seat)))

    def _switch(self) -> Iterator[Offer]:
        board, mine, seat = self.board, self.view.table.mine, self.view.seat
        if mine is None or seat is None or not self.own(seat) or self.ended:
            return
        if legal.has_switch(board, mine) and not self.has_swapped:
            yield offer("switch", "Swap when I can", playing(seat, act.SetSwap(not mine.swaps)), selected=mine.swaps)
        elif seat == board.spymaster and board.talk:
            yield offer("switch", "Call out my cards", playing(seat, act.SetDesk(not board.desk)), selected=board.desk)

    def _talk(self, seat: int) -> Iterator[Offer]:
        accuse = "Vote for {}!" if seat == self.board.spymaster else "{} is an Enemy!"
        for action in legal.remarks(self.board, seat):
            match action:
                case act.Request(other):
                    id, text = f"search/{other}", f"Search {self.names[other]}."
                case act.Judge(other, True):
                    id, text = f"accuse/{other}", accuse.format(self.names[other])
                case act.Judge(other, False):
                    id, text = f"vouch/{other}", f"{self.names[other]} is an Ally."
                case _:
                    id, text = "have-it", "I have it!"
            yield offer(f"talk/{seat}/{id}", f"“{text}”", playing(seat, action))
