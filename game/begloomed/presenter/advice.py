"""What to do next, or what the thing that is being pointed at means."""

from typing import NamedTuple

from game.begloomed.bots.chores import wanted_item
from game.begloomed.presenter.aim import Aim
from game.begloomed.presenter.doors import describe, head_count, next_door
from game.begloomed.presenter.hazards import hazard_cards
from game.begloomed.presenter.words import alarm_draws, journey
from game.begloomed.rules import forecast, legal
from game.begloomed.rules.abilities import why_not_use
from game.begloomed.rules.actions import Enter, Heal, Move, UseAbility
from game.begloomed.rules.cards import Card
from game.begloomed.rules.enemies import threat
from game.begloomed.rules.grid import Square
from game.begloomed.rules.room import ACTIONS, Room
from game.begloomed.rules.state import Phase
from game.begloomed.rules.terrain import PRINTED, Sight
from game.engine.wording import plural


class Advice(NamedTuple):
    picture: Card | str  # A card, or the name of an icon.
    title: str
    text: str


def actions_left(room: Room) -> str:
    spent = room.hero.spent
    if room.hero.free_steps:
        return "A free step"
    if len(spent) == ACTIONS - 1 and spent[0] != "attack" and legal.barred(room, spent[0]):
        return f"No second {spent[0]}"
    return f"{ACTIONS - len(spent)} of {ACTIONS} left"


def advice(aim: Aim, back_key: str = "Back", can_point: bool = True) -> Advice:
    room, phase = aim.forecasts.room, aim.forecasts.run.phase
    if phase is Phase.MAP:
        return _on_the_map(aim)
    if phase is Phase.DEFEAT:
        return Advice("skull", "Defeat", "The room will reset.")
    if aim.forecasts.run.ending:
        return Advice("score", "The run is over", f"It scored {aim.forecasts.run.score:,}.")
    if phase is Phase.LAYING:
        card, left = aim.forecasts.run.to_lay[0], len(aim.forecasts.run.to_lay)
        text = f"{card.text}\nChoose a square for it, or have the rest dealt. Cards to lay: {left}."
        return Advice(card, f"Lay a {card.name.lower()}", text)
    if phase is Phase.DILEMMA:
        return Advice("perk", "A choice", "Point at a card to read more of it.")
    if phase is not Phase.ROOM:
        return Advice("key", "Firewall", "The level is complete.")
    if aim.forecasts.waiting:
        return Advice(
            room.hero.card, f"{room.hero.card.name}’s turn", "A bot is playing. A click hurries it." * can_point
        )
    if aim.on_square:
        return _square(aim, aim.on_square)
    if aim.on_action:
        return _card(aim, aim.on_action)
    if aim.tool == "goto":
        return Advice("move", "Goto", f"Choose a lit square to jump to. {back_key} puts the card back.")
    if aim.tool == "ability" and (ability := room.hero.card.ability):
        return Advice(ability, ability.name, f"{ability.text}\nChoose a lit square. {back_key} puts it back.")
    if room.quiet:
        return _in_quiet(aim)
    if room.hero.free_steps and legal.barred(room, "attack"):
        return Advice("move", "A free step", "Take it, or end the round.")
    if not room.enemies:
        return Advice("dark", "Nothing in sight", "They are out there, and they are coming. Choose your ground.")
    if legal.barred(room, "attack"):
        text = "End the round, and the Glooms do what they show. You can still undo."
        if not room.is_last_turn:
            text = "End your turn, and the next hero is up. The Glooms act once all have had theirs."
        return Advice("wait", "Both actions spent", text)
    step = "Point at a square to see what each step would cost." if can_point else "Choose a square to step to."
    return Advice("range", "No good shot", f"{aim.why_not_shown}\n{'' if legal.barred(room, 'move') else step}")


def _on_the_map(aim: Aim) -> Advice:
    title, text = describe(aim.forecasts, next_door(aim) if aim.room is None else aim.room)
    if aim.forecasts.run.descent:
        barred = aim.room not in (None, *aim.forecasts.run.level.done) and aim.forecasts.why_not(Enter(aim.room or 0))
        return Advice("map", title, f"{text}\n\n{barred}" if barred else text)
    first = "Find three key codes to open the Firewall. Start at the lit card."
    return Advice("map", title, f"{text}\n\n{'Choose a lit card.' if aim.forecasts.run.level.done else first}")


