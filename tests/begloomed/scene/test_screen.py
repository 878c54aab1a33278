"""BG-50 to BG-54, on staged rooms."""

from typing import get_args

import pygame
import pytest
from msgspec.structs import replace

from game.begloomed.rules.actions import Aim, Attack, EndTurn
from game.begloomed.rules.state import Phase
from game.begloomed.scene.art.marks import Marking
from game.begloomed.scene.hud import legend
from game.engine.seating import read_seats
from game.storage.host import Host
from game.ui.widgets.dialog import Dialog
from tests.begloomed.staging import ALL_WEAPONS, BOX, card, do, healths, hero, room, staged, with_level
from tests.screen import faults, pixels, words, words_of
from tools.playing.begloomed import crawl_until


def full_size(picture):
    rows = picture.split()
    return " ".join(row.ljust(7, ".") for row in rows + [""] * (7 - len(rows)))


@pytest.fixture
def table(drive):
    def show(picture, *cards, health=None, before=(), size=(1280, 720), speed=0, text_size=100, **more):
        match = staged(full_size(picture), *cards, **more)
        hero(match).health = health or hero(match).health
        do(match, *before)
        return drive(Host.begin(match, read_seats("human")), size, animation_speed=speed, text_size=text_size), match

    return show


def squares(driver, marking):
    return {key[1] for key in driver.scene.entities.pieces if isinstance(key, tuple) and key[0] == marking}


def test_bg50_each_enemy_shows_what_it_will_do_and_the_intents_follow_the_pointer(table):
    driver, _ = table("@..1 ... ..2", ["spammer", "nibbler"])
    assert "SPAMMER" in words_of(driver, ("row", 1, "name"))
    assert words_of(driver, ("row", 1, "ability")) == "Attacks twice."
    assert [words_of(driver, ("row", number, "intent")) for number in (1, 2)] == ["Hits you for 2 × 1", "Moves"]
    driver.point(("square", (1, 1)))
    assert words_of(driver, ("row", 2, "intent")) == "Hits you for 3"
    assert words_of(driver, "incoming") == "5 damage incoming"


def test_bg50_pointing_at_a_sure_kill_takes_that_enemy_out_of_the_forecast(table):
    driver, _ = table("@1", [card("snoop", health=2)])
    driver.point(("enemy", 1))
    assert words_of(driver, ("row", 1, "intent")) == "Dies from this shot"
    assert words_of(driver, "incoming") == "Nothing incoming"


def test_bg51_the_board_shows_only_what_answers_the_question_at_hand(table):
    driver, _ = table("@.1 ... ... ... ... .2.", ["nibbler", "scanline"], health=7, before=[EndTurn()])
    assert driver.has(("mark", 2, (6, 0)))
    assert words_of(driver, "incoming") == "9+ incoming: fatal!"
    assert [words_of(driver, (("enemy", number), "intent")) for number in (1, 2)] == ["3", "6"]
    assert not squares(driver, "price") | squares(driver, "reach") | squares(driver, "range")
    driver.point(("square", (0, 1)))
    assert [words_of(driver, ("price", square)) for square in ((0, 1), (1, 1))] == ["−3", "−3"]
    driver.point(("enemy", 1))
    assert squares(driver, "reach") == {(0, 1), (1, 1), (2, 1)}  # The rest of its reach is marked.
    assert not squares(driver, "price")
    driver.point(("weapon", "ping"))
    assert (3, 3) in squares(driver, "range")


def test_bg51_a_safe_step_is_ticked_and_a_fatal_one_carries_a_skull(table):
    driver, _ = table("..1 .@.", ["nibbler"], health=3)
    assert squares(driver, "safe") == {(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)}
    driver.point(("square", (0, 1)))
    assert [driver.piece(("price", square)).art.icon for square in ((1, 0), (0, 1))] == ["skull", "tick"]


