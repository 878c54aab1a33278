"""What a player has in mind during one turn of a crawl. It lasts until the next action."""

from dataclasses import dataclass, replace
from typing import Any

from game.begloomed.bots.hints import Hint
from game.begloomed.presenter.aim import Aim
from game.begloomed.presenter.questions import Question
from game.begloomed.rules.actions import Enter, Jump, UseAbility
from game.begloomed.rules.forecast import Shot


@dataclass(slots=True)
class Draft:
    aim: Aim
    hint: Hint | None = None
    question: Question | None = None  # A warning or a choice of patient, which the player may back out of.

    def consider(self, **changes: Any) -> None:
        """Change fields of the aim, and drop any question."""
        self.aim, self.question = replace(self.aim, **changes), None

    def ask(self, question: Question) -> None:
        self.question = question

    def aim_at(self, enemy: int) -> None:
        """A hint's weapon is for the hint's target only."""
        if self.aim.hinted and enemy != self.aim.target:
            self.consider(weapon=None, hinted=False)
        self.consider(target=enemy)

    def choose_weapon(self, key: str | None) -> None:
        """None leaves the choice to the ranking."""
        self.consider(weapon=key, hinted=False, tool="", picked=())

    def take_hint(self, hint: Hint) -> None:
        """A hint also sets up its first action."""
        self.hint = hint
        match hint.deeds[0]:
            case Shot(weapon, targets):
                self.consider(target=targets[0], weapon=weapon.card.key, hinted=True, tool="", picked=())
            case UseAbility(at) if at:
                self.consider(tool="ability", picked=())
            case Jump():
                self.consider(tool="goto", picked=())
            case Enter(room):
                self.consider(room=room)