def _in_quiet(aim: Aim) -> Advice:
    room = aim.forecasts.room
    text = "No alarms are left, so all here is yours to take."
    if room.wave:
        steps = plural(room.alarm_every - room.quiet_steps, "step")
        text = f"Grab what you can, and leave. In {steps} the alarm brings {head_count(room.wave)}."
        text += " Beat them, and all is yours."
    elif room.alarms:
        text = f"Walk to the items that you want, or leave. Every second step draws {alarm_draws(room)}."
        if wanted := wanted_item(room):
            text += f"\nFetch heads for {wanted.card.name}."
        text += " Choose another hero’s tile to send that one." * (len(room.standing) > 1)
    return Advice("bell", "The room is quiet", text)


def _card(aim: Aim, action: Move) -> Advice:
    room = aim.forecasts.room
    icon, title = ("heal", "Heal") if isinstance(action, Heal) else ("stun", "Interrupt")
    if isinstance(action, UseAbility) and (ability := room.hero.card.ability):
        cost = "" if ability.is_aimed else price(aim, "then")
        return Advice(ability, ability.name, f"{ability.text}\n{why_not_use(room) or cost}")
    if reason := aim.forecasts.why_not(action):
        return Advice(icon, title, reason)
    effect = "Every enemy is stunned."
    if isinstance(action, Heal):
        was, healed = (one.heroes[action.patient] for one in (room, forecast.after(room, action).room))
        effect = f"{f'{was.card.name}’s health' if len(room.heroes) > 1 else 'Health'} {was.health} → {healed.health}."
    return Advice(icon, title, f"{effect}\n{price(aim, 'then')}")


def _square(aim: Aim, square: Square) -> Advice:
    forecasts, room = aim.forecasts, aim.forecasts.room
    ground = room.grid.ground(square)
    card = next((card for card in (*forecasts.box.room, *hazard_cards()) if card.key == ground.kind), None)
    if card and not ground.walkable:
        return Advice(card, card.name, f"{card.text} It does so for both sides." if card.key in PRINTED else card.text)
    way = _way_there(aim, square)
    if card:
        return Advice(card, card.name, f"{card.text}\n{way}")
    if item := room.item_at(square):
        return Advice(item.card, item.card.name, f"{item.card.text}\n{way}")
    if any(square in enemy.mark for enemy in room.enemies):
        return Advice("mark", "Marked square", f"It blows up on its owner’s next turn.\n{way}")
    exposed = any(threat(room, enemy, square) and square in forecasts.reach(enemy) for enemy in room.enemies)
    remarks = ["An enemy can hit it from where it stands."] * exposed
    unseen = room.grid.sight(room.hero.at, square) is Sight.BLOCKED
    return Advice("move", "Floor, out of sight" if unseen else "Floor", "\n".join([way, *remarks]))


def price(aim: Aim, when: str) -> str:
    if not aim.forecasts.fighting:
        return ""
    seat = aim.forecasts.room.turn
    toll = "fall" if aim.future.fatal_to(seat) else f"take {aim.future.harm_to(seat) or 'no'} damage"
    return f"End the round {when} and you {toll}."


def _way_there(aim: Aim, square: Square) -> str:
    forecasts, room = aim.forecasts, aim.forecasts.room
    if aim.move and forecasts.fighting:
        return price(aim, "here")
    if aim.picks_a_square:
        return forecasts.why_not(aim.move_to(square)) or "Jump here."
    if not forecasts.steps or not aim.path:
        return legal.barred(room, "move") or "There is no way through."
    if forecasts.fighting and len(room.standing) > 1:
        return f"{plural(len(aim.path), 'step')}. A click takes the first."
    if forecasts.fighting:
        return f"{plural(len(aim.path), 'step')}, one a round. The walk stops when you could hit or be hit."
    return f"{journey(room, aim.path)}."
