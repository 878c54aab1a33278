"""A setting's lines, and the story round a case of the second edition. docs/cases.md has the files' format."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from game.awkward_guests.rules.case import Case, Code
from game.awkward_guests.rules.setting import Setting, full_name
from game.engine.match_cache import for_a_match
from game.engine.rng import Stream
from game.engine.wording import capitalised


class _Occasion(Struct, frozen=True, forbid_unknown_fields=True):
    titles: tuple[str, ...]
    occasion: str
    opening: str
    closing: str


class _Part(Struct, frozen=True, forbid_unknown_fields=True):
    cameos: tuple[str, ...]
    fates: tuple[str, ...]
    confessions: dict[str, str]
    helped: dict[str, str]


class _Stories(Struct, frozen=True, forbid_unknown_fields=True):
    discoveries: tuple[str, ...]
    occasions: tuple[_Occasion, ...]
    guests: dict[str, _Part]


class Opening(Struct, frozen=True):
    """It follows from the code alone, so it tells nothing of the answer."""

    title: str
    occasion: str
    scene: tuple[str, ...]  # Paragraphs.


class Ending(Struct, frozen=True):
    confession: str
    helper: str  # The accomplice's own, if there is one.
    epilogue: tuple[str, ...]


@for_a_match()
def voices(setting: Setting) -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = msgspec.toml.decode((setting.folder / "voices.toml").read_bytes())
    return found


def line(setting: Setting, speaker: str, kind: str, wording: int, **fields: str) -> str:
    lines: Sequence[str] = voices(setting)[speaker][kind]
    return capitalised(lines[wording % len(lines)].format(**fields))


@for_a_match()
def stories(setting: Setting) -> _Stories:
    return msgspec.toml.decode((setting.folder / "story.toml").read_bytes(), type=_Stories)


def _occasion(code: Code) -> _Occasion:
    return Stream(code.seed, str(code), "occasion").pick(stories(code.setting).occasions)


@for_a_match(64)
def opening(code: Code) -> Opening:
    told, occasion, chance = stories(code.setting), _occasion(code), Stream(code.seed, str(code), "opening")
    cameos = " ".join(chance.pick(told.guests[guest].cameos) for guest in chance.shuffled(told.guests)[:2])
    scene = occasion.opening, cameos, chance.pick(told.discoveries)
    return Opening(chance.pick(occasion.titles), occasion.occasion, scene)


def ending(case: Case) -> Ending:
    """A case of the first edition has no occasion, so only its plotters have an epilogue."""
    truth, parts, chance = case.truth, stories(case.code.setting).guests, Stream(case.seed, str(case.code), "ending")
    murderer, *helpers = truth.plotters
    confession = parts[murderer].confessions[truth.motives[murderer]].format(weapon=full_name(truth.weapon))
    helped = (parts[one].helped[truth.motives[one]].format(murderer=full_name(murderer)) for one in helpers)
    epilogue = [chance.pick(parts[one].fates) for one in truth.plotters]
    epilogue += [_occasion(case.code).closing] * (case.edition > 1)
    return Ending(confession, capitalised("".join(helped)), tuple(epilogue))
