"""Bots' solo runs of Begloomed, tallied level by level."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.begloomed.bots.crawler import Crawler
from game.begloomed.bots.lookahead import lines_from
from game.begloomed.box import load_box
from game.begloomed.rules import crawl
from game.begloomed.rules.actions import Aim, Concede, EndTurn, Jump, Move, Step
from game.begloomed.rules.begloomed import Begloomed
from game.begloomed.rules.events import Defeated, EnemiesActed, Entered, Fired
from game.begloomed.rules.forecast import Shot, shots
from game.begloomed.rules.room import Room
from game.begloomed.rules.state import Run, Table
from game.engine.contract import Bot, Event, View
from game.engine.match import Match, Setup
from game.engine.seating import bot_seed

STILL = "still"  # A Hard that never moves while it can shoot.
MOST_ACTIONS = 200_000


@dataclass
class Tally:
    finished: bool = False
    levels: defaultdict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    used: Counter[str] = field(default_factory=Counter)
    sole_best: Counter[str] = field(default_factory=Counter)

    @property
    def first_defeat(self) -> int:
        """The level on which one life would end."""
        return min((level for level, counts in self.levels.items() if counts["defeats"]), default=max(self.levels) + 1)


class _StandsStill:
    def __init__(self, seed: int) -> None:
        self._hard = Crawler("hard", seed)

    def choose(self, view: View[Table], actions: Sequence[Move]) -> Move:
        room, choice = view.table.run.room, self._hard.choose(view, actions)
        if room.quiet or not isinstance(choice, Step | Jump) or not any(shots(room)):
            return choice
        lines = [line for line in lines_from(room) if not any(isinstance(deed, Step | Jump) for deed in line.deeds)]
        deed = next(iter(max(lines, key=lambda line: line.value).deeds), EndTurn())
        return deed.actions[0] if isinstance(deed, Shot) else deed


def run(strength: str, hero: str, first_level: int, levels: int, seed: int) -> Tally:
    box = load_box()
    heroes = [card for card in box.heroes if card.key == hero]
    state = crawl.set_out(box, heroes, seed, corruption=True, levels=levels, first_level=first_level)
    match = Match(Begloomed(box), Setup(Begloomed.name, 1, seed, {}), state, [])
    bot: Bot = _StandsStill(bot_seed(seed, 0)) if strength == STILL else Crawler(strength, bot_seed(seed, 0))
    tally = Tally()
    while match.outcome is None and match.actions < MOST_ACTIONS:
        view = match.view(0)
        action = bot.choose(view, match.legal_actions())
        events = match.apply(action)
        _count(tally.levels[view.table.run.level.number], view.table.run, action, events)
        if strength == "hard" and first_level == 1:
            _count_weapons(tally, view.table.run.room, events)
    tally.finished = match.outcome is not None
    return tally


def _count(counts: Counter[str], before: Run, action: Move, events: Sequence[Event]) -> None:
    if before.room.quiet:
        counts["quiet steps"] += isinstance(action, Step | Jump)
    elif before.room.standing and not before.room.asking:
        counts["actions"] += not isinstance(action, Aim | EndTurn | Concede)
    for name, kind in (("rooms", Entered), ("rounds", EnemiesActed), ("defeats", Defeated)):
        counts[name] += sum(isinstance(event, kind) for event in events)


def _count_weapons(tally: Tally, room: Room, events: Sequence[Event]) -> None:
    if len(room.gear.weapons) < 8 or not events or not isinstance(events[0], Fired):
        return
    weapon = events[0].weapon.key
    tally.used[weapon] += 1
    if room.hero.spent:
        values: dict[str, float] = {}
        for line in sorted(lines_from(room), key=lambda line: line.value):
            if line.deeds and isinstance(line.deeds[0], Shot):
                values[line.deeds[0].weapon.card.key] = line.value
        chosen = values.pop(weapon)
        tally.sole_best[weapon if all(chosen >= value + 0.5 for value in values.values()) else ""] += 1
