"""Begloomed's side of the engine's contract."""

from collections.abc import Mapping, Sequence

from game.begloomed.rules import crawl, legal
from game.begloomed.rules.actions import Move
from game.begloomed.rules.cards import Box
from game.begloomed.rules.events import Arrived, Defeated, EnemiesActed, Fired, FirewallOpened, Happening, LevelDealt
from game.begloomed.rules.play import play
from game.begloomed.rules.state import Phase, State, Table
from game.engine.contract import Event, Outcome, Rules
from game.engine.errors import IllegalAction
from game.engine.options import Option, Value

HEROES = "sysop warden courier scout bouncer analyst medic tunneller collector mainstay".split()  # noqa: SIM905
ENDLESS = "endless"

# BG-49: none of these can be unseen.
_REVEALS = (Fired, Arrived, EnemiesActed, Defeated, FirewallOpened)


class Begloomed(Rules[Box, State, Move, Table]):
    name = "begloomed"
    title = "Begloomed"
    players = range(1, 11)
    sides = ("heroes",)
    options = (
        Option("hero", "Hero", "Each has one ability.", tuple(Value(hero, hero.title()) for hero in HEROES)),
        Option(
            "levels",
            "Levels",
            "A level takes about 20 minutes. You can stop at any moment.",
            (Value(ENDLESS, "Endless"), *(Value(str(count), str(count)) for count in (1, 3, 5, 10))),
            numbers=range(1, 1001),
        ),
        Option(
            "corruption",
            "Corruption",
            "Glooms grow with each level, and so do your weapons.",
            (Value("on", "On"), Value("off", "Off")),
        ),
    )
    content_type = Box
    state_type = State
    action_type = Move
    event_type = Happening

    def deal(self, players: int, seed: int, options: Mapping[str, str]) -> tuple[State, list[Event]]:
        """BG-5: seat 1 takes the chosen hero, and each later seat the next in the box."""
        cards = self.content.heroes
        first = [card.key for card in cards].index(options["hero"])
        heroes = [cards[(first + seat) % len(cards)] for seat in range(players)]
        levels = None if self.endless(options) else int(options["levels"])
        state = crawl.set_out(self.content, heroes, seed, corruption=options["corruption"] == "on", levels=levels)
        return state, [LevelDealt(1)]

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
        return Outcome("heroes", tuple(seats), tuple("heroes" for _ in seats))

    def summary(self, table: Table) -> str:
        level, heroes = table.run.level, table.run.room.heroes
        place = f"Level {level.number}" + (f", room {len(level.entered)}" if level.entered else "")
        if len(heroes) > 1:
            return f"{place} · {len(heroes)} heroes"
        return f"{place} · {heroes[0].card.name}, {heroes[0].health} health"

    def can_undo(self, action: Move, events: Sequence[Event]) -> bool:
        return not any(isinstance(event, _REVEALS) for event in events)

    @classmethod
    def endless(cls, options: Mapping[str, str]) -> str | None:
        return "levels" if options["levels"] == ENDLESS else None
