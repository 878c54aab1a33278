"""What a preview, an intent or a hint promises is what then happens, in any room with any build."""

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import game
from game.begloomed.bots.hints import harms, hint
from game.begloomed.rules import forecast, legal
from game.begloomed.rules.actions import EndTurn
from game.begloomed.rules.descent.gains import receive
from game.begloomed.rules.descent.journey import pick
from game.begloomed.rules.descent_state import Dilemma, Gain, Option
from game.begloomed.rules.events import EnemiesActed
from game.begloomed.rules.forecast import Future, Shot
from game.begloomed.rules.modes import HEROES
from game.begloomed.rules.room import Weapon
from game.begloomed.rules.state import Phase
from game.engine.match import Match
from tests.begloomed.staging import DESCENT, MORE, do, room


@st.composite
def fights(draw):
    seed, who = draw(st.integers(0, 10**6)), draw(st.sampled_from(HEROES))
    match = game.new_match("begloomed", 1, seed, DESCENT | {"hero": who})
    run, sector = match.state.run, draw(st.sampled_from([one.key for one in MORE.sectors if not one.dark]))
    run.descent = replace(run.descent, dilemmas=(Dilemma("firewall", (Option(Gain(sector=sector)),)),))
    pick(match.rules.content, match.state, 0, [])
    weapons = draw(st.lists(st.sampled_from(MORE.weapons), min_size=2, max_size=4, unique=True))
    run.room.gear = replace(run.room.gear, weapons=tuple(map(Weapon, weapons)))
    for perk in draw(st.lists(st.sampled_from(MORE.perks), max_size=8, unique=True)):
        if weapons[0].targets or not perk.traits.targets:
            receive(run, Gain(perk=perk, onto=weapons[0]))
    do(match, match.legal_actions()[0])
    bot = game.new_bot("begloomed", "random", seed)
    for _ in range(draw(st.integers(0, 10))):
        before = match.state
        do(match, bot.choose(match.view(0), match.legal_actions()))
        if match.state.run.phase is not Phase.ROOM or room(match).quiet or room(match).asking:
            match.state = before
    room(match).aimed = ()
    return match


def fork(match):
    return Match(match.rules, match.setup, match.state, ())


@settings(max_examples=120)
@given(fights())
def test_bg52_a_preview_bounds_the_hit_the_self_damage_and_the_kill(match):
    here, box = room(match), match.rules.content
    for enemy in here.enemies:
        for preview in forecast.ranked_previews(box, here, enemy):
            events = do(fork(match), *preview.shot.actions)
            end = next((place for place, event in enumerate(events) if isinstance(event, EnemiesActed)), len(events))
            shot = Future(here, events[:end])
            hit = shot.dealt_to(enemy.number, "shot") + shot.dealt_to(enemy.number, "slam")
            died = any(type(event).__name__ == "Died" and event.enemy == enemy.number for event in shot.events)
            assert preview.hits[0] <= hit <= preview.hits[1]
            assert preview.recoil[0] <= shot.harm_to(0) <= preview.recoil[1]
            assert preview.kills > 0 if died else preview.kills < preview.cards


@settings(max_examples=120)
@given(fights())
def test_bg50_the_price_of_each_step_and_ability_is_exact(match):
    for action in (*legal.steps(room(match)), *legal.ability_uses(room(match))[:3]):
        promised, played = forecast.after(room(match), action), fork(match)
        do(played, action)
        if played.state.run.phase is Phase.ROOM and EndTurn() in played.legal_actions():
            foretold = forecast.if_round_ends(promised.room).events
            assert do(played, EndTurn())[: len(foretold)] == foretold


@settings(max_examples=80)
@given(fights())
def test_bg59_following_a_hint_costs_what_it_says(match):
    here = room(match)
    cards = [card for card, _ in forecast.cards_left(match.rules.content, here)]
    deeds, events = hint(match.state.run, cards).deeds, []
    tolls = {sum(pair) for pair in harms(here, [deed for deed in deeds if deed != EndTurn()], cards)}
    for deed in deeds:
        if isinstance(deed, Shot):
            deed = deed._replace(
                targets=tuple(one.number for one in forecast.in_sight(room(match)) if one.number in deed.targets)
            )
            if not deed.targets:
                break
        actions = deed.actions if isinstance(deed, Shot) else [deed]
        if room(match).asking or sum(room(match).damage_left) == 20 > sum(here.damage_left):
            return  # A pickup's question or a fresh deck is beyond any hint.
        if room(match).round == here.round and not room(match).quiet:
            events += do(match, *actions) if actions[0] in match.legal_actions() else []
    if room(match).round == here.round and EndTurn() in match.legal_actions():
        events += do(match, EndTurn())
    assert Future(here, events).harm_to(0) in tolls
