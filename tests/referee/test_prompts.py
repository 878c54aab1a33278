"""Whole matches through `prompt` and `choose`, and what a prompt may depend on."""

import subprocess
import sys
from itertools import islice
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import catalog
from game.engine.rng import Stream
from game.referee.referee import Referee
from game.storage.host import Host
from tests.common import seeds
from tests.kits import KITS
from tests.referee.clients import play, seated
from tests.secrecy import redealt

TABLES = [
    "begloomed 1 mode=one-life",
    "begloomed 3 mode=one-life start=4",
    "awkward-guests 1 case=3",
    "awkward-guests 2 case=3 checking=book",
    "awkward-guests 3 case=3 checking=book offers=standing",
    "dossier 8",
    "dossier 8 talk=off votes=pointed house_rule=on",
    "dossier 8 debate=on",
    "who-is-who 3",
    "who-is-who 4 debate=on starter=2",
    "who-is-who 5 talk=off",
    "who-is-who 6",
]


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.slow
def test_people_play_a_whole_match_through_prompts_alone_with_no_pygame(table):
    script = f"from tests.referee.clients import main; main(*{table.split()})"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert ran.returncode == 0, ran.stderr
    assert int(ran.stdout) > 2


def prompt_json(match, sitting, seat):
    entry = catalog.find(match.setup.game)
    return msgspec.json.encode(Referee(Host.unsaved(match, sitting), entry.presenter(), entry.bot).prompt(seat))


@pytest.mark.parametrize(
    ("game", "players"), [("begloomed", 2), ("awkward-guests", 3), ("dossier", 8), ("who-is-who", 5)]
)
@settings(max_examples=8)
@given(seed=seeds, moments=st.integers(0, 60))
def test_a_prompt_is_the_same_however_the_cards_that_its_seat_cannot_know_are_dealt(game, players, seed, moments):
    referee, chance = seated(game, ",".join(["human"] * players), seed, **KITS[game].options), Stream(seed, "redeal")
    list(islice(play(referee, chance), moments))
    match, sitting = referee.host.match, referee.host.sitting
    match.undos = []  # The twins have none.
    for seat in (None, *range(players)) if not match.outcome else ():
        assert prompt_json(redealt(match, seat, chance), sitting, seat) == prompt_json(match, sitting, seat)
