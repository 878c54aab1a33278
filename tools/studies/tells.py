"""Ways to name an Awkward Guests murderer without reasoning, and how much its cards repeat themselves (AG-59)."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, product
from statistics import mean
from typing import NamedTuple, get_args

from game.awkward_guests.rules import asking, voices
from game.awkward_guests.rules.cards import WHEREABOUTS, Card, Kind, matches
from game.awkward_guests.rules.case import Case
from game.awkward_guests.rules.wording import signer, template_of, text

RUNNING = 10  # Cases.

_TIES: list[Callable[[Card, str], bool]] = [
    lambda card, guest: card.speaker == guest,
    lambda card, guest: guest in card.subjects,
    lambda card, guest: guest in card.args and card.reliable,
    lambda card, guest: guest in card.args and not card.reliable and card.speaker != guest,
]
# Ways of counting something for a guest. A trick picks the guest with the most of one, or with the least.
_COUNTS: list[Callable[[Card, str], int]] = [
    *_TIES,
    lambda card, guest: card.value * (guest in card.subjects),
    lambda card, guest: guest in card.args,
    lambda card, guest: card.value * (card.speaker == guest),
    lambda card, guest: len(card.subjects) * (card.speaker == guest),
    lambda card, guest: card.kind in WHEREABOUTS and guest in card.args,
    lambda card, guest: len(text(card)) * (card.speaker == guest),
    *(
        partial(lambda kind, tie, card, guest: card.kind == kind and tie(card, guest), kind, tie)
        for kind, tie in product(get_args(Kind), _TIES)
    ),
]
TRICKS = 2 * len(_COUNTS)


class Look(NamedTuple):
    """What one free question shows, with its subjects known only as the first and the second."""

    guests: int  # How many of the subjects are guests.
    shown: tuple[object, ...]
    murderer: int  # 0 or 1 for one of those guests, and 2 for any other.


def tricks(case: Case) -> list[float]:
    """Each trick's chance of naming the murderer."""
    chances, guests = [], case.code.setting.guests
    for counted in _COUNTS:
        counts = {guest: sum(counted(card, guest) for card in case.cards) for guest in guests}
        for best in (max(counts.values()), min(counts.values())):
            tied = [guest for guest in guests if counts[guest] == best]
            chances.append((case.truth.plotters[0] in tied) / len(tied))
    return chances


def looks(case: Case) -> Iterator[Look]:
    setting, unread = case.code.setting, dict(enumerate(case.cards))
    for asked in (pair for pair in combinations(setting.subjects, 2) if pair[0] in setting.guests):
        lots = [[unread[number] for number in lot] for lot in asking.lots(unread, asked)]
        backs = [(card.voice, *map(asked.index, matches(card, asked))) for lot in lots for card in lot]
        # Whole looks hardly ever recur, so each is cut down to its best matches and its first price.
        shown = *sorted(back for back in backs if len(back) > 2), asking.price(lots[0])
        murderer = (*asked, case.truth.plotters[0]).index(case.truth.plotters[0])
        yield Look(1 + (asked[1] in setting.guests), shown, murderer)


def best_reading(cases: Sequence[Sequence[Look]]) -> float:
    """The chance of a reader who has learnt from every other case what each look points to, on the rest."""
    learnt = defaultdict[object, Counter[int]](Counter)
    for look in (look for case in cases[::2] for look in case):
        learnt[look[:2]][look.murderer] += 1
    chances = defaultdict[int, list[float]](list)
    for look in (look for case in cases[1::2] for look in case):
        seen, shares = learnt[look[:2]], {2: 1 / (6 - look.guests), 0: 1, 1: 1}
        guess = max(shares, key=lambda one: seen[one] * shares[one])
        chances[look.guests].append(shares[guess] * (guess == look.murderer))
    return max(map(mean, chances.values()))


def pattern(card: Card, case: Case) -> str:
    lines = voices.voices(case.code.setting)[signer(card)][template_of(card)[0]]
    return str(lines[card.wording % len(lines)])


def _runs(cases: Sequence[Case]) -> list[Sequence[Case]]:
    return [cases[start : start + RUNNING] for start in range(len(cases) - RUNNING + 1)]


def repeats(cases: Sequence[Case]) -> list[float]:
    """For each ten cases running, the share of the tenth's cards that were in an earlier one, word for word."""
    earlier = ({text(card) for case in run[:-1] for card in case.cards} for run in _runs(cases))
    return [mean(text(card) in met for card in run[-1].cards) for run, met in zip(_runs(cases), earlier, strict=True)]


def commonest_pattern(cases: Sequence[Case]) -> float:
    """Its largest share of the cards in any ten cases running."""
    counts = (Counter(pattern(card, case) for case in run for card in case.cards) for run in _runs(cases))
    return max(max(count.values()) / count.total() for count in counts)
