"""What is allowed, and the reason that a player reads when it is not."""

from collections.abc import Iterator

from game.begloomed.rules.abilities import aims, why_not_use
from game.begloomed.rules.actions import (
    MEND,
    Aim,
    Attack,
    Concede,
    Discard,
    EndTurn,
    Enter,
    Flee,
    Grab,
    HandOver,
    Heal,
    Interrupt,
    Jump,
    Lay,
    Leave,
    Move,
    Overclock,
    Pick,
    Retire,
    Step,
    TryAgain,
    Upgrade,
    UseAbility,
)
from game.begloomed.rules.cards import ALL, Box, is_key_code
from game.begloomed.rules.dealing import takes_a_card
from game.begloomed.rules.descent.gains import why_not_pick
from game.begloomed.rules.descent.sector_map import why_not_enter
from game.begloomed.rules.grid import Square, distance
from game.begloomed.rules.items import overclockable, upgradable
from game.begloomed.rules.room import ACTIONS, Kind, Room, Weapon
from game.begloomed.rules.shots import in_sight, swept
from game.begloomed.rules.state import Phase, Run
from game.begloomed.rules.terrain import Sight
from game.begloomed.rules.turns import within_grab

_ASKING = {
    "grab": "First choose whether the Courier takes an item.",
    "discard": "The pack holds 4 cards. Discard one first.",
    "overclock": "First choose a weapon to Overclock.",
}
_NO_FIGHT = "There is nothing to fight here."


def moves(box: Box, run: Run) -> list[Move]:
    room = run.room
    if (forced := _forced(box, run)) is not None:
        return forced
    if run.phase is Phase.MAP:
        return [*map(Enter, doors(run)), *heals(room)]
    allowed: list[Move] = [Interrupt()] if room.gear.packed("interrupt") and not barred(room, "attack") else []
    if room.quiet:
        allowed += [Concede()] if _why_not_leave(room) else [Leave(), Concede()]
    else:
        allowed += [EndTurn(), Concede()] if _why_not_flee(run) else [EndTurn(), Flee(), Concede()]
    allowed += [
        HandOver(seat) for seat in range(len(room.heroes)) if seat != room.turn and not _why_not_hand_over(room, seat)
    ]
    return [*_attacks(room), *steps(room), *jumps(room), *heals(room), *ability_uses(room), *allowed]


def doors(run: Run) -> list[int]:
    """The Map cards that can be entered now."""
    return [room for room in run.level.open_rooms if not (run.descent and why_not_enter(run, room))]


def ability_uses(room: Room) -> list[UseAbility]:
    ability = room.hero.card.ability
    if ability is None or why_not_use(room):
        return []
    return list(map(UseAbility, aims(room))) if ability.is_aimed else [UseAbility()]


def layings(box: Box, room: Room) -> list[Lay]:
    """Where the next Room card may go, after the choice to leave it to the game (BG-84)."""
    mat, floor = box.mat_for(len(room.heroes)), room.grid.walks(room.starts[0])
    return [Lay(None), *(Lay(square) for square in floor if takes_a_card(mat, floor, room.starts, square))]


def why_not(box: Box, run: Run, action: Move) -> str | None:
    room = run.room
    if isinstance(action, Retire):
        return None
    if (forced := _forced(box, run)) is not None:
        return None if action in forced else _why_forced(run, action)
    if isinstance(action, Heal):
        return _why_not_heal(room, action)
    if run.phase is Phase.ROOM:
        return _why_not_in_room(run, action)
    if not isinstance(action, Enter):
        return "Choose the next room on the map first."
    if action.room in run.level.open_rooms:
        return why_not_enter(run, action.room) if run.descent else None
    if action.room in run.level.done:
        return "That room is complete, and stays empty."
    if not run.level.done:
        return "A level starts at the lowest left of its map."
    return "No hallway leads there from a completed room."


def _forced(box: Box, run: Run) -> list[Move] | None:
    """The moves, when one choice must be made before anything else."""
    room = run.room
    match run.phase, room.asking:
        case Phase.DEFEAT, _:
            return [TryAgain()]
        case Phase.FIREWALL, _:
            return list(map(Upgrade, upgradable(room.gear) if run.upgrades_owed else [None]))
        case Phase.LAYING, _:
            return [*layings(box, room)]
        case Phase.DILEMMA, _ if run.descent:
            return [Pick(n) for n, one in enumerate(run.descent.dilemmas[0].options) if not why_not_pick(run, one)]
        case _, "grab":
            return [*map(Grab, within_grab(room)), Grab(None)]
        case _, "discard":
            return list(map(Discard, dict.fromkeys(card.key for card in room.gear.pack)))
        case _, "overclock":
            return list(map(Overclock, overclockable(room.gear)))
    return None


