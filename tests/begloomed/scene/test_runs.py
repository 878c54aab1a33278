"""Runs that count: seeds, the summary, records and the codex."""

import pygame

from game.begloomed.rules.actions import Retire
from game.storage import records
from tests.screen import click_through, type_in, words, words_of
from tools.playing.begloomed import crawl_until


def test_a_typed_seed_is_dealt_and_the_summary_gives_it_back(drive):
    driver = drive()
    click_through(driver, "plaque", ("Mode", "standard"), ("page", "The run"), "seed")
    type_in(driver, "18446744073709551615x0")
    assert "A seed is a whole number" in words(driver)
    click_through(driver, "start", "menu", "End this run", "End the run")
    assert "Seed 18446744073709551615." in words(driver)


def test_the_summary_ranks_a_run_among_those_like_it(drive):
    standings = []
    for keys in (1, 2, 0):
        host = crawl_until(1, lambda run, keys=keys: len(run.room.gear.keys) == keys)
        host.play(Retire(), 0)
        driver = drive(host)
        standings.append((words_of(driver, "score"), words_of(driver, "standing").split(" Standard")[0]))
        driver.close()
    assert standings == [
        ("30", "The score to beat."),
        ("60", "A new record!"),
        ("0", "No score this time. The best is 60."),
    ]


def test_only_the_days_first_daily_is_recorded(drive):
    driver = drive()
    for standing in ("No score", "Only the day’s first try"):
        click_through(driver, ("box", "begloomed"), ("Mode", "daily"), "start")
        while "DEEP START" in words(driver):
            driver.press(pygame.K_RETURN, pygame.K_RETURN)
        click_through(driver, "first", "Concede", "Concede")
        assert ("SYSTEM CRASH" in words(driver), standing in words(driver)) == (True, True)
        click_through(driver, "To the shelf")
    assert [len(league) for league in records.leagues(records.records_of("begloomed")).values()] == [1]


def test_bg46_a_level_that_was_reached_is_offered_as_a_deep_start(drive):
    crawl_until(1, lambda run: run.level.number == 5, start="4").close()
    driver = drive()
    click_through(driver, ("box", "begloomed"), ("Mode", "standard"), ("page", "The run"), ("Start", "5"), "start")
    assert "Level 5, with every weapon and 4 upgrades" in words(driver)


def test_the_codex_shows_only_the_cards_that_have_been_met(drive):
    driver = drive()
    click_through(driver, "plaque", "codex")
    assert "Glooms  0 / 33" in words(driver)
    click_through(driver, "close", ("Mode", "standard"), "start", "first")
    met = {enemy.card.name for enemy in driver.scene.view.table.run.room.enemies}
    click_through(driver, "menu", "Codex")
    assert {piece.tip.title for piece in driver.scene.focus.pieces if piece.tip} == {*met, "Not met yet"}
    click_through(driver, *(("page", page) for page in ("Weapons", "Perks", "Places", "Items", "Heroes", "Rooms")))
