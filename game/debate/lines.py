"""Remarks in words. A bot speaks in its character's voice, from assets/table/voices.toml, and a person plainly."""

import tomllib
from collections import Counter
from functools import cache
from typing import Any

from game.debate.cast import character
from game.debate.floor import Fact, Said
from game.engine.rng import Stream
from game.engine.wording import listed
from game.referee.company import Company
from game.referee.prompt import LogLine
from game.storage.paths import ASSETS

_PLAIN = {
    "accuse": "I suspect {name}.",
    "accuse_bare": "I suspect {name}, with no evidence.",
    "vouch": "I trust {name}.",
    "vouch_bare": "I trust {name}, with no evidence.",
    "defend": "I am innocent.",
    "defend_bare": "I am innocent. Take my word for it.",
    "agree_against": "{to} is right to suspect {name}.",
    "agree_for": "{to} is right to trust {name}.",
    "object_against": "{to} is wrong to trust {name}.",
    "object_for": "{to} is wrong to suspect {name}.",
    "why": "Why, {name}?",
    "whom": "Whom do you trust, {name}?",
    "unsure": "I have nothing to go on.",
    "changed": "Now I suspect {name}.",
    "propose_name": "Let us vote for {name}.",
    "propose_crew": "Send {crew}.",
    "despite": "I doubt {name}, but we need those cards.",
}
_LOG_KINDS = {
    "accuse": "accused",
    "vouch": "vouched",
    "defend": "defended",
    "agree": "agreed",
    "object": "objected",
    "why": "asked-why",
    "whom": "asked-trust",
    "propose": "proposed",
    "decide": "proposed",
    "despite": "explained",
}


@cache
def _read(name: str) -> dict[str, dict[str, Any]]:
    return tomllib.loads((ASSETS / name).read_text(encoding="utf-8"))


def label(game: str, fact: Fact) -> str:
    """A fact as the case board notes it."""
    return str(_read(f"{game}/evidence.toml")[fact.kind]["label"])


def _line_kind(said: Said) -> str:
    if said.kind in ("accuse", "vouch", "defend"):
        return said.kind if said.fact else f"{said.kind}_bare"
    if said.kind in ("agree", "object"):
        return f"{said.kind}_{'against' if said.against else 'for'}"
    if said.kind in ("propose", "decide"):
        return "propose_crew" if said.crew else "propose_name"
    return said.kind


class Voices:
    """Words a match's remarks in order. It goes through each list of wordings before it uses one again."""

    def __init__(self, game: str, company: Company, salt: object) -> None:
        """`salt` is something public that differs between matches, so that they begin on different lines."""
        self._game, self._company, self._salt = game, company, repr(salt)
        self._used = Counter[tuple[object, ...]]()
        self._cited, self._asked_why = set[Fact | None](), False
        self._guesser: int | None = None  # Who gave the latest opinion, if they admitted that it was a guess.

    def plainly(self, said: Said) -> str:
        return self._filled(said, _PLAIN[_line_kind(said)], self._reasons(said)[:1])

    def spoken(self, said: Said) -> str:
        is_news = said.fact not in self._cited or self._asked_why
        self._cited.add(said.fact)
        self._asked_why, kind = said.kind == "why", _line_kind(said)
        if said.against is not None:
            self._guesser = said.seat if kind.endswith("_bare") else None
        if said.seat in self._company.people:
            return self.plainly(said)
        if self._asked_why and said.other == self._guesser:
            kind = "why_bare"
        voice = character(self._company.portraits[said.seat]).key
        line = self._next(_read("table/voices.toml")[voice][kind], voice, kind)
        return self._filled(said, line, self._reason(said, is_news))

    def last_words(self, seat: int, traitor: bool) -> str:
        voice, kind = character(self._company.portraits[seat]).key, "last_guilty" if traitor else "last_innocent"
        return self._next(_read("table/voices.toml")[voice][kind], voice, kind)

    def log_line(self, said: Said, text: str) -> LogLine:
        kind, name = _LOG_KINDS.get(said.kind, said.kind), self._company.names[said.seat]
        return LogLine(said.seat, kind, said.other, True, f"{name}: “{text}”")

    def _reason(self, said: Said, is_news: bool) -> list[str]:
        """A fact is spelt out the first time, and for whoever asks why. After that a reminder will do."""
        if said.fact is None:
            return []
        if not is_news:
            return [self._next(_read(f"{self._game}/evidence.toml")["reminder"]["said"], "reminder")]
        return [self._next(self._reasons(said), said.fact.kind, said.kind == "defend")]

    def _reasons(self, said: Said) -> list[str]:
        if said.fact is None:
            return []
        return list(_read(f"{self._game}/evidence.toml")[said.fact.kind]["own" if said.kind == "defend" else "said"])

    def _next(self, lines: list[str], *key: object) -> str:
        self._used[key] += 1
        return lines[(Stream(0, self._salt, repr(key)).below(len(lines)) + self._used[key]) % len(lines)]

    def _filled(self, said: Said, line: str, reason: list[str]) -> str:
        names = self._company.names
        crew = [names[seat] for seat in said.crew if seat != said.seat] + ["me"] * (said.seat in said.crew)
        name, to = ("me" if seat is None else names[seat] for seat in (said.other, said.to))
        whole = " ".join([line, *reason]).replace(" {when}", "\xa0{when}")  # A number alone on a line looks lost.
        return whole.format(name=name, to=to, crew=listed(crew), when=said.fact and said.fact.when)
