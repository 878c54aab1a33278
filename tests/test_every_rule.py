import re
from pathlib import Path

import pytest

from game.begloomed.box import load_cards
from game.engine.folders import ASSETS

ROOT = Path(__file__).parents[1]
BEGLOOMED = set(range(1, 62))
AWKWARD_GUESTS = set(range(1, 62))
AG_FOR_PLAYERS = {*range(1, 39), 41, 42, 44, 55}  # docs/cases.md has the rest.
WHO_IS_WHO = DOSSIER = set(range(1, 24))


def text_of(folder, pattern):
    return "".join(path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob(pattern))


@pytest.mark.parametrize(
    ("prefix", "rules"), [("ag", AWKWARD_GUESTS), ("bg", BEGLOOMED), ("do", DOSSIER), ("ww", WHO_IS_WHO)]
)
def test_every_rule_has_a_test_named_for_it(prefix, rules):
    assert rules - set(map(int, re.findall(rf"def test_{prefix}(\d+)_", text_of("tests", "test_*.py")))) == set()


@pytest.mark.parametrize(
    ("prefix", "rules"),
    [("BG", BEGLOOMED - set(range(50, 59))), ("AG", AG_FOR_PLAYERS), ("DO", DOSSIER), ("WW", WHO_IS_WHO)],
)
def test_the_rulebooks_have_every_rule_but_those_of_the_screen_and_the_bots(prefix, rules):
    assert sorted(map(int, re.findall(rf"### {prefix}-(\d+) ", text_of("assets", "rules.md")))) == sorted(rules)


def test_every_sound_that_is_named_exists_and_every_one_that_exists_is_played():
    named = set(
        re.findall(r'"((?:table|awkward-guests|begloomed|dossier|who-is-who)/[a-z-]+)"', text_of("game", "*.py"))
    )
    named |= {f"begloomed/{card.key}" for card in load_cards().weapons}
    assert named == {f"{path.parts[-3]}/{path.stem}" for path in ASSETS.glob("*/sounds/*.wav")}
