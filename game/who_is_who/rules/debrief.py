"""Who lied when, from every event of a finished match."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.debate.floor import Said
from game.engine.contract import Event, Verdict
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.cards import Card, Cards, in_order, succeeds, without
from game.who_is_who.rules.state import Plan


class Statement(NamedTuple):
    event: ev.Claimed | ev.Reported | ev.Protested | ev.Judged | Said
    verdict: Verdict


@dataclass(slots=True)
class Heist:
    """One job, with the Claims that led to it and the talk that followed."""

    plan: Plan
    hands: dict[int, Cards]
    claims: dict[int, Statement]
    success: bool = False
    played: dict[int, Card] = field(default_factory=dict)
    dealt_back: dict[int, Card] = field(default_factory=dict)
    talk: list[Statement] = field(default_factory=list)

    def broke_ask(self, seat: int) -> bool:
        return seat in self.played and self.plan.ask_of(seat) not in (None, self.played[seat])

    def thrown_by(self, snitches: tuple[int, ...]) -> int | None:
        """The Gangster who sank this job to be rid of Wanted, if one did."""
        for seat, card in self.played.items():
            as_asked = [self.plan.ask_of(seat) or card, *(one for other, one in self.played.items() if other != seat)]
            if (
                card == "wanted"
                and seat not in snitches
                and not self.success
                and succeeds(self.plan.odds, tuple(as_asked))
            ):
                return seat
        return None


@dataclass(slots=True)
class Truth:
    heists: list[Heist] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    snitches: tuple[int, ...] = ()
    wanted_path: list[int] = field(default_factory=list)

    def count(self, seat: int, verdict: Verdict) -> int:
        return sum(one.event.seat == seat and one.verdict == verdict for one in self.statements)


def truth_of(events: Iterable[Event]) -> Truth:
    truth = Truth()
    hands: dict[int, Cards] = {}
    claims: dict[int, Statement] = {}
    for event in events:
        match event:
            case ev.Dealt(seat, snitches, hand):
                hands[seat], truth.snitches = hand, max(snitches, truth.snitches)
                truth.wanted_path += [seat] * ("wanted" in hand)
            case ev.Sent(plan):
                truth.heists.append(Heist(plan, dict(hands), dict(claims)))
            case ev.Played(seat, card) | ev.Discarded(seat, card):
                hands[seat] = without(hands[seat], [card])
                if isinstance(event, ev.Played):
                    truth.heists[-1].played[seat] = card
            case ev.Resolved(success):
                truth.heists[-1].success = success
            case ev.Received(seat, back, drawn):
                hands[seat] = in_order(filter(None, (*hands[seat], back, drawn)))
                truth.heists[-1].dealt_back[seat] = back
                truth.wanted_path += [seat] * ("wanted" in (back, drawn))
            case ev.Claimed(seat) if _is_repeated(event, truth, claims.get(seat)):
                pass
            case ev.Claimed() | ev.Reported() | ev.Protested() | ev.Judged() | Said(against=bool()):
                truth.statements.append(statement := Statement(event, _verdict(event, truth, hands)))
                if isinstance(event, ev.Claimed):
                    claims[event.seat] = statement
                elif truth.heists and not isinstance(event, Said):
                    truth.heists[-1].talk.append(statement)
    return truth


def _is_repeated(claim: ev.Claimed, truth: Truth, last: Statement | None) -> bool:
    """A seat that stayed home repeats its Claim (WW-24), which is not a second lie."""
    return bool(last and last.event == claim and truth.heists and claim.seat not in truth.heists[-1].plan.crew)


def _verdict(event: Event, truth: Truth, hands: dict[int, Cards]) -> Verdict:
    """Whether something said was a lie. A Gangster cannot know who is a Snitch, so its false guess is only Wrong."""
    match event:
        case ev.Claimed(seat, skills):
            false = bool(without(skills, hands[seat]))
        case ev.Reported(_, pile):
            false = pile not in (None, in_order(truth.heists[-1].played.values()))
        case ev.Protested(seat, kept):
            false = kept == truth.heists[-1].broke_ask(seat)
        case ev.Judged(seat, other, snitch) | Said(seat, _, int(other), bool(snitch)):
            false = snitch != (other in truth.snitches)
            if false and seat not in truth.snitches:
                return "Wrong"
    return "Lie" if false else ""