def _why_forced(run: Run, action: Move) -> str:
    if run.phase is Phase.DEFEAT:
        return "The party has fallen. Try the room again."
    if run.phase is Phase.LAYING:
        if isinstance(action, Lay):
            return "A Room card goes on free floor, 3 or more squares from the start, and may not cut off any floor."
        return "Lay the Room cards first."
    if run.phase is Phase.DILEMMA and run.descent:
        options = run.descent.dilemmas[0].options
        if isinstance(action, Pick) and action.option in range(len(options)):
            return why_not_pick(run, options[action.option]) or ""
        return "Make this choice first."
    if run.phase is Phase.FIREWALL:
        if isinstance(action, Upgrade) and run.upgrades_owed:
            return "An upgrade goes to a weapon with the fewest upgrades."
        return "Pass the Firewall first."
    if isinstance(action, Overclock) and run.room.asking == "overclock":
        return "A weapon takes only one Overclock."
    return _ASKING[run.room.asking]


def _why_not_in_room(run: Run, action: Move) -> str | None:
    room = run.room
    match action:
        case Step(to):
            return why_not_walk(room) or _why_not_step(room, to)
        case Jump(to):
            return barred(room, "move") or _why_not_jump(room, to)
        case Attack():
            return barred(room, "attack") or _why_not_attack(room, action)
        case Aim(enemy):
            return barred(room, "attack") or _why_not_aim(room, enemy)
        case Interrupt():
            return barred(room, "attack") or _why_not_packed(room, "interrupt")
        case UseAbility():
            return why_not_use(room) or (None if action in ability_uses(room) else "The ability cannot be used there.")
        case EndTurn():
            return "There are no rounds while the room is quiet." if room.quiet else None
        case HandOver(seat):
            return _why_not_hand_over(room, seat)
        case Leave():
            return _why_not_leave(room)
        case Flee():
            return _why_not_flee(run)
        case Concede():
            return None
    return "That cannot be done in a room."


def barred(room: Room, kind: Kind) -> str | None:
    """Why this kind of action cannot be taken now. A hero has two actions, and may repeat only Attack (BG-26)."""
    if room.quiet:
        return _NO_FIGHT if kind == "attack" else None
    spent = room.hero.spent
    if len(spent) >= ACTIONS:
        return f"Both actions are spent. End the {'round' if room.is_last_turn else 'turn'}."
    if kind != "attack" and spent.count(kind) > (kind == "move") * room.traits_of(room.hero).swift:
        return f"A hero may {kind} only once a round."
    return None


def why_not_walk(room: Room) -> str | None:
    """A free step needs no action."""
    return None if room.hero.free_steps else barred(room, "move")


def why_not_weapon(room: Room, weapon: Weapon) -> str | None:
    """Why a weapon cannot fire now. Few fire twice a round (BG-29)."""
    hero, card = room.hero, weapon.card
    if hero.fired.count(card.key) > bool(card.traits.twice):
        return f"{card.name} has already fired this round."
    if card.targets == ALL and hero.broadcast:
        return f"{card.name} fires only once a room."
    return None


def _why_not_attack(room: Room, attack: Attack) -> str | None:
    weapon = room.gear.weapon(attack.weapon)
    if weapon is None:
        return "The party does not own that weapon."
    card = weapon.card
    if reason := why_not_weapon(room, weapon):
        return reason
    if card.targets == ALL:
        if attack.enemy is not None or room.aimed:
            return f"{card.name} cannot be aimed: it hits every enemy in sight and Range."
        return None if swept(room, weapon) else f"No enemy is in sight within {card.name}’s Range."
    if len(room.aimed) >= card.targets:
        return f"{card.name} cannot hit that many targets."
    return _why_not_target(room, attack.enemy)


def _why_not_aim(room: Room, enemy: int) -> str | None:
    ready = (weapon for weapon in room.gear.weapons if not why_not_weapon(room, weapon))
    if not any(weapon.card.targets > len(room.aimed) + 1 for weapon in ready):
        return "No weapon can hit that many targets."
    if len(in_sight(room)) <= len(room.aimed) + 1:
        return "No further enemy is in sight."
    return _why_not_target(room, enemy)


def _why_not_target(room: Room, number: int | None) -> str | None:
    enemy = room.enemy(number) if number is not None else None
    if enemy is None:
        return "There is no such enemy."
    if number in room.aimed:
        return "Targets must be different enemies."
    if room.grid.sight(room.hero.at, enemy.at) is Sight.BLOCKED:
        return f"A wall hides {enemy.card.name} {enemy.number}."
    return None


