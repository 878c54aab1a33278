"""The scoreboard and its awards."""

from datetime import UTC, datetime

from game.debate.awards import for_accusations
from game.engine.contract import Outcome
from game.engine.seating import read_seats
from game.storage import evening
from game.storage.evening import Feat, Played
from game.storage.json_lines import add_line
from game.storage.paths import data_folder
from tests.card_table import SMALL, play_to_the_end
from tests.screen import click_through, words
from tools.playing.people import sit_down
from tools.playing.who_is_who import Gang

SEATS, NAMES = "human:Ann,human:Ben,human:Cara,normal", ("Ann", "Ben", "Cara", "Bot")


def score(match, winners, *feats, game="who-is-who"):
    evening.add(match, game, read_seats(SEATS), NAMES, Outcome(None, winners, ()), feats)


def totals():
    played = evening.so_far()
    return {seat.name: sum(evening.points_of(seat, one) for one in played) for seat in evening.company(played)}


def test_people_score_once_a_match_and_more_when_outnumbered():
    score("first", (0, 1, 3))
    score("second", (1,))
    score("first", (0, 1, 3))
    assert totals() == {"Ann": 2, "Ben": 5, "Cara": 0}


def test_an_evening_ends_when_it_is_ended_or_after_a_long_break():
    long_ago = datetime.now(UTC) - 1.1 * evening.LONGEST_BREAK
    add_line(data_folder() / "evening.jsonl", Played("yesterday", long_ago, "dossier"))
    score("today", (0,))
    assert [played.match for played in evening.so_far()] == ["today"]
    evening.end()
    assert evening.so_far() == []


def test_an_award_goes_to_the_greatest_feat_of_a_person_and_ties_are_shared_out():
    score("first", (0,), Feat("Best lie", "Ann", 2, ""), Feat("Best lie", "Bot", 9, ""), Feat("Luck", "Ann", 1, ""))
    score("second", (0,), Feat("Best lie", "Cara", 1, ""), Feat("Luck", "Ben", 1, ""))
    assert [(one.award, one.name) for one in evening.awards(evening.so_far())] == [("Best lie", "Ann"), ("Luck", "Ben")]


def test_only_an_innocent_can_make_the_worst_accusation():
    feats = for_accusations([(0, 1), (0, 1), (2, 1), (1, 2)], [2], NAMES, "a Gangster")
    assert {(one.award, one.name) for one in feats} == {
        ("Worst accusation", "Ann"),
        ("Sharpest eye", "Ben"),
        ("Usual suspect", "Ben"),
    }


def test_a_match_is_scored_the_company_is_kept_and_the_awards_survive_a_restart(drive):
    driver = drive(sit_down("who-is-who", SEATS, 3, short_fuse="on"), SMALL)
    play_to_the_end(people := Gang(driver))
    winners = people.scene.referee.host.match.outcome.winners
    assert [points > 0 for points in totals().values()] == [seat in winners for seat in range(3)]
    driver.close()

    driver = drive()
    driver.click(("box", "dossier"))
    assert [seat.name for seat in driver.scene.form.sitting.seats if not seat.is_bot] == ["Ann", "Ben", "Cara"]
    click_through(driver, "back", "Scoreboard")
    assert "After 1 game" in words(driver)
    awards = evening.awards(evening.so_far())
    click_through(driver, "End the evening")
    for one, onward in zip(awards, [*["Next award"] * (len(awards) - 1), "Final scores"], strict=True):
        assert f"who {one.text}" in words(driver)
        click_through(driver, onward)
    assert (f"{awards[0].award}:" in words(driver), evening.so_far()) == (True, [])
