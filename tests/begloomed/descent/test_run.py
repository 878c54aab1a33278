"""A whole Descent: its map, its choices, its lives and its end."""

import msgspec
import pytest
from msgspec.structs import replace

import game
from game import catalog
from game.begloomed.rules import legal
from game.begloomed.rules.actions import Attack, Concede, EndTurn, Leave, Pick, Step, TryAgain
from game.begloomed.rules.descent.dilemmas import Dealer
from game.begloomed.rules.descent.monsters import Muster
from game.begloomed.rules.descent_state import WALK_AWAY, Dilemma, Gain, Option
from game.begloomed.rules.events import Arrived, Sighted
from game.begloomed.rules.state import Phase
from game.begloomed.rules.traits import Traits
from game.engine.errors import BadSetup, IllegalAction
from game.engine.rng import Stream
from game.engine.seating import read_seats
from game.storage.host import Host
from tests.begloomed.staging import DESCENT, MORE, card, crawl, descending, do, hero, room

D = card("dummy", traits=Traits(rooted=1))


def new(seed=1, heroes=1, **options):
    return game.new_match("begloomed", heroes, seed, DESCENT | options)


def descent(match):
    return match.state.run.descent


def asked(match, deal):
    run = match.state.run
    dilemma = deal if isinstance(deal, Dilemma) else deal(Dealer(MORE, run.descent, run.room, Stream(5)))
    run.phase, run.descent = Phase.DILEMMA, replace(run.descent, dilemmas=(dilemma,))
    return dilemma


def mighty(match):
    here = room(match)
    here.gear = replace(here.gear, traits=Traits(power=30, max_health=60, curve=1, reach=4))
    for one in here.heroes:
        one.health = here.max_health(one)
    return match


@pytest.mark.parametrize(("seed", "heroes"), [(1, 1), (2, 2), (3, 4), (4, 1)])
def test_bg72_a_run_is_the_cache_two_chosen_sectors_and_the_core_and_can_be_won(seed, heroes):
    match = mighty(new(seed, heroes))
    offers = [
        run.descent.dilemmas[0].options
        for run, _, _ in crawl(match)
        if run.descent.dilemmas[:1] and run.descent.dilemmas[0].kind == "firewall"
    ]
    sectors = descent(match).sectors
    assert (match.outcome.side, sectors[0], sectors[-1], len(set(sectors))) == ("heroes", "cache", "core", 4)
    assert [len(options) for options in offers] == [2, 2, 1]
    assert 18 <= sum(map(len, descent(match).route)) <= 23


@pytest.mark.parametrize("heroes", [2, 3, 4])
def test_bg72_glooms_hit_a_party_harder_with_each_sector(heroes):
    def hit(depth, party):
        muster = Muster(MORE, replace(MORE.sectors[0], monsters=(D,)), depth, party, descent(new()).twists)
        return muster.wave(Stream(1))[0].damage

    assert [hit(depth, heroes) - hit(depth, 1) for depth in range(4)] == [1, 2, 3, 4]


@pytest.mark.parametrize("seed", range(25))
def test_bg73_any_route_reaches_the_boss_in_time_and_none_takes_in_every_card(seed):
    run, chance = new(seed).state.run, Stream(seed)
    assert (len(run.level.cards), {site.kind for site in run.descent.sites} >= {"shop", "rest", "event", "elite"}) == (
        9,
        True,
    )
    while doors := [door for door in legal.doors(run) if door != run.level.boss_room]:
        door = chance.pick(doors)
        run.level = replace(run.level, done=(*run.level.done, door), entered=(*run.level.entered, door))
        run.descent = replace(run.descent, time=run.descent.time - 1)
    assert (legal.doors(run), run.descent.time, len(run.level.done)) == ([run.level.boss_room], 1, 5)


def test_bg71_a_key_room_gives_its_key_and_one_of_three_and_a_fifth_weapon_makes_you_leave_one():
    match = descending("@1..", [card("dummy", health=1)], weapons="ping fork shredder ejector")
    do(match, Attack("ping", 1))
    offered = [option.gain.perk for option in descent(match).dilemmas[0].options if option != WALK_AWAY]
    assert (len(room(match).gear.keys), len(set(offered)), match.undos) == (1, 3, [])
    new_weapon = asked(match, Dealer.weapons).options[0].gain.weapon
    do(match, Pick(0), Pick(1))
    assert [one.card.key for one in room(match).gear.weapons] == ["ping", "shredder", "ejector", new_weapon.key]


def test_a_perk_that_needs_a_trait_is_offered_only_to_a_party_that_has_it():
    def offered(who):
        run = new(hero=who).state.run
        deals = (Dealer(MORE, run.descent, run.room, Stream(seed)).perks() for seed in range(150))
        return {option.gain.perk.needs for deal in deals for option in deal.options if option.gain.perk}

    assert (offered("sysop"), offered("scout")) == ({"", "push"}, {""})


def test_bg74_in_the_dark_no_view_or_event_holds_what_is_out_of_sight():
    def seen(picture):
        match = descending(picture, [D, "nibbler"], items=["patch"], dark=True)
        return match, msgspec.json.encode(
            [match.view(0).table.run.room, do(match, EndTurn()) and match.view(0).events[2:]]
        )

    (match, one), (_, other) = seen("@1#....2 ..#....a ..#..... ........"), seen("@1#...a. ..#..... ..#....2 ........")
    assert (match.view(0).table.run.room.unseen, b"patch" in one, b'"enemy":2' in one) == (1, False, False)
    assert one == other
    events = [event for _ in range(8) for event in do(match, EndTurn()) if event.seen_by is None]
    assert next(type(event) for event in events if getattr(event, "enemy", 0) == 2) is Sighted


