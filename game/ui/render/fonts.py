"""Typefaces, and fitting text into a box."""

import re
from enum import Enum
from typing import Literal, NamedTuple

import font_source_sans_pro
import font_source_serif_pro
import fontpkg_caveat
import fontpkg_chakra_petch
from msgspec import Struct

from game.engine.match_cache import for_a_match
from game.ui.geometry import Size
from game.ui.render.colours import CREAM
from game.ui.render.font import UNPRINTABLE, Font, letters_of

SMALLEST = 20  # 13 px at 1280x720.
LEADING = 1.2
_SLACK = 1.04

# By name, since these packages' own lists are empty in a folder whose path has brackets.
_SANS = f"{font_source_sans_pro.font_directory}/SourceSansPro"
_SERIF = f"{font_source_serif_pro.font_directory}/SourceSerifPro"
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3000-\u9fff\U0001f300-\U0001faff]")  # Thai, Chinese, Japanese and emoji.


class Face(Enum):
    BODY = f"{_SANS}-Semibold.ttf"
    BOLD = f"{_SANS}-Bold.ttf"
    BLACK = f"{_SANS}-Black.ttf"
    TITLE = f"{_SERIF}-Black.ttf"
    HEADING = f"{_SERIF}-Bold.ttf"
    ITALIC = f"{_SERIF}-SemiboldIt.ttf"
    SLANTED = f"{_SANS}-BlackIt.ttf"
    TECH = str(fontpkg_chakra_petch.ROOT / "files/ChakraPetch-Bold.ttf")
    HAND = str(fontpkg_caveat.ROOT / "files/Caveat[wght].ttf")


class Type(Struct, frozen=True, cache_hash=True):
    """How text is set. It grows with the text scale and shrinks to fit its box, but never below 20."""

    size: float = 23
    colour: str = CREAM
    face: Face = Face.BODY
    align: Literal["left", "centre", "right"] = "centre"
    top: bool = False  # Hang from the top of the box, instead of its middle.
    outline: str = ""
    shadow: float = 0


class Fitted(NamedTuple):
    font: Font
    pixels: int
    lines: list[str]
    cut: bool


@for_a_match(96)
def font_for(face: Face, pixels: int) -> Font:
    return Font((face.value, Face.BOLD.value), pixels)


def wrap(text: str, font: Font, width: float) -> list[str]:
    """Break text into lines. A word that is wider than the box gets a line of its own, if its script has spaces."""
    lines: list[str] = []
    for paragraph in UNPRINTABLE.sub(" ", text).split("\n"):
        line, *words = paragraph.split(" ")
        for word in words:
            if font.width(f"{line} {word}") <= width:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return [part for line in lines for part in (_broken(line, font, width) if _UNSPACED.search(line) else [line])]


def fit(text: str, style: Type, box: Size, scale: float, text_scale: float) -> Fitted:
    """The largest size that fits a box of pixels. If none does, long words break and the rest is cut."""
    width, height = box
    smallest = max(1, int(SMALLEST * scale))
    for pixels in range(max(smallest, round(style.size * text_scale * scale)), smallest - 1, -1):
        font = font_for(style.face, pixels)
        lines = wrap(text, font, width)
        room = max(1, int((height - pixels) / (pixels * LEADING)) + 1)
        if pixels <= height and len(lines) <= room and all(font.width(line) <= width for line in lines):
            return Fitted(font, pixels, lines, cut=False)
    lines = [part for line in lines for part in _broken(line, font, width)]
    if len(lines) > room:
        lines[room - 1 :] = [_broken(lines[room - 1], font, width - pixels)[0] + "…"]
    return Fitted(font, pixels, lines, cut=True)


def _broken(line: str, font: Font, width: float) -> list[str]:
    parts = [""]
    for letter in letters_of(line):
        if parts[-1] and font.width(parts[-1] + letter) > width:
            parts.append("")
        parts[-1] += letter
    return parts


@for_a_match(256)
def as_measured(text: str, style: Type, width: float, text_scale: float) -> str:
    """The text, with its lines broken where `measure` breaks them, so that it fills its box at any size."""
    return "\n".join(wrap(text, font_for(style.face, round(style.size * text_scale)), width / _SLACK))


@for_a_match(1024)
def measure(text: str, style: Type, width: float = 10_000, text_scale: float = 1) -> Size:
    """The box that text needs, in design units, with a margin for the way that small sizes round."""
    pixels = round(style.size * text_scale)
    font = font_for(style.face, pixels)
    lines = wrap(text, font, width / _SLACK)
    widest = max(font.width(line) for line in lines)
    height = sum(len(_broken(line, font, width)) if widest > width else 1 for line in lines) * pixels * LEADING
    return min(width, round(widest * _SLACK) + 2), round(height * 1.03) + 1
