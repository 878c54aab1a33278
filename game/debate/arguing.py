"""What a bot says when it has the floor. Innocents and traitors run the same code."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property

from game.debate.beliefs import Beliefs
from game.debate.floor import CLOSING, PASS, Fact, Floor, Say, citable, crew_named, this_debate
from game.engine.rng import Stream

_FINE = 1000
_SHUNNED = 0.5  # A fact for which a bot has less taste than this is its last resort.
_BANDWAGON = 0.06  # For each seat that has named the same suspect. Scattered votes are wasted.
_LAST_POINT = 1.0  # How much more the evidence counts that reopened a debate.
_RASH = 1.6  # Against a seat that holds up a vote to accuse with no evidence.
_DOOMED = 0.7
_OWN_CREW = 0.02  # A leader seldom accuses a seat that it has just named.
_HUNCH = 0.35  # A first impression, which has worn off by the second lap.


class Arguer:
    def __init__(self, beliefs: Beliefs, floor: Floor) -> None:
        self._beliefs, self._floor, self._case, self._character = beliefs, floor, beliefs.case, beliefs.character
        self._seat = self._case.seat
        self.said = this_debate(self._case.events)
        self._dice = Stream(beliefs.seed, self._seat, "remark", len(self._case.events))
        self._others = [seat for seat in floor.suspects if seat != self._seat]
        self._named = {said.seat: said.other for said in self.said if said.against}
        self._own_crew = crew_named(self.said, self._seat)
        # After the first lap, an accusation with evidence reopens the question: sides are taken afresh.
        points = [
            place for place, said in enumerate(self.said) if said.kind == "accuse" and said.fact and said.to is None
        ]
        self._fresh = self.said[points[-1] :] if points and floor.lap > 2 else self.said

    @property
    def named(self) -> int | None:
        """Whom the bot last spoke against in this debate."""
        return self._named.get(self._seat)

    @cached_property
    def _held_up_the_vote(self) -> int | None:
        """The seat that reopened a debate on a vote by accusing with no evidence, if one did."""
        point = next((said for said in reversed(self.said) if said.to is None and said.kind not in CLOSING), None)
        is_reopened = self._floor.lap > 2 and not self._floor.crews
        return point.seat if is_reopened and point and point.kind == "accuse" and not point.fact else None

    def prime_suspect(self) -> int:
        lots = Stream(self._beliefs.seed, self._seat, "lots", len(self._others)).shuffled(self._others)
        return max(lots, key=self._score)

    def say(self, closing: Callable[["Arguer"], Say]) -> Say:
        """`closing` is the game's own last word: a vote, or a crew."""
        if self._floor.owed:
            return self._answer()
        return self._open() if self._floor.lap == 1 else closing(self)

    def change_of_mind(self) -> Say:
        suspect = self.prime_suspect()
        return PASS if self.named in (None, suspect) else Say("changed", suspect, self._evidence(suspect, True))

    def _target(self) -> int:
        """Whom to speak against. A leader would rather say why it leaves a seat out than doubt its own crew."""
        left_out = [seat for seat in self._others if seat not in self._own_crew and self._leaning(seat) > 0]
        return max(left_out, key=self._score) if self._own_crew and left_out else self.prime_suspect()

    def _score(self, seat: int) -> float:
        """How much the bot wants a seat out. Here a traitor leaves its cover, but only by a little."""
        suspicion, loyalty = self._beliefs.suspicion(seat), self._character.loyalty
        sides = {said.seat: said.other for said in self._fresh if said.against}
        backers = sum(other == seat for speaker, other in sides.items() if speaker != self._seat)
        score = suspicion * self._case.stakes.get(seat, 1) * (1 + _BANDWAGON * backers)
        if self._floor.lap == 1 and not self._floor.crews:
            hunch = Stream(self._beliefs.seed, self._seat, "hunch", seat, len(self._floor.facts)).below(_FINE) / _FINE
            score += _HUNCH * hunch * self._character.temper
        if seat == sides.get(self._seat):
            score *= 1.02 + 0.1 * loyalty
        if self._fresh is not self.said and seat == self._fresh[0].other:
            score *= 1 + _LAST_POINT * self._beliefs.charges.get(seat, 0)
        if seat == self._held_up_the_vote:
            score *= _RASH
        if suspicion < _DOOMED:  # A partner who is past saving is given up, which buys trust.
            score *= 1 - self._case.partners.get(seat, 0) * (0.2 + 0.3 * loyalty)
        return score

    def _answer(self) -> Say:
        owed = self._floor.owed
        assert owed
        if owed.kind == "whom":
            trusted = self._most_trusted()
            return self._vouch(trusted) if self._leaning(trusted) < 0 else Say("unsure")
        if owed.kind == "why":
            return self._explain()
        defence = self._defend()
        can_defend = bool(defence.fact) or not owed.fact  # Its bare word is no answer to evidence.
        calm = 1 - self._character.temper
        return self._draw([(Say("object"), 0.6 * calm), (defence, 0.2 * can_defend), (self._accuse(self._target()), 1)])

    def _explain(self) -> Say:
        opinions = [said for said in self.said if said.seat == self._seat and said.against is not None]
        if opinions and (other := opinions[-1].other) in self._others and other is not None:
            return self._accuse(other) if opinions[-1].against else self._vouch(other)
        return self._accuse(suspect) if self._evidence(suspect := self.prime_suspect(), True) else Say("unsure")

    def _open(self) -> Say:
        character, suspect, trusted = self._character, self._target(), self._most_trusted()
        accusation, vouch = self._accuse(suspect), self._vouch(trusted)
        heard = {None, *(said.fact for said in self.said)}
        any_evidence = bool(self._floor.facts)
        question = Say("whom", self._dice.pick([seat for seat in self._floor.order if seat != self._seat]))
        options = [
            (PASS, (2 if any_evidence else 9) * (1 - character.chatter) + 1.5 * (not any_evidence)),
            (accusation, (0.2 + 1.4 * character.temper) * (1 if accusation.fact in heard else 6)),
            (vouch, 0.3 if vouch.fact in heard else 0.3 + 2.5 * character.loyalty),
            (question, 0.7 * character.openness),
        ]
        return self._draw([*options, *self._reactions(suspect)])

    def _reactions(self, suspect: int) -> list[tuple[Say, float]]:
        opinion, character = self._floor.opinion, self._character
        if opinion is None or opinion.other is None or opinion.seat == self._seat:
            return []
        if opinion.other == self._seat:
            return [(Say("object"), 0.3 * character.temper)] if opinion.against else []
        leaning = self._leaning(opinion.other) - 0.2 * character.loyalty * self._case.partners.get(opinion.other, 0)
        doubts = opinion.other == suspect or (bool(self._floor.crews) and leaning > 0.03)  # A vote names only one.
        agrees = doubts if opinion.against else leaning < -0.03
        objects = leaning < -0.03 if opinion.against else opinion.other == suspect
        objects = objects or (opinion.seat == suspect and not agrees)
        objects = objects or (bool(opinion.against) and not agrees and leaning < 0.1)
        return [
            (Say("agree"), agrees * (1 + 2 * character.openness)),
            (Say("object"), objects * (1 + 3 * character.temper)),
            (Say("why", opinion.seat), 0.8 * (not agrees and opinion.to is None)),
        ]

    def _leaning(self, seat: int) -> float:
        """How far its suspicion of a seat is above its suspicion of most."""
        return self._beliefs.suspicion(seat) - sum(map(self._beliefs.suspicion, self._others)) / len(self._others)

    def _most_trusted(self) -> int:
        return min(self._dice.shuffled(self._others), key=self._score)

    def _accuse(self, seat: int) -> Say:
        return Say("accuse", seat, self._evidence(seat, True))

    def _vouch(self, seat: int) -> Say:
        return Say("vouch", seat, self._evidence(seat, False))

    def _defend(self) -> Say:
        return Say("defend", fact=self._evidence(self._seat, False))

    def _evidence(self, seat: int, against: bool) -> Fact | None:
        """A fact that the bot knows, and if it can, one that it has not used and nobody has just cited."""
        stale = {said.fact for said in (*self.said, *(one for one in self._beliefs.said if one.seat == self._seat))}
        known = filter(self._beliefs.knows, citable(self._floor.facts, seat, self._case.weights, against))
        worn = Counter(said.fact.kind for said in self._beliefs.said if said.fact and said.seat == self._seat)

        def weariness(fact: Fact) -> tuple[bool, int, bool]:
            return self._taste_for_fact(fact) < _SHUNNED, worn[fact.kind], fact in stale

        return min(self._dice.shuffled(known), key=weariness, default=None)

    def _taste_for_kind(self, say: Say) -> float:
        if self._own_crew:  # A leader is not made to answer in the first lap, so it has nothing to make up for.
            return _OWN_CREW if say.kind == "accuse" and say.other in self._own_crew else 1
        opinion = self._floor.opinion
        backs_a_vouch = say.kind == "agree" and opinion and not opinion.against
        return self._case.leanings.get("vouch" if backs_a_vouch else say.kind, 1)

    def _taste_for_fact(self, fact: Fact | None) -> float:
        return self._case.leanings.get(fact.kind, 1) if fact and fact not in self._beliefs.cited else 1

    def _roll(self) -> float:
        return self._dice.below(_FINE) / _FINE

    def _draw(self, options: Sequence[tuple[Say, float]]) -> Say:
        options = [
            (say, weight * (self._taste_for_fact(say.fact) * self._taste_for_kind(say))) for say, weight in options
        ]
        left = self._roll() * sum(weight for _, weight in options)
        return next((say for say, weight in options if (left := left - weight) < 0), PASS)