def test_a_spent_turn_ends_by_itself_only_if_the_player_likes_and_a_late_press_ends_no_second_one(drive):
    for auto_end, round_after in ((False, 1), (True, 2)):
        match = staged(full_size("@...1"), ["dummy"])
        do(match, Attack("ping", 1))
        driver = drive(Host.begin(match, read_seats("human")), auto_end=auto_end)
        driver.click(("square", (0, 1)))
        driver.wait(0.4)
        assert room(match).round == round_after
        driver.post(pygame.KEYDOWN, key=pygame.K_e)
        driver.post(pygame.KEYUP, key=pygame.K_e)
        driver.settle()
        assert room(match).round == 2
        driver.close()


def test_bg52_the_preview_shows_the_sum_the_spread_the_odds_and_the_cover(table):
    driver, _ = table("@l.1", [card("dummy", health=5)], weapons="ping shredder", deck="-1 x2")
    driver.point(("enemy", 1))
    assert [words_of(driver, key) for key in ("sum", "sum total", "odds", "cover")] == [
        "7 − 1 − 2 =",
        "4",
        "Kills 10%",
        "−1",
    ]
    assert words_of(driver, "spread").endswith("3 to 11")
    assert [words_of(driver, ("hits", key)) for key in ("shredder", "ping")] == ["Hit 3–11", "Hit 1–5"]
    assert "ricochet" in words(driver)


def test_bg52_one_click_fires_the_best_safe_weapon_and_the_wheel_or_a_number_chooses_another(table):
    driver, match = table("@.1", ["dummy"], weapons="ping traceroute fork")
    driver.click(("enemy", 1))
    assert (healths(match), hero(match).health) == ([26], 26)
    driver.post(pygame.MOUSEWHEEL, y=-1)
    driver.settle()
    assert "Too close: you take" in words(driver)
    driver.press(pygame.K_1, pygame.K_f)
    assert (healths(match), hero(match).health) == ([23], 26)


def test_bg52_a_click_says_why_it_does_not_fire(table):
    driver, match = table("@#2 ... .1.", ["dummy", "dummy"], weapons="traceroute")
    for number, reason in ((1, "could hurt you too"), (2, "A wall hides Dummy 2")):
        driver.click(("enemy", number))
        assert reason in words(driver)
    assert healths(match) == [30, 30]


def test_bg52_fork_fills_in_targets_or_lets_the_player_pick_them(table):
    driver, match = table("@12 34.", ["dummy"] * 4, weapons="fork")
    driver.click(("enemy", 4))
    assert healths(match) == [26, 26, 30, 26]
    driver.press(pygame.K_e)
    driver.click("targets")
    for number in (*driver.scene.aim.picked, 3):
        driver.click(("row", number))
    driver.click("first")
    assert healths(match) == [26, 26, 26, 26]


def test_a_fork_shot_that_was_cut_off_between_its_steps_is_taken_back(table):
    driver, match = table("@12", ["dummy"] * 2, weapons="ping fork", before=[Aim(1)])
    driver.press(pygame.K_1, pygame.K_f)
    assert sum(healths(match)) == 57


@pytest.mark.parametrize("key", [pygame.K_e, pygame.K_f])
def test_bg52_it_asks_before_a_round_or_a_shot_that_could_be_fatal(table, key):
    driver, match = table("@1", [card("snoop", health=30)], health=2, before=[Attack("ping", 1)])
    driver.press(key)
    assert "COULD BE FATAL" in words(driver)
    driver.press(pygame.K_RETURN)  # The safe answer is the main one.
    assert hero(match).health == 2
    driver.press(key, pygame.K_TAB, pygame.K_RETURN)
    assert "SYSTEM CRASH" in words(driver)
    driver.press(pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_RETURN)
    assert (hero(match).health, isinstance(driver.scene, Dialog)) == (26, False)


