"""A game's terms, from the Words chapter of its rulebook. They explain themselves, and lead to their rules."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from game.engine.wording import capitalised
from game.storage.paths import ASSETS
from game.ui.pieces import Key, Piece, Tip, kind_of
from game.ui.tips.markdown import read_blocks

_ENTRY = re.compile(r"(.+?) \(([A-Z]{2}-\d+)\): (.+)")
_MOST = 2  # Terms explained under one tip.


class Term(NamedTuple):
    word: str
    rule: str
    meaning: str


class Glossary:
    def __init__(self, game: str, kinds: Mapping[str, Sequence[Key]]) -> None:
        """`kinds` has the kinds of piece that each rule is about."""
        self.game, self.rules = game, {kind: rule for rule, some in kinds.items() for kind in some}

    @cached_property
    def terms(self) -> list[Term]:
        points = (text for tag, text in read_blocks(ASSETS / self.game / "rules.md") if tag == "li")
        return [Term(*entry.groups()) for entry in map(_ENTRY.fullmatch, points) if entry]

    def terms_in(self, text: str) -> list[Term]:
        """The terms that a text uses, in order. A lower-case term also matches with a capital."""
        found = {
            term: re.search(rf"\b[{term.word[0]}{term.word[0].upper()}]{term.word[1:]}s?\b", text)
            for term in self.terms
        }
        return [term for _, term in sorted((where.start(), term) for term, where in found.items() if where)]

    def rule_for(self, piece: Piece) -> str:
        """The rule of a term that is its whole title, else of its kind, else of the first term that it uses."""
        tip = piece.tip or Tip("", "")
        named = [term.rule for term in self.terms if term.word.lower() == tip.title.lower()]
        used = [term.rule for term in self.terms_in(f"{tip.title}\n{tip.text}")]
        return next(filter(None, [*named, self.rules.get(kind_of(piece.key)), *used]), "")

    def footnotes(self, tip: Tip) -> list[str]:
        titled = self.terms_in(tip.title)
        terms = [term for term in self.terms_in(tip.text) if term not in titled]
        return [_explained(term) for term in terms if term.meaning not in tip.text][:_MOST]

    def tip_on(self, prose: str) -> Tip | None:
        """A tooltip that explains the terms in a panel of text."""
        terms = self.terms_in(prose)
        return Tip("", "\n".join(map(_explained, terms[:3]))) if terms else None


def _explained(term: Term) -> str:
    return f"{capitalised(term.word)}: {term.meaning}"
