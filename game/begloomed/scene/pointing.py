"""What it means for the aim when the pointer or the focus is on a piece."""

from typing import Any

from game.begloomed.presenter.aim import Aim
from game.begloomed.rules.actions import Heal, Interrupt, UseAbility
from game.begloomed.rules.state import Phase
from game.ui.pieces import Key


def pointing(key: Key | None, aim: Aim) -> dict[str, Any]:
    """The fields of Aim that pointing at this piece sets."""
    forecasts = aim.forecasts
    run, room = forecasts.run, forecasts.room
    match key:
        case ("enemy" | "row", int(number)) if aim.tool == "ability" and (enemy := room.enemy(number)):
            return {"on_square": enemy.at}
        case "ability" if room.hero.card.ability:
            return {"on_action": UseAbility()}
        case ("enemy" | "row", int(number)) if room.enemy(number):
            return {"on_enemy": True, "target": number}
        case ("square" | "floor row", (int(x), int(y))) if run.phase is Phase.ROOM and (x, y) != room.hero.at:
            return {"on_square": (x, y)}
        case ("weapon", str(weapon)) if room.gear.weapon(weapon):
            return {"on_weapon": weapon}
        case ("action", "interrupt", _):
            return {"on_action": Interrupt()}
        case ("action", str(card), *_) if card != "goto":
            return {"on_action": next(iter(forecasts.heals(card)), Heal(card, room.turn))}
        case ("map", run.level.number, door) if run.phase is Phase.MAP:
            return {"room": door}
    return {}
