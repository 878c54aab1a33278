"""Begloomed's side of the engine's contract."""

from collections.abc import Mapping, Sequence
from typing import cast

from game.begloomed.about import ABOUT
from game.begloomed.rules import crawl, legal, modes, soundness
from game.begloomed.rules.actions import Move
from game.begloomed.rules.cards import Box
from game.begloomed.rules.events import Arrived, Defeated, EnemiesActed, Fired, FirewallOpened, Happening, LevelDealt
from game.begloomed.rules.play import play
from game.begloomed.rules.state import Mode, Phase, State, Table
from game.engine.contract import Event, Outcome, Rules, Score
from game.engine.errors import IllegalAction

# Events that show something new, and so cannot be undone (BG-49).
_REVEALS = (Fired, Arrived, EnemiesActed, Defeated, FirewallOpened)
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

    def deal(self, players: int, seed: int, options: Mapping[str, str]) -> tuple[State, list[Event]]:
        options, cards = modes.in_force(options), {card.key: card for card in self.content.heroes}
        state = crawl.set_out(
            self.content,
            [cards[hero] for hero in modes.party(players, seed, options)],
            seed,
            corruption=options["corruption"] == "on",
            levels=None if options["levels"] == modes.ENDLESS else int(options["levels"]),
            first_level=int(options["start"]),
            mode=cast(Mode, options["mode"]),
        )
        return state, [LevelDealt(state.run.level.number)]

    def waiting(self, state: State) -> tuple[int, ...]:
        return () if state.run.phase is Phase.OVER else (state.run.room.turn,)

    def moves(self, state: State, seat: int) -> list[Move]:
        return legal.moves(state.run)

    def apply(self, state: State, action: Move, seat: int) -> tuple[State, list[Event]]:
        room = state.run.room
        if seat != room.turn:
            raise IllegalAction(f"It is {room.hero.card.name}’s turn.")
        if reason := legal.why_not(state.run, action):
            raise IllegalAction(reason)
        state = state.copy()
        return state, play(self.content, state, action)

    def table(self, state: State, seat: int | None) -> Table:
        return Table(self.content, state.run)

    def outcome(self, state: State) -> Outcome | None:
        if state.run.phase is not Phase.OVER:
            return None
        seats = range(len(state.run.room.heroes))
        sides = tuple("heroes" for _ in seats)
        return Outcome(None, (), sides) if state.run.ending else Outcome("heroes", tuple(seats), sides)

    def score(self, state: State) -> Score:
        """Records are kept apart by mode, first level and party size (BG-48)."""
        run, heroes = state.run, len(state.run.room.heroes)
        parts = [_MODES[run.mode], f"from level {run.first_level}", f"{heroes} heroes" if heroes > 1 else "alone"]
        league = ", ".join(parts[:1] if run.mode == "daily" else parts + ["no Corruption"] * (not run.corruption))
        facts = {"level": run.level.number, "defeats": run.tally.defeats}
        return Score(league, run.score, facts, first_try_only=run.mode == "daily")

    def summary(self, table: Table) -> str:
        level, heroes = table.run.level, table.run.room.heroes
        place = f"Level {level.number}" + (f", room {len(level.entered)}" if level.entered else "")
        if table.run.mode != "standard":
            place = f"{_MODES[table.run.mode]} · {place}"
        if table.run.phase is Phase.OVER:
            return f"{place} · {table.run.score:,} points"
        if len(heroes) > 1:
            return f"{place} · {len(heroes)} heroes"
        return f"{place} · {heroes[0].card.name}, {heroes[0].health} health"

    def can_undo(self, action: Move, events: Sequence[Event]) -> bool:
        return not any(isinstance(event, _REVEALS) for event in events)

    def check_states(self, states: Sequence[State], events: Sequence[Event], players: int) -> None:
        soundness.check_box(self.content)
        for state in states:
            soundness.check_state(self.content, state, players)
        soundness.check_events(self.content, events, states[0].run.room)

    @classmethod
    def endless(cls, options: Mapping[str, str]) -> str | None:
        """One life ends sooner or later, provided that the Glooms grow."""
        options = modes.in_force(options)
        mortal = options["mode"] != "standard" and options["corruption"] == "on"
        return "levels" if options["levels"] == modes.ENDLESS and not mortal else None

    @classmethod
    def check(cls, players: int, options: Mapping[str, str]) -> None:
        modes.check(players, options)

    @classmethod
    def usual_seed(cls, options: Mapping[str, str]) -> int | None:
        return modes.daily_seed() if options["mode"] == "daily" else None
