"""Joining, playing and changing seats, through the real loop and a real socket."""

import socket

import numpy as np
import pygame
import pytest
import zxingcpp

from game import cli
from game.engine.errors import Refusal
from game.phones.addresses import Address
from game.phones.phones import Phones
from game.referee.referee import STALE
from game.shell.invitation import HELP_AFTER
from game.storage.paths import data_folder
from game.ui.requests import ToShelf
from tests.phones.table import joined, lobby, seated, until
from tests.screen import click_through, faults, words, words_of
from tools.playing.people import sit_down
from tools.playing.phone import Phone

TWO_PHONES = "phone,phone,normal,normal"


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def returning(driver, token):
    phone = Phone(driver.loop.stage.phones.invitation, token)
    until(driver, lambda: phone.shown, phone)
    return phone


def test_the_socket_is_open_only_while_there_is_a_phone_seat(drive):
    driver = drive(sit_down("who-is-who", "human,normal,normal"))
    assert driver.loop.stage.phones is None
    port = lobby(driver, "who-is-who", TWO_PHONES).server.port
    assert is_listening(port)
    driver.click("back")
    assert not is_listening(port)

    (phone,) = seated(driver, "who-is-who", "phone,normal,normal")
    port = driver.loop.stage.phones.server.port
    click_through(driver, "menu", "Seats and phones", ("change", 0), "A person at the screen", "done")
    until(driver, lambda: phone.closed, phone)
    assert (is_listening(port), driver.scene.sitting.at_screen) == (False, (0,))


def test_it_never_listens_on_every_network_and_says_when_a_port_is_taken():
    with pytest.raises(Refusal, match="name one address"):
        Phones().open("0.0.0.0")
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(Refusal, match="cannot listen for phones at"):
        Phones().open("127.0.0.1", taken.getsockname()[1])


def test_a_flag_for_phones_is_refused_without_a_phone_seat(capsys):
    assert cli.main(["play", "dossier", "--port", "7000"]) == cli.WRONG_CALL
    assert "no seat is a phone" in capsys.readouterr().err


def test_the_qr_code_reads_as_the_invitation_and_help_comes_if_nobody_joins(drive, monkeypatch):
    addresses = [Address("127.0.0.1", "first"), Address("127.0.0.2", "second")]
    monkeypatch.setattr("game.shell.invitation.local_addresses", lambda: addresses)
    driver = drive()
    phones = lobby(driver, "dossier", ",".join(["phone"] * 8))
    picture = np.ascontiguousarray(pygame.surfarray.array3d(driver.loop.window.surface).swapaxes(0, 1))
    assert zxingcpp.read_barcode(picture).text == phones.invitation
    assert (words_of(driver, "code").replace(" ", ""), "firewall" in words(driver)) == (phones.door.code, False)
    driver.wait(HELP_AFTER + 1)
    assert all(cause in words(driver) for cause in ("guest Wi-Fi", "firewall", "VPN"))
    click_through(driver, "addresses")
    assert driver.has("127.0.0.2 (second)")


def test_joining_needs_the_code_a_name_of_ones_own_and_a_free_seat(drive):
    driver = drive()
    phones = lobby(driver, "who-is-who", TWO_PHONES)
    guesser = Phone(phones.invitation[:-1] + "A")
    guesser.join("Eve")
    until(driver, lambda: guesser.closed, guesser)
    assert (guesser.token, phones.present) == ("", [])
    driver.wait(2)
    ann = joined(driver, "<b>Ann\x07</b>", 5)
    assert (words_of(driver, ("name", 0)), faults(driver)) == ("<b>Ann</b>", [])
    assert joined(driver, "  ").notices == ["Type a name first."]
    assert joined(driver, "<B>ann</b>").notices == ["Someone here has that name already."]
    ben = joined(driver, "Ben")
    until(driver, lambda: ann.prompt and ben.prompt, ann, ben)
    assert [(phone.prompt["seat"], phone.shown["portrait"]) for phone in (ann, ben)] == [(0, 5), (1, 0)]
    assert joined(driver, "Cara").notices[0].startswith("Every phone seat is taken")
    assert ann.token not in (data_folder() / "phones.json").read_text()


