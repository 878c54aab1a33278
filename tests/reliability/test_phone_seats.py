"""Random tables with phone seats, played by random taps on what each phone is sent: 10,000 a game with --full."""

import pytest

from game.engine.rng import Stream
from tests.common import GAMES
from tests.referee.clients import over_the_wire, seated, tap
from tests.reliability.tables import any_setup

PARTS = 10
TAPS = 150  # Random taps are slow to end a match, and never end an endless crawl.


def tap_away(referee, chance):
    """The tap is mostly from a seat that is waited for. Now and then it is on a prompt that was read earlier."""
    match, people, last_read = referee.host.match, referee.company.people, {}
    for moment in range(TAPS):
        referee.tick(moment)
        if match.outcome:
            return
        waited_for = [seat for seat in match.waiting if seat in people]
        seat = chance.pick(waited_for if waited_for and chance.below(6) else people)
        if seat not in last_read or chance.below(10):
            last_read[seat] = over_the_wire(referee, seat)
        tap(referee, last_read[seat], chance)


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("name", GAMES)
def test_no_tap_crashes_the_table_or_moves_it_when_refused(name, part, how_many):
    for number in range(how_many(1, 10_000 // PARTS)):
        chance = Stream(number, name, "phones", part)
        setup = any_setup(name, chance, levels=how_many(2, 7))
        seats = ["phone", *(chance.pick(["phone", "human", "easy"]) for _ in range(setup.players - 1))]
        referee = seated(name, ",".join(chance.shuffled(seats)), setup.seed, **setup.options)
        tap_away(referee, chance)
        assert referee.host.match.actions > 0, setup
