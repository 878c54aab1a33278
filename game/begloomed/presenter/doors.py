"""The rooms of a level's map: which to enter next, and what is known of each."""

from game.begloomed.bots.chores import next_room
from game.begloomed.presenter.aim import Aim
from game.begloomed.presenter.forecast_cache import ForecastCache
from game.begloomed.rules.state import Phase

SPECIALS = {
    "armoury": "A weapon is dealt here, if one is left to find on this level.",
    "clinic": "You leave at full health.",
    "vault": "Completing it adds to your score.",
}


def next_door(aim: Aim) -> int:
    """The room that the gold button enters: the last one pointed at, or else the shortest way to a key code."""
    level = aim.forecasts.run.level
    return aim.room if aim.room in level.open_rooms else next_room(level)


def describe(forecasts: ForecastCache, room: int) -> tuple[str, str]:
    """A Map card's title, and what is known of it."""
    level = forecasts.run.level
    special = level.cards[room].special
    facts = [SPECIALS[special]] if special else []
    if room in level.done:
        facts = ["Complete. You cross it for free."]
    elif room in level.key_rooms:
        key = forecasts.box.key_codes[level.key_rooms.index(room)].name
        facts.insert(
            0,
            f"{level.boss.name} waits here with the {key} key code."
            if room == level.boss_room
            else f"The {key} key code is here.",
        )
    elif room == level.at and forecasts.run.phase is Phase.ROOM:
        facts.insert(0, "You are here.")
    elif room in level.entered:
        facts.insert(0, "You fled this room. Its Glooms are waiting.")
    title = special.title() or (
        "Key room" if room in level.key_rooms else "First room" if room == level.start else "Room"
    )
    return title, " ".join(facts) or "Glooms and items are dealt when you enter."
