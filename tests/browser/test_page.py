"""The page at a table that the test can reach into."""

import pytest

from tests.browser.thumbs import HOST
from tests.phones.table import lobby, until

pytestmark = pytest.mark.browser

MARKUP = "<img src=x>"


def sees(driver, phone, words):
    until(driver, lambda: words in phone.text)


def test_a_typed_code_seats_a_player_and_the_host_gives_the_seat_to_another_phone(drive, new_phone):
    driver = drive()
    phones = lobby(driver, "who-is-who", "phone,normal,normal,normal", name=HOST)
    first = new_phone(phones.invitation.partition("#")[0])
    first.join(MARKUP, code="AAAAA")
    sees(driver, first, "not the code")
    driver.wait(2)
    first.join(MARKUP, code=phones.door.code.lower())
    sees(driver, first, "what do you hold?")
    assert first.page.inner_text("header b") == MARKUP

    assert "Gangster" not in first.text and "Snitch" not in first.text
    first.uncover()
    assert "Gangster" in first.text or "Snitch" in first.text

    for key in ("menu", "Seats and phones", ("change", 0), "Another phone"):
        driver.click(key)
    sees(driver, first, "The host has freed your seat")
    second = new_phone(phones.invitation)
    second.join("Ben")
    sees(driver, second, "what do you hold?")
    second.tap("say")
    until(driver, lambda: driver.scene.view.table.board.phase != "claim")


def test_the_notebook_takes_marks_and_notes_and_says_why(drive, new_phone):
    driver = drive()
    phones = lobby(driver, "awkward-guests", "phone", name=HOST, case="3", assistant="sleuth")
    phone = new_phone(phones.invitation)
    phone.join("Ann")
    sees(driver, phone, "Ask about two things")
    for id in ("subject/victim", "subject/observatory", "buy/2"):
        until(driver, lambda id=id: phone.tap(id))
        until(driver, lambda id=id: not phone.page.locator(f'[data-choice="{id}"]:not([aria-pressed])').count())
    phone.turn_to("Notebook")
    phone.tap("mark/murderer/fogg")
    until(driver, lambda: driver.scene.sitting.notebooks[0].get("marks") == {"murderer/fogg": "no"})
    assert phone.tap("why/.*")
    sees(driver, phone, "Why? ")
    assert phone.faults == []
    phone.tap("close-reason")
    until(driver, lambda: "Why? " not in phone.text)
    phone.turn_to("Notes")
    phone.page.get_by_label("Your notes").fill(MARKUP)
    until(driver, lambda: driver.scene.sitting.notebooks[0].get("text") == MARKUP)
