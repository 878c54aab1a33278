"""What each perk, mod, ability and Gloom does. Dummies have 30 Health, heroes 20, and Ping hits for 3."""

import shutil

import pytest
from msgspec.structs import replace

from game.begloomed.box import load_cards
from game.begloomed.descent_box import FOLDER, read_descent
from game.begloomed.rules.abilities import aims
from game.begloomed.rules.actions import Aim, Attack, EndTurn, Heal, Step, UseAbility
from game.begloomed.rules.events import Routed, Transformed
from game.begloomed.rules.traits import RELEASE_1, Traits
from game.engine.errors import BadFile, IllegalAction
from tests.begloomed.staging import CARDS, MORE, card, descending, do, healths, hero, places, room

D = card("dummy", traits=Traits(rooted=1))
WEAK = card("dummy", health=2, traits=Traits(rooted=1))
GUN = card("snoop", health=30, damage=4, traits=Traits(rooted=1))
PING, EJECT, END = Attack("ping", 1), Attack("ejector", 1), EndTurn()


@pytest.mark.parametrize(
    ("picture", "enemies", "gear", "actions", "left"),
    [
        ("@1#2", [D, D], "ejector crumple-zone", [EJECT], [21, 30]),
        ("@12.", [D, D], "ejector domino", [EJECT], [23, 27]),
        ("@1.#2", [D, D], "ejector long-arm", [EJECT], [23, 30]),
        ("@1#2", [D, D], "ping piston", [PING], [25, 30]),
        ("@1#2", [D, D], "ejector whiplash sucker-punch", [EJECT, PING], [17, 30]),
        ("@1..2", [D, D], "ping thermite", [PING, END, END, END], [24, 30]),
        ("@1..2", [D, D], "ping pilot-light smoulder", [PING, END, END, END], [24, 30]),
        ("@1..2", [D, D], "ping pilot-light kindling", [PING, END, PING], [23, 30]),
        ("@1..2", [D, D], "ping thermite kindling", [PING, END, PING], [20, 30]),
        ("@1.2.3", [card("dummy", health=4), D, D], "ping thermite wildfire", [PING, END, END], [27, 30]),
        ("@1.2.3", [WEAK, WEAK, D], "ping daisy-chain", [PING], [28]),
        ("@1.2.3", [WEAK, D, D], "ping overflow", [PING], [29, 30]),
        ("@1.2.3", [card("dummy", health=4), D, D], "ping garbage-collector", [PING], [30, 30]),
        ("@12.3", [WEAK, D, D], "ping fragmentation shaped-charge", [PING], [24, 30]),
        ("@1.2", [D, D], "ping arc-coil", [PING], [27, 28]),
        ("@1.2", [D, D], "ping splitter", [Aim(2), PING], [27, 27]),
        ("@l1.2", [D, D], "ping trick-shot carom", [PING], [25, 27]),
        ("@H1.2", [D, D], "ping curveball", [PING], [26, 30]),
        ("@...1.2", [D, D], "ping long-barrel long-lens", [PING], [25, 30]),
        ("@1.2#3", [D, D, D], "ping needle", [PING], [27, 27, 30]),
        ("@1..2", [D, D], "ping first-strike", [PING, PING], [22, 30]),
        ("@1..2", [D, D], "ping double-tap", [PING, PING], [22, 30]),
        ("@1..2", [D, D], "ping tracer", [PING, PING], [22, 30]),
        ("@1..2", [D, D], "ping deflector battery", [PING, PING], [22, 30]),
        ("@..1.2", [GUN, D], "ping barbed-wire", [END], [28, 30]),
        ("@.1.2", [D, D], "ping run-and-gun static-charge", [Step((1, 0)), PING], [22, 30]),
        ("@1..2", [D, D], "shredder hair-trigger", [Attack("shredder", 1)] * 2, [16, 30]),
        ("@12.3", [D, D, D], "ping shrapnel", [PING], [27, 27, 30]),
        ("@1..2", [card("dummy", armour=2), D], "ping heavy-rounds", [PING], [26, 30]),
        ("@1.2", [D, "router"], "ping", [PING], [28, 7]),
        ("@..1.2", [D, D], "grapple", [Attack("grapple", 1)], [27, 30]),
        ("@1..2", [D, "stoker"], "ping", [PING, END], [30, 8]),
    ],
)
def test_bg62_traits_change_what_a_shot_does_and_combine(picture, enemies, gear, actions, left):
    weapon, *perks = gear.split()
    match = descending(picture, enemies, weapons=" ".join(dict.fromkeys([weapon, "ping"])), perks=" ".join(perks))
    do(match, *actions)
    assert healths(match) == left


