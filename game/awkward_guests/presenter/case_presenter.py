"""A seat's prompt in Awkward Guests."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from game.awkward_guests.presenter import instructions, lots, notebook, pressing, words
from game.awkward_guests.presenter.drafts import Draft
from game.awkward_guests.presenter.notes import Notes, Reading
from game.awkward_guests.presenter.pacing import CasePacing, has_standing_offers, offers_are_coming_in
from game.awkward_guests.presenter.sections import HINTS, STORY, sections
from game.awkward_guests.rules import actions as act
from game.awkward_guests.rules import bargains, hints, legal
from game.awkward_guests.rules.cards import matches
from game.awkward_guests.rules.case import Answer
from game.awkward_guests.rules.deduction.why import Line
from game.awkward_guests.rules.setting import Setting, short_name
from game.awkward_guests.rules.solo import par_score
from game.awkward_guests.rules.state import Board, Phase, Secrets, Table
from game.awkward_guests.rules.wording import quoted, signer, signer_name, text
from game.engine.contract import Event
from game.engine.wording import listed, plural
from game.referee.presenter import Effect, Offer, Presenter, Section, offer, playing, read_notes
from game.referee.prompt import Card, Grid, LogLine, Reason


class CasePresenter(Presenter[Table, Draft]):
    pacing = CasePacing

    @staticmethod
    def is_open_move(table: Table, options: Mapping[str, str]) -> bool:
        return table.board.phase is Phase.SECOND

    def current_draft(self, before: Draft | None) -> Draft:
        board, seat = self.board, self.view.seat
        moment = board.round, board.phase, board.active, board.points, board.cracked, seat in board.waiting
        if before and before.moment == moment:
            return before
        draft = Draft.usual(self.view, self.notes.policy)
        draft.moment = moment
        if before:
            took_the_last_turn = board.phase is Phase.CLOSE and board.rightwards(board.starter)[-1] == seat
            draft.answer, draft.mark_undos, draft.proof = before.answer, before.mark_undos, before.proof
            draft.just_received = before.just_received and (board.active == seat or took_the_last_turn)
        return draft

    # What follows from the view and the draft.

    @property
    def board(self) -> Board:
        return self.view.table.board

    @property
    def setting(self) -> Setting:
        return self.board.setting

    @property
    def par(self) -> int:
        return par_score(self.board.level, self.view.table.par)

    @cached_property
    def seen_by(self) -> dict[int, list[int]]:
        """For each card in the hand, the other seats that are known to have seen it (AG-52)."""
        mine, others = (
            self.view.table.mine,
            words.in_order(seat for seat in range(len(self.names)) if seat != self.view.seat),
        )
        known = {seat: bargains.known_to(self.view, seat) for seat in others}
        return {card: [seat for seat in others if card in known[seat]] for card in (mine.hand if mine else ())}

    def seen_words(self, card: int) -> str:
        names = [self.names[seat] for seat in self.seen_by.get(card, ())]
        return f"Seen by {listed(names)}." if names else ""

    @cached_property
    def notes(self) -> Notes:
        """The viewer's own notes. A replay has none, and counts every card as read."""
        return (
            read_notes(self.given.notes, Notes) if self.own(self.view.seat) else Notes(read=len(self.view.table.cards))
        )

    @cached_property
    def reading(self) -> Reading | None:
        return None if self.view.seat is None else Reading(self.view.table, self.notes, self.options["assistant"])

    @property
    def standing(self) -> bool:
        return has_standing_offers(self.board, self.company)

    @cached_property
    def movers(self) -> list[int]:
        """A standing policy leaves a person no offer to make."""
        return [] if self.standing and self.board.phase is Phase.OFFER else super().movers

    @property
    def pointed(self) -> Sequence[str]:
        return self.draft.subjects or self.board.subjects

    @property
    def still_reading(self) -> bool:
        return self.draft.just_received and self.board.phase is Phase.CLOSE

    @property
    def answer(self) -> Answer | None:
        """The drafted answer, once it is whole."""
        return Answer(**self.draft.answer) if len(self.draft.answer) == 3 + self.board.accomplice else None

    @property
    def risk(self) -> str:
        if self.board.solo:
            return "Every part must be right." + " A wrong answer fails the case." * (not self.board.failed)
        return words.risk(self.board.book)

    # The prompt.

    def instruction(self) -> tuple[str, str]:
        view, mine, mover, names = self.view, self.view.table.mine, self.mover, self.names
        if self.board.phase is Phase.OVER:
            return words.ending(view.events, names), "The reconstruction shows what really happened."
        if mover is None and self.looking and not offers_are_coming_in(view):
            return instructions.taking_time(names[self.awaited[0]])
        if mover is None:
            return instructions.watching(view, names)
        if mine is None:
            return instructions.second_chance(self.board, names)
        if self.still_reading:
            return instructions.last_turn(view, names[mover], names)
        match self.board.phase:
            case Phase.SOLO:
                return instructions.solo(view)
            case Phase.INQUIRY:
                return instructions.inquiry(self.board, names[mover], self.standing)
            case Phase.OFFER:
                return instructions.making_an_offer(self.board, names[mover], names)
            case Phase.EXCHANGE:
                return instructions.exchange(names[mover], self._shortfalls, bool(self.draft.payments))
            case Phase.DISCARD:
                return instructions.discarding(self.board, mine, names[mover])
        return instructions.closing(self.board, mine, mover, names[mover])

    def log_of(self, events: Sequence[Event]) -> list[LogLine]:
        return words.log(events, self.view, self.names)

    @property
    def turn(self) -> int | None:
        return self.board.active if self.board.phase is Phase.INQUIRY else None

    def announcement(self, event: Event) -> str | None:
        return words.announcement(event)

    def sections(self) -> Sequence[Section]:
        return sections(self.setting)

    def free_text(self) -> str | None:
        return self.notes.text if self.own(self.view.seat) else None

    def with_free_text(self, text: str) -> Notes:
        return replace(self.notes, text=text)

    def cell_offer(self, id: str) -> Offer | None:
        return notebook.why_offer(self.reading, id) if self.reading and self.own(self.view.seat) else None

    def take_result(self, result: Line) -> None:
        self.draft.proof = result

    def reason(self) -> Reason | None:
        return self.draft.proof and notebook.as_reason(self.draft.proof)

    def cards(self) -> Iterator[Card]:
        """The hand, and any new cards that are not in it."""
        table, new = self.view.table, self.reading.new if self.reading else []
        hand = table.mine.hand if table.mine and not self.board.solo else ()
        ids = {one.choice.id for one in self._hand(table.mine)} if table.mine else set()
        if said := pressing.reaction(self.view):
            yield Card(short_name(said.guest), f"“{said.words}”", art=words.art_of(said.guest))
        for number in dict.fromkeys([*hand, *new]):
            card, id = table.cards[number], f"card/{number}"
            standing = "Always true" if card.reliable else "May be a lie"
            about = f"{standing}. Worth {card.value}.{' New.' * (number in new)} {self.seen_words(number)}".strip()
            choice, art = id if id in ids else None, words.art_of(signer(card))
            yield Card(signer_name(card), f"“{text(card)}”\n{about}", choice, art, secret=not self.board.solo)
        for place, lot in enumerate(lots.shown(self.view)):
            backs = "\n".join(
                f"{back.voice.title()}, on {words.subjects(self.setting, back.subjects)}." if back else "Sealed."
                for back in lot.backs
            )
            buy = f"buy/{place}" if self.movers else None
            yield Card(lot.label, backs, buy, "awkward-guests/icons/back")
        if self.reading:
            purse = (
                f"{plural(self.board.points, 'point')} left. Par is {self.par}" if self.board.solo else "Your notebook"
            )
            yield Card(purse, self.reading.summary(), art="awkward-guests/icons/notebook", secret=not self.board.solo)
        for question in hints.QUESTIONS:
            if table.mine and (nudge := hints.latest(table.mine, question)):
                told = pressing.advice(table, nudge)
                yield Card(pressing.ASKS[question], "\n".join([told.text, *map(quoted, told.cards)]), page=HINTS)
        if story := table.opening:
            victim = words.art_of(self.setting.household.victim.id)
            yield Card(story.title, "\n".join([f"{story.occasion}.", *story.scene]), art=victim, page=STORY)

    def grids(self) -> Iterator[Grid]:
        if self.reading:
            yield from notebook.grids(self.reading, may_mark=self.own(self.view.seat))

    def offers(self) -> Iterator[Offer]:
        mine, mover, seat = self.view.table.mine, self.mover, self.view.seat
        if mover is not None and mine:
            yield from self._moves(mover)
            yield from self._hand(mine)
        elif mover is not None:  # Second chances are declined for everyone at once (AG-38).
            yield offer("nobody", "No more looks", Effect([(seat, act.Token(False)) for seat in self.movers]))
        if self.reading and mine and self.own(seat):
            yield from notebook.offers(self.reading, self.draft)
            yield from [offer("close-reason", "I see", self.draft.close_proof)] * bool(self.draft.proof)
            others = {other: name for other, name in enumerate(self.names) if other != seat}
            yield from notebook.policy_offers(self.reading, mine.hand, others) if self.standing else ()

    def _commit(self, *steps: act.Move) -> Effect:
        """Play these steps, and mark the mover's new cards as read."""
        assert self.mover is not None and self.reading
        self.draft.just_received = self.board.phase in (Phase.INQUIRY, Phase.EXCHANGE)
        notes = replace(self.notes, read=len(self.reading.cards)) if self.reading.new else None
        return Effect([(self.mover, step) for step in steps], notes=notes)

    def _moves(self, seat: int) -> Iterator[Offer]:
        if self.still_reading:
            yield offer("go-on", "Close the round", self.draft.have_read, main=True)
            return
        match self.board.phase:
            case Phase.SOLO:
                yield from self._solo(seat)
            case Phase.INQUIRY:
                yield from self._inquiry()
            case Phase.OFFER:
                yield from self._offer()
            case Phase.EXCHANGE:
                yield from self._exchange()
            case Phase.DISCARD:
                drop = partial(self._commit, *map(act.Pick, self.draft.picked))
                yield offer("drop", "Drop them", drop, self._why_not_drop(), main=True)
            case _:
                yield from self._closing()

    def _subjects(self) -> Iterator[Offer]:
        for subject in self.setting.subjects:
            label, point = f"Ask about {words.subjects(self.setting, [subject])}", partial(self._point_at, subject)
            yield offer(f"subject/{subject}", label, point, selected=subject in self.pointed)

    def _point_at(self, subject: str) -> Effect | None:
        """Add a subject to the inquiry. In solo play asking is free, so the second subject also asks."""
        self.draft.point_at(subject, self.board.pointers)
        whole = len(self.draft.subjects) == self.board.pointers
        return playing(0, *map(act.Point, self.draft.subjects)) if self.board.solo and whole else None

    def _solo(self, seat: int) -> Iterator[Offer]:
        yield from self._subjects()
        for place, lot in enumerate(lots.shown(self.view)):
            buy = act.Buy(place)
            yield offer(
                f"buy/{place}", lot.label, partial(self._commit, buy), legal.why_not(self.view.table, buy, seat)
            )
        yield from self._answering(None)
        if self.board.may_press:
            yield from pressing.offers(self.view.table, self.draft, self._commit)
        if self.board.failed:
            yield offer("give-up", "See solution", partial(self._commit, act.SeeSolution()))

    def _inquiry(self) -> Iterator[Offer]:
        subjects, count = self.draft.subjects, "four" if self.board.two_player else "two"
        yield from self._subjects()
        why_not = None if len(subjects) == self.board.pointers else f"Choose {count} people or rooms first."
        yield offer("ask", "Ask", partial(self._commit, *map(act.Point, subjects)), why_not, main=True)
        if subjects:
            yield offer("back", f"Do not ask about {words.subjects(self.setting, subjects[-1:])}", self.draft.unpoint)

    def _offer(self) -> Iterator[Offer]:
        picked = self.draft.picked
        label = f"Offer {len(picked)}, worth {legal.value_of(self.view.table, picked)}" if picked else "Offer nothing"
        yield offer("offer", label, partial(self._commit, *bargains.offering(picked)), main=True)
        if picked:
            yield offer("no-offer", "Offer nothing", partial(self._commit, act.Done()))

    @cached_property
    def _shortfalls(self) -> list[str]:
        owed = self.draft.shortfall(self.view.table)
        return [f"{self.names[seat]} is owed {more} more" for seat, more in owed.items()]

    def _exchange(self) -> Iterator[Offer]:
        draft, short = self.draft, self._shortfalls
        for seat in words.in_order(self.board.bids):
            bid, taken = self.board.bids[seat], seat in draft.payments
            why_not = None if taken or draft.with_offer(self.view, seat) else "Your hand cannot pay for it."
            label = f"Accept {self.names[seat]}’s {plural(bid.cards, 'card')}, worth {bid.value}"
            yield offer(f"bid/{seat}", label, partial(draft.weigh, self.view, seat), why_not, selected=taken)
        why_not = f"{listed(short)}." if short else None if draft.payments else "Choose an offer first."
        yield offer("exchange", "Exchange", partial(self._commit, *bargains.paying(draft.payments)), why_not, main=True)
        yield offer("decline", "Decline all", partial(self._commit, act.Done()))

    def _why_not_drop(self) -> str | None:
        assert self.view.table.mine
        due = legal.to_discard(self.board, self.view.table.mine)
        return None if len(self.draft.picked) == due else f"Choose exactly {plural(due, 'card')} to drop."

    def why_not_token(self, white: bool) -> str | None:
        assert self.mover is not None
        return legal.why_not(self.view.table, act.Token(white), self.mover) or self._why_not_drop()

    def _closing(self) -> Iterator[Offer]:
        yield offer("brown", "Don’t solve", partial(self._close_round, None), self.why_not_token(False), main=True)
        yield from self._answering(self.why_not_token(True))

    def _close_round(self, answer: Answer | None) -> Effect:
        token = [] if self.board.solo else [act.Token(answer is not None)]
        return self._commit(*token, *bargains.writing(answer or ()), *map(act.Pick, self.draft.picked))

    def _answering(self, why_not_solve: str | None) -> Iterator[Offer]:
        written, murderer = self.draft.answer, self.draft.answer.get("murderer")
        parts = {
            "murderer": {guest: f"The murderer is {short_name(guest)}" for guest in self.setting.guests},
            "accomplice": {
                guest: f"The accomplice is {short_name(guest)}"
                for guest in self.setting.guests
                if self.board.accomplice
            },
            "motive": {
                theme: f"The motive is {theme}" for theme in (self.setting.guests[murderer].motives if murderer else ())
            },
            "weapon": {weapon: f"The weapon is the {short_name(weapon)}" for weapon in self.setting.weapons},
        }
        for part, labels in parts.items():
            for word, label in labels.items():
                why_not = "Nobody is their own accomplice." if (part, word) == ("accomplice", murderer) else None
                write = partial(self.draft.write, part, word)
                yield offer(f"write/{part}/{word}", label, write, why_not, selected=written.get(part) == word)
        why_not = why_not_solve or (None if self.answer else "Choose one in each part first.")
        yield offer("accuse", "Accuse", partial(self._close_round, self.answer), why_not)

    def _hand(self, mine: Secrets) -> Iterator[Offer]:
        """Choosing a card offers it, pays with it or drops it."""
        board, draft = self.board, self.draft
        for number in mine.hand if self.mover is not None else ():
            card, id, pick = self.view.table.cards[number], f"card/{number}", partial(draft.pick, number)
            if board.phase is Phase.OFFER:
                why_not = None if matches(card, board.subjects) else "It does not match the inquiry."
                yield offer(id, f"Offer {quoted(card)}", pick, why_not, selected=number in draft.picked)
            elif board.phase is Phase.EXCHANGE and draft.payments:
                paid = draft.payee(number) is not None
                yield offer(id, f"Pay with {quoted(card)}", partial(draft.redirect, number), selected=paid)
            elif legal.to_discard(board, mine) and not draft.just_received:
                yield offer(id, f"Drop {quoted(card)}", pick, selected=number in draft.picked)
