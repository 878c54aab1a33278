"""The forecasts for one view, each worked out once however often the pointer moves."""

from functools import cached_property

from game.begloomed.rules import forecast, legal
from game.begloomed.rules.actions import Heal, Move, Step
from game.begloomed.rules.enemies import threat
from game.begloomed.rules.forecast import Future, Preview, Shot
from game.begloomed.rules.grid import Square
from game.begloomed.rules.room import Enemy
from game.begloomed.rules.state import Phase, Table

AHEAD = 6  # How many enemies get their previews worked out ahead of time. In a crowd, most are never pointed at.


class ForecastCache:
    def __init__(self, table: Table, ours: bool = True) -> None:
        """`ours` is False while someone else has the move."""
        self.box, self.run = table.box, table.run
        self.room = table.run.room
        self.fighting = self.run.phase is Phase.ROOM and not self.room.quiet
        self.plan = table.plan
        self.waiting = None if ours else f"{self.room.hero.card.name} is playing."
        self._futures: dict[Move | Shot | None, Future] = {}
        self._reasons: dict[Move, str | None] = {}
        self._previews: dict[int, list[Preview]] = {}

    def why_not(self, action: Move) -> str | None:
        if action not in self._reasons:
            self._reasons[action] = self.waiting or legal.why_not(self.box, self.run, action)
        return self._reasons[action]

    def round_end(self, action: Move | None = None) -> Future:
        """The enemy turn if the round ends now, or after one more action that draws no card."""
        if action not in self._futures:
            room = forecast.after(self.room, action).room if action else self.room
            self._futures[action] = forecast.if_round_ends(room)
        return self._futures[action]

    def round_end_after(self, shot: Shot) -> Future:
        """The enemy turn after a shot, if it is the same whichever card is drawn. Otherwise, without the shot."""
        if shot not in self._futures:
            rooms = (
                forecast.after_shot(self.room, shot, card).room for card, _ in forecast.cards_left(self.box, self.room)
            )
            futures = map(forecast.if_round_ends, rooms)
            first = next(futures)
            self._futures[shot] = first if all(other.events == first.events for other in futures) else self.round_end()
        return self._futures[shot]

    def work_ahead(self) -> None:
        """Work out one more enemy's previews, so that they are ready when it is pointed at.

        Call it in a spare frame.
        """
        enemy = next((enemy for enemy in self.room.enemies[:AHEAD] if enemy.number not in self._previews), None)
        for preview in self.previews(enemy.number)[:1] if enemy else ():
            self.round_end_after(preview.shot)

    @cached_property
    def steps(self) -> list[Step]:
        return legal.steps(self.room) if self.run.phase is Phase.ROOM and not (self.room.asking or self.waiting) else []

    def heals(self, card: str) -> list[Heal]:
        """The legal uses of a healing card: on the hero, and on those beside them (BG-28)."""
        return [heal for seat, _ in self.room.standing if not self.why_not(heal := Heal(card, seat))]

    def reach(self, enemy: Enemy) -> list[Square]:
        """Where an enemy would attack a hero on its next turn (BG-51)."""
        if enemy.stunned and not enemy.card.boss:
            return []
        near = self.room.grid.floor_within(enemy.at, enemy.card.range)
        return [square for square in near if square != enemy.at and threat(self.room, enemy, square)]

    def previews(self, number: int | None) -> list[Preview]:
        enemy = self.room.enemy(number) if number and self.fighting and not self.waiting else None
        if enemy is None:
            return []
        if enemy.number not in self._previews:
            self._previews[enemy.number] = forecast.ranked_previews(self.box, self.room, enemy)
        return self._previews[enemy.number]

    @cached_property
    def best_target(self) -> int | None:
        """Where the aim rests until the player points somewhere else."""
        return forecast.best_target(self.room) if self.fighting and not self.waiting else None

    @cached_property
    def can_hurt(self) -> bool:
        return any(forecast.shots(self.room))
