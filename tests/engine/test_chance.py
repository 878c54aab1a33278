from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from game.engine.rng import SEEDS, Stream

seeds = st.integers(0, SEEDS - 1)


def test_the_generator_is_splitmix64():
    stream = Stream(0)
    stream._state = 1234567  # The state from which its author's reference values start.
    assert [stream.below(SEEDS) for _ in range(3)] == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_a_pinned_seed_gives_a_pinned_shuffle():
    assert Stream(7, "deal").shuffled(range(10)) == [4, 5, 6, 9, 1, 3, 8, 7, 0, 2]


@given(seeds, st.lists(st.integers()))
def test_a_shuffle_loses_no_card(seed, cards):
    assert sorted(Stream(seed, "deal").shuffled(cards)) == sorted(cards)


@given(seeds)
def test_streams_with_other_names_differ(seed):
    assert Stream(seed, 1, 23).below(SEEDS) != Stream(seed, 12, 3).below(SEEDS)


def test_every_order_of_three_cards_is_about_as_likely():
    orders = Counter(tuple(Stream(seed).shuffled("abc")) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
