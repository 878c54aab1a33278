"""What the table says of a hint, a shot or a defeat is what the rules then do."""

import re

import pytest

import game
from game.begloomed.bots.hints import hint
from game.begloomed.presenter.words import last_blow
from game.begloomed.rules import forecast
from game.begloomed.rules.actions import Concede, EndTurn
from game.begloomed.rules.cards import WeaponCard
from game.begloomed.rules.damage import work_out
from game.begloomed.rules.events import EnemiesActed, HeroHurt
from game.begloomed.rules.forecast import Shot
from game.begloomed.rules.state import Phase
from game.begloomed.scene.hud.shot_panel import sum_of
from game.engine.match import Match
from tests.common import of_kind
from tests.screen import words, words_of
from tools.playing.begloomed import crawl_until


def fights(seed, actions):
    """The match, at each moment of a fight on level 7."""
    match, bot = game.new_match("begloomed", 1, seed, {"start": "7"}), game.new_bot("begloomed", "normal")
    while match.actions < actions:
        run = match.state.run
        if run.phase is Phase.ROOM and not (run.room.quiet or run.room.asking or run.room.aimed):
            yield match
        match.apply(bot.choose(match.view(0), match.legal_actions()))


def harm_of_following(match, deeds):
    """By the end of the round. None if a lucky card or a pickup cuts the plan short."""
    copy, events = Match(match.rules, match.setup, match.state, []), []
    for action in (action for deed in deeds for action in (deed.actions if isinstance(deed, Shot) else [deed])):
        if action not in copy.legal_actions():
            return None
        events += copy.apply(action)
    if not of_kind(EnemiesActed, events) and EndTurn() in copy.legal_actions():
        events += copy.apply(EndTurn())
    return None if copy.state.run.room.asking else sum(hurt.amount for hurt in of_kind(HeroHurt, events))


def test_following_a_hint_costs_what_it_says_self_damage_included():
    own_shots = 0
    for match in (match for seed in (3, 4) for match in fights(seed, 70)):
        run = match.state.run
        advice = hint(run, [card for card, _ in forecast.cards_left(match.rules.content, run.room)])
        least, most = re.search(r"you take (?:no damage|(\d+)(?: to (\d+))?)", advice.reason).groups()
        if (harm := harm_of_following(match, advice.deeds)) is not None:
            assert int(least or 0) <= harm <= int(most or least or 0), advice
            own_shots += "your own shot" in advice.reason
    assert own_shots


def test_a_shot_s_sum_is_the_health_that_its_target_usually_loses():
    slams = 0
    for match in fights(3, 90):
        room = match.state.run.room
        for enemy in room.enemies:
            for preview in forecast.ranked_previews(match.rules.content, room, enemy):
                working, loss = work_out(room, preview.shot.weapon, enemy, preview.usual), preview.losses[enemy.number]
                if preview.slam:
                    slams += 1
                    assert sum_of(working, preview.slam).endswith("+ 2 =")
                    assert preview.hits[0] <= working.hit + preview.slam <= preview.hits[1]
                    assert loss == min(enemy.health, working.hit + preview.slam)
    assert slams


def test_a_shot_that_usually_does_nothing_is_neither_gold_nor_best(drive):
    def only_long_shots(run):
        if run.phase is not Phase.ROOM or not forecast.ready_weapons(run.room) or any(forecast.shots(run.room)):
            return False
        box, target = game.new_match("begloomed").rules.content, run.room.enemy(forecast.best_target(run.room))
        return bool(target) and any(one.hits[1] for one in forecast.ranked_previews(box, run.room, target))

    driver = drive(crawl_until(5, only_long_shots))
    assert not driver.piece("first").choice.why_not
    assert not driver.piece("first").choice.main
    assert words_of(driver, ("hits", "ping")) == "If lucky"


def test_one_life_speaks_of_no_backups_and_names_the_killer(drive):
    host = crawl_until(3, lambda run: run.phase is Phase.ROOM, start="7", mode="one-life")
    driver = drive(host)
    assert "Backup" not in words(driver)
    while host.match.outcome is None:
        driver.scene.referee.play(EndTurn(), 0)
    driver.wait(1)
    assert re.search(r"\w+ \d+\S* (mark )?felled Sysop", words(driver))
    assert "to beat" not in words(driver)


@pytest.mark.parametrize("seed", range(4))
def test_the_last_blow_is_never_a_blow_to_an_enemy_or_a_pickup(seed):
    match, bot = game.new_match("begloomed", 1, seed, {"start": "10"}), game.new_bot("begloomed", "random")
    while match.state.run.phase is not Phase.DEFEAT:
        match.apply(bot.choose(match.view(0), [one for one in match.legal_actions() if one != Concede()]))
    amount = of_kind(HeroHurt, match.log.events)[-1].amount
    assert re.search(rf"(felled Ann with .*|Ann fired .* its) {amount}\b", last_blow(match.log.events, ["Ann"]))


def test_leaving_a_weapon_behind_asks_first(drive):
    def weapon_on_floor(run):
        lying = [item.card for item in run.room.items]
        weapon = any(isinstance(card, WeaponCard) for card in lying)
        return run.room.quiet and weapon and not any(getattr(card, "use", "") == "key" for card in lying)

    driver = drive(host := crawl_until(5, weapon_on_floor))
    for answer, phase in (("Stay", Phase.ROOM), ("Leave it", Phase.MAP)):
        driver.click("second")
        assert "You have not picked up" in words(driver)
        driver.click(answer)
        assert host.match.state.run.phase is phase
