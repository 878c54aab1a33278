import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game.cli import main
from tools.playing.begloomed import crawl_until

ROOT = Path(__file__).parents[1]
CLEAN = str(ROOT / "tests/samples/rooms/clean.tmx")


def python(*arguments, **environment):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, env=os.environ | environment)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("dance", "invalid choice"),
        ("play chess", "no game 'chess'"),
        ("play begloomed --seats human,hard --option mode=daily", "one hero alone"),
        ("play begloomed --maps nowhere", "no such folder"),
        ("play dossier --maps .", "has no rooms"),
        ("play begloomed --seats wizard", "'wizard' is no seat"),
        ("play begloomed --seed -1", "a seed is a whole number"),
        (f"play begloomed --seed {2**64}", "a seed is a whole number"),
        ("play begloomed --option hero", "not KEY=VALUE"),
        ("play begloomed --option hero=gandalf", "choose sysop, warden"),
        ("play begloomed --option lives=1", "no option 'lives'"),
        ("play begloomed --option levels=0", "endless or a number from 1 to 1000"),
        ("simulate begloomed --seats normal", "--option levels=N or --max-actions N"),
        ("simulate begloomed --seats human --max-actions 5", "only bots"),
        ("simulate begloomed --seats normal --games 0", "above 0"),
        (f"simulate begloomed --seats {'easy,' * 10}easy --max-actions 5", "1 to 10 players"),
        ("simulate begloomed", "--seats"),
        ("play who-is-who --seats human,hard", "3 to 6 players"),
        ("play who-is-who --option house_rule=on", "for 3 or 5 seats"),
        ("resume", "no unfinished match"),
        ("resume nowhere.lamplight", "no such file"),
        ("check-map nowhere.tmx", "missing"),
        ("check-map CLEAN --from 3,0", "(3,0) is not a floor square"),
        ("check-map CLEAN --from here", "not X,Y"),
    ],
)
def test_a_wrong_call_exits_2_with_one_plain_line(call, cause, capsys, home):
    assert main([CLEAN if word == "CLEAN" else word for word in call.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
    assert not home.exists()


def test_simulate_prints_its_counts_as_json(capsys):
    assert main(["simulate", "begloomed", "--seats", "normal", "--games", "3", "--option", "levels=1", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["games"], report["finished"], report["wins"]) == (3, 3, {"heroes": 3})
    assert main(["simulate", "begloomed", "--seats", "easy,hard", "--games", "2", "--max-actions", "25"]) == 0
    assert capsys.readouterr().out.startswith("0 of 2 games finished, in 50 actions")


def test_a_pinned_seed_plays_the_same_whatever_pythons_hash_seed():
    call = ["-m", "game", "simulate", "begloomed", "--seats", "easy", "--seed", "7", "--option", "levels=2", "--json"]
    assert [json.loads(python(*call, PYTHONHASHSEED=seed).stdout)["actions"] for seed in "12"] == [527] * 2


def test_saves_lists_good_files_and_names_damaged_ones(capsys, home):
    crawl_until(1, lambda run: run.beat == 7).close()
    (home / "saves/torn.lamplight").write_text("torn")
    assert main(["saves", "--json"]) == 0
    out, err = capsys.readouterr()
    (listed,) = json.loads(out)
    assert (listed["game"], listed["actions"], listed["finished"]) == ("begloomed", 7, False)
    assert Path(listed["file"]).is_file()
    assert "torn.lamplight" in err
    assert main(["saves"]) == 0
    assert "7 actions\tLevel 1, room 1" in capsys.readouterr().out


def test_the_version_is_printed():
    assert re.fullmatch(r"lamplight \d+\.\d+\.\d+\n", python("-m", "game", "--version").stdout)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_window_is_refused_in_one_line_and_no_match_is_begun(home):
    done = python("-m", "game", "play", "begloomed", SDL_VIDEODRIVER="", DISPLAY="", WAYLAND_DISPLAY="none")
    assert (done.returncode, done.stderr.splitlines()[-1][:31]) == (2, "lamplight: cannot open a window")
    assert not home.exists()


def test_importing_game_loads_no_pygame_and_prints_nothing():
    done = python("-c", "import sys, game; sys.exit(bool({'pygame', 'esper', 'numpy', 'pytmx'} & set(sys.modules)))")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_the_example_in_the_api_page_runs():
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(encoding="utf-8"), re.DOTALL)
    assert python("-c", example).stdout == "heroes (0,) ('heroes',)\n"


@pytest.mark.parametrize(
    "call",
    [
        lambda: game.new_match("chess"),
        lambda: game.new_match("begloomed", players=0),
        lambda: game.new_match("begloomed", seed="7"),
        lambda: game.new_match("begloomed", options={"levels": "many"}),
        lambda: game.new_match("begloomed").view(1),
        lambda: game.new_bot("begloomed", "brutal"),
    ],
)
def test_the_api_refuses_what_does_not_exist(call):
    with pytest.raises(game.BadSetup):
        call()
