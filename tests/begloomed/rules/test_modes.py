"""BG-46 and BG-48: the modes, and what a run comes to."""

from datetime import UTC, datetime

import pytest

import game
from game.begloomed.rules.actions import Attack, Concede, Enter, Retire, Upgrade
from game.begloomed.rules.events import Died, EnemiesActed
from game.begloomed.rules.state import Phase
from game.engine.contract import Outcome
from tests.begloomed.staging import crawl, do, played_until
from tests.common import of_kind


def dealt(players=1, seed=1, **options):
    return game.new_match("begloomed", players, seed, options)


@pytest.mark.parametrize(
    ("mode", "phase", "outcome"),
    [("standard", Phase.DEFEAT, None), ("one-life", Phase.OVER, Outcome(None, (), ("heroes",)))],
)
def test_bg46_a_defeat_resets_the_room_or_ends_a_run_with_one_life(mode, phase, outcome):
    match = dealt(mode=mode)
    do(match, Enter(match.state.run.level.start), Concede())
    assert (match.state.run.phase, match.outcome) == (phase, outcome)


@pytest.mark.parametrize("level", [4, 7, 12])
def test_bg46_a_deep_start_has_every_weapon_six_health_and_an_upgrade_for_each_level_skipped(level):
    match = dealt(start=str(level))
    while match.state.run.phase is Phase.FIREWALL:
        assert all(isinstance(action, Upgrade) for action in match.legal_actions())
        match.apply(match.legal_actions()[0])
    run = match.state.run
    upgrades = [weapon.upgrades for weapon in run.room.gear.weapons]
    assert (run.level.number, run.room.hero.health, run.score) == (level, 20 + 6, 0)
    assert (len(upgrades), sum(upgrades), max(upgrades) - min(upgrades)) == (8, level - 1, 1)


def test_bg46_the_daily_is_level_6_with_one_life_from_the_utc_date_whatever_else_is_asked():
    before = datetime.now(UTC)
    plain, odd = dealt(seed=None, mode="daily"), dealt(seed=None, mode="daily", hero="scout", start="7", rooms="mixed")
    days = {int(f"{day:%Y%m%d}") for day in (before, datetime.now(UTC))}
    assert plain.setup.seed in days
    assert len(days) > 1 or plain.state == odd.state
    assert (plain.state.run.level.number, plain.state.run.levels_left, odd.rules.content.rooms) == (6, 1, ())
    assert len({dealt(seed=20260101 + day, mode="daily").state.run.room.hero.card for day in range(30)}) > 5
    with pytest.raises(game.BadSetup, match="one hero alone"):
        dealt(2, mode="daily")


def test_bg5_each_seat_may_name_its_hero_and_the_rest_take_the_next_that_is_free():
    heroes = dealt(4, hero="medic", hero_3="tunneller").state.run.room.heroes
    assert [hero.card.key for hero in heroes] == ["medic", "collector", "tunneller", "mainstay"]
    with pytest.raises(game.BadSetup, match="two have medic"):
        dealt(2, hero="medic", hero_2="medic")


def test_bg48_records_are_kept_apart_by_mode_first_level_and_party_size():
    matches = [dealt(), dealt(mode="one-life"), dealt(start="4"), dealt(2), dealt(mode="daily"), dealt(hero="scout")]
    leagues = [match.rules.score(match.state).league for match in matches]
    assert (len(set(leagues)), leagues[0]) == (5, leagues[-1])


def test_bg48_a_run_that_is_ended_keeps_the_score_of_its_key_codes():
    match = played_until(lambda run: len(run.room.gear.keys) == 2)
    match.apply(Retire())
    assert (match.rules.score(match.state).points, match.outcome.winners) == (2 * 30, ())


def test_the_tally_counts_what_the_events_tell():
    match = dealt(levels="1")
    steps = list(crawl(match))
    events, tally = [event for *_, events in steps for event in events], match.state.run.tally
    assert (tally.kills, tally.rounds) == (len(of_kind(Died, events)), len(of_kind(EnemiesActed, events)))
    assert (tally.levels, tally.rooms) == (1, len(match.state.run.level.done))
    assert tally.hardest_hit > 0 and any(isinstance(action, Attack) for _, action, _ in steps)
