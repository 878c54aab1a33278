import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BEGLOOMED = set(range(1, 85))
AWKWARD_GUESTS = set(range(1, 68))
AG_FOR_PLAYERS = {*range(1, 39), 41, 42, 44, 55, *range(63, 68)}  # docs/cases.md has the rest.
WHO_IS_WHO = DOSSIER = set(range(1, 27))


def text_of(folder, pattern):
    return "".join(path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob(pattern))


@pytest.mark.parametrize(
    ("prefix", "rules"), [("ag", AWKWARD_GUESTS), ("bg", BEGLOOMED), ("do", DOSSIER), ("ww", WHO_IS_WHO)]
)
def test_every_rule_has_a_test_named_for_it(prefix, rules):
    assert rules - set(map(int, re.findall(rf"def test_{prefix}(\d+)_", text_of("tests", "test_*.py")))) == set()


@pytest.mark.parametrize(
    ("prefix", "rules"),
    [("BG", BEGLOOMED - {*range(50, 59), 83}), ("AG", AG_FOR_PLAYERS), ("DO", DOSSIER), ("WW", WHO_IS_WHO)],
)
def test_the_rulebooks_have_every_rule_but_those_of_the_screen_and_the_bots(prefix, rules):
    assert sorted(map(int, re.findall(rf"### {prefix}-(\d+) ", text_of("assets", "rules.md")))) == sorted(rules)
