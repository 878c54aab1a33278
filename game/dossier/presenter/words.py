"""Events and clues in a player's words. Every name here is only ever text."""

from collections.abc import Sequence
from functools import cached_property
from typing import cast

from msgspec.structs import replace

from game.debate.floor import Fact, Said
from game.debate.lines import Voices
from game.dossier.rules import events as ev
from game.dossier.rules.cards import ENEMIES, Card, Role
from game.dossier.rules.clues import AFTER_THE_VOTE, WEIGHTS, Clue, Kind, clues_of
from game.dossier.rules.record import Round, Turn, rounds_of
from game.dossier.rules.state import Secrets
from game.engine.contract import Event
from game.engine.event_log import shown_to
from game.engine.wording import listed
from game.referee.company import Company
from game.referee.prompt import LogLine

CARDS: dict[Card, str] = {"blank": "No Dossier", "dossier": "the Dossier", "codes": "the Codes"}
CARD_TITLES: dict[Card, str] = {"blank": "NO DOSSIER", "dossier": "THE DOSSIER", "codes": "LAUNCH CODES"}
GOALS: dict[Role, str] = {
    "agent": "Ally. Get the live card to the Spymaster.",
    "spymaster": "Ally. End a round with the live card to bring on a vote.",
    "sleeper-1": "Enemy. End a round with the Dossier to let the Codes out.",
    "sleeper-2": "Enemy. End a round with the Codes, and you win.",
    "infiltrator": "Enemy. Help the Sleepers. If you are out, you lose.",
}
ENDINGS: dict[ev.Ending, tuple[str, str]] = {
    "infiltrator": ("The Allies win", "The Infiltrator has been unmasked."),
    "sleepers": ("The Allies win", "Both Sleepers have been unmasked."),
    "codes": ("The Enemies win", "The Launch Codes are in their hands."),
    "spymaster": ("The Enemies win", "The Spymaster has been voted out."),
}
_BUBBLE_TURNS = 3
_CLUES: dict[Kind, str] = {
    "mutiny": "voted for the Spymaster",
    "stole": "stole from the Spymaster",
    "kept": "had it, and did not deliver",
    "hid": "found it, and denied it",
    "bluffed": "faked a find",
    "lied": "was caught in a lie",
    "ended": "was left holding it",
    "named": "was said to have it",
    "idled": "passed while it was missing",
    "grabbed": "traded with a seat yet to move",
    "sat": "passed up a search",
    "turncoat": "voted against their word",
    "misled": "had accused an Agent",
    "delivered": "delivered it",
    "unmasked": "had accused an Enemy",
}


def role(name: Role) -> str:
    return name.replace("-", " ").title()


def a_role(name: Role) -> str:
    return {"agent": "an ", "spymaster": "the ", "infiltrator": "the "}.get(name, "") + role(name)


def held(mine: Secrets) -> str:
    return f"This round you have held: {', '.join(CARDS[card] for card in mine.held)}."


def clue(one: Clue) -> str:
    return f"Round {one.round}: {_CLUES[one.kind]}"


def move(now: Round, turn: Turn, names: Sequence[str]) -> str:
    had, got = now.is_live(turn.had), now.is_live(turn.got)
    if turn.other is None:
        return "Passed with it." if had else "Passed."
    if turn.other == now.spymaster and (had or got):
        return "Delivered it." if had else "Stole it."
    return f"{'Gave it to' if had else 'Took it from' if got else 'Traded with'} {names[turn.other]}."


