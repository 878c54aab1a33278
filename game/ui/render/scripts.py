"""Splits a line of any script into runs that one font can shape, in the order that they are drawn."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate, groupby
from typing import NamedTuple

import pygame
import regex
from bidi import algorithm

from game.storage.paths import ASSETS

_BUNDLED = {"Arab": "Arabic", "Deva": "Devanagari", "Hebr": "Hebrew", "Thai": "Thai"}  # By HarfBuzz's tag.
# These are too large to carry, so the system's are used: Linux's, Windows' and macOS's.
_EAST_ASIAN = (
    "notosanscjksc notosanscjkjp wenquanyimicrohei droidsansfallback microsoftyahei yugothic malgungothic "
    "pingfangsc hiraginosansgb hiraginosans applesdgothicneo"
)
_EMOJI = "notocoloremoji segoeuiemoji applecoloremoji"
_IS_EMOJI = regex.compile(r"\p{Emoji_Presentation}|\uFE0F")
_IS_UNSEEN = regex.compile(r"[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]+")
_ORDERED = frozenset(("L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "WS", "ON"))  # Overrides are never obeyed.
EMOJI = "Zsye"


class Source(NamedTuple):
    file: str
    script: str = "Latn"


class Run(NamedTuple):
    text: str
    source: Source
    backwards: bool
    span: range  # Of the line's code points.


def graphemes(text: str) -> list[str]:
    """What a reader would call its letters."""
    return regex.findall(r"\X", text)


def is_unseen(grapheme: str) -> bool:
    return bool(_IS_UNSEEN.fullmatch(grapheme))


@cache
def _installed(names: str, script: str) -> list[Source]:
    files = (pygame.font.match_font(name, bold=True) for name in names.split())
    return [Source(file, script) for file in dict.fromkeys(files) if file]


def sources_for(grapheme: str, *own: str) -> Iterator[Source]:
    """Best first. The system is asked last, since listing its fonts is slow."""
    if _IS_EMOJI.search(grapheme):
        yield from _installed(_EMOJI, EMOJI)
    yield from map(Source, own)
    yield from (Source(str(ASSETS / f"table/fonts/NotoSans{name}-Bold.ttf"), tag) for tag, name in _BUNDLED.items())
    yield from _installed(_EAST_ASIAN, "Hani")
    yield from _installed(_EMOJI, EMOJI)


def _in_drawing_order(letters: list[str]) -> list[tuple[int, bool]]:
    """Each letter's place, and whether it reads right to left, within a sentence that reads left to right."""
    line = algorithm.get_empty_storage() | {"base_level": 0, "base_dir": "L"}
    firsts = "".join(one[0] if unicodedata.bidirectional(one[0]) in _ORDERED else "!" for one in letters)
    algorithm.get_embedding_levels(firsts, line)
    for place, letter in enumerate(line["chars"]):
        letter["place"] = place
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
    ):
        step(line, False)
    return [(letter["place"], letter["level"] % 2 == 1) for letter in line["chars"]]


def runs(line: str, source_of: Callable[[str], Source | None]) -> Iterator[Run]:
    """A letter that no font has is drawn as a question mark."""
    letters = graphemes(line)
    starts = [0, *accumulate(map(len, letters))]
    drawn = ["" if is_unseen(one) else one if source_of(one) else "?" for one in letters]
    order = [(place, backwards) for place, backwards in _in_drawing_order(letters) if drawn[place]]
    for (source, backwards), run in groupby(order, lambda one: (source_of(drawn[one[0]]), one[1])):
        assert source
        places = sorted(place for place, _ in run)
        yield Run(
            "".join(drawn[place] for place in places),
            source,
            backwards,
            range(starts[places[0]], starts[places[-1] + 1]),
        )
