"""Challenges: ways to win that are worth coming back for (WW-26)."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.debate.floor import Said
from game.engine.contract import Challenge, Event
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.debrief import Heist, Truth, truth_of


class Story(NamedTuple):
    seat: int
    truth: Truth
    accusations: list[tuple[int, int]]  # Each speaker, and whom it spoke against.

    @property
    def accused(self) -> list[int]:
        return [other for speaker, other in self.accusations if speaker == self.seat]

    @property
    def accusers(self) -> set[int]:
        return {speaker for speaker, other in self.accusations if other == self.seat}

    @property
    def led(self) -> list[Heist]:
        return [heist for heist in self.truth.heists if heist.plan.leader == self.seat]

    def count(self, success: bool, first: int | None = None) -> int:
        return sum(heist.success == success for heist in self.truth.heists[:first])


def _only_snitches(story: Story) -> bool:
    return {*story.accused} == {*story.truth.snitches}


def _sabotaged(story: Story) -> int:
    return sum(not one.success and one.broke_ask(story.seat) and one not in story.led for one in story.truth.heists)


_TESTS: dict[Challenge, Callable[[Story], object]] = {
    Challenge("gangsters", "Made", "Win as a Gangster."): lambda _: True,
    Challenge("gangsters", "Clean Sweep", "Win with one failed job at most."): lambda story: story.count(False) < 2,
    Challenge("gangsters", "A Nose for Rats", "Win, accusing each Snitch and nobody else."): _only_snitches,
    Challenge("gangsters", "Mastermind", "Win, leading three jobs that are done."): lambda story: (
        sum(heist.success for heist in story.led) >= 3
    ),
    Challenge("gangsters", "Framed", "Win after another Gangster accuses you."): lambda story: (
        story.accusers - {*story.truth.snitches}
    ),
    Challenge("gangsters", "Hot Potato", "Win after holding Wanted."): lambda story: (
        story.seat in story.truth.wanted_path
    ),
    Challenge("gangsters", "Comeback", "Win after the first two jobs fail."): lambda story: story.count(False, 2) == 2,
    Challenge("snitches", "Informer", "Win as a Snitch."): lambda _: True,
    Challenge("snitches", "Above Suspicion", "Win with nobody accusing you."): lambda story: not story.accusers,
    Challenge("snitches", "Honest Rat", "Win without one lie."): lambda story: not story.truth.count(story.seat, "Lie"),
    Challenge("snitches", "Inside Job", "Win, spoiling two jobs that others lead."): lambda story: (
        _sabotaged(story) >= 2
    ),
    Challenge("snitches", "Last Gasp", "Win after four jobs are done."): lambda story: story.count(True) == 4,
    Challenge("snitches", "No Honour", "Win after accusing your fellow Snitch."): lambda story: (
        {*story.accused} & {*story.truth.snitches}
    ),
}
CHALLENGES = tuple(_TESTS)


def challenges_met(events: Sequence[Event], seat: int) -> list[Challenge]:
    """For a seat that has won."""
    truth, accusations = truth_of(events), []
    for event in events:
        match event:
            case ev.Judged(speaker, other, True) | Said(speaker, _, int(other), True):
                accusations.append((speaker, other))
    story, side = Story(seat, truth, accusations), "snitches" if seat in truth.snitches else "gangsters"
    return [challenge for challenge, test in _TESTS.items() if challenge.side == side and test(story)]
