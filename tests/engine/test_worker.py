import os
import signal
import subprocess
import sys
from functools import partial

import pytest

import game
from game.engine.worker import Worker


def test_a_bot_chooses_in_the_worker_as_it_does_inline():
    match, bot, worker = game.new_match("begloomed", 1, 3), game.new_bot("begloomed", "hard"), Worker()
    match.apply(match.legal_actions()[0])
    work = partial(bot.choose, match.view(0), match.legal_actions())
    try:
        assert worker.start(os.getpid).answer() != os.getpid()
        assert worker.start(work).answer() == work()
    finally:
        worker.close()


def test_a_job_is_still_answered_if_the_worker_has_died():
    worker = Worker()
    try:
        os.kill(worker.start(os.getpid).answer(), signal.SIGTERM)
        assert [worker.start(partial(pow, 2, power)).answer() for power in (3, 4)] == [8, 16]
    finally:
        worker.close()


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_the_worker_ends_with_a_killed_parent():
    parent = "import os, game.engine.worker as w; a = w.Worker(); a.start(os.getpid).answer(); os.kill(os.getpid(), 9)"
    # The worker holds the pipe too, so this returns only once it has gone.
    assert subprocess.run([sys.executable, "-c", parent], capture_output=True, timeout=60).returncode == -9


def test_a_retired_worker_finishes_its_jobs_and_the_next_job_gets_another():
    worker = Worker()
    try:
        first = worker.start(os.getpid)
        worker.retire()
        assert len({os.getpid(), first.answer(), worker.start(os.getpid).answer()}) == 3
    finally:
        worker.close()