def test_bg53_a_far_square_shows_its_path_and_bells_and_the_walk_stops_at_an_arrival(table):
    driver, match = table("@.....a", items=["patch"], alarms=["snoop"] * 6)
    driver.point(("square", (5, 0)))
    assert (squares(driver, "bell"), squares(driver, "path")) == ({(2, 0), (4, 0)}, {(x, 0) for x in range(1, 6)})
    driver.click(("square", (5, 0)))
    assert (hero(match).at, len(room(match).enemies)) == ((2, 0), 1)


def test_bg53_in_a_fight_a_walk_takes_a_step_a_round_until_there_is_a_shot(table):
    driver, match = table("@...... ######. ....... ....... ....... ....... 1", ["nibbler"])
    driver.click(("square", (6, 2)))
    assert (hero(match).at, room(match).round, hero(match).health) == ((6, 1), 6, 26)


def test_bg53_take_all_collects_everything_and_the_map_opens_by_itself(table):
    driver, match = table("@...a ... b..c", items=["patch", "fork", "goto"])
    assert "TAKE ALL" in words_of(driver, "first")
    driver.click("first")
    assert (len(room(match).gear.pack), match.state.run.phase, driver.has("map mat")) == (2, Phase.MAP, True)


def test_goto_interrupt_undo_and_flee_are_played_from_the_table(table):
    driver, match = table("@.....1", ["snoop"], pack=["goto", "interrupt"])
    goto, interrupt = (key for key in driver.scene.entities.pieces if key[0] == "action" and len(key) == 3)
    for key in (goto, ("square", (2, 4)), interrupt):
        driver.click(key)
    assert (hero(match).at, room(match).enemies[0].stunned) == ((2, 4), True)
    driver.click("Undo")
    driver.press(pygame.K_z, pygame.K_z)
    assert (len(room(match).gear.pack), "Nothing to undo" in words(driver)) == (2, True)
    with_level(match, came_from=0, done=(0,))
    match.state = match.state.copy()  # The screen knows a change by the state's identity.
    driver.scene.referee.reseat(0, "human")  # It makes the prompts afresh.
    driver.click("Flee")
    assert match.state.run.phase is Phase.MAP


def test_a_pickups_question_can_be_answered_or_undone(table):
    driver, match = table("@.a...b", items=["goto", "patch"], heroes=["courier"], pack=["patch"] * 4)
    driver.click(("square", (1, 0)))
    driver.press(pygame.K_1)
    assert ("PACK IS FULL" in words(driver), faults(driver)) == (True, [])
    driver.click("Undo")
    driver.click("Take nothing")
    assert (len(room(match).items), isinstance(driver.scene, Dialog)) == (2, False)


def test_bg59_a_hint_is_shown_and_sets_up_its_shot(table):
    driver, match = table("@1", [card("snoop", health=7)], weapons="ping shredder")
    driver.press(pygame.K_h)
    assert "Fire Shredder at Snoop 1." in words(driver)
    driver.press(pygame.K_RETURN)
    assert room(match).enemies == []


@pytest.mark.parametrize("text_size", [100, 150])
@pytest.mark.parametrize("first", [0, 5, 9])
def test_bg54_all_is_on_show_at_1280x720_with_eight_weapons_four_cards_and_five_enemies(table, first, text_size):
    enemies = [
        replace(one, health=one.health + 18, damage=one.damage + 8) for one in (BOX.monsters + BOX.bosses)[first:][:5]
    ]
    pack = ["restore-point", "interrupt", "goto", "patch"]
    driver, _ = table(
        "@..1.2 .H.... ..3.4 .....5",
        enemies,
        weapons=ALL_WEAPONS,
        pack=pack,
        heroes=["tunneller"],
        backups=2,
        alarms=["snoop"],
        text_size=text_size,
    )
    for expected in (
        "TUNNELLER",
        "22 / 32",
        "2 of 2 left",
        "TRACEROUTE",
        "9 left",
        "1 alarm",
        "2 Backups",
    ):
        assert expected in words(driver)
    assert all(driver.has(key) for key in ("shield", "log", "open map", "legend", ("key code", "violet", False)))
    for piece in driver.scene.focus.pieces:
        if piece.key[0] not in ("square", "map") or piece.key[1] in ((1, 0), (1, 1), (6, 6)):
            driver.point(piece.key)
            driver.wait(1)
            assert faults(driver) == [], piece.key


