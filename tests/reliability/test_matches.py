"""Seeded random matches at every size of table and with every option: 10,000 a game with --full."""

import pytest
from msgspec.json import decode, encode

import game
from game.engine.rng import Stream
from tests.common import GAMES
from tests.reliability.tables import any_setup
from tests.secrecy import check_log, check_table

PARTS = 4
LONGEST = 20_000
CRAWL = 250  # Begloomed is endless, so a run is cut off after this many actions.


def check_secrets(match, chance):
    seat = chance.pick([None, *range(match.setup.players)])
    check_table(match, seat, chance)
    check_log(match, seat)
    assert decode(encode(match.state), type=match.rules.state_type) == match.state


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("name", GAMES)
def test_no_match_crashes_comes_to_a_dead_end_or_leaks_a_secret(name, part, how_many):
    for number in range(how_many(3, 10_000 // PARTS)):
        chance = Stream(number, name, part)
        setup = any_setup(name, chance, levels=how_many(2, 7))
        match, bot = (
            game.new_match(name, setup.players, setup.seed, setup.options),
            game.new_bot(name, "random", number),
        )
        while not match.outcome and not (name == "begloomed" and match.actions == CRAWL):
            assert match.actions < LONGEST, setup
            seat = chance.pick(match.waiting) if chance.below(10) else chance.below(setup.players)
            actions = match.legal_actions(seat)
            assert actions or seat not in match.waiting, setup
            if name == "begloomed" and actions and chance.below(12):  # Or it would mostly concede.
                actions = [bot.choose(match.view(seat), actions)]
            if actions:
                match.apply(chance.pick(actions), seat)
            if not chance.below(40):
                check_secrets(match, chance)
                match.rules.check_states([match.state], match.log.events, setup.players)  # No sound save is refused.
