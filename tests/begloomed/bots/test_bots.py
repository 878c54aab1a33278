from collections import Counter

import pytest

import game
from game.begloomed.bots import chores
from game.begloomed.bots.hints import hint
from game.begloomed.rules.actions import MEND, Attack, Concede, EndTurn, Flee, Heal, Leave, Overclock, Step
from game.begloomed.rules.cards import STEADY
from game.begloomed.rules.level import Laid, Level
from game.engine.contract import STRENGTHS
from tests.begloomed.staging import BOX, CARDS, card, crawl, do, hero, room, staged


def choice(match, strength, seed=0):
    return game.new_bot("begloomed", strength, seed).choose(match.view(match.to_act), match.legal_actions())


@pytest.mark.parametrize(
    ("strength", "players"), [*((s, 1) for s in STRENGTHS), ("normal", 2), ("normal", 4), ("normal", 10)]
)
def test_bg55_every_bot_finishes_a_level_and_never_flees(strength, players):
    match = game.new_match("begloomed", players, 9, {"levels": "1"})
    assert Flee() not in [action for _, action, _ in crawl(match, strength, most=20_000)]
    assert (match.outcome.side, match.outcome.winners) == ("heroes", tuple(range(players)))


def test_bg55_a_bot_heads_for_the_nearest_key_code():
    cards = tuple(Laid(0, (x, 0), 0, (1, 3), "") for x in range(8))
    assert chores.next_room(Level(1, cards, 3, (0, 5, 7), CARDS["deadlock"], 3, done=(3,))) == 4
    assert chores.next_room(Level(1, cards, 3, (1, 6, 7), CARDS["deadlock"], 3, done=(3,))) == 2


@pytest.mark.parametrize(("picture", "rounds"), [("@..1", 30), ("@..1" + "." * 9, 150)])
def test_bg55_a_bot_concedes_when_the_enemies_health_has_found_no_new_low_for_long(picture, rounds):
    match = staged(picture, [card("dummy", armour=9)])
    do(match, *[EndTurn()] * (rounds - 1))
    assert choice(match, "normal") != Concede()
    do(match, EndTurn())
    assert choice(match, "normal") == Concede()


def test_bg56_random_picks_a_kind_first_and_skips_attacks_that_would_hit_for_0():
    match = staged("...... .@.1.. ...... .....2", ["dummy", card("dummy", armour=9)])
    hero(match).health = 9
    choices = [choice(match, "random", seed) for seed in range(600)]
    assert all(160 < count < 240 for count in Counter(map(type, choices)).values())
    assert Attack("ping", 2) not in choices


def test_bg56_in_quiet_random_fetches_weapons_and_only_near_items():
    assert choice(staged("a..@......b", items=["restore-point", "fork"]), "random") == Step((4, 0))
    assert choice(staged("a..@", items=["restore-point"]), "random") == Leave()


def test_bg56_easy_plays_as_normal_but_for_one_action_in_four():
    match = staged("... .@1 ...", ["dummy"])
    strays = sum(choice(match, "easy", seed) != Attack("ping", 1) for seed in range(800))
    assert 70 < strays < 130  # A quarter are random, and half of those are the same attack.


def test_bg57_normal_heals_then_dodges_then_shoots_then_closes_in():
    match = staged("@.1 ... ...", ["scanline"], weapons="ping shredder")
    assert choice(match, "normal") == Attack("ping", 1)
    do(match, EndTurn())
    assert choice(match, "normal").to[1] == 1
    hero(match).health = 8
    assert choice(match, "normal") == Heal(MEND, 0)
    assert choice(staged("a.@...1", ["dummy"], ["fork"]), "normal") == Step((1, 0))
    assert choice(staged("..@...1", ["dummy"]), "normal") == Step((3, 0))


def test_bg57_from_the_fourth_stalled_round_normal_attacks_even_at_a_loss():
    match = staged("@1", ["dummy"], weapons="traceroute")
    assert choice(match, "normal") == EndTurn()
    room(match).stalled = 4
    assert choice(match, "normal") == Attack("traceroute", 1)


def test_bg58_hard_steps_in_to_make_a_kill_that_normal_does_not_see():
    match = staged("@.1a", [card("snoop", health=7)], ["sandbox"], weapons="ping shredder")
    hero(match).shield = 6
    assert (choice(match, "normal"), choice(match, "hard")) == (Attack("ping", 1), Step((1, 0)))


def test_bg58_hard_takes_cover_rather_than_fall():
    match = staged("@...1 .#...", [card("snoop", health=30)])
    hero(match).health, hero(match).mended = 2, True
    list(crawl(match, "hard", until=lambda run: run.room.round == 2, most=3))
    assert (hero(match).health, hero(match).at) == (2, (0, 1))


def test_bg59_worth_is_nothing_for_what_cannot_be_used_or_held():
    now = room(staged("@"))
    keys = ("fork", "amber", "restore-point", "overclock", "memory-bank", "patch", "goto", "sandbox")
    assert [chores.worth(now, CARDS[key]) for key in keys] == [12, 12, 10, 9, 9, 5, 3, 3]
    full = room(staged("@", pack=["patch"] * 4))
    full.hero.shield = 6
    assert [chores.worth(full, CARDS[key]) for key in ("patch", "goto", "sandbox")] == [0, 0, 0]


@pytest.mark.parametrize(
    ("picture", "item", "health", "action"),
    [
        ("@..a", "patch", 26, Step((1, 0))),
        ("@...a", "patch", 26, Leave()),
        ("@..a", "patch", 12, Leave()),
        ("@..........a", "amber", 5, Step((1, 0))),
    ],
)
def test_bg59_an_item_is_fetched_if_it_is_worth_the_steps_and_a_key_code_always(picture, item, health, action):
    match = staged(picture, items=[item])
    hero(match).health = health
    assert choice(match, "hard") == action


def test_bg59_a_patch_is_used_when_seven_is_missing_and_boosts_go_to_favourites():
    match = staged("@a.......b", items=["overclock", "goto"], pack=["patch"], weapons="shredder fork traceroute")
    hero(match).health = 20
    do(match, choice(match, "normal"))
    assert choice(match, "normal") == Overclock("traceroute")
    do(match, Overclock("traceroute"))
    hero(match).health = 19
    assert choice(match, "normal") == Heal("patch", 0)


def test_bg59_a_hint_gives_hards_pair_and_a_reason():
    match = staged("@.1a", [card("snoop", health=7)], ["sandbox"], weapons="ping shredder")
    hero(match).shield = 6
    given = hint(match.state.run, BOX.damage)
    assert given.advice == "Step right, then fire Shredder at Snoop 1."
    assert given.reason == "It should kill Snoop, and you take 0 to 2."
    assert hint(match.state.run, [STEADY]).reason == "It should kill Snoop, and you take no damage instead of 2."
    assert hint(staged("@..a", items=["fork"]).state.run, BOX.damage).advice == "Fetch Fork."
