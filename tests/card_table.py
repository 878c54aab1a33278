"""What the tests of every card game do at the table."""

from game.engine.seating import read_seats
from game.storage.host import Host
from tests.screen import pixels

SMALL = 960, 540


def play_to_the_end(people, check=lambda: None):
    for _ in range(900):
        if people.over:
            break
        check()
        people.go_on()
    people.driver.wait(1)
    assert people.driver.has("Rematch") or people.driver.has("Next case")


def film(drive, players, match, seats, script, watcher=0):
    """Every frame's pixels, each sound with its moment, and the log, while the onlooker or watcher has the screen."""
    driver, reel = drive(Host.begin(match, read_seats(seats)), SMALL, animation_speed=250), []
    scene, frame = driver.scene, driver.step
    driver.seconds = 0.05

    def filmed(seconds):
        busy = frame(seconds)
        if scene.view.seat in (None, watcher):
            reel.append((hash(pixels(driver)), scene.view, tuple(scene.log_lines(scene.view.events))))
        return busy

    driver.step = filmed
    driver.loop.stage.speaker.play = lambda name, now: reel.append(name)
    script(players(driver), match)
    driver.close()
    return reel
