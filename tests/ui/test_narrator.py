"""The narrator's clips, captions and moments."""

import pytest
from msgspec.structs import replace

from game.engine.seating import read_seats
from game.storage.host import Host
from game.storage.paths import ASSETS
from game.ui.match.narrator import lines
from tests.card_table import SMALL, play_to_the_end
from tests.dossier.staging import play_round, staged
from tests.screen import words_of
from tools.playing.people import sit_down
from tools.playing.who_is_who import Gang


def listen(driver):
    """Each line that is spoken from now on, with the caption that follows it."""
    heard, frame = [], driver.step
    driver.loop.stage.speaker.speak = lambda line: heard.append([line]) or 0

    def captioned(seconds):
        busy = frame(seconds)
        if heard and len(heard[-1]) == 1:
            heard[-1].append(driver.loop.scenes[0].narrator.caption)
        return busy

    driver.step = captioned
    return heard


def test_every_line_has_its_clip_and_every_hero_a_line():
    assert {clip.stem for clip in (ASSETS / "table/narrator").iterdir()} == set(lines())
    assert {f"hero-{picture.stem}" for picture in (ASSETS / "begloomed/heroes").glob("*.svg")} <= set(lines())


def test_a_company_is_told_when_to_look_away_whose_turn_it_is_and_each_result(drive):
    driver = drive(sit_down("who-is-who", "human:Ann,human:Ben,human:Cara", 3, short_fuse="on"), SMALL)
    heard = listen(driver)
    play_to_the_end(Gang(driver), lambda: [driver.wait(1.7) for _ in range(2)])
    driver.wait(2)
    said = {line for line, *_ in heard}
    assert said >= {"eyes-closed", "eyes-up", "turn-1", "turn-2", "turn-3"}
    assert said & {"job-done", "job-failed"} and said & {"gangsters-win", "snitches-win"}
    assert all(caption.endswith(lines()[line]) for line, caption in heard)


@pytest.mark.parametrize(("people", "narrator", "speaks"), [(2, True, True), (2, False, False), (1, True, False)])
def test_the_clock_is_called_only_in_company_and_only_if_the_narrator_is_on(drive, people, narrator, speaks):
    seats = read_seats(",".join(["human"] * people + ["normal"] * (8 - people)))
    seats = replace(seats, last_looks=dict.fromkeys(range(people), 999))
    driver = drive(Host.begin(play_round(staged(dealt=1, talk="off", clock="1")), seats), SMALL, narrator=narrator)
    heard, captions = listen(driver), set()
    for _ in range(70):
        driver.wait(0.5)
        captions.add(words_of(driver, "narrator").strip())
    assert (["seconds-30", "Thirty seconds."] in heard, "Thirty seconds." in captions) == (speaks, speaks)
