"""Whole matches by taps alone, against the real program."""

import socket
import time

import pytest

from game.storage import save_folder
from tests.browser import thumbs
from tests.browser.thumbs import HOST, ON_LOOPBACK

pytestmark = [pytest.mark.browser, pytest.mark.timeout(400)]

NAMES = "Ann", "Ben", "Cara", "Dev", "Eve", "Finn", "Gus", "Hana"
STUCK_AFTER = 60  # Seconds in which no phone has anything to tap.
TABLES = {
    "dossier": (",".join(["phone"] * 8), ["clock=off"], thumbs.in_dossier),
    "who-is-who": ("phone,phone,normal,phone", ["short_fuse=on"], thumbs.in_who_is_who),
    "awkward-guests": ("phone,phone,phone", ["case=3", "checking=book"], thumbs.in_awkward_guests),
    "begloomed": ("phone,phone", ["mode=one-life", "start=9"], thumbs.in_begloomed),
}


def is_over():
    return any(label.finished for label in save_folder.all_saves(lambda _: None))


def spare_port():
    """Not the usual one: a table in a parallel test would take that between the kill and the resume."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


@pytest.mark.parametrize("game", TABLES)
def test_a_match_is_played_through_a_reload_a_dropped_link_and_a_kill(game, program, new_phone):
    seats, options, play = TABLES[game]
    options = [word for option in options for word in ("--option", option)]
    port = str(spare_port())
    process, address = program("play", game, "--seats", seats, "--seed", "4", *options, *ON_LOOPBACK, "--port", port)
    assert address.startswith(f"http://{HOST}:{port}/")
    phones = [new_phone(address) for _ in range(seats.count("phone"))]
    for phone, name in zip(phones, NAMES, strict=False):
        assert phone.faults == []
        phone.join(name)
    assert not phones[0].page.evaluate("isSecureContext")

    def kill_and_resume():
        process.kill()
        phones[0].page.get_by_text("Looking for the table").wait_for()
        assert program("resume")[1].startswith(f"http://{HOST}:{port}/")
        for phone in phones:
            phone.page.get_by_text("Looking for the table").wait_for(state="hidden")

    mishaps, taps = {2: phones[0].page.reload, 4: phones[-1].drop_link, 6: kill_and_resume}, 0
    last_tap = time.monotonic()
    while not is_over():
        before = taps
        for phone in phones:
            if phone.page.locator(".your-move, .actions .main").count() and play(phone):
                taps += 1
                assert phone.faults == []
                mishaps.pop(taps, lambda: None)()
                last_tap = time.monotonic()
        if taps == before:
            assert time.monotonic() < last_tap + STUCK_AFTER, "\n\n".join(phone.text for phone in phones)
            time.sleep(0.1)
    assert not mishaps
    for phone, name in zip(phones, NAMES, strict=False):
        phone.page.locator("header", has_text=name).wait_for()
