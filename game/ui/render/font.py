"""A face at one size, which borrows from other fonts the letters that it lacks."""

import re
import threading
from contextlib import AbstractContextManager
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.engine.match_cache import for_a_match

if TYPE_CHECKING:
    from game.ui.render.scripts import Run, Source

UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\ud800-\udfff]")
# Every face has these, so a line of them needs no splitting, and a launch need not import what does that.
_IS_PLAIN = re.compile("[\x00-\x7e\xa0-\xac\xae-\xff‘’“”–…]*").fullmatch  # noqa: RUF001
_FREETYPE = threading.RLock()  # Its fonts share state, and the painter has a thread of its own.
_MENDED = {"SourceSerifPro-SemiboldIt.ttf": {ord("“"): "“\xa0"}}  # The next letter would lie on half of it.
_EMOJI_HEIGHT = 1.15  # Of the size.
_EVENED = {"Hebr": 0.84, "Arab": 0.92}  # Their letters stand taller than our faces' at the same size.


class _Shaper:
    """One font file, set for one script and direction."""

    def __init__(self, file: str, pixels: int, script: str = "", backwards: bool = False) -> None:
        self._mended = _MENDED.get(Path(file).name, {})
        with _FREETYPE:
            self._font = pygame.Font(file, max(1, pixels))
            self.ascent = self._font.get_ascent()
            if script:
                self._font.set_script(script)
                self._font.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)

    def __del__(self, lock: AbstractContextManager[object] = _FREETYPE) -> None:
        with lock:  # `lock` is a default argument, since module globals may be gone while Python exits.
            vars(self).pop("_font", None)

    def size(self, text: str) -> tuple[int, int]:
        with _FREETYPE:
            return self._font.size(text.translate(self._mended))

    def render(self, text: str, colour: str) -> pygame.Surface:
        """Text of no width would make pygame raise."""
        with _FREETYPE:
            if not self.size(text)[0]:
                return pygame.Surface((0, 0), pygame.SRCALPHA)
            return self._font.render(text.translate(self._mended), True, colour)


_shaper = for_a_match(48)(_Shaper)


@lru_cache(maxsize=4096)
def _has(file: str, letter: str) -> bool:
    """A font draws the same box for every letter that it lacks, so compare with that."""
    try:
        one, lacking = (_shaper(file, 24).render(text, "white") for text in (letter, "\U0010ffff"))
    except pygame.error:  # A system's font may be of a kind that SDL cannot draw.
        return False
    return one.width > 0 and pygame.image.tobytes(one, "RGBA") != pygame.image.tobytes(lacking, "RGBA")


def source_of(files: tuple[str, ...], grapheme: str) -> "Source | None":
    from game.ui.render import scripts

    pygame.font.init()
    return next((one for one in scripts.sources_for(grapheme, *files) if _has(one.file, grapheme[0])), None)


@for_a_match(512)
def _runs(files: tuple[str, ...], line: str) -> "list[Run]":
    from game.ui.render import scripts

    return list(scripts.runs(line, partial(source_of, files)))


def letters_of(text: str) -> list[str]:
    if _IS_PLAIN(text):
        return list(text)
    from game.ui.render import scripts

    return scripts.graphemes(text)


def is_plain(text: str) -> bool:
    return bool(_IS_PLAIN(text))


class Font:
    """It takes any text, from any thread."""

    def __init__(self, files: tuple[str, ...], pixels: int) -> None:
        self._files, self._pixels, self._own = files, pixels, _Shaper(files[0], pixels)

    def width(self, line: str) -> int:
        if _IS_PLAIN(line):
            return self._own.size(UNPRINTABLE.sub(" ", line))[0]
        return sum(self._width(run, run.text) for run in _runs(self._files, line))

    def offset(self, line: str, place: int) -> int:
        """How far along the line a caret stands that has this many code points before it."""
        if _IS_PLAIN(line):
            return self.width(line[:place])
        x = 0
        for run in _runs(self._files, line):
            width = self._width(run, run.text)
            if max(0, place - 1) in run.span:
                before = self._width(run, run.text[: place - run.span.start])
                return x + (width - before if run.backwards else before)
            x += width
        return x

    def render(self, line: str, colour: str) -> tuple[pygame.Surface, int]:
        """One line, and how far down it the baseline is."""
        if _IS_PLAIN(line):
            return self._own.render(UNPRINTABLE.sub(" ", line), colour), self._own.ascent
        parts = [self._render(run, colour) for run in _runs(self._files, line)]
        above = max((ascent for _, ascent in parts), default=0)
        below = max((image.height - ascent for image, ascent in parts), default=0)
        whole, x = pygame.Surface((sum(image.width for image, _ in parts), above + below), pygame.SRCALPHA), 0
        for image, ascent in parts:
            whole.blit(image, (x, above - ascent))
            x += image.width
        return whole, above

    def _shaping(self, run: "Run") -> tuple[_Shaper, float]:
        """With the scale to draw it at, since a font of emoji may come in one size alone."""
        from game.ui.render.scripts import EMOJI

        pixels = round(self._pixels * _EVENED.get(run.source.script, 1))
        shaper = _shaper(run.source.file, pixels, run.source.script, run.backwards)
        return shaper, self._pixels * _EMOJI_HEIGHT / shaper.size(run.text)[1] if run.source.script == EMOJI else 1

    def _width(self, run: "Run", text: str) -> int:
        shaper, scale = self._shaping(run)
        return round(shaper.size(text)[0] * scale)

    def _render(self, run: "Run", colour: str) -> tuple[pygame.Surface, int]:
        shaper, scale = self._shaping(run)
        image = shaper.render(run.text, colour)
        if scale != 1:
            image = pygame.transform.smoothscale(image, (round(image.width * scale), round(image.height * scale)))
        return image, round(shaper.ascent * scale)