@pytest.mark.parametrize(
    ("picture", "perks", "actions", "health"),
    [
        ("@..1.2", "", [END], 16),
        ("@l.1.2", "dug-in", [END], 19),
        ("@..1.2", "packet-loss", [Step((1, 0)), END], 17),
        ("@..1.2", "thermite smoke-screen", [PING, END], 18),
        ("@..1.2", "idle-cycles", [END], 18),
        ("@..1.2", "hotfix", [END, Heal("mend", 0)], 20),
        ("@..1.2", "ecc-memory", [END], 22),
        ("@..1.2", "memory-leak", [END], 12),
    ],
)
def test_defensive_perks_change_what_a_hero_loses(picture, perks, actions, health):
    match = descending(picture, [GUN, D], perks=perks)
    do(match, *actions)
    assert hero(match).health == health


def test_bg68_burn_adds_up_to_six_and_expose_lasts_one_shot():
    match = descending("@1..2", [D, D], perks="pilot-light smoulder", mods="thermite tracer")
    do(match, PING, PING, PING)
    assert (room(match).enemies[0].burn, room(match).enemies[0].exposed, healths(match)[0]) == (
        6,
        2,
        30 - 3 - 5 - 6 - 5,
    )


def test_a_kill_refunds_one_action_a_round():
    match = descending("@123.45", [WEAK, WEAK, WEAK, D, D], weapons="ping shredder", perks="tail-call")
    do(match, Attack("shredder", 1), Attack("ping", 2))
    assert room(match).round == 1
    do(match, Attack("ping", 3))
    assert room(match).round == 2


def test_a_hit_over_cover_gives_a_step_even_after_both_actions_and_hyperthread_a_second_move():
    match = descending("@l1.2 .....", [D, D], perks="rebound hyperthread")
    do(match, PING, PING, Step((0, 1)))
    with pytest.raises(IllegalAction):
        do(match, Step((1, 1)))
    do(match, END, Step((1, 1)), Step((2, 1)))
    assert hero(match).at == (2, 1)


def test_a_push_sets_off_a_mark_against_the_glooms_alone():
    match = descending("@1.. 2... ....", [card("time-bomb", health=30), D], weapons="ejector", perks="tripwire")
    do(match, END, EJECT)
    assert (healths(match), hero(match).health, room(match).enemies[0].mark) == ([21, 25], 20, ())


def test_killing_brood_restores_no_health():
    match = descending("@1...2 .....3", ["fork-bomb", D, D], weapons="shredder leech ping")
    hero(match).health = 10
    do(match, Attack("shredder", 1), Attack("leech", 4))
    assert (len(healths(match)), hero(match).health) == (3, 10)


@pytest.mark.parametrize(
    ("who", "actions", "shows"),
    [
        ("sysop", [PING, UseAbility(), PING, PING], lambda m: healths(m)[0] == 21),
        ("warden", [UseAbility()], lambda m: hero(m).shield == 3),
        ("courier", [UseAbility((3, 1))], lambda m: (hero(m).at, hero(m).spent) == ((3, 1), ())),
        ("scout", [UseAbility(), PING], lambda m: healths(m)[0] == 25),
        ("bouncer", [UseAbility()], lambda m: (healths(m)[0], places(m)[0]) == (28, (3, 0))),
        ("analyst", [UseAbility(), PING, PING], lambda m: healths(m)[0] == 21),
        ("medic", [UseAbility()], lambda m: hero(m).health == 12),
        ("tunneller", [UseAbility((3, 0)), PING], lambda m: healths(m)[0] == 22),
        ("collector", [UseAbility((2, 0))], lambda m: (hero(m).at, places(m)[0]) == ((2, 0), (0, 0))),
        ("mainstay", [UseAbility()], lambda m: [one.stunned for one in room(m).enemies] == [True, False]),
    ],
)
def test_bg70_each_hero_has_an_ability_that_works_once_a_room_for_no_action(who, actions, shows):
    match = descending("@.1...2 .......", [D, D], hero=who)
    hero(match).health = 10
    do(match, *actions)
    assert shows(match)
    assert not any(isinstance(action, UseAbility) for action in match.legal_actions())


