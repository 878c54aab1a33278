"""What a preview or an intent shows is what then happens."""

import pytest
from msgspec.structs import replace

import game
from game.begloomed.presenter.words import intentions
from game.begloomed.rules import forecast
from game.begloomed.rules.actions import Attack, EndTurn, Step
from game.begloomed.rules.events import Arrived, Defeated, EnemyAttacked, EnemyHurt, EnemyMoved, Fired, HeroHurt
from game.begloomed.rules.state import Phase
from game.engine.match import Match
from tests.begloomed.staging import ALL_WEAPONS, BOX, CARDS, card, crawl, do, hero, room, staged
from tests.common import of_kind


def moments(seed, hero="sysop"):
    match = game.new_match("begloomed", 1, seed, {"hero": hero})
    for _ in crawl(match, "easy", most=1100):
        now = room(match)
        if match.state.run.phase is Phase.ROOM and not (now.asking or now.aimed):
            yield match


def fork(match):
    return Match(match.rules, match.setup, match.state, [])


@pytest.mark.parametrize("seed", range(3))
def test_bg50_the_intents_are_the_enemy_turn_that_follows(seed):
    rounds = 0
    for match in moments(seed):
        if room(match).quiet:
            continue
        for step in [None, *(action for action in match.legal_actions() if isinstance(action, Step))][:3]:
            twin, shown = fork(match), forecast.after(room(match), step).room if step else room(match)
            do(twin, *filter(None, [step]))
            if EndTurn() in twin.legal_actions():
                foreseen, events = forecast.if_round_ends(shown).events, twin.apply(EndTurn())
                assert foreseen and events[: len(foreseen)] == foreseen
                assert of_kind(EnemyAttacked | EnemyMoved, events[len(foreseen) :]) == []
                rounds += 1
    assert rounds > 500


@pytest.mark.parametrize(("seed", "who"), list(enumerate(["analyst", "bouncer", "tunneller"])))
def test_bg52_a_shot_lands_within_its_preview(seed, who):
    shots = 0
    for match in moments(seed, who):
        now = room(match)
        for preview in forecast.ranked_previews(BOX, now, now.enemies[0])[::2] if now.enemies else ():
            twin, target = fork(match), now.enemies[0].number
            events = do(twin, *preview.shot.actions)
            shot = forecast.after_shot(now, preview.shot, of_kind(Fired, events)[0].card)
            assert events[: len(shot.events)] == shot.events
            hurts = [event for event in of_kind(EnemyHurt, shot.events) if event.enemy == target]
            hit = sum(hurt.amount for hurt in hurts if hurt.cause in ("shot", "slam"))
            assert preview.hits[0] <= hit <= preview.hits[1]
            assert (
                preview.recoil[0] <= sum(event.amount for event in of_kind(HeroHurt, shot.events)) <= preview.recoil[1]
            )
            assert preview.kills != (0 if shot.room.enemy(target) is None else preview.cards)
            fatal = forecast.fatal_cards(BOX, now, preview.shot)
            assert fatal != (0 if of_kind(Defeated, events) else preview.cards)
            shots += 1
    assert shots > 500


def test_bg52_the_odds_count_the_cards_that_are_left():
    now = room(staged("@..1", [card("dummy", health=4)], deck="-1 +1 x2 -1"))
    (preview,) = forecast.ranked_previews(BOX, now, now.enemies[0])
    assert (preview.hits, preview.kills, preview.cards, preview.losses) == ((2, 6), 2, 12, {1: 3})


def test_bg52_weapons_that_would_hurt_the_hero_rank_below_those_that_would_not():
    now = room(staged("@1", ["dummy"], weapons=ALL_WEAPONS))
    ranked = [
        (one.shot.weapon.card.key, one.recoil[1] > 0) for one in forecast.ranked_previews(BOX, now, now.enemies[0])
    ]
    assert ranked[:2] == [("shredder", False), ("ejector", False)]
    assert [hurts for _, hurts in ranked] == [False] * 4 + [True] * 4


