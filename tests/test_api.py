"""What callers really pass to the command and to `import game`."""

import subprocess
import sys

import numpy as np
import pytest
from msgspec.json import encode

import game
from game.cli import main
from game.engine.rng import Stream
from tests.common import GAMES

LONG = "x" * 300


@pytest.mark.parametrize(
    "call", ["case", "--version", "--help", "simulate dossier --seats " + ",".join(["random"] * 8)]
)
def test_a_reader_that_closes_the_pipe_causes_no_traceback(call):
    command = [sys.executable, "-m", "game", *call.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as program:
        program.stdout.close()
        assert program.stderr.read() == b""


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_is_one_line_of_complaint():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = subprocess.run([sys.executable, "-m", "game", "case"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "lamplight: cannot write the output: No space left on device\n")


@pytest.mark.parametrize(
    "call", [f"resume {LONG}", f"check-map {LONG}", f"play begloomed --maps {LONG}", f"resume a/{LONG}/b.lamplight"]
)
def test_a_path_that_is_too_long_is_named_in_one_line(call, capsys):
    assert main(call.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert LONG in line


def test_numpy_integers_do_for_players_seeds_and_seats():
    match, plain = game.new_match("dossier", np.int64(8), np.uint64(5)), game.new_match("dossier", 8, 5)
    seat = np.int32(match.to_act)
    action = game.new_bot("dossier", seed=np.int8(1)).choose(match.view(seat), match.legal_actions(seat))
    assert encode([match.setup, match.apply(action, seat)]) == encode([plain.setup, plain.apply(action)])


@pytest.mark.parametrize("wrong", [{"players": True}, {"players": 1.0}, {"seed": 1.5}, {"options": ["mode=daily"]}])
def test_what_only_looks_like_a_number_or_a_mapping_is_refused(wrong):
    with pytest.raises(game.BadSetup):
        game.new_match("begloomed", **wrong)


@pytest.mark.parametrize("strength", ["random", "normal"])
@pytest.mark.parametrize("name", GAMES)
def test_a_bot_chooses_among_the_actions_that_it_is_given_and_refuses_none(name, strength):
    match, bot, chance = game.new_match(name, seed=3), game.new_bot(name, strength), Stream(1, name)
    with pytest.raises(game.IllegalAction, match="no actions"):
        bot.choose(match.view(match.to_act), [])
    while match.outcome is None and match.actions < 120:
        seat = chance.below(match.setup.players)
        if some := chance.shuffled(match.legal_actions(seat))[: 1 + chance.below(3)]:
            assert bot.choose(match.view(seat), some) in some
        match.apply(bot.choose(match.view(match.to_act), match.legal_actions()))
