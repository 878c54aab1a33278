"""Seeded random matches at every size of table and with every option: 10,000 a mode with --full."""

import pytest
from msgspec.json import decode, encode

import game
from game.begloomed.rules.modes import DESCENTS
from game.engine.rng import Stream
from tests.reliability.tables import any_setup
from tests.secrecy import check_log, check_table

PARTS = 10
LONGEST = 20_000
CRAWL = 250  # A crawl can be endless, so it is cut off after this many actions. A Descent is played to its end.
CRAWLS = ("standard", "one-life", "daily")
MODES = {
    "crawl": ("begloomed", {"mode": CRAWLS, "rules": ["house"]}),
    "printed-crawl": ("begloomed", {"mode": CRAWLS, "rules": ["printed"]}),
    "descent": ("begloomed", {"mode": DESCENTS}),
    "first-edition": ("awkward-guests", {"edition": ["1"]}),
    "second-edition": ("awkward-guests", {"edition": ["2"], "case": ["0", "1", "2"]}),
    "dossier": ("dossier", {"debate": ["off"]}),
    "dossier-debate": ("dossier", {"debate": ["on"], "talk": ["on"]}),
    "who-is-who": ("who-is-who", {"debate": ["off"]}),
    "who-is-who-debate": ("who-is-who", {"debate": ["on"], "talk": ["on"]}),
}


def check_secrets(match, chance):
    seat = chance.pick([None, *range(match.setup.players)])
    check_table(match, seat, chance)
    check_log(match, seat)
    assert decode(encode(match.state), type=match.rules.state_type) == match.state


def check_secrets_and_save(match, chance):
    check_secrets(match, chance)
    match.rules.check_states([match.state], match.log.events, match.setup.players)  # No sound save is refused.


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("mode", MODES)
def test_no_match_crashes_comes_to_a_dead_end_or_leaks_a_secret(mode, part, how_many):
    name, held = MODES[mode]
    for number in range(how_many(1, 10_000 // PARTS)):
        chance = Stream(number, mode, part)
        setup = any_setup(name, chance, levels=how_many(2, 7), **held)
        match, bot = (
            game.new_match(name, setup.players, setup.seed, setup.options),
            game.new_bot(name, "random", number),
        )
        while not match.outcome and not (setup.options.get("mode") in CRAWLS and match.actions == CRAWL):
            assert match.actions < LONGEST, setup
            seat = chance.pick(match.waiting) if chance.below(10) else chance.below(setup.players)
            actions = match.legal_actions(seat)
            assert actions or seat not in match.waiting, setup
            if name == "begloomed" and actions and chance.below(12):  # Or it would mostly concede.
                actions = [bot.choose(match.view(seat), actions)]
            if actions:
                match.apply(chance.pick(actions), seat)
            if not chance.below(40):
                check_secrets_and_save(match, chance)


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("part", range(PARTS))
def test_no_slip_deep_in_a_descent_crashes_it_or_spoils_its_save(part, how_many):
    """Random play dies in the first sector. Here a party plays well, with a random move now and then."""
    for number in range(how_many(int(part == 0), 500 // PARTS)):
        chance = Stream(number, "deep", part)
        setup = any_setup("begloomed", chance, mode=["descent"], danger=["0", "1", "2"])
        match = game.new_match("begloomed", setup.players, setup.seed, setup.options)
        steady, slipping = (game.new_bot("begloomed", strength, number) for strength in ("normal", "random"))
        while not match.outcome:
            assert match.actions < LONGEST, setup
            seat, bot = chance.pick(match.waiting), steady if chance.below(20) else slipping
            match.apply(bot.choose(match.view(seat), match.legal_actions(seat)), seat)
            if not chance.below(40):
                check_secrets_and_save(match, chance)