def _why_not_step(room: Room, to: Square) -> str | None:
    """A step goes to a neighbouring floor square with no enemy on it (BG-27)."""
    if to in room.grid.steps[room.hero.at]:
        return "An enemy stands there." if any(enemy.at == to for enemy in room.enemies) else None
    if to not in room.grid.steps:
        return "Only floor can be stood on."
    return "That gap is too tight." if distance(room.hero.at, to) == 1 else "A move is one step."


def _why_not_jump(room: Room, to: Square) -> str | None:
    goto, at = room.gear.packed("goto"), room.hero.at
    if goto is None:
        return _why_not_packed(room, "goto")
    if distance(at, to) > goto.amount:
        return f"Goto reaches {goto.amount} squares."
    if to not in room.grid.walks(at):
        return "Only floor that can be walked to can be stood on."
    if room.grid.sight(at, to) is Sight.BLOCKED:
        return "Goto needs a square in sight."
    return "Someone stands there." if to in room.creatures() else None


def _why_not_heal(room: Room, heal: Heal) -> str | None:
    """A heal needs a card, and a hurt patient at most one square away (BG-28)."""
    if reason := barred(room, "heal"):
        return reason
    if heal.card == MEND and room.hero.mended:
        return "Mend works once a room."
    if heal.card != MEND and not any(card.key == heal.card and card.use == "heal" for card in room.gear.pack):
        return "The pack holds no such healing card."
    patient = room.heroes[heal.patient] if heal.patient in range(len(room.heroes)) else None
    if patient is None or not patient.health or distance(patient.at, room.hero.at) > 1:
        return "The patient must be standing, at most one square away."
    return f"{patient.card.name} is at full health." if patient.health >= room.max_health(patient) else None


def _why_not_packed(room: Room, key: str) -> str | None:
    return None if room.gear.packed(key) else f"The pack holds no {key.title()}."


def _why_not_hand_over(room: Room, seat: int) -> str | None:
    """Each hero takes both actions in turn (BG-45)."""
    other = dict(room.standing).get(seat)
    if other is None or other is room.hero or other.done:
        return "That hero is not waiting for a turn."
    return "This hero has begun, and must finish first." if room.hero.spent else None


def _why_not_leave(room: Room) -> str | None:
    """A room can be left once it is quiet and its key code is taken (BG-22)."""
    if not room.quiet:
        return "Enemies are still here."
    if any(is_key_code(item.card) for item in room.items):
        return "The key code cannot be left behind."
    return None


def _why_not_flee(run: Run) -> str | None:
    """The party can flee only from its start squares, as a round begins (BG-22)."""
    room = run.room
    if room.quiet:
        return "There is no fight to flee."
    if room.descent:
        return "In a Descent the doors lock behind you."
    if run.level.came_from is None:
        return "A level’s first room has no way back."
    if any(hero.spent or hero.done for hero in room.heroes):
        return "The party can flee only at the start of a round."
    if any(hero.at not in room.starts for _, hero in room.standing):
        return f"To flee, {'every hero must ' * (len(room.heroes) > 1)}begin a round on a start square."
    return None


def _attacks(room: Room) -> Iterator[Move]:
    if barred(room, "attack"):
        return
    targets = [enemy.number for enemy in in_sight(room) if enemy.number not in room.aimed]
    for weapon in room.gear.weapons:
        if weapon.card.targets == ALL:
            if not _why_not_attack(room, attack := Attack(weapon.card.key)):
                yield attack
        elif len(room.aimed) < weapon.card.targets and not why_not_weapon(room, weapon):
            yield from (Attack(weapon.card.key, enemy) for enemy in targets)
    if targets and not _why_not_aim(room, targets[0]):
        yield from map(Aim, targets)


def steps(room: Room) -> list[Step]:
    if why_not_walk(room):
        return []
    enemies = {enemy.at for enemy in room.enemies}
    return [Step(to) for to in room.grid.steps[room.hero.at] if to not in enemies]


def jumps(room: Room) -> list[Jump]:
    if barred(room, "move") or not room.gear.packed("goto"):
        return []
    return [Jump(to) for to in room.grid.walks(room.hero.at) if not _why_not_jump(room, to)]


def heals(room: Room) -> list[Heal]:
    if (room.hero.mended and not room.gear.pack) or barred(room, "heal"):
        return []
    cards = dict.fromkeys([MEND, *(card.key for card in room.gear.pack if card.use == "heal")])
    offers = (Heal(card, seat) for card in cards for seat in range(len(room.heroes)))
    return [heal for heal in offers if not _why_not_heal(room, heal)]
