"""Reads a rulebook's Markdown as a flat list of blocks of plain text."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple


class Block(NamedTuple):
    tag: str  # "h1", "h2", "h3", "p", or "li" for a point in a list.
    text: str


def read_blocks(path: Path) -> Iterator[Block]:
    from markdown_it import MarkdownIt  # Slow to import, and the shelf does without it.

    for opening, token in pairwise(MarkdownIt().parse(path.read_text(encoding="utf-8"))):
        if token.children:
            words = "".join(" " if child.type == "softbreak" else child.content for child in token.children)
            yield Block("li" if opening.level else opening.tag, words)