class Narrator:
    """Words for one seat's events. Reasons come from the public record alone, since bots speak them aloud."""

    def __init__(self, events: Sequence[Event], company: Company) -> None:
        self._events, self._names, self._people = events, company.names, company.people
        self._spymaster = next((event.seat for event in events if isinstance(event, ev.HatWorn)), 0)
        self._me = next((event.seat for event in events if isinstance(event, ev.Briefed)), None)
        self._rounds = rounds_of(shown_to(None, events))
        self._round = 0
        self._voices = Voices("dossier", company, [(now.spymaster, now.order, now.turns) for now in self._rounds[:1]])

    @cached_property
    def _clues(self) -> list[Clue]:
        return clues_of(self._rounds)

    def log(self) -> list[LogLine]:
        lines, exchanged = list[LogLine](), False
        for event in self._events:
            if isinstance(event, Said):
                lines.append(self._voices.log_line(event, self._voices.spoken(event)))
            elif said := self._speech(event):
                lines.append(self._spoken(event, said[0], f"{self._names[said[0]]}: “{said[1]}”"))
            elif line := self._secret(event) or self._public(event):
                lines.append(LogLine.of(event, line))
            if isinstance(event, ev.Traded) and exchanged:  # Tell the trade before the cards that it exchanged.
                lines[-2:] = lines[:-3:-1]
            exchanged = isinstance(event, ev.Exchanged) and event.gave != event.got
            if isinstance(event, ev.Suspected):
                facts = filter(None, map(self._reason, event.seats))
                reasons = {
                    fact.seat: f"{self._names[fact.seat]} {_CLUES[cast(Kind, fact.kind)]} in round\u00a0{fact.when}."
                    for fact in facts
                }
                lines += [LogLine(self._spymaster, "reason", seat, True, text) for seat, text in reasons.items()]
        return lines

    def _spoken(self, event: Event, speaker: int, text: str) -> LogLine:
        line = replace(LogLine.of(event, text, talk=True), seat=speaker)
        match event:
            case ev.Judged(enemy=False):
                return replace(line, kind="vouched")
            case ev.Judged():
                return replace(line, kind="called" if speaker == self._spymaster else "accused")
            case ev.DeskCalled(other) | ev.Answered(finder=other):
                return replace(line, target=other)
        return line

    def bubbles(self) -> dict[int, str]:
        """Each seat's last words, since the table last moved on."""
        said: dict[int, tuple[int, str]] = {}
        turns = 0
        for event in self._events:
            turns += isinstance(event, ev.Traded | ev.Passed)
            if isinstance(event, Said):
                turns += 1  # So that only the last few remarks are on the table.
                said[event.seat] = turns, self._voices.spoken(event)
            elif speech := self._speech(event):
                said[speech[0]] = turns, speech[1]
            elif isinstance(event, ev.RoundBegan | ev.TurnsEnded | ev.VoteCalled | ev.Counted | ev.Ended):
                said.clear()
            elif isinstance(event, ev.Eliminated) and event.seat not in self._people:
                said[event.seat] = turns, self._voices.last_words(event.seat, event.role in ENEMIES)
        return {seat: text for seat, (when, text) in said.items() if turns - when < _BUBBLE_TURNS}

    def _reason(self, seat: int) -> Fact | None:
        """With no debate, a bot's reason for accusing is the gravest clue that was known then."""
        known = (one for one in self._clues if one.round + (one.kind in AFTER_THE_VOTE) <= self._round)
        return next((Fact(*one) for one in known if one.seat == seat and WEIGHTS[one.kind] > 0), None)

    def _speech(self, event: Event) -> tuple[int, str] | None:
        names, spymaster = self._names, self._spymaster
        match event:
            case ev.RoundBegan(number):
                self._round = number
            case ev.DeskCalled(seat, "blank", "blank"):
                return spymaster, f"{names[seat]} brought me nothing."
            case ev.DeskCalled(seat, gave, got):
                return (
                    spymaster,
                    f"{names[seat]} {f'gave me {CARDS[gave]}' if got == 'blank' else f'took {CARDS[got]}'}!",
                )
            case ev.DeskReported(held):
                return spymaster, _desk_report(held)
            case ev.Requested(seat, other):
                return seat, f"Search {names[other]}."
            case ev.HasIt(seat):
                return seat, "I have it!"
            case ev.Reported(seat, other, found):
                return seat, f"Found it on {names[other]}!" if found else f"Nothing on {names[other]}."
            case ev.Answered(seat, finder, true):
                return seat, f"{names[finder]} is right." if true else f"{names[finder]} is lying!"
            case ev.Suspected(seats):
                return spymaster, f"I suspect {listed([names[seat] for seat in seats])}."
            case ev.Judged(seat, other, False):
                return seat, f"{names[other]} is an Ally."
            case ev.Judged(seat, other):
                if seat in self._people:
                    return seat, f"Vote for {names[other]}!" if seat == spymaster else f"I accuse {names[other]}!"
                remark = Said(seat, "propose" if seat == spymaster else "accuse", other, True, self._reason(other))
                return seat, self._voices.spoken(remark)
        return None

    def _secret(self, event: Event) -> str | None:
        names = self._names
        match event:
            case ev.Briefed(_, mine, sleepers):
                known = "".join(f" {names[seat]} is Sleeper {place}." for place, seat in enumerate(sleepers, 1))
                return f"You are {a_role(mine)}.{known}"
            case ev.Dealt(_, card):
                return f"You are dealt {CARDS[card]}."
            case ev.Exchanged(seat, other, gave, got):
                if seat != self._me:
                    other, gave, got = seat, got, gave
                if gave == got:
                    return None
                return (
                    f"You get {CARDS[got]} from {names[other]}."
                    if gave == "blank"
                    else f"{names[other]} gets {CARDS[gave]} from you."
                )
            case ev.Swapped():
                return "You swap the Dossier for the Launch Codes."
            case ev.Promoted(sleeper):
                return f"You now have the power of {role(sleeper)}."
        return None

    def _public(self, event: Event) -> str | None:
        names = self._names
        match event:
            case ev.HatWorn(seat):
                return f"{names[seat]} is the Spymaster."
            case ev.RoundBegan(number, order):
                return f"Round {number} begins with {names[order[0]]}."
            case ev.Traded(seat, other):
                return f"{names[seat]} trades with {names[other]}."
            case ev.Passed(seat):
                return f"{names[seat]} passes."
            case ev.DeskSet(on):
                return f"The Spymaster {'will' if on else 'will not'} call out cards."
            case ev.Shown(seat, card):
                return f"{names[seat]} shows {CARDS[card]}."
            case ev.SourceGained(tokens, needed):
                return f"That is Source {tokens} of {needed}."
            case ev.VoteCalled():
                return "A vote is called."
            case ev.Counted(votes):
                return " ".join(self._votes_for(votes, seat) for seat in sorted(set(votes.values())))
            case ev.TieBroken(seat):
                return f"The Spymaster breaks the tie against {names[seat]}."
            case ev.Eliminated(seat, was):
                return f"{names[seat]} is out, and was {a_role(was)}."
            case ev.Slept():
                return "The lamp goes out. An Enemy may have acted."
            case ev.Ended(how):
                return "{1} {0}.".format(*ENDINGS[how])
        return None

    def _votes_for(self, votes: dict[int, int], seat: int) -> str:
        voters = [self._names[voter] for voter, named in votes.items() if named == seat]
        return f"{listed(voters)} vote{'s' * (len(voters) == 1)} for {self._names[seat]}."


def announcement(event: Event) -> str | None:
    match event:
        case ev.Slept():
            return "night"
        case ev.SourceGained(tokens, needed) if tokens < needed:
            return "source"
        case ev.VoteCalled():
            return "vote-called"
        case ev.VoteOpened():
            return "vote"
        case ev.Eliminated(_, was):
            return f"out-{was.partition('-')[0]}"
        case ev.Ended(how):
            return "allies-win" if how in ("infiltrator", "sleepers") else "enemies-win"
    return None


def _desk_report(held: Sequence[Card]) -> str:
    live = next((card for card in held if card != "blank"), None)
    if live is None:
        return "I saw nothing this round."
    if held[-1] != live:
        return f"I had {CARDS[live]} earlier, but not now!"
    return f"I have had {CARDS[live]} since the deal." if "blank" not in held else f"I have {CARDS[live]}."
