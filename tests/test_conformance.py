"""One suite for every game in the catalog, at every player count, on seeded play."""

import pickle
from functools import cache

import pytest
from msgspec.json import decode, encode

from game import IllegalAction, catalog
from game.engine.contract import STRENGTHS
from game.engine.match import deal_match
from game.engine.options import read_options
from game.engine.rng import Stream
from tests.high_card import HIGH_CARD
from tests.kits import KITS
from tests.secrecy import check_log, check_table

ENTRIES = [*catalog.GAMES, HIGH_CARD]
TABLES = [pytest.param(e, n, id=f"{e.rules.name}-{n}") for e in ENTRIES for n in e.rules.players]
STEPS = 260


def deal(entry, players, seed):
    kit = KITS[entry.rules.name]
    options = read_options(entry.rules.options, kit.options | (kit.variant if seed & 2 else {}))
    return deal_match(entry.rules(entry.content(options)), players, seed, options)


@cache
def script(entry, players, seed):
    """Half the seeds lean on a bot, so that play gets somewhere."""
    match, chance, bot, steps = deal(entry, players, seed), Stream(seed, "test"), entry.bot("normal", seed), []
    for _ in range(STEPS):
        if match.outcome:
            break
        seat = chance.pick(match.waiting) if chance.below(4) else chance.below(players)
        actions = match.legal_actions(seat)
        if seed % 2 and seat == match.to_act and chance.below(12):
            actions = [bot.choose(match.view(seat), match.legal_actions())]
        if actions:
            steps.append((chance.pick(actions), seat))
            match.apply(*steps[-1])
    return steps


def play(entry, players, seed):
    """Gives the match before each action."""
    match = deal(entry, players, seed)
    for action, seat in script(entry, players, seed):
        yield match, action, seat
        match.apply(action, seat)


def seeds(players):
    return range(4 if players <= 8 else 2)


@pytest.mark.parametrize(("entry", "players"), TABLES)
def test_a_move_always_exists_cards_are_conserved_and_the_state_survives_encoding(entry, players):
    count = KITS[entry.rules.name].cards
    for seed in seeds(players):
        first = deal(entry, players, seed)
        cards = count(first.rules.content, first.state)
        assert decode(encode(first.rules.content), type=entry.rules.content_type) == first.rules.content
        for match, action, _ in play(entry, players, seed):
            assert all(match.rules.moves(match.state, seat) for seat in match.waiting)
            assert count(match.rules.content, match.state) == cards
            if match.actions % 10 == 0:
                match.rules.check_states([match.state], match.log.events, players)  # No sound save is refused.
            assert decode(encode(match.state), type=entry.rules.state_type) == match.state
            assert decode(encode(action), type=entry.rules.action_type) == action
            recent = match.log.events[-20:]
            assert decode(encode(recent), type=list[entry.rules.event_type]) == recent


@pytest.mark.parametrize(("entry", "players"), TABLES)
def test_just_the_listed_actions_are_allowed_and_a_refusal_changes_nothing(entry, players):
    refused = 0
    for seed in seeds(players):
        met, chance = [], Stream(seed, "illegal")
        for match, _, seat in play(entry, players, seed):
            legal = match.legal_actions(seat)
            met += legal
            state, frozen, logged = match.state, encode(match.state), len(match.log.events)
            for action in (chance.pick(met) for _ in range(6)):
                other = chance.pick([seat, seat, chance.below(players)])
                if action in match.legal_actions(other):
                    match.rules.apply(state, action, other)
                    continue
                with pytest.raises(IllegalAction, match=r"^[A-Z].*\.$"):
                    match.apply(action, other)
                refused += 1
            assert (encode(match.state), len(match.log.events)) == (frozen, logged)
    assert refused


@pytest.mark.parametrize(("entry", "players"), TABLES)
def test_the_same_seed_and_actions_give_the_same_match(entry, players):
    for seed in seeds(players):
        twin = deal(entry, players, seed)
        for match, action, seat in play(entry, players, seed):
            assert (twin.state, twin.log.events[-5:]) == (match.state, match.log.events[-5:])
            waiting = twin.waiting
            aside = action in twin.rules.asides(twin.state, seat)
            twin.apply(action, seat)
            assert not aside or twin.waiting == waiting
    assert deal(entry, players, 0).state != deal(entry, players, 1).state


@pytest.mark.parametrize(("entry", "players"), TABLES)
def test_redealing_what_a_seat_cannot_see_leaves_its_view_and_actions_the_same(entry, players):
    changed = 0
    for seed in seeds(players):
        chance = Stream(seed, "redeal")
        for match, _, _ in play(entry, players, seed):
            seat = chance.pick([None, *range(players)])
            changed += check_table(match, seat, chance)
        for seat in (None, *range(players)):
            check_log(match, seat)
    assert changed, "the redeal never changed anything, so this proves nothing"


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.rules.name)
def test_a_bot_gives_a_legal_move_that_depends_only_on_its_seed_and_the_view(entry, strength):
    for players in entry.rules.players[:2]:
        bot = entry.bot(strength, 5)
        for match, _, _ in play(entry, players, seed=players):
            view, actions = match.view(match.to_act), match.legal_actions()
            choice = bot.choose(view, actions)
            assert choice in actions
            assert entry.bot(strength, 5).choose(pickle.loads(pickle.dumps(view)), actions) == choice


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.rules.name)
def test_no_view_holds_the_seed(entry):
    seed = 987_654_321_987
    for match, _, seat in play(entry, entry.rules.players[0], seed):
        view = match.view(seat)
        assert str(seed).encode() not in encode([view.table, view.events[-9:]])
