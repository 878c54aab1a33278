"""A Descent's choices in words. They are worded from what each gives, so the words cannot be wrong."""

from collections.abc import Iterator
from typing import NamedTuple

from game.begloomed.rules.cards import Card, DescentBox
from game.begloomed.rules.descent_state import WALK_AWAY, Dilemma, DilemmaKind, Gain, Option
from game.begloomed.rules.state import Run

_TITLES: dict[DilemmaKind, tuple[str, str, str]] = {  # With what it asks, and the way to decline.
    "perk": ("TAKE ONE", "A perk is the whole party’s. A mod is fitted to the weapon that it names.", "Take none"),
    "weapon": ("THE ARMOURY", "You can carry four weapons.", "Take none"),
    "shop": ("THE SHOP", "Buy as much as you can afford.", "Leave"),
    "rest": ("AN IDLE LOOP", "There is time for one thing: rest, or work on a weapon.", ""),
    "event": ("", "", "Walk away"),
    "drop": ("TOO MANY WEAPONS", "Choose one to leave behind. Its mods and upgrades go with it.", ""),
    "firewall": ("THE FIREWALL IS OPEN", "Choose the way down.", ""),
}
_NUMBERS = {
    "health": ("Regain {} health.", "Lose {} health."),
    "max_health": ("+{} maximum health.", "−{} maximum health."),
    "bits": ("Gain {} bits.", "Pay {} bits."),
    "lives": ("Gain a life.", "Lose a life."),
    "time": ("Gain time for {} card.", "Lose time for {} card."),
}
ALL_HEALTH = 30  # An event that gives this much means all of it.


class Worded(NamedTuple):
    name: str
    text: str
    about: Card | None = None  # The card whose picture stands for it.


def heading(cards: DescentBox, dilemma: Dilemma) -> tuple[str, str]:
    if dilemma.kind == "event":
        event = cards.event(dilemma.event)
        return event.name.upper(), event.text
    if dilemma.kind == "firewall" and len(dilemma.options) == 1:
        return _TITLES["firewall"][0], "Only one way is left."
    return _TITLES[dilemma.kind][:2]


def standing(run: Run) -> str:
    assert run.descent
    room = run.room
    healths = ", ".join(f"{hero.health} of {room.max_health(hero)}" for hero in room.heroes)
    return f"Health {healths}  ·  {room.gear.bits} bits  ·  Lives {run.descent.lives}"


def worded(cards: DescentBox, dilemma: Dilemma, option: Option) -> Worded:
    gain = option.gain
    if option == WALK_AWAY:
        return Worded(_TITLES[dilemma.kind][2], "")
    about = gain.perk or gain.weapon or gain.item or gain.onto or gain.lost_weapon or gain.curse
    if option.answer is not None:
        text = effects(gain)
        if option.odds < 100:
            text = f"{option.odds}%: {text}\nOtherwise: {effects(option.otherwise)}"
        return Worded(cards.event(dilemma.event).answers[option.answer].label, text, about)
    if gain.sector:
        sector = cards.sector(gain.sector)
        return Worded(sector.name, f"{sector.hazard}\nBoss: {sector.boss.name}.", sector)
    if card := gain.perk or gain.weapon or gain.item:
        return Worded(card.name, f"Fits {gain.onto.name}.\n{card.text}" if gain.onto else card.text, card)
    if gain.lost_weapon:
        return Worded(f"Leave {gain.lost_weapon.name}", "", about)
    return Worded(
        "Upgrade" if gain.onto else "Rest" if dilemma.kind == "rest" else "Repairs", effects(gain, False), about
    )


def effects(gain: Gain, priced: bool = True) -> str:
    return " ".join(_effects(gain, priced))


def _effects(gain: Gain, priced: bool) -> Iterator[str]:
    if gain.weapon:
        yield f"Gain {gain.weapon.name}{f' +{gain.upgrades}' * bool(gain.upgrades)}."
    if gain.perk:
        yield (
            f"{gain.onto.name} gains {gain.perk.name}."
            if gain.perk.kind == "mod" and gain.onto
            else f"Gain {gain.perk.name}."
        )
    if gain.onto and gain.upgrades:
        yield f"{gain.onto.name} gains +{gain.upgrades} Damage."
    if gain.item:
        yield f"Gain a {gain.item.name}."
    numbers = [(getattr(gain, name), words) for name, words in _NUMBERS.items() if priced or name != "bits"]
    for amount, (more, _) in numbers:
        if amount > 0:
            yield (
                "Regain all health." if more == _NUMBERS["health"][0] and amount >= ALL_HEALTH else more.format(amount)
            )
    yield from (less.format(-amount) for amount, (_, less) in numbers if amount < 0)
    if lost := gain.lost_perk or gain.lost_weapon:
        yield f"Lose {lost.name}."
    if gain.curse:
        yield f"Curse: {gain.curse.text}"