def test_the_map_the_legend_and_the_log_unfold_on_demand(table):
    driver, _ = table("@...1", ["dummy"])
    for key, expected in ((pygame.K_n, "Last key code"), (pygame.K_k, "You can step here")):
        assert expected not in words(driver)
        driver.press(key)
        assert expected in words(driver)
        assert faults(driver) == []
        driver.press(key)
    driver.press(pygame.K_l)
    assert "So far" in words(driver)


def test_the_legend_has_a_line_for_every_marking():
    assert set(legend.MARKINGS) == set(get_args(Marking))


def test_bg54_a_barred_action_says_why(table):
    driver, match = table("@...1", ["dummy"])
    driver.click(("square", (0, 1)))
    assert "No second move" in words(driver)
    driver.click(("square", (0, 2)))
    assert ("may move only once" in words(driver), hero(match).at) == (True, (0, 1))


def test_a_crowd_of_spawned_enemies_is_still_listed(table):
    driver, _ = table("@..1234 ...5678 ......9", ["time-bomb", "nibbler", "spammer"] * 3)
    assert (faults(driver), driver.has(("row", 9))) == ([], True)


def test_bg54_an_enemy_turn_takes_about_a_second_and_the_next_key_acts_at_once(table):
    driver, match = table(
        "@...1 ..2 ...3 4 .5", ["snoop", "nibbler", "spammer", "time-bomb", "snoop"], health=99, speed=100
    )
    telling, frame = [], driver.step
    driver.step = lambda seconds: (telling.append(driver.scene.telling), frame(seconds))[1]
    driver.press(pygame.K_e)
    assert 0.7 < sum(telling) / 60 < 1.4
    driver.wait(1)
    for _ in range(2):
        driver.post(pygame.KEYDOWN, key=pygame.K_e)
        driver.post(pygame.KEYUP, key=pygame.K_e)
        driver.loop.frame(1 / 60)
    assert room(match).round == 4


@pytest.mark.parametrize(
    ("choose", "sounds"),
    [(("enemy", 1), ["ping", "hit"]), (("square", (0, 1)), ["step"]), ("second", ["bite", "hurt", "scuttle"])],
)
def test_each_shot_hit_and_step_moves_and_sounds(table, choose, sounds):
    driver, _ = table("@..1 ... ...2", [card("snoop", health=9), "nibbler"], speed=100, size=(960, 540))
    heard, frames, frame = [], set(), driver.step
    driver.point(choose)
    driver.loop.stage.speaker.play = lambda name, now: heard.append(name)
    driver.step = lambda seconds: (frames.add(hash(pixels(driver))), frame(seconds))[1]
    driver.click(choose)
    assert [name.removeprefix("begloomed/") for name in heard if name.startswith("begloomed/")] == sounds
    assert len(frames) > 8


def test_a_room_is_dealt_piece_by_piece(drive):
    driver, heard = drive(crawl_until(1, lambda run: True), (960, 540), animation_speed=100), []
    driver.loop.stage.speaker.play = lambda name, now: heard.append(name)
    driver.press(pygame.K_RETURN)
    assert (heard[0], heard.count("table/token")) == ("begloomed/door", 13)


def test_hidden_cards_do_not_show_in_the_pixels(drive):
    seen = []
    for order in (1, -1):
        host = crawl_until(2, lambda run: run.room.round == 2)
        state = host.match.state
        state.hidden.damage = state.hidden.damage[::order]
        state.visit = replace(state.visit, alarm=state.visit.alarm[::order])
        driver = drive(host)
        driver.press(pygame.K_h)
        seen.append(pixels(driver))
        driver.close()
    assert seen[0] == seen[1]
