"""Events in a player's words. Every name here is only ever text."""

from collections.abc import Sequence
from itertools import islice

from msgspec.structs import replace

from game.debate.floor import DebateOpened, Fact, Said
from game.debate.lines import Voices, label
from game.engine.contract import Event
from game.engine.wording import listed
from game.referee.company import Company
from game.referee.prompt import LogLine
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.cards import Card, Cards, Character
from game.who_is_who.rules.state import FAILURES, Board, Plan, Secrets

_REMARKS_KEPT = 2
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


def fuse(board: Board) -> str:
    return "four" if board.fuse == FAILURES else "three"


def role(mine: Secrets, board: Board) -> tuple[str, str]:
    """The name and the goal of the viewer's role."""
    return ("Snitch", f"Make {fuse(board)} jobs fail.") if mine.snitches else ("Gangster", "Get five jobs done.")


def card_help(card: Card, board: Board) -> str:
    if card == "wanted":
        return "Whoever holds it at the end loses. Play it on a job to be rid of it."
    if card == "blank":
        return "It meets no need." + " With the Fixer in the crew, one fills a gap." * ("carl" in board.cast.characters)
    return "It meets a job’s need for this skill."


def protest(kept: bool) -> str:
    return "I played what I was asked!" if kept else "I did not play what I was asked."


def verdict(name: str, snitch: bool) -> str:
    return f"{name} is a Snitch!" if snitch else f"{name} is clean."


def speech(event: Event, names: Sequence[str]) -> tuple[int, str] | None:
    """The speaker, and what goes in the bubble."""
    match event:
        case ev.Reported(seat, pile):
            return seat, "No comment." if pile is None else f"I saw {cards(pile)}."
        case ev.Protested(seat, kept):
            return seat, protest(kept)
        case ev.Judged(seat, other, snitch):
            return seat, verdict(names[other], snitch)
    return None


def voices(events: Sequence[Event], company: Company) -> Voices:
    first_claims = islice((event.skills for event in events if isinstance(event, ev.Claimed)), len(company.names))
    return Voices("who-is-who", company, list(first_claims))


def log(events: Sequence[Event], company: Company) -> list[LogLine]:
    lines, names, cast = [], company.names, voices(events, company)
    for event in events:
        if isinstance(event, Said):
            lines.append(cast.log_line(event, cast.spoken(event)))
        elif text := _secret(event, names) or _public(event, names):
            lines.append(_line(event, text))
    return lines


def bubbles(events: Sequence[Event], company: Company) -> dict[int, str]:
    """Each seat's last words, until the next crew is sent. Of a debate, only the last few remarks stay."""
    said: dict[int, str] = {}
    cast = voices(events, company)
    for event in events:
        if isinstance(event, ev.Sent | DebateOpened):
            said = {}
        elif isinstance(event, Said):
            said.pop(event.seat, None)
            said = dict(list(said.items())[-_REMARKS_KEPT:]) | {event.seat: cast.spoken(event)}
        elif spoken := speech(event, company.names):
            said[spoken[0]] = spoken[1]
    return said


def clue(fact: Fact) -> str:
    return f"Job {fact.when}: {label('who-is-who', fact)}"


def _line(event: Event, text: str) -> LogLine:
    line = LogLine.of(event, text, talk=isinstance(event, ev.Claimed | ev.Reported | ev.Protested | ev.Judged))
    match event:
        case ev.Judged(snitch=snitch):
            return replace(line, kind="accused" if snitch else "vouched")
        case ev.Resolved(success):
            return replace(line, kind="job-done" if success else "job-failed")
        case ev.Sent(Plan(leader=leader)) | ev.TurnBegan(leader):
            return replace(line, seat=leader)
    return line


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


def announcement(event: Event) -> str | None:
    match event:
        case ev.Sent():
            return "crew-sent"
        case ev.Resolved(success):
            return "job-done" if success else "job-failed"
        case ev.Ended(gangsters_won):
            return "gangsters-win" if gangsters_won else "snitches-win"
    return None
