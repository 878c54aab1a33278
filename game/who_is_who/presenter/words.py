"""Events in a player's words. Every name here is only ever text."""

from collections.abc import Iterable, Sequence

from game.engine.contract import Event
from game.engine.wording import listed
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.cards import Cards, Character
from game.who_is_who.rules.state import Plan

CHARACTERS: dict[Character, str] = {
    "lookout": "the Lookout",
    "shooting": "the Shooter",
    "driving": "the Driver",
    "negotiation": "the Negotiator",
    "carl": "Carl, the Fixer",
    "karl": "Carl with a K, the Witness",
}


def cards(names: Cards) -> str:
    return ", ".join(name.title() for name in names) or "no skills"


def winners(ended: ev.Ended) -> str:
    """Whoever holds Wanted loses, so a lone Snitch can sink the gang and still not win."""
    if ended.gangsters_won:
        return "The Gangsters win"
    if ended.wanted in ended.snitches:
        return "Nobody wins" if len(ended.snitches) == 1 else "One Snitch wins"
    return "The Snitches win" if len(ended.snitches) > 1 else "The Snitch wins"


def sent(plan: Plan, names: Sequence[str]) -> str:
    """An Ask is worded as a request, so that nobody takes it for the card that was played."""
    if not any(plan.asks):
        return f"{names[plan.leader]} sent {listed([names[seat] for seat in plan.crew])}."
    asks = {seat: (plan.ask_of(seat) or "").title() or "anything" for seat in plan.crew}
    own = f"offered {asks.pop(plan.leader)}, and " if plan.leader in asks else ""
    return f"{names[plan.leader]} {own}asked {listed([f'{names[seat]} for {ask}' for seat, ask in asks.items()])}."


def speech(event: Event, names: Sequence[str]) -> tuple[int, str] | None:
    """The speaker, and what goes in the bubble."""
    match event:
        case ev.Reported(seat, pile):
            return seat, "No comment." if pile is None else f"I saw {cards(pile)}."
        case ev.Protested(seat, kept):
            return seat, "I played what I was asked!" if kept else "I did not play what I was asked."
        case ev.Judged(seat, other, snitch):
            return seat, f"{names[other]} is a Snitch!" if snitch else f"{names[other]} is clean."
    return None


def log(events: Iterable[Event], names: Sequence[str]) -> list[str]:
    return [line for event in events if (line := _secret(event, names) or _public(event, names))]


def _secret(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case ev.Dealt(seat, snitches):
            fellows = [names[other] for other in snitches if other != seat]
            return f"You are a {'Snitch' if snitches else 'Gangster'}{''.join(f', with {name}' for name in fellows)}."
        case ev.Played(_, card):
            return f"You play {card.title()}."
        case ev.PileSeen(pile):
            return f"You see {cards(pile)}."
        case ev.Received(_, back, drawn):
            return f"You get back {back.title()}" + (f" and draw {drawn.title()}." if drawn else ".")
        case ev.JobDrawn(_, job):
            return f"You draw {job.name}."
    return None


def _public(event: Event, names: Sequence[str]) -> str | None:
    if said := speech(event, names):
        return f"{names[said[0]]}: “{said[1]}”"
    match event:
        case ev.Swapped(seat, other):
            return f"{names[seat]} swaps partners with {names[other]}."
        case ev.Claimed(seat, skills):
            return f"{names[seat]} claims {cards(skills)}."
        case ev.TurnBegan(leader, hired, forced) if hired or forced:
            return f"{names[leader]} {'must play a job' if forced else 'has the turn'}." + (
                f" The Hired Hand is {hired.title()}." if hired else ""
            )
        case ev.JobDropped(seat, job):
            return f"{names[seat]} discards {job.name}."
        case ev.JobShown(seat, job):
            return f"{names[seat]} leads {job.name}."
        case ev.Sent(plan):
            return sent(plan, names)
        case ev.Resolved(success):
            return "The job is done!" if success else "The job has failed!"
        case ev.Discarded(seat, card):
            return f"{names[seat]} discards {card.title()}."
        case ev.Ended(wanted=wanted):
            return f"{winners(event)}." + ("" if wanted is None else f" {names[wanted]} holds Wanted, and loses.")
    return None
