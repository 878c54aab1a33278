"""The real loop with phones at it, on loopback."""

import time

from game.engine.seating import read_seats
from game.shell import starting
from game.ui.ecs.scene import Switch
from tools.playing.phone import Phone

NAMES = "Ann", "Ben", "Cara", "Dev", "Eve", "Finn", "Gus", "Hana"


def until(driver, condition, *phones):
    """Run frames until something that crosses the socket has happened."""
    deadline = time.monotonic() + 20
    while True:
        driver.wait(0.02)
        for phone in phones:
            phone.listen()
        if condition():
            return
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)


def lobby(driver, game, seats, seed=4, name="", **options):
    stage, sitting = driver.loop.stage, read_seats(seats)
    if not (stage.phones and stage.phones.server):
        stage.with_phones().open("127.0.0.1", name=name)
    implied = starting.catalog.find(game).ui().implied(sitting)
    rules = starting.catalog.find(game).rules
    options = {option.key: option.default for option in rules.options} | implied | options
    stage.post(Switch(starting.new_table(stage, game, sitting, options, seed)))
    driver.settle()
    return stage.phones


def joined(driver, name, portrait=0):
    phone = Phone(driver.loop.stage.phones.invitation)
    phone.join(name, portrait)
    until(driver, lambda: phone.token or phone.notices or phone.closed, phone)
    return phone


def seated(driver, game, seats, **options):
    """A match that has begun, and its phones."""
    lobby(driver, game, seats, **options)
    phones = [joined(driver, name, place) for place, name in enumerate(NAMES[: seats.count("phone")])]
    until(driver, lambda: all(phone.prompt for phone in phones), *phones)
    return phones
