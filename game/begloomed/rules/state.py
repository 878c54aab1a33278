"""The whole state of a run: what lies face up, and what does not."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.begloomed.rules.cards import Box, Card, EnemyCard, Plan, Sector
from game.begloomed.rules.descent_state import Descent
from game.begloomed.rules.level import Level
from game.begloomed.rules.room import Room
from game.begloomed.rules.tally import Tally

Mode = Literal["standard", "one-life", "daily", "descent", "daily-descent"]


class Phase(StrEnum):
    MAP = "map"
    ROOM = "room"
    DEFEAT = "defeat"
    FIREWALL = "firewall"
    OVER = "over"
    DILEMMA = "dilemma"
    LAYING = "laying"


class Run(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The public part. Between rooms, `room` is the one that the party left."""

    phase: Phase
    level: Level
    room: Room
    corruption: bool
    levels_left: int | None  # None is endless.
    banked: int = 0  # The score of finished levels.
    upgrades_owed: int = 0
    conceded_early: bool = False
    beat: int = 0  # Actions so far. Bots name their random streams by it.
    mode: Mode = "standard"
    first_level: int = 1
    tally: Tally = Tally()
    ending: Literal["", "fell", "retired"] = ""  # How it ended, if not by its last Firewall.
    descent: Descent | None = None
    printed: bool = False  # The booklet's rules, with none of ours (BG-84).
    to_lay: tuple[Card, ...] = ()  # The Room cards that the players have yet to lay.

    @property
    def on_mat(self) -> bool:
        return self.phase in (Phase.ROOM, Phase.DEFEAT, Phase.LAYING) or self.ending == "fell"

    @property
    def score(self) -> int:
        """An unfinished level scores for its key codes (BG-48)."""
        if self.descent:
            return self.banked
        return self.banked + self.level.number * 30 * (0 if self.room.won else len(self.room.gear.keys))


class Visit(Struct, frozen=True, forbid_unknown_fields=True):
    """A room that is not yet complete: how it was on entry, and how the party has fared in it."""

    room: Room
    alarm: tuple[EnemyCard, ...]
    defeats: int = 0
    falls: int = 0  # The defeats that count toward a Backup.
    shuffles: int = 0  # Of the Damage deck, since the last defeat.


class Hidden(Struct, forbid_unknown_fields=True):
    seed: int
    new_weapons: tuple[str, ...] = ()  # The weapons that can be found on this level (BG-17).
    damage: tuple[int, ...] = ()  # Places in Box.damage, top card first.
    visits: dict[int, Visit] = {}  # The current room and any that were fled.


class State(Struct, forbid_unknown_fields=True):
    run: Run
    hidden: Hidden

    def copy(self) -> "State":
        run, hidden = replace(self.run), replace(self.hidden)
        run.room, hidden.visits = run.room.copy(), dict(hidden.visits)
        return State(run, hidden)

    @property
    def visit(self) -> Visit:
        return self.hidden.visits[self.run.level.at]

    @visit.setter
    def visit(self, visit: Visit) -> None:
        self.hidden.visits[self.run.level.at] = visit


class Table(Struct, frozen=True):
    """What every seat sees: Begloomed keeps no secrets between players."""

    box: Box
    run: Run

    @property
    def sector(self) -> Sector | None:
        descent = self.run.descent
        return self.box.descent.sector(descent.sectors[-1]) if descent and self.box.descent else None

    @property
    def plan(self) -> Plan:
        """The room as it was drawn, or the mat that it was dealt on."""
        room = self.run.room
        return self.box.mat_for(len(room.heroes)) if room.plan is None else self.box.rooms[room.plan]
