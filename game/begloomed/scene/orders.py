"""From what the player chooses to the actions that are played (BG-52, BG-53)."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from game.begloomed.bots.hints import Hint, hint
from game.begloomed.presenter import questions
from game.begloomed.presenter.aim import Aim
from game.begloomed.presenter.forecast_cache import ForecastCache
from game.begloomed.presenter.words import log
from game.begloomed.rules import forecast, legal
from game.begloomed.rules.actions import Concede, EndTurn, Enter, Flee, Heal, Jump, Leave, Move, Step, TryAgain
from game.begloomed.rules.cards import WeaponCard
from game.begloomed.rules.forecast import Shot
from game.begloomed.rules.grid import Square
from game.begloomed.rules.state import Phase
from game.begloomed.scene.shared_screen import SharedScreen
from game.begloomed.scene.style import THEME
from game.engine.wording import listed
from game.engine.worker import Job
from game.ui.ecs.scene import Open
from game.ui.widgets.dialog import Dialog, Question

LONGEST_WALK = 200  # Steps. A walk ends long before this, unless enemies keep turning it aside.


class Orders:
    def __init__(self, scene: SharedScreen) -> None:
        self.scene = scene
        self.aim = Aim(ForecastCache(scene.view.table, scene.my_turn))
        self.hint: Hint | None = None
        self._hinting: Job[Hint] | None = None

    @property
    def forecasts(self) -> ForecastCache:
        return self.aim.forecasts

    @cached_property
    def log(self) -> list[str]:
        return log(
            self.scene.view.events, self.scene.names, None if self.forecasts.room.plan is None else self.forecasts.plan
        )

    def start_afresh(self) -> None:
        vars(self).pop("log", None)
        self.aim, self.hint, self._hinting = Aim(ForecastCache(self.scene.view.table, self.scene.my_turn)), None, None

    def consider(self, **changes: Any) -> None:
        self.aim = replace(self.aim, **changes)
        self.scene.refresh()

    def doing(self, action: Move) -> Callable[[], object]:
        return partial(self.scene.play, action)

    def for_all(self, action: Move) -> Callable[[], object]:
        """The people's own choice, even while a bot has the move."""
        return lambda: self.scene.play(action, self.forecasts.room.turn)

    def ask(self, question: Question) -> None:
        self.scene.stage.post(Open(Dialog(self.scene.stage, question, THEME)))

    # Shots

    def choose_weapon(self, key: str) -> None:
        """Choosing it again hands the choice back to the ranking."""
        self.consider(weapon=None if key == self.aim.weapon else key, hinted=False, tool="", picked=())

    def turn_weapon(self, step: int) -> None:
        keys = [preview.shot.weapon.card.key for preview in self.aim.ranking]
        if keys:
            shown = self.aim.preview.shot.weapon.card.key if self.aim.preview else keys[-1]
            self.consider(
                weapon=keys[(keys.index(shown) + step) % len(keys)], hinted=False, on_weapon=None, tool="", picked=()
            )
            self.scene.stage.play("table/card")

    def pick_targets(self) -> None:
        if self.aim.tool == "targets":
            self.consider(tool="", picked=())
        elif preview := self.aim.preview:
            self.consider(tool="targets", weapon=preview.shot.weapon.card.key, picked=preview.shot.targets)
            self.scene.say("Choose an enemy to add it or drop it, and then Fire.")

    def choose_enemy(self, number: int) -> None:
        aim, weapon = self.aim, self.forecasts.room.gear.weapon(self.aim.weapon or "")
        if aim.tool != "targets" or weapon is None:
            self.consider(target=number, on_enemy=True, tool="")
            self.fire()
        elif number in aim.picked:
            self.consider(picked=tuple(other for other in aim.picked if other != number))
        elif not self.forecasts.previews(number):
            self.scene.refuse("A wall hides that enemy.")
        else:
            self.consider(picked=(*aim.picked, number)[-weapon.card.targets :])

    def fire(self) -> None:
        self.consider(on_weapon=None)
        aim, forecasts = self.aim, self.forecasts
        if aim.why_not_fire or aim.preview is None:
            self.scene.refuse(aim.why_not_fire or "")
            return
        shoot = partial(self._shoot, aim.preview.shot)
        if fatal := forecast.fatal_cards(forecasts.box, forecasts.room, aim.preview.shot):
            self.ask(questions.fatal_shot(fatal, aim.preview.cards, shoot))
        else:
            shoot()

    def _shoot(self, shot: Shot) -> None:
        for action in shot.actions:
            if not self.scene.play(action):
                return

    # Moves

    def use_goto(self) -> None:
        self.consider(tool="" if self.aim.tool == "goto" else "goto", picked=())

    def choose_square(self, square: Square) -> None:
        room = self.forecasts.room
        if self.aim.tool == "goto":
            self.scene.play(Jump(square))
        elif square == room.hero.at:
            return
        elif legal.barred(room, "move") or square not in room.grid.steps or Step(square) in self.forecasts.steps:
            self.scene.play(Step(square))
        elif not forecast.path_to(room, square):
            self.scene.refuse("There is no way through to that square.")
        elif room.quiet:
            self._stroll(square)
        else:
            self._advance(square)

    def _stroll(self, goal: Square) -> bool:
        """BG-53: a quiet walk stops at an arrival. Says whether the way is still clear."""
        for square in forecast.path_to(self.forecasts.room, goal):
            if not self.scene.play(Step(square)) or self.forecasts.fighting or self._interrupted():
                return False
        return True

    def _advance(self, goal: Square) -> None:
        """BG-53: one step a round, until the hero could deal damage or would take it."""
        for _ in range(LONGEST_WALK):
            path = forecast.path_to(self.forecasts.room, goal)
            if not path or not self.scene.play(Step(path[0])) or len(path) == 1 or self._in_contact():
                return
            if len(self.forecasts.room.standing) > 1:  # The others have turns to take.
                return
            if not self.scene.play(EndTurn()) or self._in_contact():
                return

    def _in_contact(self) -> bool:
        forecasts = self.forecasts
        if self._interrupted() or not forecasts.fighting:
            return True
        return forecasts.can_hurt or forecasts.round_end().harm_to(forecasts.room.turn) > 0

    def _interrupted(self) -> bool:
        return self.forecasts.run.phase is not Phase.ROOM or bool(self.forecasts.room.asking)

    def take_all(self) -> None:
        """BG-53: nearest first."""
        while (room := self.forecasts.room).items:
            walks = room.grid.walks(room.hero.at)
            if not self._stroll(min((item.at for item in room.items), key=walks.__getitem__)):
                return

    # Healing

    def patients(self, card: str) -> list[Heal]:
        """BG-28: the hero, and those beside them, who could be healed with it."""
        heals = (Heal(card, seat) for seat, _ in self.forecasts.room.standing)
        return [heal for heal in heals if not self.forecasts.why_not(heal)]

    def why_not_heal(self, card: str) -> str | None:
        return None if self.patients(card) else self.forecasts.why_not(Heal(card, self.forecasts.room.turn))

    def heal(self, card: str) -> None:
        heals = self.patients(card)
        if [heal.patient for heal in heals] == [self.forecasts.room.turn]:
            self.scene.play(heals[0])
        else:
            self.ask(questions.patient(self.scene, heals))

    # Rounds

    def end_round(self) -> None:
        self._unless_fatal(EndTurn())

    def leave(self) -> None:
        weapons = [item.card.name for item in self.forecasts.room.items if isinstance(item.card, WeaponCard)]
        if weapons:
            self.ask(questions.leave_behind(weapons, self.doing(Leave())))
        else:
            self.scene.play(Leave())

    def flee(self) -> None:
        self._unless_fatal(Flee())

    def _unless_fatal(self, action: Move) -> None:
        room, future = self.forecasts.room, self.forecasts.round_end()
        falling = [seat for seat, _ in room.standing if future.fatal_to(seat)]
        if falling and (room.is_last_turn or action == Flee()):
            who = "you" if len(room.heroes) == 1 else listed([self.scene.names[seat] for seat in falling])
            self.ask(questions.fatal_round(sum(map(future.harm_to, falling)), who, self.doing(action)))
        else:
            self.scene.play(action)

    def concede(self) -> None:
        self.ask(questions.concede(self.forecasts.run, self._concede))

    def _concede(self) -> None:
        """The player has just read the terms, so the room resets with no second dialog."""
        if self.for_all(Concede())() and self.forecasts.run.phase is Phase.DEFEAT:
            self.scene.play(TryAgain())

    # Hints

    def ask_for_hint(self) -> None:
        cards = [card for card, _ in forecast.cards_left(self.forecasts.box, self.forecasts.room)]
        self._hinting = self._hinting or self.scene.stage.worker.start(partial(hint, self.forecasts.run, cards))

    def take_hint(self) -> None:
        """Once it has come, a hint also sets up its first action."""
        if self._hinting is None or not self._hinting.done:
            return
        self.hint, self._hinting = self._hinting.answer(), None
        self.scene.stage.play("table/turn")
        if self.scene.director:  # The coach stands where a hint is written.
            self.scene.say(f"{self.hint.advice} {self.hint.reason}", seconds=6)
        match self.hint.deeds[0]:
            case Shot(weapon, targets):
                self.consider(target=targets[0], weapon=weapon.card.key, hinted=True, tool="", picked=())
            case Enter(room):
                self.consider(room=room)
            case _:
                self.scene.refresh()