def test_a_token_brings_a_phone_back_until_the_host_revokes_it(drive):
    driver = drive()
    ann, _ = seated(driver, "who-is-who", TWO_PHONES)
    code = driver.loop.stage.phones.door.code
    ann.socket.close()
    until(driver, lambda: words_of(driver, "no signal") == "No signal from Ann")
    again = returning(driver, ann.token)
    assert (again.prompt, driver.has("no signal")) == (ann.prompt, False)

    click_through(driver, "menu", "Seats and phones", ("change", 0), "Another phone")
    until(driver, lambda: again.closed, again)
    assert returning(driver, ann.token).shown["type"] == "refused"
    assert driver.loop.stage.phones.door.code != code
    spare = joined(driver, "Anyone")
    until(driver, lambda: spare.prompt, spare)
    assert (spare.shown["name"], spare.prompt["cards"]) == ("Ann", ann.prompt["cards"])


def test_a_double_tap_plays_once_and_nobody_plays_for_another_seat(drive):
    driver = drive()
    ann, ben = seated(driver, "awkward-guests", "phone,phone", case="3", starter="1")
    ben.send("choose", id="subject/victim", revision=ann.prompt["revision"])
    for _ in range(2):
        ann.choose("subject/victim")
    until(driver, lambda: ann.notices and ben.notices, ann, ben)
    until(driver, lambda: any(choice.get("selected") for choice in ann.prompt["choices"]), ann)
    assert (ann.notices, driver.scene.referee.desk(0).presenter.draft.subjects) == ([STALE], ("victim",))


def test_phones_people_and_bots_share_a_table_and_only_the_person_needs_the_curtain(drive):
    driver = drive()
    ann, ben = seated(driver, "who-is-who", "phone,human:Cy,phone,normal")
    until(driver, lambda: "Pass to Cy" in words(driver))
    assert [phone.prompt["seat"] for phone in (ann, ben)] == [0, 2]
    assert all("say" in phone.choices for phone in (ann, ben)), "sealed choices are made all at once"


def test_a_table_of_phones_has_no_curtain_and_shows_who_is_still_thinking(drive):
    driver = drive()
    ann, ben = seated(driver, "who-is-who", TWO_PHONES)
    ann.choose("say")
    until(driver, lambda: "say" not in ann.choices, ann, ben)
    assert (driver.scene.view.seat, driver.has("lift"), faults(driver)) == (None, False, [])
    assert (driver.scene.presenter.awaited, "say" in ben.choices) == ((1,), True)


def test_phones_stay_seated_from_one_game_to_the_next(drive):
    driver = drive()
    phones = seated(driver, "who-is-who", TWO_PHONES)
    driver.loop.stage.post(ToShelf())
    until(driver, lambda: all(phone.shown["type"] == "waiting" for phone in phones), *phones)
    lobby(driver, "begloomed", "phone,phone")
    until(driver, lambda: all(phone.shown.get("game") == "begloomed" for phone in phones), *phones)
    assert driver.scene.names == ["Ann", "Ben"]


def test_set_up_puts_every_person_on_a_phone_with_one_click(drive):
    driver = drive()
    click_through(driver, ("box", "dossier"), ("People", 8), "phones")
    assert len(driver.scene.form.sitting.phones) == 8
    click_through(driver, "phones")
    assert len(driver.scene.form.sitting.at_screen) == 8


def test_a_party_of_ten_has_more_seats_than_there_are_stand_in_names(drive):
    driver = drive(sit_down("begloomed", "human" + ",easy" * 9))
    click_through(driver, "menu", "Seats and phones")
    assert driver.has(("change", 9))
