"""The questions that a crawl asks: warnings before a rash move, and choices that the rules demand."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.begloomed.presenter import gains
from game.begloomed.presenter.words import last_blow
from game.begloomed.rules import legal
from game.begloomed.rules.actions import Discard, Grab, Heal, Move, Overclock, Pick, TryAgain, Upgrade
from game.begloomed.rules.crawl import DEFEAT_COST, EARNEST_ROUND
from game.begloomed.rules.events import FirewallOpened
from game.begloomed.rules.room import BACKUP_HEALTH
from game.begloomed.rules.state import Phase, Run, Table
from game.begloomed.rules.turns import within_grab
from game.engine.contract import Event
from game.engine.wording import listed, plural
from game.referee.presenter import Effect, Offer, offer, playing


class Question(NamedTuple):
    title: str
    text: str
    answers: Sequence[Offer]
    way_out: str = ""  # The label of the choice that drops the question. One that the rules demand has none.
    picture: str = ""


def fatal_shot(fatal: int, cards: int, fire: Effect) -> Question:
    odds = "Whichever card you draw," if fatal == cards else f"With {fatal} of the {cards} Damage cards left,"
    return _confirm(
        "THIS COULD BE FATAL", f"{odds} you fall before your next turn.", "Fire anyway", fire, "Think again"
    )


def fatal_round(harm: int, who: str, go_on: Effect) -> Question:
    text = f"The enemies would deal {harm}, and {who} would fall."
    return _confirm("THIS COULD BE FATAL", text, "Go on anyway", go_on, "Think again")


def concede(run: Run, effect: Effect) -> Question:
    terms = "You get back all your health."
    if run.room.round < EARNEST_ROUND:
        terms = f"Before round {EARNEST_ROUND} you get back only the health that you came in with."
    text = f"The room resets. It counts as a defeat, and {_cost(run)}.\n{terms}"
    if run.descent and run.descent.lives > 1:
        text = "It costs a life. The room resets, and you try it again at full health."
    elif run.mode != "standard":
        text = "This is your last life, so that ends the run."
    return _confirm("CONCEDE THIS ROOM?", text, "Concede", effect, "Fight on")


def leave_behind(weapons: Sequence[str], leave: Effect) -> Question:
    text = (
        f"You have not picked up {listed(weapons)}. A weapon is yours for good, and you cannot come back to this room."
    )
    return _confirm("LEAVE A WEAPON BEHIND?", text, "Leave it", leave, "Stay")


def retire(run: Run, effect: Effect) -> Question:
    text = f"Its score stands at {run.score:,}, and it cannot be continued.\nTo take a break, go to the shelf instead."
    return _confirm("END THIS RUN?", text, "End the run", effect, "Play on")


def patient(table: Table, heals: Sequence[Heal], names: Sequence[str]) -> Question:
    answers = [
        _answer(table, f"patient/{heal.card}/{heal.patient}", f"Heal {names[heal.patient]}", heal) for heal in heals
    ]
    return Question("HEAL WHOM?", "Yourself, or a hero beside you.", answers, "Never mind")


def demanded(table: Table, events: Sequence[Event], names: Sequence[str]) -> Question | None:
    """What must be answered before play goes on."""
    run = table.run
    if run.phase is Phase.DEFEAT:
        return _defeat(table, last_blow(events, names))
    if run.phase is Phase.FIREWALL:
        return _firewall(table, events)
    if run.phase is Phase.DILEMMA:
        return _dilemma(table)
    return _pickup(table) if run.room.asking else None


def level_tally(events: Sequence[Event]) -> str:
    """How the level that has just ended was scored (BG-48)."""
    opened = next(event for event in reversed(events) if isinstance(event, FirewallOpened))
    names = "for the level", "for Vaults", "for health", "for defeats"
    parts = " ".join(
        f"{'−' if points < 0 else '+'} {abs(points):,} {name}"
        for points, name in zip(opened.tally, names, strict=True)
        if points
    )
    times = f", times {opened.level}" if opened.level > 1 else ""
    return f"Level {opened.level} scores {opened.score:,}:\n{parts[2:]}{times}."


def _confirm(title: str, text: str, label: str, effect: Effect, way_out: str) -> Question:
    return Question(title, text, [offer("confirm", label, effect)], way_out)


def _answer(table: Table, id: str, label: str, move: Move, main: bool = False) -> Offer:
    return offer(id, label, playing(table.run.room.turn, move), legal.why_not(table.box, table.run, move), main=main)


def _cost(run: Run) -> str:
    return f"takes {DEFEAT_COST * run.level.number:,} off this level’s score"


def _defeat(table: Table, blow: str) -> Question:
    run = table.run
    text = f"{blow} The defeat {_cost(run)}.\nThe room resets as it was dealt, with a fresh Damage deck."
    if run.descent:
        lives = "This is your last life." if run.descent.lives == 1 else f"You have {run.descent.lives} lives left."
        text = f"{blow}\n{lives} The room resets, and you return at full health."
    elif run.printed and not run.conceded_early:
        text += "\nYou return at full health."
    elif not run.conceded_early:
        text += (
            "\nYou return at full health. From your second defeat in a room, each grants a Backup:"
            f" +1 Damage and +{BACKUP_HEALTH} health until the room is complete."
        )
    return Question("SYSTEM CRASH", text, [_answer(table, "try-again", "Try again", TryAgain(), True)], picture="crash")


def _firewall(table: Table, events: Sequence[Event]) -> Question:
    run = table.run
    if not run.room.won:  # A deep start hands out its upgrades before the first room (BG-46).
        text = f"Level {run.level.number}, with every weapon and {plural(run.upgrades_owed, 'upgrade')} to give."
        text += "\nChoose a weapon to gain +1 Damage for good."
        return Question("DEEP START", text, _boosts(table, "Upgrade {weapon}", Upgrade))
    text = f"{level_tally(events)}\nYour health is restored."
    if run.upgrades_owed:
        text += " Choose a weapon to gain +1 Damage for good."
        answers = _boosts(table, "Upgrade {weapon}", Upgrade)
    else:
        answers = [_answer(table, "next-level", f"On to level {run.level.number + 1}", Upgrade(None), True)]
    return Question("THE FIREWALL IS OPEN", text, answers, picture="gate-open")


def _dilemma(table: Table) -> Question:
    run, cards = table.run, table.box.descent
    assert run.descent and cards
    dilemma = run.descent.dilemmas[0]
    title, text = gains.heading(cards, dilemma)
    answers = []
    for place, option in enumerate(dilemma.options):
        name, about, _ = gains.worded(cards, dilemma, option)
        price = f" {-option.gain.bits} bits." * (dilemma.kind == "shop" and option.gain.bits < 0)
        answers.append(_answer(table, f"pick/{place}", f"{name}. {about}{price}" if about else name, Pick(place)))
    return Question(title, f"{text}\n{gains.standing(run)}", answers)


def _pickup(table: Table) -> Question:
    room = table.run.room
    if room.asking == "overclock":
        text = "Choose a weapon to gain +1 Damage for this level."
        return Question("OVERCLOCK", text, _boosts(table, "Overclock {weapon}", Overclock))
    if room.asking == "discard":
        answers = [
            _answer(table, f"discard/{place}", f"Discard {card.name}", Discard(card.key))
            for place, card in enumerate(room.gear.pack)
        ]
        return Question("THE PACK IS FULL", "It holds 4 cards. Choose one to discard.", answers)
    answers = [
        _answer(table, f"grab/{place}", f"Take {item.card.name}", Grab(item.at))
        for place, item in enumerate(room.items)
        if item.at in within_grab(room)
    ]
    answers.append(_answer(table, "take-nothing", "Take nothing", Grab(None)))
    return Question("WITHIN REACH", "You may take one item that is a step away.", answers)


def _boosts(table: Table, label: str, move: Callable[[str], Move]) -> list[Offer]:
    cards = (weapon.card for weapon in table.run.room.gear.weapons)
    return [_answer(table, f"boost/{card.key}", label.format(weapon=card.name), move(card.key)) for card in cards]
