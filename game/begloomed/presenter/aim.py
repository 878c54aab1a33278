"""What the player has in mind but has not done yet: a target, a weapon, a square."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from game.begloomed.presenter.forecast_cache import ForecastCache
from game.begloomed.rules import forecast, legal
from game.begloomed.rules.actions import Attack, Jump, Move, Step, UseAbility
from game.begloomed.rules.cards import ALL
from game.begloomed.rules.forecast import Future, Preview, Shot
from game.begloomed.rules.grid import Square
from game.begloomed.rules.room import Enemy


@dataclass(frozen=True)
class Aim:
    forecasts: ForecastCache
    # These stay until the next action.
    target: int | None = None
    weapon: str | None = None  # None leaves the choice to the ranking.
    tool: Literal["", "goto", "ability", "targets"] = ""
    picked: tuple[int, ...] = ()  # Targets chosen one by one.
    hinted: bool = False  # The weapon is a hint's, and is for this target only.
    room: int | None = None
    # These last while the pointer or the focus is on something.
    on_enemy: bool = False
    on_weapon: str | None = None
    on_square: Square | None = None
    on_action: Move | None = None

    @cached_property
    def enemy(self) -> Enemy | None:
        """The enemy that is aimed at. Once the pointer leaves one that cannot be hurt, it is the best target again."""
        forecasts, number = self.forecasts, self.picked[0] if self.picked else self.target
        useful = (
            self.on_enemy or self.weapon or any(one.hits[1] and not one.recoil[1] for one in forecasts.previews(number))
        )
        number = (useful and number) or forecasts.best_target
        return forecasts.room.enemy(number) if number else None

    @cached_property
    def ranking(self) -> list[Preview]:
        return self.forecasts.previews(self.enemy.number) if self.enemy else []

    @cached_property
    def preview(self) -> Preview | None:
        """The shot on show: the weapon pointed at, else the one chosen, else the best."""
        forecasts, key = self.forecasts, self.on_weapon or self.weapon
        if self.tool == "targets":
            weapon = forecasts.room.gear.weapon(self.weapon or "")
            return (
                forecast.preview(forecasts.box, forecasts.room, Shot(weapon, self.picked))
                if weapon and self.picked
                else None
            )
        return next((one for one in self.ranking if key in (None, one.shot.weapon.card.key)), None)

    @cached_property
    def why_not_fire(self) -> str | None:
        """Merely pointing at a weapon does not change what Fire would do."""
        return replace(self, on_weapon=None).why_not_shown if self.on_weapon else self.why_not_shown

    @cached_property
    def why_not_shown(self) -> str | None:
        """Why the shot on show cannot be fired.

        A useless or self-harming shot needs its weapon chosen first (BG-52).
        """
        room, enemy, preview = self.forecasts.room, self.enemy, self.preview
        if reason := self.forecasts.waiting or legal.barred(room, "attack"):
            return reason
        if self.tool == "targets":
            return None if preview else "Choose at least one target."
        if enemy is None:
            return "No enemy is in sight."
        name = f"{enemy.card.name} {enemy.number}"
        if preview is None:
            weapon = room.gear.weapon(self.on_weapon or self.weapon or "") or room.gear.weapons[0]
            attack = Attack(weapon.card.key, None if weapon.card.targets == ALL else enemy.number)
            return self.forecasts.why_not(attack) or f"{weapon.card.name} does not reach {name}."
        if self.weapon is None and preview.hits[1] == 0:
            return f"No weapon can hurt {name} from here. Move closer."
        if self.weapon is None and preview.recoil[1]:
            return "That shot could hurt you too. To fire it anyway, choose its weapon card first."
        return None

    @property
    def next_step(self) -> Literal["fire", "end", ""]:
        """The likeliest thing to do next in a fight. A lucky shot is never suggested."""
        forecasts, long_shot = self.forecasts, bool(self.preview and self.preview.is_long_shot)
        if (self.why_not_fire or long_shot) and not forecasts.steps and not forecasts.can_hurt:
            return "" if forecasts.waiting else "end"
        return "" if long_shot else "fire"

    @property
    def picks_a_square(self) -> bool:
        return self.tool in ("goto", "ability")

    def move_to(self, square: Square) -> Step | Jump | UseAbility:
        return Jump(square) if self.tool == "goto" else UseAbility(square) if self.tool == "ability" else Step(square)

    @cached_property
    def move(self) -> Move | None:
        """The legal action, other than a shot, that is being pointed at."""
        action = self.on_action
        if self.on_square:
            action = self.move_to(self.on_square)
        return action if action and not self.forecasts.why_not(action) else None

    @cached_property
    def future(self) -> Future:
        """The enemy turn that the intents show (BG-50)."""
        forecasts = self.forecasts
        if not forecasts.fighting:
            return Future(forecasts.room, [])
        if self.on_enemy and self.preview and not self.why_not_fire:
            return forecasts.round_end_after(self.preview.shot)
        return forecasts.round_end(self.move)

    @cached_property
    def path(self) -> list[Square]:
        """The walk to the square that is pointed at (BG-53)."""
        if self.on_square is None or self.picks_a_square:
            return []
        return forecast.path_to(self.forecasts.room, self.on_square)

    @property
    def shows_shot(self) -> bool:
        elsewhere = self.on_square or self.on_action or self.picks_a_square
        asked_for = self.on_enemy or self.on_weapon or self.weapon or not self.why_not_fire
        return bool(self.preview and asked_for and not elsewhere)

    @property
    def studies_shot(self) -> bool:
        """Whether the player has asked about the shot, by pointing at an enemy or a weapon, or by choosing one."""
        return self.shows_shot and bool(self.on_enemy or self.on_weapon or self.weapon)