def test_bg52_a_shot_that_wins_the_level_ranks_first_and_is_aimed_at_unasked():
    match = staged(
        "@.2 .34 .1.",
        [card("zero-day", health=3), *["dummy"] * 3],
        weapons="fork breakpoint ping",
        boss_key=CARDS["cyan"],
    )
    now = room(match)
    now.gear = replace(now.gear, keys=(CARDS["amber"], CARDS["violet"]))
    assert forecast.best_target(now) == 1
    assert forecast.ranked_previews(BOX, now, now.enemy(1))[0].kills == 9


def test_bg52_fork_fills_in_its_best_targets_and_spares_a_popup_beside_the_hero():
    now = room(
        staged(
            "@12..5 34....",
            ["dummy", card("dummy", armour=2), "popup", card("dummy", health=4), "dummy"],
            weapons="fork",
        )
    )
    assert forecast.shot_at(now, now.gear.weapons[0], now.enemy(2)).targets == (2, 4, 1)


def test_bg52_a_second_shot_is_fatal_if_the_enemy_turn_after_it_would_be():
    match = staged("@1", [card("snoop", health=7)], deck="0 +1 +2")
    hero(match).health = 2
    shot = forecast.shot_at(room(match), room(match).gear.weapons[0], room(match).enemy(1))
    assert forecast.fatal_cards(BOX, room(match), shot) == 0
    do(match, Attack("ping", 1))
    assert forecast.fatal_cards(BOX, room(match), shot) == 8


def test_bg53_a_path_goes_round_walls_and_enemies():
    now = room(staged("@#.. .1.. ....", ["dummy"]))
    assert forecast.path_to(now, (2, 0)) == [(0, 1), (1, 2), (2, 1), (2, 0)]
    assert forecast.path_to(now, (1, 1)) == forecast.path_to(now, (1, 0)) == []


def test_bg53_the_bells_are_the_steps_that_draw_monsters():
    now = room(staged("@.....a ......b", items=["patch", "goto"], alarms=["snoop"] * 2, quiet_steps=1))
    assert forecast.bells(now, forecast.path_to(now, (6, 0))) == [(1, 0), (3, 0)]
    rung = 0
    for match in moments(5):
        now = room(match)
        for item in now.items if now.quiet else ():
            twin, path, rang = fork(match), forecast.path_to(now, item.at), []
            for square in path:
                if not rang and Step(square) in twin.legal_actions():
                    rang += [square] * bool(of_kind(Arrived, twin.apply(Step(square))))
            assert room(twin).asking or rang == forecast.bells(now, path)[:1]
            rung += len(rang)
    assert rung > 20


def test_bg52_once_the_0_cards_are_gone_the_usual_damage_is_one_that_can_be_drawn():
    now = room(staged("@.1", [card("dummy", health=3)]))
    now.damage_left = tuple(3 * (one.plus == -1) for one in BOX.damage)
    (preview,) = forecast.ranked_previews(BOX, now, now.enemies[0])
    assert (preview.hits, preview.losses, preview.kills) == ((2, 2), {1: 2}, 0)


def test_bg52_a_burst_beside_another_hero_is_warned_of():
    now = room(staged("@.1&", [card("popup", health=1)], heroes=("mainstay", "warden")))
    (preview,) = forecast.ranked_previews(BOX, now, now.enemies[0])
    assert (preview.recoil, preview.hurts_others) == ((0, 0), True)


def test_bg50_a_mark_under_two_heroes_counts_both():
    now = room(staged("@&..1", ["time-bomb"], heroes=("mainstay", "warden")))
    now.enemies[0].mark = (0, 0), (1, 0)
    assert intentions(forecast.if_round_ends(now).events, ["Ann", "Bo"])[1].text.startswith("Blasts 2 heroes for ")
