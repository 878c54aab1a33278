"""Begloomed's side of the engine's contract."""

from collections.abc import Mapping, Sequence
from typing import cast

from msgspec.structs import replace

from game.begloomed.about import ABOUT
from game.begloomed.rules import crawl, legal, modes, soundness
from game.begloomed.rules.actions import Enter, Move, Pick
from game.begloomed.rules.cards import Box
from game.begloomed.rules.darkness import as_seen, screened
from game.begloomed.rules.descent import journey
from game.begloomed.rules.descent_state import Descent
from game.begloomed.rules.events import (
    Arrived,
    Defeated,
    EnemiesActed,
    Entered,
    Fired,
    FirewallOpened,
    Happening,
    Left,
    LevelDealt,
    Sighted,
)
from game.begloomed.rules.play import play
from game.begloomed.rules.state import Mode, Phase, Run, State, Table
from game.engine.contract import Event, Outcome, Rules, Score
from game.engine.errors import IllegalAction

# Events that show something new, and so cannot be undone (BG-49).
_REVEALS = (Fired, Arrived, EnemiesActed, Defeated, FirewallOpened, Entered, Sighted)
_MODES = {value.text: value.label for value in modes.MODE.values}


class Begloomed(Rules[Box, State, Move, Table]):
    name, title, players = ABOUT
    sides = ("heroes",)
    options = modes.OPTIONS
    replayed_on_loading = False  # A long run has tens of thousands of actions.
    content_type = Box
    state_type = State
    action_type = Move
    event_type = Happening
    # The latest run and the view of it. Screens tell that a run has changed by its identity.
    _in_the_dark: tuple[Run, Run] | None = None

    def deal(self, players: int, seed: int, options: Mapping[str, str]) -> tuple[State, list[Event]]:
        options, cards = modes.in_force(options), {card.key: card for card in self.content.heroes}
        if options["mode"] in modes.DESCENTS:
            party, mode = modes.party(players, seed, options), cast(Mode, options["mode"])
            return journey.set_out(self.content, party, seed, int(options["danger"]), mode), [LevelDealt(1)]
        state = crawl.set_out(
            self.content,
            [cards[hero] for hero in modes.party(players, seed, options)],
            seed,
            corruption=options["corruption"] == "on",
            levels=None if options["levels"] == modes.ENDLESS else int(options["levels"]),
            first_level=int(options["start"]),
            mode=cast(Mode, options["mode"]),
            printed=options["rules"] == "printed",
        )
        return state, [LevelDealt(state.run.level.number)]

    def waiting(self, state: State) -> tuple[int, ...]:
        return () if state.run.phase is Phase.OVER else (state.run.room.turn,)

    def moves(self, state: State, seat: int) -> list[Move]:
        return legal.moves(self.content, state.run)

    def apply(self, state: State, action: Move, seat: int) -> tuple[State, list[Event]]:
        room = state.run.room
        if seat != room.turn:
            raise IllegalAction(f"It is {room.hero.card.name}’s turn.")
        if reason := legal.why_not(self.content, state.run, action):
            raise IllegalAction(reason)
        state = state.copy()
        events = play(self.content, state, action)
        return state, screened(room, state.run.room, events) if state.run.room.dark else events

    def table(self, state: State, seat: int | None) -> Table:
        run = state.run
        if not run.room.dark:
            return Table(self.content, run)
        if self._in_the_dark is None or self._in_the_dark[0] is not run:
            self._in_the_dark = run, replace(run, room=as_seen(run.room))
        return Table(self.content, self._in_the_dark[1])

    def outcome(self, state: State) -> Outcome | None:
        if state.run.phase is not Phase.OVER:
            return None
        seats = range(len(state.run.room.heroes))
        sides = tuple("heroes" for _ in seats)
        return Outcome(None, (), sides) if state.run.ending else Outcome("heroes", tuple(seats), sides)

    def score(self, state: State) -> Score:
        """Records are kept apart by mode, first level and party size (BG-48)."""
        run, heroes = state.run, len(state.run.room.heroes)
        if run.descent:
            return _descent_score(run, run.descent)
        parts = [_MODES[run.mode], f"from level {run.first_level}", f"{heroes} heroes" if heroes > 1 else "alone"]
        house_rules = "as printed" if run.printed else "no Corruption"
        league = ", ".join(parts[:1] if run.mode == "daily" else parts + [house_rules] * (not run.corruption))
        facts = {"level": run.level.number, "defeats": run.tally.defeats}
        return Score(league, run.score, facts, first_try_only=run.mode == "daily")

    def summary(self, table: Table) -> str:
        level, heroes = table.run.level, table.run.room.heroes
        place = f"Level {level.number}" + (f", room {len(level.entered)}" if level.entered else "")
        if table.sector:
            place = table.sector.name
        if table.run.mode != "standard":
            place = f"{_MODES[table.run.mode]} · {place}"
        if table.run.phase is Phase.OVER:
            return f"{place} · {table.run.score:,} points"
        if len(heroes) > 1:
            return f"{place} · {len(heroes)} heroes"
        return f"{place} · {heroes[0].card.name}, {heroes[0].health} health"

    def can_undo(self, action: Move, events: Sequence[Event]) -> bool:
        # Some cards of a Descent are entered with no event, and a reward is seen as its room is left.
        sees_offers = self.content.descent is not None and (isinstance(action, Enter | Pick) or Left() in events)
        return not sees_offers and not any(isinstance(event, _REVEALS) for event in events)

    def check_states(self, states: Sequence[State], events: Sequence[Event], players: int) -> None:
        soundness.check_box(self.content)
        for state in states:
            soundness.check_state(self.content, state, players)
        soundness.check_events(self.content, events, states[0].run.room)

    @classmethod
    def endless(cls, options: Mapping[str, str]) -> str | None:
        """One life ends sooner or later, provided that the Glooms grow."""
        options = modes.in_force(options)
        if options["mode"] in modes.DESCENTS:
            return None
        mortal = options["mode"] != "standard" and options["corruption"] == "on"
        return "levels" if options["levels"] == modes.ENDLESS and not mortal else None

    @classmethod
    def check(cls, players: int, options: Mapping[str, str]) -> None:
        modes.check(players, options)

    @classmethod
    def usual_seed(cls, options: Mapping[str, str]) -> int | None:
        return modes.daily_seed() if options["mode"] in modes.DAILIES else None


def _descent_score(run: Run, descent: Descent) -> Score:
    """It names its heroes, so that records can keep wins by hero and danger (BG-82)."""
    heroes, daily = run.room.heroes, run.mode == "daily-descent"
    party = f"{len(heroes)} heroes" if len(heroes) > 1 else "alone"
    league = _MODES[run.mode] if daily else f"Descent, danger {descent.danger}, {party}"
    facts = {"danger": descent.danger, "sector": run.level.number, "defeats": run.tally.defeats}
    return Score(league, run.score, facts, daily, tuple(hero.card.key for hero in heroes))
