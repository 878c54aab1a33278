"""The rounds so far, as far as some events tell them: one seat's, an onlooker's, or at the end all of them.

Every trade is public, so each card can be followed face down. A card is named here by the seat that was dealt it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.debate.floor import Said
from game.dossier.rules import events as ev
from game.dossier.rules.cards import SLEEPERS, Card, Role
from game.engine.contract import Event


class Turn(NamedTuple):
    seat: int
    other: int | None  # None is a pass.
    had: int  # The card that the seat began its turn with.
    got: int  # The card that it ended its turn with.
    trail: int | None  # Before the move.


class Boast(NamedTuple):
    """An "I have it", and the card that the seat held as it spoke."""

    seat: int
    card: int


class Remark(NamedTuple):
    seat: int
    other: int
    enemy: bool
    debated: bool = False  # Bots weigh these in game/debate/, not in their inference.


@dataclass(slots=True)
class Round:
    number: int
    order: tuple[int, ...]
    spymaster: int
    lost_sleeper: Role | None
    hands: dict[int, int]  # The card that each seat holds now.
    seen: dict[int, Card] = field(default_factory=dict)
    turns: list[Turn] = field(default_factory=list)
    trail: int | None = None
    requests: dict[int, int] = field(default_factory=dict)  # "Search X", until someone has.
    boasts: list[Boast] = field(default_factory=list)
    turns_ended: bool = False
    desk_heard: bool = False
    delivered: bool = False  # The Spymaster is known to all to have ended with the live card.
    reports: dict[int, bool] = field(default_factory=dict)
    answers: dict[int, bool] = field(default_factory=dict)  # By the seat that said "Found it".
    all_remarks: list[Remark] = field(default_factory=list)
    suspects: tuple[int, ...] = ()
    votes: dict[int, int] = field(default_factory=dict)
    out: tuple[int, Role] | None = None
    slept: bool = False
    swapped: bool = False

    @property
    def live(self) -> int | None:
        """The live card, if it was seen or is the only one that was not."""
        for card, face in self.seen.items():
            if face != "blank":
                return card
        if len(self.seen) != len(self.order) - 1:
            return None
        return next(card for card in self.order if card not in self.seen)

    @property
    def live_card(self) -> Card | None:
        return next((card for card in self.seen.values() if card != "blank"), None)

    @property
    def quiet(self) -> bool:
        """No trail and no delivery, so that a false "Found it" cannot be caught."""
        return self.trail is None and not self.delivered

    @property
    def remarks(self) -> dict[int, Remark]:
        """Only a seat's latest counts."""
        return {remark.seat: remark for remark in self.all_remarks}

    @property
    def named(self) -> dict[int, int]:
        """Whom each seat last spoke against in a debate."""
        return {remark.seat: remark.other for remark in self.all_remarks if remark.enemy and remark.debated}

    @property
    def call(self) -> int | None:
        if self.spymaster in self.named:
            return self.named[self.spymaster]
        remark = self.remarks.get(self.spymaster)
        return remark.other if remark and remark.enemy else None

    def turn_of(self, seat: int) -> Turn | None:
        return next((turn for turn in self.turns if turn.seat == seat), None)

    def is_live(self, card: int) -> bool | None:
        """None where nobody can tell."""
        if (live := self.live) is not None:
            return card == live
        return False if card in self.seen else None

    def came_to(self, seat: int) -> bool:
        """Whether a seat is known to have ended its turn with the live card."""
        turn = self.turn_of(seat)
        return bool(turn and self.is_live(turn.got))

    def holder(self, card: int) -> int:
        return next(seat for seat, held in self.hands.items() if held == card)

    def path(self, card: int) -> list[int]:
        """Who held a card after the deal, and after each turn."""
        path = [card]
        for turn in self.turns:
            given = turn.other if turn.had == card else None
            path.append(turn.seat if turn.got == card else path[-1] if given is None else given)
        return path


def rounds_of(events: Iterable[Event]) -> list[Round]:
    rounds: list[Round] = []
    spymaster, lost = 0, None
    for event in events:
        if isinstance(event, ev.HatWorn):
            spymaster = event.seat
        elif isinstance(event, ev.RoundBegan):
            if rounds and rounds[-1].out and rounds[-1].out[1] in SLEEPERS:
                lost = rounds[-1].out[1]
            rounds.append(Round(event.number, event.order, spymaster, lost, {seat: seat for seat in event.order}))
        elif rounds and not _follow_cards(rounds[-1], event):
            _note(rounds[-1], event)
    return rounds


def _follow_cards(now: Round, event: Event) -> bool:
    hands = now.hands
    match event:
        case ev.Traded(seat, other):
            now.turns.append(Turn(seat, other, hands[seat], hands[other], now.trail))
            hands[seat], hands[other] = hands[other], hands[seat]
            now.trail = other if now.trail == seat else seat if now.trail == other else now.trail
            now.requests = {asker: wanted for asker, wanted in now.requests.items() if wanted != other}
        case ev.Passed(seat):
            now.turns.append(Turn(seat, None, hands[seat], hands[seat], now.trail))
        case ev.Dealt(seat, card):
            now.seen[seat] = card
        case ev.Exchanged(seat, other, gave, got):
            now.seen |= {hands[seat]: gave, hands[other]: got}
        case ev.DeskCalled(seat, gave, got):
            now.seen |= {hands[now.spymaster]: gave, hands[seat]: got}
            if gave != got:
                now.trail = now.spymaster if got == "blank" else seat
        case ev.DeskReported(held):
            spymaster = now.spymaster
            traded = [turn for turn in now.turns if turn.other is not None and spymaster in (turn.seat, turn.other)]
            cards = [spymaster, *(turn.got if turn.seat == spymaster else turn.had for turn in traded)]
            now.seen.update(zip(cards, held, strict=True))
            now.desk_heard, now.delivered = True, held[-1] != "blank"
        case ev.Shown(seat, card):
            now.seen[hands[seat]] = card
            now.delivered = seat == now.spymaster
        case ev.Slept():
            now.seen[hands[now.spymaster]], now.slept = "blank", True
        case _:
            return False
    return True


def _note(now: Round, event: Event) -> None:
    match event:
        case ev.Reported(seat, _, found):
            now.reports[seat] = found
        case ev.TurnsEnded():
            now.turns_ended = True
        case ev.Judged(seat, other, enemy):
            now.all_remarks.append(Remark(seat, other, enemy))
        case Said(seat, _, int(other), bool(against)):
            now.all_remarks.append(Remark(seat, other, against, debated=True))
        case ev.Answered(_, finder, true):
            now.answers[finder] = true
        case ev.Requested(seat, other):
            now.requests[seat] = other
        case ev.HasIt(seat):
            now.boasts.append(Boast(seat, now.hands[seat]))
        case ev.Suspected(seats):
            now.suspects = seats
        case ev.Counted(votes):
            now.votes = votes
        case ev.Eliminated(seat, role):
            now.out = seat, role
        case ev.Swapped():
            now.swapped = True
