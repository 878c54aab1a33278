"""Release 1's matches and saves, which every later release must play the same."""

import zipfile
from pathlib import Path
from typing import Any

import msgspec
import pytest

import game
from game import catalog
from game.awkward_guests.rules.state import Phase as CasePhase
from game.begloomed.rules.state import Phase as CrawlPhase
from game.dossier.rules.state import Phase as SpyPhase
from game.shell import starting
from game.storage.replay_reader import ReplayReader
from game.who_is_who.rules.state import Phase as HeistPhase
from tests.common import GAMES
from tests.pins import play_and_hash
from tests.screen import faults

SAMPLES = Path(__file__).parent / "samples"
PHASES = zipfile.ZipFile(SAMPLES / "saves/format-1-phases.zip")
PINS = [
    pytest.param(name, line, id=f"{name}-{number}")
    for name in GAMES
    for number, line in enumerate((SAMPLES / f"pins/{name}.jsonl").read_bytes().splitlines())
]


@pytest.mark.parametrize(("name", "line"), PINS)
def test_stored_actions_give_the_match_that_release_1_gave(name, line):
    pin = msgspec.json.decode(line, type=dict[str, Any])
    match = game.new_match(name, pin["players"], pin["seed"], pin["options"])
    moves = msgspec.convert(pin["moves"], list[tuple[int, match.rules.action_type]])
    assert play_and_hash(match, moves) == pin["hash"]
    assert match.outcome


def test_there_is_a_save_from_each_phase_of_each_game():
    later = CrawlPhase.DILEMMA, CrawlPhase.LAYING, CasePhase.DISCARD, SpyPhase.DEBATE  # Release 1 had no such phases.
    for name, phases in zip(GAMES, (CrawlPhase, CasePhase, SpyPhase, HeistPhase), strict=True):
        assert {f"{name}/{phase.replace(' ', '-')}.lamplight" for phase in phases if phase not in later} <= set(
            PHASES.namelist()
        )


@pytest.mark.parametrize("sample", PHASES.namelist())
def test_a_save_opens_plays_on_and_replays_to_its_end(sample, tmp_path, drive):
    path, name = Path(PHASES.extract(sample, tmp_path)), sample.partition("/")[0]
    driver = drive(starting.load(path), (960, 540), bot_pace=25)
    assert [fault for fault in faults(driver) if not fault.startswith("overlap")] == []
    driver.close()
    host, bot = starting.load(path), game.new_bot(name)
    match = host.match
    assert host.sitting.seats[0].name == "Åsa"
    while match.outcome is None:
        host.play(bot.choose(match.view(match.to_act), match.legal_actions()), match.to_act)
    host.close()
    reader = ReplayReader(path, catalog.find_rules)
    assert reader.runs_to(reader.end)
    assert reader.match_at(reader.end).state == match.state
