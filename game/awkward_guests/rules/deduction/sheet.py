"""The plain reasoner's sheet: what it has struck out, and by which step."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.deduction.knowledge import Fact, Plot, plots
from game.awkward_guests.rules.setting import Mystery

Reason = Literal[
    "says",  # A believed card, by itself.
    "together", "keeps out", "taken", "full", "needed", "crowded", "too few", "at odds",
    "proved", "no motive", "plotters motive",
    "alibi", "murderers room", "no start", "unarmed", "off route",
    "suppose", "supposed",
]  # fmt: skip
Topic = tuple[str, ...]  # A prefix shared by mutually exclusive facts, such as ("at", guest) or ("weapon",).


@dataclass(eq=False, slots=True)
class Step:
    reason: Reason
    about: tuple[str, ...]
    cards: Sequence[Card]
    needs: list["Step"]  # The earlier steps that it rests on.
    struck: list[Fact] = field(default_factory=list)
    left: list[Fact] = field(default_factory=list)  # What is still open on that topic. None left is a contradiction.
    inner: Sequence["Step"] = ()  # For a supposition, the steps from it to the contradiction.
    number: int = 0


class Contradiction(Exception):
    def __init__(self, step: Step) -> None:
        self.step = step


@cache
def _everything(mystery: Mystery) -> dict[Topic, list[Fact]]:
    setting = mystery.setting
    topics: dict[Topic, list[Fact]] = {
        ("plot",): [("plot", *plot) for plot in plots(mystery)],
        ("route",): [("route", *route) for route in setting.routes],
        ("weapon",): [("weapon", weapon) for weapon in setting.weapons],
    }
    for key, guest in setting.guests.items():
        topics["at", key] = [("at", key, room) for room in setting.starts]
        topics["motive", key] = [("motive", key, theme) for theme in guest.motives]
    return topics


def topic_of(fact: Fact) -> Topic:
    return fact[: 2 if fact[0] in ("at", "motive") else 1]


class Sheet:
    def __init__(self, cards: Sequence[Card], mystery: Mystery) -> None:
        self.cards, self.mystery = cards, mystery
        self.open = dict(_everything(mystery))  # Its lists are replaced, never changed.
        self.struck_by: dict[Fact, Step] = {}
        self.steps = 0

    def copy(self) -> "Sheet":
        twin = Sheet(self.cards, self.mystery)
        twin.open, twin.struck_by, twin.steps = dict(self.open), dict(self.struck_by), self.steps
        return twin

    @property
    def plots(self) -> list[Plot]:
        return [fact[1:] for fact in self.open["plot",]]

    @property
    def every_plot(self) -> list[Fact]:
        """All plots, whether they are open or struck out."""
        return [*self.open["plot",], *self.gone("plot")]

    @property
    def facts(self) -> set[Fact]:
        return {fact for facts in self.open.values() for fact in facts}

    def rooms(self, guest: str) -> list[str]:
        return [fact[2] for fact in self.open["at", guest]]

    def gone(self, *topic: str) -> list[Fact]:
        """All that has been struck on a topic."""
        return [fact for fact in _everything(self.mystery)[topic] if fact in self.struck_by]

    def step(self, reason: Reason, about: Sequence[str], cards: Sequence[Card], relies: Iterable[Fact] = ()) -> Step:
        """Make a step. If it uses a guest's card, it also depends on the steps that cleared that guest."""
        trust = (fact for card in cards if not card.reliable for fact in self.gone("plot") if card.speaker in fact)
        needs = dict.fromkeys(self.struck_by[fact] for fact in (*relies, *trust))
        self.steps += 1
        return Step(reason, tuple(about), cards, list(needs), number=self.steps)

    def strike(self, facts: Sequence[Fact], step: Step) -> None:
        """Strike out facts. They must all be open, and share one topic."""
        topic = topic_of(facts[0])
        step.struck, step.left = list(facts), [fact for fact in self.open[topic] if fact not in facts]
        if not step.left:
            step.needs += dict.fromkeys(self.struck_by[fact] for fact in self.gone(*topic))
            raise Contradiction(step)
        self.open[topic] = step.left
        self.struck_by.update(dict.fromkeys(facts, step))


def resting_under(steps: Iterable[Step], stop: Callable[[Step], bool] = lambda _: False) -> list[Step]:
    """These steps and all that they depend on, in order. The dependencies of steps in `stop` are left out."""
    found, waiting = {}, list(steps)
    while waiting:
        if (step := waiting.pop()) not in found:
            found[step] = step.number
            waiting += [] if stop(step) else step.needs
    return sorted(found, key=found.__getitem__)
