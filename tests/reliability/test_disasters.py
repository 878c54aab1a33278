"""Kills, full disks and read-only folders, each in a process of its own. There are 200 kills with --full."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

import game
from game import catalog
from game.engine.rng import Stream
from game.storage import save_folder
from game.storage.host import Host
from tests.common import GAMES

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals, limits and users")

NEWEST = {
    "begloomed": {"mode": "descent"},
    "awkward-guests": {"edition": "2", "level": "1"},
    "dossier": {"debate": "on"},
    "who-is-who": {"debate": "on"},
}
PLAYER = """
import json, sys
from pathlib import Path
from game import api, catalog
from game.storage import save_folder
from game.storage.host import Host
from game.engine.seating import read_seats
name, latest = sys.argv[1], next(save_folder.unfinished(sys.exit), None)
bot, host = api.new_bot(name, "easy"), latest and Host.resume(Path(latest.file), catalog.find_rules)
while True:
    if not host or host.match.outcome:
        match = api.new_match(name, seed=11, options=json.loads(sys.argv[2]))
        host = Host.begin(match, read_seats(",".join([sys.argv[3]] * match.setup.players)))
    seat = host.match.to_act
    host.play(bot.choose(host.match.view(seat), host.match.legal_actions()), seat)
    sys.stdout.write(f"{host.path.name} {host.match.actions}\\n")
    sys.stdout.flush()
"""


@pytest.mark.timeout(600)
@pytest.mark.parametrize("seat", ["human", "phone"])
@pytest.mark.parametrize("name", GAMES)
def test_after_a_kill_at_any_moment_the_match_resumes_with_every_finished_action(name, seat, how_many):
    """People at the screen play the printed modes, and phones the newest."""
    options = NEWEST[name] if seat == "phone" else {}
    chance, bot = Stream(1, name), game.new_bot(name, "easy")
    unbroken, call = game.new_match(name, seed=11, options=options), [PLAYER, name, json.dumps(options), seat]
    states = [unbroken.state]
    for _ in range(how_many(2, 100 // len(GAMES))):
        with subprocess.Popen([sys.executable, "-c", *call], stdout=subprocess.PIPE, text=True) as player:
            reported = player.stdout.readline()
            time.sleep(chance.below(40_000) / 1e6)
            player.kill()
            file, actions = (reported + player.stdout.read()).split()[-2:]
        match = Host.resume(save_folder.where_now(save_folder.saves_folder() / file), catalog.find_rules).match
        assert match.actions - int(actions) in (0, 1)
        while len(states) <= match.actions:
            unbroken.apply(bot.choose(unbroken.view(unbroken.to_act), unbroken.legal_actions()))
            states.append(unbroken.state)
        assert match.state == states[match.actions]


HAMPERED = """
import os, resource, sys, pygame
from game import api, catalog
from game.storage.paths import data_folder
from game.storage.host import Host
from tests.screen import words
from tools.playing.driver import Driver
from tools.playing.begloomed import MousePlayer, crawl_until
(host := crawl_until(1, lambda run: run.beat == 5)).close()
driver = Driver((960, 540), Host.resume(host.path, catalog.find_rules))
driver.seconds, player, saved = 0.05, MousePlayer(driver), host.path.read_bytes()
{hamper}
player.move()
print(words(driver))
player.move()
driver.press(pygame.K_F11)
print(words(driver))
assert player.run.beat == 7 and Host.resume(host.path, catalog.find_rules).match.actions == 5
{relieve}
player.move()
driver.close()
assert Host.resume(host.path, catalog.find_rules).match.actions == 8
assert not list(data_folder().rglob("*.new"))
"""
FULL_DISK = "resource.setrlimit(resource.RLIMIT_FSIZE, ({}, -1))"


@pytest.mark.parametrize(
    ("hamper", "relieve"),
    [
        (FULL_DISK.format(0), FULL_DISK.format(-1)),
        (
            "for path in (data_folder(), host.path.parent): path.chmod(0o555)",
            "for path in (data_folder(), host.path.parent): path.chmod(0o755)",
        ),
    ],
    ids=["full disk", "read-only folder"],
)
def test_with_nowhere_to_write_it_says_so_plays_on_and_catches_up_afterwards(hamper, relieve):
    # Nothing is read-only to root, unless it gives up that right.
    humble = ["setpriv", "--bounding-set", "-dac_override"] * (os.getuid() == 0)
    call = [*humble, sys.executable, "-c", HAMPERED.format(hamper=hamper, relieve=relieve)]
    done = subprocess.run(call, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert done.returncode == 0, done.stderr
    assert ("not being saved, but you can play on" in done.stdout, "lasts only until you quit" in done.stdout) == (
        True,
        True,
    )
