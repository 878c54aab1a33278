"""The rooms of a level's map: which to enter next, and what is known of each."""

from collections import Counter
from collections.abc import Iterable

from game.begloomed.bots.choosing import door
from game.begloomed.bots.chores import next_room
from game.begloomed.presenter.aim import Aim
from game.begloomed.presenter.forecast_cache import ForecastCache
from game.begloomed.rules import legal
from game.begloomed.rules.cards import EnemyCard
from game.begloomed.rules.descent.journey import BOUNTY
from game.begloomed.rules.descent_state import Site, SiteKind
from game.begloomed.rules.state import Phase

SPECIALS = {
    "armoury": "A weapon is dealt here, if one is left to find on this level.",
    "clinic": "You leave at full health.",
    "vault": "Completing it adds to your score.",
}
SITES: dict[SiteKind, tuple[str, str]] = {
    "key": ("Key room", "Win a key code, and one of three perks."),
    "boss": ("Boss", "Win the Firewall, bits, and one of three perks."),
    "elite": ("Elite", "Win one of three perks."),
    "fight": ("Fight", ""),
    "shop": ("Shop", "Spend bits on perks, weapons and repairs."),
    "rest": ("Rest", "Regain half your health, or upgrade a weapon."),
    "event": ("Event", "Someone has a bargain to offer. You may always walk away."),
}
_FIGHTS = {"weapon": ("Armoury", "Win one of three weapons."), "bits": ("Vault", f"Win {BOUNTY} bits.")}


def site_words(site: Site) -> tuple[str, str]:
    """A card's name, and its reward."""
    return _FIGHTS[site.reward] if site.kind == "fight" else SITES[site.kind]


def head_count(cards: Iterable[EnemyCard]) -> str:
    counts = Counter(card.name for card in cards)
    return ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in counts.items())


def _describe_site(site: Site, done: bool) -> tuple[str, str]:
    title, reward = site_words(site)
    return title, "Complete. You cross it for free." if done else f"{reward}\n{head_count(site.monsters)}".strip()


def next_door(aim: Aim) -> int:
    """The room that the gold button enters: the last one pointed at, or else the one that a bot would choose."""
    run = aim.forecasts.run
    if aim.room is not None and aim.room in legal.doors(run):
        return aim.room
    return door(run) if run.descent else next_room(run.level)


def describe(forecasts: ForecastCache, room: int) -> tuple[str, str]:
    """A Map card's title, and what is known of it."""
    level = forecasts.run.level
    if descent := forecasts.run.descent:
        return _describe_site(descent.sites[room], room in level.done)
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
