"""The real page in Chromium, at a phone's size. A made-up name stands for loopback, so it is no secure context."""

import os
import shutil
import subprocess
import sys

import pytest

from game.storage.settings import Settings, save_settings
from tests.browser.thumbs import HOST, Thumb


@pytest.fixture(scope="session")
def browser():
    from playwright import sync_api as playwright  # The other tests run without it.

    chromium = shutil.which("chromium")
    assert chromium, "there is no chromium on PATH"
    # Every other name fails to resolve, so that nothing can leave this machine.
    flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def new_phone(browser):
    thumbs = []

    def open_phone(address):
        thumbs.append(Thumb(browser, address))
        return thumbs[-1]

    yield open_phone
    for thumb in thumbs:
        thumb.page.context.close()
    assert [error for thumb in thumbs for error in thumb.errors] == []


@pytest.fixture
def program(home):
    """Starts `lamplight` with no window to see. Returns the process and the first line that it prints."""
    save_settings(Settings(animation_speed=0, bot_pace=1000, window=(640, 360)))
    processes = []

    def start(*arguments):
        call = [sys.executable, "-m", "game", *arguments]
        processes.append(subprocess.Popen(call, stdout=subprocess.PIPE, text=True, env=os.environ))
        return processes[-1], processes[-1].stdout.readline().strip()

    yield start
    for process in processes:
        process.kill()
        process.communicate()
    assert not (home / "lamplight.log").exists() or not (home / "lamplight.log").read_text(encoding="utf-8")
