"""Challenges: ways to win that are worth coming back for (DO-26)."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.dossier.rules import events as ev
from game.dossier.rules.cards import ENEMIES, SLEEPERS, Role
from game.dossier.rules.clues import clues_of
from game.dossier.rules.debrief import statements
from game.dossier.rules.record import Round, rounds_of
from game.engine.contract import Challenge, Event


class Story(NamedTuple):
    seat: int
    roles: tuple[Role, ...]
    rounds: list[Round]

    @property
    def role(self) -> Role:
        return self.roles[self.seat]

    @property
    def votes(self) -> list[Role]:
        """The roles that the seat voted against."""
        return [self.roles[now.votes[self.seat]] for now in self.rounds if self.seat in now.votes]

    @property
    def out(self) -> dict[int, Role]:
        return dict(now.out for now in self.rounds if now.out)

    @property
    def accusers(self) -> set[int]:
        return {one.seat for now in self.rounds for one in now.all_remarks if one.enemy and one.other == self.seat}

    @property
    def lies(self) -> int:
        said = (one for now in self.rounds for one in statements(now, self.roles))
        return sum(one.seat == self.seat and one.verdict == "Lie" for one in said)

    def did(self, kind: str) -> int:
        return sum((clue.seat, clue.kind) == (self.seat, kind) for clue in clues_of(self.rounds))


def _led_the_hunt(story: Story) -> bool:
    caught = [(now, now.out[0]) for now in story.rounds if now.out and now.out[1] in ENEMIES]
    accusers = ([one.seat for one in now.all_remarks if one.enemy and one.other == enemy] for now, enemy in caught)
    return any(seats[:1] == [story.seat] for seats in accusers)


_TESTS: dict[Challenge, Callable[[Story], object]] = {
    Challenge("allies", "Field Work", "Win as an Agent."): lambda story: story.role == "agent",
    Challenge("allies", "Control", "Win as the Spymaster."): lambda story: story.role == "spymaster",
    Challenge("allies", "Courier", "Win, delivering the live card twice."): lambda story: story.did("delivered") >= 2,
    Challenge("allies", "Dead Eye", "Win, voting twice and only for Enemies."): lambda story: (
        len(story.votes) > 1 and {*story.votes} <= {*ENEMIES}
    ),
    Challenge("allies", "Whistle-blower", "Win, first to accuse an Enemy who is put out."): _led_the_hunt,
    Challenge("allies", "Cleared", "Win, still in, after three seats accuse you."): lambda story: (
        len(story.accusers) >= 3 and story.seat not in story.out
    ),
    Challenge("allies", "Martyr", "Win after you are voted out."): lambda story: story.seat in story.out,
    Challenge("enemies", "Wake-up Call", "Win as a Sleeper."): lambda story: story.role in SLEEPERS,
    Challenge("enemies", "Mole", "Win as the Infiltrator."): lambda story: story.role == "infiltrator",
    Challenge("enemies", "Grey Man", "Win after a vote, with nobody accusing you."): lambda story: (
        story.out and not story.accusers
    ),
    Challenge("enemies", "Plain Dealer", "Win without one lie."): lambda story: not story.lies,
    Challenge("enemies", "Pickpocket", "Win after robbing the Spymaster."): lambda story: story.did("stole"),
    Challenge("enemies", "Burn Notice", "Win after voting for another Enemy."): lambda story: (
        {*story.votes} & {*ENEMIES}
    ),
}
CHALLENGES = tuple(_TESTS)


def challenges_met(events: Sequence[Event], seat: int) -> list[Challenge]:
    """For a seat that has won."""
    ended = next(event for event in events if isinstance(event, ev.Ended))
    story = Story(seat, ended.roles, rounds_of(events))
    side = "enemies" if story.role in ENEMIES else "allies"
    return [challenge for challenge, test in _TESTS.items() if challenge.side == side and test(story)]