def test_a_capacitor_is_not_planted_on_a_fallen_hero():
    """A save with a hero inside one would be refused."""
    here = room(descending("@.....1 .......", [D], hero="tunneller"))
    assert (2, 1) in aims(here)
    here.heroes.append(replace(here.hero, at=(2, 1), health=0))
    assert (2, 1) not in aims(here)


def test_glooms_steal_blink_rage_and_take_two_steps():
    match = descending("@1.2... ......3 4......", ["hoarder", "glitch", "cookie", "daemon"])
    do(match, Attack("ping", 2), Attack("ping", 4))
    assert (room(match).gear.bits, places(match)[2][0], room(match).enemies[3].card.damage) == (16, 4, 3)
    assert places(match)[1][0] > 3


def test_bg75_the_last_ordinary_gloom_acts_once_more_and_runs_but_an_elite_stays():
    for enemy, runs in ((GUN, True), (card("snoop", damage=4, elite=True), False)):
        match = descending("@..1 a...", [enemy], items=["patch"], wave=(D,), alarms=1)
        events = do(match, END)
        assert (Routed(1) in events, room(match).quiet, hero(match).health) == (runs, runs, 16)


@pytest.mark.parametrize("sector", MORE.sectors, ids=lambda one: one.key)
def test_bg76_every_boss_changes_its_ways_at_half_health(sector):
    boss = sector.boss
    match = descending("@1... .....", [boss], weapons="shredder")
    room(match).enemies[0].health = boss.health // 2 + 1
    assert Transformed(1, boss.second) in do(match, Attack("shredder", 1))
    assert room(match).enemies[0].card.traits != boss.traits


def test_the_box_is_as_full_as_promised():
    perks = [one for one in MORE.perks if one.kind != "curse"]
    assert (len(MORE.weapons), len(perks), len({one.build for one in perks} - {""}), len(MORE.events)) == (
        20,
        54,
        8,
        14,
    )
    assert len({one.weapon for one in MORE.heroes}) == len({one.ability.key for one in MORE.heroes}) == 10


def test_the_printed_cards_have_the_traits_that_release_1_knew_by_key():
    assert {key: one.traits for key, one in CARDS.items() if one.traits != Traits()} == RELEASE_1


NEW = """
[[monsters]]
key = "moth"
name = "Gnat"
sector = "cache"
health = 2
damage = 1
range = 1
traits = { swift = 2 }
"""


def with_entry(folder, entry):
    shutil.copytree(FOLDER, folder, dirs_exist_ok=True)
    with (folder / "monsters.toml").open("a", encoding="utf-8") as file:
        file.write(entry)
    return read_descent(load_cards(), folder)


def test_a_new_monster_is_an_entry_and_a_picture(tmp_path):
    assert "Gnat" in [one.name for one in with_entry(tmp_path, NEW).sectors[0].monsters]


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("swift", "quick", "moth: .*quick.*traits"),
        ("health = 2", 'health = "2"', "moth: .*health"),
        ("health = 2", "health = 0", "moth: health"),
        ('"cache"', '"attic"', "moth: sector"),
        ('"moth"', '"gnat"', "gnat: its key needs a picture"),
        ("range = 1", 'range = 1\nbrood = "egg"', "moth: brood"),
        ("range = 1", "range = ", "line"),
    ],
)
def test_a_bad_entry_is_refused_by_file_and_field(tmp_path, old, new, named):
    with pytest.raises(BadFile, match=f"monsters.toml: .*{named}"):
        with_entry(tmp_path, NEW.replace(old, new))
