"""What the reader shows: a game's rules, from Markdown, or its log.

A rulebook uses `#` for its title, `##` for a chapter, `###` for a rule, and `-` for a point.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from game.catalog import Entry
from game.ui.render.canvas import Art


class Passage(Struct, frozen=True):
    kind: Literal["heading", "paragraph", "point"]
    text: str


class Chapter(Struct, frozen=True):
    title: str
    parts: list[Passage | Sequence[Art]] = []


class Book(Struct, frozen=True):
    title: str
    chapters: list[Chapter]


def read_markdown(text: str) -> Book:
    title, chapters = "", []
    for block in text.replace("\n- ", "\n\n- ").split("\n\n"):
        mark, _, rest = (words := " ".join(block.split())).partition(" ")
        if mark == "#":
            title = rest
        elif mark == "##":
            chapters.append(Chapter(rest))
        elif mark in ("###", "-"):
            chapters[-1].parts.append(Passage("point" if mark == "-" else "heading", rest))
        elif words:
            chapters[-1].parts.append(Passage("paragraph", words))
    return Book(title, chapters)


def rulebook(entry: Entry) -> Book:
    ui = entry.ui()
    book, cards = read_markdown(ui.rulebook.read_text(encoding="utf-8")), Chapter("The cards")
    for kind, faces in ui.gallery():
        cards.parts.extend([Passage("heading", kind), faces])
    book.chapters.insert(1, cards)
    return book


def log_book(lines: Sequence[str]) -> Book:
    return Book("Log", [Chapter("So far", [Passage("point", line) for line in lines])])
