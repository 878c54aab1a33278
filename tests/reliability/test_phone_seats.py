"""Random tables with phone seats, played by random taps on what each phone is sent: 200 a game with --full."""

from itertools import islice

import pytest

from game.engine.rng import Stream
from tests.common import GAMES
from tests.referee.clients import play, seated
from tests.reliability.tables import any_setup

MOMENTS = 120  # Random taps are slow to end a match, and never end an endless crawl.


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("name", GAMES)
def test_no_tap_crashes_the_table_or_moves_it_when_refused(name, how_many):
    for number in range(how_many(1, 200)):
        chance = Stream(number, name, "phones")
        setup = any_setup(name, chance, levels=2)
        seats = ["phone", *(chance.pick(["phone", "human", "easy"]) for _ in range(setup.players - 1))]
        referee = seated(name, ",".join(chance.shuffled(seats)), setup.seed, **setup.options)
        list(islice(play(referee, chance), MOMENTS))
        assert referee.host.match.actions > 0, setup
