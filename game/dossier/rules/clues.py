"""What a record says for and against each seat. The case board shows it, and bots give it as their reasons."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.debate.floor import Fact, Weight
from game.dossier.rules.cards import ENEMIES
from game.dossier.rules.record import Round, Turn

Kind = Literal[
    "mutiny",
    "stole",
    "kept",
    "hid",
    "bluffed",
    "lied",
    "ended",
    "named",
    "misled",
    "idled",
    "grabbed",
    "sat",
    "delivered",
    "unmasked",
    "turncoat",
]

# How much each speaks against a seat. These only order what is shown: bots reason from bots/inference.py.
WEIGHTS: dict[Kind, int] = {
    "mutiny": 9,  # Voted for the Spymaster.
    "stole": 8,
    "kept": 8,  # Had the live card on its turn, and did not deliver it.
    "hid": 7,  # Found it, and said "Nothing".
    "bluffed": 7,  # Said "Found it", falsely.
    "lied": 7,  # In an Answer, or an "I have it".
    "ended": 4,  # Ended the round with it.
    "named": 3,  # In a "Found it" that nobody could check.
    "misled": 3,  # Had accused a seat that was then shown to be an Agent.
    "turncoat": 3,  # Named one seat in a debate, and voted for another.
    "idled": 2,  # Passed in a round when the live card never came to light.
    "grabbed": 1,
    "sat": 1,  # Passed, when there was a seat to search.
    "delivered": -1,
    "unmasked": -2,  # Had accused a seat that was then shown to be an Enemy.
}
AFTER_THE_VOTE: tuple[Kind, ...] = ("mutiny", "misled", "unmasked", "turncoat")
_RATIOS = {9: 12, 8: 6, 7: 4, 4: 1.8, 3: 1.5, 2: 1.4, 1: 1.2, -1: 0.8, -2: 0.75}
# For a debate. Inference knows nothing of what was said in one.
EVIDENCE: dict[str, Weight] = {
    kind: Weight(_RATIOS[weight], kind not in AFTER_THE_VOTE[1:]) for kind, weight in WEIGHTS.items()
}


class Clue(NamedTuple):
    seat: int
    kind: Kind
    round: int


def clues_of(rounds: Sequence[Round]) -> list[Clue]:
    """Every clue, gravest first, and the later of two alike first."""
    found = [Clue(seat, kind, now.number) for now in rounds for seat, kind in _clues(now) if seat != now.spymaster]
    found += _hindsight(rounds)
    return sorted(found, key=lambda clue: (-WEIGHTS[clue.kind], -clue.round))


def facts_of(rounds: Sequence[Round]) -> list[Fact]:
    return [Fact(*clue) for clue in dict.fromkeys(clues_of(rounds))]


def _hindsight(rounds: Sequence[Round]) -> Iterator[Clue]:
    for place, now in enumerate(rounds, 1):
        if now.out:
            shown, role = now.out
            accusers = {
                one.seat for past in rounds[:place] for one in past.remarks.values() if one.enemy and one.other == shown
            }
            for seat in sorted(accusers - {now.spymaster}):
                yield Clue(seat, "unmasked" if role in ENEMIES else "misled", now.number)


def _clues(now: Round) -> Iterator[tuple[int, Kind]]:
    for turn in now.turns:
        if kind := _of_move(now, turn):
            yield turn.seat, kind
        found, said = now.is_live(turn.got), now.reports.get(turn.seat)
        if said is not None and found is not None and said != found:
            yield turn.seat, "hid" if found else "bluffed"
        if said and turn.other is not None:
            if found is None:
                yield turn.other, "named"
            elif now.answers.get(turn.seat, found) != found:
                yield turn.other, "lied"
    yield from ((seat, "lied") for seat, card in now.boasts if now.is_live(card) is False)
    yield from ((seat, "mutiny") for seat, other in now.votes.items() if other == now.spymaster)
    yield from (
        (seat, "turncoat")
        for seat, other in now.named.items()
        if now.votes.get(seat) not in (None, other, now.spymaster)
    )
    if now.turns_ended and now.live is not None:
        yield now.holder(now.live), "ended"


def _of_move(now: Round, turn: Turn) -> Kind | None:
    """The clues from one turn.

    With talk aloud the record lacks the trail, so an odd move is not held against a seat.
    """
    if now.is_live(turn.had):
        return "delivered" if turn.other == now.spymaster else "kept"
    if turn.other == now.spymaster:
        return "stole" if now.is_live(turn.got) else None
    if turn.other is None:
        if (now.slept or now.desk_heard) and now.is_live(turn.had) is None:
            return "idled"
        searchable = set(now.order[: now.order.index(turn.seat)]) - {now.spymaster}
        return "sat" if searchable and turn.trail is None and now.desk_heard else None
    early = now.order.index(turn.other) > now.order.index(turn.seat)
    return "grabbed" if early and turn.trail is None and now.desk_heard else None