def test_a_step_that_reveals_an_enemy_cannot_be_undone_and_a_beacon_shows_what_is_near_it():
    match = descending("@#.1 .... .... #### 2*..", [D, D], dark=True)
    assert [one.number for one in match.view(0).table.run.room.enemies] == [2]
    do(match, Step((1, 1)))
    assert (len(match.view(0).table.run.room.enemies), match.undos) == (2, [])


def test_bg77_the_fourth_quiet_step_brings_one_wave_and_beating_it_wins_all_the_loot():
    wave = (card("dummy", health=1),) * 2
    match = descending(
        "@1......a ........b", [wave[0]], items=["bit-cache", "patch"], wave=wave, alarms=1, weapons="ping"
    )
    do(match, Attack("ping", 1), Step((1, 0)), Step((2, 0)), Step((3, 0)))
    assert (Leave() in match.legal_actions(), room(match).gear.bits) == (True, 20)
    assert sum(isinstance(event, Arrived) for event in do(match, Step((4, 0)))) == 2
    list(crawl(match, until=lambda run: run.phase is Phase.DILEMMA))
    assert (room(match).gear.bits, len(room(match).gear.pack)) == (35, 1)


def test_bg78_a_defeat_spends_a_life_and_gives_nothing_and_the_last_ends_the_run():
    match = descending("@a.1 ...2", [D, D], items=["bit-cache"])
    for lives in (2, 1):
        do(match, Step((1, 0)), Concede(), TryAgain())
        assert (descent(match).lives, room(match).gear.bits, room(match).backups) == (lives, 20, 0)
    do(match, Concede())
    assert (match.outcome.winners, match.state.run.ending) == ((), "fell")


def test_waiting_cannot_go_on_for_ever_and_shield_from_it_does_not_last():
    match = descending("@1.2", [card("dummy", health=1)] * 2, perks="idle-cycles")
    stalled = descending("@1.2", [D, D], perks="idle-cycles")
    do(match, EndTurn(), Attack("ping", 1), Attack("ping", 2))
    do(stalled, *[EndTurn()] * 31)
    assert (hero(match).shield, stalled.state.run.phase) == (0, Phase.DEFEAT)


def test_bg79_a_shop_sells_each_thing_once_for_bits_and_a_rest_heals_or_upgrades():
    match = new()
    hero(match).health = 5
    stock = asked(match, Dealer.shop).options
    with pytest.raises(IllegalAction, match="45 bits, and you have 20"):
        do(match, Pick(0))
    do(match, Pick(len(stock) - 2))
    assert (hero(match).health, room(match).gear.bits, match.legal_actions()) == (13, 0, [Pick(len(stock) - 2)])
    asked(match, Dealer.rest)
    do(match, Pick(0))
    assert (hero(match).health, match.state.run.phase) == (22, Phase.MAP)


@pytest.mark.parametrize("event", MORE.events, ids=lambda one: one.key)
def test_bg80_every_answer_to_an_event_has_a_price_or_a_risk_and_can_be_taken(event):
    for place, answer in enumerate(event.answers):
        worst = answer.otherwise if answer.odds < 100 else answer.terms
        assert worst.curse or worst.lose or min(worst.health, worst.max_health, worst.bits, worst.lives, worst.time) < 0
        match = new()
        asked(match, Dilemma("perk", (Option(Gain(perk=MORE.perks[0], bits=80, health=-1)),)))
        do(match, Pick(0))
        run = match.state.run
        run.descent = replace(run.descent, events_met=tuple(one.key for one in MORE.events if one != event))
        assert asked(match, Dealer.event).options[place].answer == place
        do(match, Pick(place))
        match.rules.check_states([match.state], [], 1)


def test_bg81_each_danger_adds_one_twist_to_those_before():
    twists = [descent(new(danger=str(danger))).twists for danger in range(11)]
    assert len(set(twists)) == 11
    easy, hard = new(), new(danger="10")
    assert (descent(hard).lives, hero(hard).health, hero(easy).health) == (2, 20, 22)
    assert hard.state.run.level.boss.health > easy.state.run.level.boss.health


@pytest.mark.parametrize(
    ("heroes", "options", "cause"),
    [
        (5, DESCENT, "1 to 4 heroes"),
        (1, {"danger": "3"}, "mode=descent"),
        (1, DESCENT | {"rules": "printed"}, "no Descent"),
    ],
)
def test_options_that_do_not_go_together_are_refused(heroes, options, cause):
    with pytest.raises(BadSetup, match=cause):
        game.new_match("begloomed", heroes, 1, options)


@pytest.mark.parametrize("seed", range(12))
def test_bg83_random_play_always_reaches_an_end_through_sound_states(seed):
    match, chance = new(seed, 1 + seed % 4, danger=str(seed % 11)), Stream(seed)
    for count, _ in enumerate(crawl(mighty(match) if seed % 2 else match, "random", most=20_000)):
        if count % 40 == 0:
            match.rules.check_states([match.state], match.log.events, 1 + seed % 4)
    assert match.outcome
    match = new(seed)
    while not match.outcome:
        do(match, chance.pick(match.legal_actions()))


def test_a_descent_is_saved_and_resumed_in_every_phase():
    host, bot, met = Host.begin(mighty(new(2)), read_seats("human")), game.new_bot("begloomed"), set()
    while not host.match.outcome:
        host.play(bot.choose(host.match.view(0), host.match.legal_actions()), 0)
        run = host.match.state.run
        if (moment := (run.phase, run.room.dark, *(one.kind for one in run.descent.dilemmas[:1]))) not in met:
            met.add(moment)
            resumed = Host.resume(host.path, catalog.find_rules)
            assert (resumed.match.state, resumed.match.view(0).events) == (host.match.state, host.match.view(0).events)
            resumed.close()
    assert len(met) > 7
