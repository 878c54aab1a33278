"""What a bot believes: a weight for each set of seats that could be the traitors, and the evidence behind it.

A traitor is given the case that an innocent in its seat would have, and reasons from it with this same code.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from math import fsum
from typing import NamedTuple

from game.debate.cast import Character
from game.debate.floor import DebateOpened, Fact, Said, Weight, this_debate
from game.engine.contract import Event
from game.engine.rng import Stream

Traitors = tuple[int, ...]
Worlds = Mapping[Traitors, float]

NOTICES = {"random": 0, "easy": 25, "normal": 55, "hard": 85}  # Percent of the facts that nobody has pointed out.
_BARE, _OLD_NEWS, _NEWS = 0.04, 0.3, 0.5  # How much an opinion weighs: with no fact, a known one, and a missed one.
_REPEATED = 0.3  # What is left of a fact that someone else has just cited.
_GRUDGE = 0.15
_WILD = 0.6  # Against a seat, for each accusation after its first that it volunteers with no evidence.


class Case(NamedTuple):
    """What a game tells a mind."""

    seat: int
    worlds: Worlds  # From all the evidence, for an innocent in this seat.
    facts: Sequence[Fact]
    weights: dict[str, Weight]
    events: Sequence[Event]
    stakes: Mapping[int, float] = {}  # How much it matters to catch each seat, where that is not 1.
    partners: Mapping[int, float] = {}  # For a traitor, the chance that each seat is on its side.
    witnessed: Collection[int] = ()  # The jobs or rounds of which it misses nothing.
    # By kind of remark or of fact: how a traitor leans, so that being hunted does not show in its talk.
    leanings: Mapping[str, float] = {}


class Beliefs:
    def __init__(self, case: Case, character: Character, strength: str, seed: int, notices_all: bool = False) -> None:
        self.case, self.character, self.seed = case, character, seed
        self._notices = 100 if notices_all else NOTICES[strength]
        self.said = [event for event in case.events if isinstance(event, Said)]
        self.cited = {said.fact for said in self.said if said.fact}

    def saw_for_itself(self, fact: Fact) -> bool:
        chance = Stream(self.seed, self.case.seat, "notices", fact.seat, fact.kind, fact.when)
        return fact.when in self.case.witnessed or chance.below(100) < self._notices

    def knows(self, fact: Fact) -> bool:
        return fact in self.cited or fact.seat == self.case.seat or self.saw_for_itself(fact)

    @cached_property
    def worlds(self) -> Worlds:
        """Only *, / and `fsum` are used, which round alike on every machine."""
        odds, words = self._from_facts(), self._words()
        weights = {}
        for traitors, weight in self.case.worlds.items():
            for seat in traitors:
                weight *= odds.get(seat, 1)
            for (speaker, other), sway in words.items():
                if speaker not in traitors:  # A traitor's word is worth nothing, so trust scales all that is said.
                    weight *= 1 + sway if other in traitors else 1 - sway
            weights[traitors] = weight
        total = fsum(weights.values())
        return {traitors: weight / total for traitors, weight in weights.items()}

    @cached_property
    def _suspicions(self) -> dict[int, float]:
        seats = {seat for traitors in self.worlds for seat in traitors}
        return {seat: fsum(weight for group, weight in self.worlds.items() if seat in group) for seat in seats}

    def suspicion(self, seat: int) -> float:
        return round(self._suspicions.get(seat, 0), 9)

    @cached_property
    def charges(self) -> dict[int, float]:
        """How hard each seat has been pressed with evidence in this debate, by speakers whom the bot trusts."""
        charges: dict[int, float] = {}
        for said in this_debate(self.case.events):
            if said.fact and said.against and said.seat != self.case.seat:
                force = self._force(said.fact) * (1 - self.suspicion(said.seat))
                charges[said.fact.seat] = force + charges.get(said.fact.seat, 0)
        return charges

    def _from_facts(self) -> dict[int, float]:
        """A fact that the bot missed is taken out of the game's inference, and one that inference lacks is put in."""
        odds: dict[int, float] = {}
        for fact in self.case.facts:
            (ratio, modelled), known = self.case.weights[fact.kind], self.knows(fact)
            if known != modelled:
                odds[fact.seat] = odds.get(fact.seat, 1) * (ratio if known else 1 / ratio)
        for accuser in {said.seat for said in self.said if said.other == self.case.seat and said.against}:
            odds[accuser] = odds.get(accuser, 1) * (1 + _GRUDGE * self.character.temper)
        hunches = Counter(
            said.seat for said in self.said if said.kind == "accuse" and not said.fact and said.to is None
        )
        for accuser, count in hunches.items():
            odds[accuser] = odds.get(accuser, 1) * (1 + _WILD * (count - 1))
        return odds

    def _words(self) -> dict[tuple[int, int], float]:
        """Each speaker's latest word on each seat. A fact persuades most the first time, and old debates fade."""
        words: dict[tuple[int, int], float] = {}
        heard: set[Fact] = set()
        for event in self.case.events:
            if isinstance(event, DebateOpened):
                words, heard = {pair: sway / 2 for pair, sway in words.items()}, set()
            if not isinstance(event, Said):
                continue
            if event.against is not None and event.other is not None and event.seat != self.case.seat:
                pair, sign = (event.seat, event.other), 1 if event.against else -1
                force = self._force(event.fact) * (_REPEATED if event.fact in heard else 1)
                sway = force * (0.7 + 0.6 * self.character.openness)
                words[pair] = sign * max(sway, sign * words.get(pair, 0))
            heard.update(filter(None, [event.fact]))
        return words

    def _force(self, fact: Fact | None) -> float:
        if fact is None:
            return _BARE
        ratio = self.case.weights[fact.kind].ratio
        gravity = 1 - 0.5 * min(ratio, 1 / ratio)
        return gravity * (_OLD_NEWS if self.saw_for_itself(fact) else _NEWS)
