"""Where the editions' generators differ: who is alone, who lies about what, and how long they hold out for par."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal

from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.case import LEVELS, Code
from game.engine.rng import Stream

Topic = Literal["room", "company", "gossip", "remark"]  # Each guest speaks one card on each.
TOPICS: tuple[Topic, ...] = ("room", "company", "gossip", "remark")

_LONERS = (3, 4, 4, 4, 4, 4, 4, 4, 6, 6)  # With fewer, having no companion would all but name the murderer.
# What the murderer lies about, of these two, and in how many cases of ten.
_ALIBIS: dict[tuple[Topic, ...], int] = {("room", "company"): 3, ("room",): 4, ("company",): 2, (): 1}
_MOST_DECOYS = 2  # Two drafts in three cannot be filled with more.


class FirstEdition:
    """The murderer always lies about their room, and the level says just how many lies each plotter tells."""

    mends, par_runs = False, 11

    def __init__(self, code: Code) -> None:
        self.level = LEVELS[code.level]
        self.loners: Collection[int] = (3, 4)

    def lies(self, murderer: bool, chance: Stream) -> list[Topic]:
        first = list(TOPICS[:murderer])
        return (first + chance.shuffled(TOPICS[murderer:]))[: self.level.lies[not murderer]]

    def par_band(self, _missed: int) -> range:
        return self.level.par

    def stands_out(self, _murderer: str, _cards: Sequence[Card]) -> bool:
        return False


class SecondEdition(FirstEdition):
    """A plotter may be truthful on any topic (AG-62).

    The loners and the murderer's alibi are drawn once for a code. Drawn for each attempt, they would lean to whatever
    passes the gates most easily, and that would be a tell.
    """

    mends, par_runs = True, 7

    def __init__(self, code: Code) -> None:
        super().__init__(code)
        self._number, self.level = code.level, self.level._replace(decoys=min(_MOST_DECOYS, self.level.decoys))
        chance = Stream(code.seed, str(code), "habits")
        self.loners, self._alibi = [chance.pick(_LONERS)], chance.pick(list(Counter(_ALIBIS).elements()))
        self._guests = code.setting.guests
        self._may_be_quietest = not self.level.sly or self.level.has_accomplice or chance.below(2) == 0

    def lies(self, murderer: bool, chance: Stream) -> list[Topic]:
        """At least two, since a case must be solvable with any one card lost."""
        fixed, free = (self._alibi, TOPICS[2:]) if murderer else ((), TOPICS)
        most = max(self.level.lies[not murderer], len(fixed) + 1)
        return [*fixed, *chance.shuffled(free)][: chance.pick(range(2, most + 1))]

    def par_band(self, missed: int) -> range:
        """It widens with each deck that misses it, so that no case is slow to make."""
        slack = missed * missed * self._number // 14  # Higher levels take longer over each.
        return range(self.level.par.start - slack, self.level.par.stop + slack)

    def stands_out(self, murderer: str, cards: Sequence[Card]) -> bool:
        """A sly murderer with no accomplice is often the guest with the fewest cards. Half of the codes forbid it."""
        about = Counter(subject for card in cards for subject in card.subjects)
        return not self._may_be_quietest and about[murderer] == min(about[guest] for guest in self._guests)


def edition_of(code: Code) -> FirstEdition:
    return (FirstEdition, SecondEdition)[code.edition - 1](code)
