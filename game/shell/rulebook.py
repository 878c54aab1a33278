"""What the reader shows: a game's rules, from Markdown, or its log.

A rulebook uses `#` for its title, `##` for a chapter, `###` for a rule, and `-` for a point.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.entry import Entry
from game.ui.render.canvas import Art
from game.ui.tips.markdown import read_blocks

Kind = Literal["heading", "paragraph", "point"]
_KINDS: dict[str, Kind] = {"p": "paragraph", "li": "point"}


class Passage(Struct, frozen=True):
    kind: Kind
    text: str


class Chapter(Struct, frozen=True):
    title: str
    parts: list[Passage | Sequence[Art]] = []


class Book(Struct, frozen=True):
    title: str
    chapters: list[Chapter]


def read_book(path: Path) -> Book:
    title, chapters = "", []
    for tag, text in read_blocks(path):
        if tag == "h1":
            title = text
        elif tag == "h2":
            chapters.append(Chapter(text))
        else:
            chapters[-1].parts.append(Passage(_KINDS.get(tag, "heading"), text))
    return Book(title, chapters)


def rulebook(entry: Entry) -> Book:
    ui = entry.ui()
    book, cards = read_book(ui.rulebook), Chapter("The cards")
    for kind, faces in ui.gallery():
        cards.parts.extend([Passage("heading", kind), faces])
    book.chapters.insert(1, cards)
    return book


def log_book(lines: Sequence[str]) -> Book:
    return Book("Log", [Chapter("So far", [Passage("point", line) for line in lines])])
