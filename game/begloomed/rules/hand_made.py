"""Which Map cards hold a hand-made room (BG-23, BG-24)."""

from itertools import cycle

from game.begloomed.rules.cards import Box
from game.begloomed.rules.plans import is_big, suits
from game.begloomed.rules.state import State
from game.engine.rng import Stream


def plan_here(box: Box, state: State) -> int | None:
    """The index in the box of the hand-made room that the party has come to, or None for a room dealt from cards."""
    run, level = state.run, state.run.level
    fitting = [place for place, plan in enumerate(box.rooms) if suits(plan, len(run.room.heroes))]
    if not fitting:
        return None
    # The whole level is drawn at once, so the route changes nothing (BG-47).
    chance = Stream(state.hidden.seed, level.number, "hand-made")
    fitting = sorted(chance.shuffled(fitting), key=lambda place: not box.rooms[place].own)
    cards = sorted(chance.shuffled(range(len(level.cards))), key=lambda card: card != level.start)

    arena = next((place for place in fitting if box.rooms[place].boss == level.boss.key), None)
    if arena is not None and level.at == level.boss_room:
        return arena
    plain = [place for place in fitting if not box.rooms[place].boss]
    small = [place for place in plain if not is_big(box.rooms[place])]
    big = [place for place in plain if place not in small and (arena is None or not is_big(box.rooms[arena]))]
    if box.rooms_only:
        plans = dict(zip(cards, [*big[:1], *(place for place, _ in zip(cycle(small), cards))], strict=False))
    else:
        plans = dict(zip(cards[: len(cards) // 2], big[:1] + small, strict=False))
    return plans.get(level.at)
