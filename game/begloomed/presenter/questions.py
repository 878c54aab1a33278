"""The questions and announcements that lie over the table."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.begloomed.presenter.words import last_blow
from game.begloomed.rules import legal
from game.begloomed.rules.actions import Discard, Grab, Heal, Move, Overclock, TryAgain, Upgrade
from game.begloomed.rules.crawl import DEFEAT_COST, EARNEST_ROUND
from game.begloomed.rules.events import FirewallOpened
from game.begloomed.rules.forecast import after
from game.begloomed.rules.room import BACKUP_HEALTH
from game.begloomed.rules.state import Phase, Run
from game.begloomed.rules.turns import within_grab
from game.begloomed.scene.art.cards import hero_face, item_face, loot_face
from game.begloomed.scene.hud.hand import owned_face, weapon_tip
from game.begloomed.scene.shared_screen import SharedScreen
from game.begloomed.scene.style import drawing
from game.engine.wording import listed, plural
from game.ui.commands import SLOTS, Command
from game.ui.input.bindings import key_name
from game.ui.widgets.dialog import Answer, Question

Act = Callable[[], object]


def fatal_shot(fatal: int, cards: int, fire: Act) -> Question:
    odds = "Whichever card you draw," if fatal == cards else f"With {fatal} of the {cards} Damage cards left,"
    return _warning(f"{odds} you fall before your next turn.", "Fire anyway", fire)


def fatal_round(harm: int, who: str, go_on: Act) -> Question:
    return _warning(f"The enemies would deal {harm}, and {who} would fall.", "Go on anyway", go_on)


def _warning(text: str, dare: str, act: Act) -> Question:
    return Question("THIS COULD BE FATAL", text, [Answer(dare, act), Answer("Think again", main=True)])


def concede(run: Run, act: Act) -> Question:
    terms = "You get back all your health."
    if run.room.round < EARNEST_ROUND:
        terms = f"Before round {EARNEST_ROUND} you get back only the health that you came in with."
    text = f"The room resets. It counts as a defeat, and {_cost(run)}.\n{terms}"
    if run.mode != "standard":
        text = "With one life, that ends the run."
    return Question("CONCEDE THIS ROOM?", text, [Answer("Concede", act), Answer("Fight on", main=True)])


def leave_behind(weapons: Sequence[str], leave: Act) -> Question:
    text = (
        f"You have not picked up {listed(weapons)}. A weapon is yours for good, and you cannot come back to this room."
    )
    return Question("LEAVE A WEAPON BEHIND?", text, [Answer("Leave it", leave), Answer("Stay", main=True)])


def retire(run: Run, act: Act) -> Question:
    text = f"Its score stands at {run.score:,}, and it cannot be continued.\nTo take a break, go to the shelf instead."
    return Question("END THIS RUN?", text, [Answer("End the run", act), Answer("Play on", main=True)])


def patient(scene: SharedScreen, heals: Sequence[Heal]) -> Question:
    """BG-28."""
    room, answers = scene.view.table.run.room, []
    for slot, heal in zip([*SLOTS, None], heals, strict=False):
        hero, healed = room.heroes[heal.patient], after(room, heal).room.heroes[heal.patient]
        badges = (("health", f"{hero.health}→{healed.health}"),)
        face = replace(hero_face(hero.card, (170, 230)), name=scene.names[heal.patient], text="", badges=badges)
        answers.append(Answer(f"patient {heal.patient}", partial(scene.play, heal), face, shortcut=slot))
    return Question("HEAL WHOM?", "Yourself, or a hero beside you.", [*answers, Answer("Never mind")])


def _cost(run: Run) -> str:
    return f"takes {DEFEAT_COST * run.level.number:,} off this level’s score"


def level_tally(scene: SharedScreen) -> str:
    """BG-48."""
    opened = next(event for event in reversed(scene.view.events) if isinstance(event, FirewallOpened))
    names = "for the level", "for Vaults", "for health", "for defeats"
    parts = " ".join(
        f"{'−' if points < 0 else '+'} {abs(points):,} {name}"
        for points, name in zip(opened.tally, names, strict=True)
        if points
    )
    times = f", times {opened.level}" if opened.level > 1 else ""
    return f"Level {opened.level} scores {opened.score:,}:\n{parts[2:]}{times}."


def owed(scene: SharedScreen) -> Question | None:
    """What must be answered before play goes on."""
    run = scene.view.table.run
    if not scene.my_turn:
        return None
    if run.phase is Phase.DEFEAT:
        return _defeat(scene, run)
    if run.phase is Phase.FIREWALL:
        return _firewall(scene, run)
    return _pickup(scene, run) if run.room.asking else None


def _defeat(scene: SharedScreen, run: Run) -> Question:
    blow = last_blow(scene.view.events, scene.names)
    text = f"{blow} The defeat {_cost(run)}.\nThe room resets as it was dealt, with a fresh Damage deck."
    if not run.conceded_early:
        text += (
            "\nYou return at full health. From your second defeat in a room, each grants a Backup:"
            f" +1 Damage and +{BACKUP_HEALTH} health until the room is complete."
        )
    again = Answer("Try again", partial(scene.play, TryAgain()), main=True)
    return Question("SYSTEM CRASH", text, [again], drawing("mat", "crash"), scene.pause)


def _firewall(scene: SharedScreen, run: Run) -> Question:
    if not run.room.won:  # BG-46
        text = f"Level {run.level.number}, with every weapon and {plural(run.upgrades_owed, 'upgrade')} to give."
        text += "\nChoose a weapon to gain +1 Damage for good."
        return Question("DEEP START", text, _weapon_answers(scene, run, Upgrade), back=scene.pause)
    text = f"{level_tally(scene)}\nYour health is restored."
    if run.upgrades_owed:
        text += " Choose a weapon to gain +1 Damage for good."
        answers = _weapon_answers(scene, run, Upgrade)
    else:
        answers = [Answer(f"On to level {run.level.number + 1}", partial(scene.play, Upgrade(None)), main=True)]
    return Question("THE FIREWALL IS OPEN", text, answers, drawing("mat", "gate-open"), scene.pause)


def _pickup(scene: SharedScreen, run: Run) -> Question:
    room = run.room
    if room.asking == "overclock":
        title, text = "OVERCLOCK", "Choose a weapon to gain +1 Damage for this level."
        answers = _weapon_answers(scene, run, Overclock)
    elif room.asking == "discard":
        title, text = "THE PACK IS FULL", "It holds 4 cards. Choose one to discard."
        answers = [
            Answer(f"card {place}", partial(scene.play, Discard(card.key)), item_face(card), shortcut=SLOTS[place])
            for place, card in enumerate(room.gear.pack)
        ]
    else:
        title, text = "WITHIN REACH", "The Courier may take one item that is a step away."
        near = [item for item in room.items if item.at in within_grab(room)]
        answers = [
            Answer(f"card {place}", partial(scene.play, Grab(item.at)), loot_face(item.card), shortcut=SLOTS[place])
            for place, item in enumerate(near)
        ]
        answers.append(Answer("Take nothing", partial(scene.play, Grab(None))))
    if not scene.why_not_undo:
        answers.append(Answer("Undo", scene.undo, shortcut=Command.UNDO))
    return Question(title, text, answers, back=scene.pause)


def _weapon_answers(scene: SharedScreen, run: Run, action: Callable[[str], Move]) -> list[Answer]:
    answers = []
    for slot, weapon in zip(SLOTS, run.room.gear.weapons, strict=False):
        move = action(weapon.card.key)
        why_not = legal.why_not(run, move)
        face = replace(owned_face(run.room, weapon, (186, 240)), shortcut=key_name(slot))
        tip = weapon_tip(run.room, weapon)
        answers.append(
            Answer(weapon.card.key, partial(scene.play, move), face, why_not=why_not, shortcut=slot, tip=tip)
        )
    return answers
