"""Begloomed's options, and the run that they ask for (BG-5, BG-46)."""

from collections.abc import Mapping
from datetime import UTC, datetime

from game.engine.errors import BadSetup
from game.engine.options import OFF, ON, Option, Value
from game.engine.rng import Stream

HEROES = "sysop warden courier scout bouncer analyst medic tunneller collector mainstay".split()  # noqa: SIM905
ENDLESS = "endless"
NEXT = "next"
FIRST_DEEP = 4
DAILY = {"start": "6", "levels": "1", "corruption": "on", "rooms": "dealt", "rules": "house"}
DAILY_DESCENT = {"danger": "1", "rooms": "dealt"}
DAILIES, DESCENTS = ("daily", "daily-descent"), ("descent", "daily-descent")
DESCENT_HEROES = 4
HERO_KEYS = ("hero", *(f"hero_{seat}" for seat in range(2, len(HEROES) + 1)))
_HERO_VALUES = tuple(Value(hero, hero.title()) for hero in HEROES)

MODE = Option(
    "mode",
    "Mode",
    "",
    (
        Value("standard", "Standard", "A defeat resets the room, and costs some score."),
        Value("one-life", "One life", "The first defeat ends the run."),
        Value("daily", "Daily", "Level 6, alone, with one life. Everyone gets the same deal today."),
        Value("descent", "Descent", "Three sectors and the Core, on three lives. Build your hero as you go."),
        Value("daily-descent", "Daily Descent", "One hero and one seed for everyone today. Win to keep your streak."),
    ),
)
START = Option(
    "start",
    "Start",
    "A deep start gives every weapon, +6 health, and an upgrade for each level skipped.",
    (
        Value("1", "Level 1", "From the top, with only Ping."),
        Value("4", "Veteran: level 4"),
        Value("7", "Nightmare: level 7"),
    ),
    numbers=range(FIRST_DEEP, 1001),
)
LEVELS = Option(
    "levels",
    "Levels",
    "How many to clear. You can stop at any moment, and go on later.",
    (Value(ENDLESS, "Endless"), *(Value(str(count), str(count)) for count in (1, 3, 5, 10))),
    numbers=range(1, 1001),
)
CORRUPTION = Option("corruption", "Corruption", "Glooms grow with each level, and so do your weapons.", (ON, OFF))
ROOMS = Option(
    "rooms",
    "Rooms",
    "",
    (
        Value("dealt", "Dealt", "Every room is dealt from cards, as in the printed game."),
        Value("mixed", "Hand-made mixed in", "Half are hand-made, yours among them, and each boss has its arena."),
        Value("own", "Only yours", "Every room is one that you drew, wherever one suits."),
    ),
)
DANGER = Option(
    "danger",
    "Danger",
    "In a Descent, each level adds one twist. A win opens the next.",
    tuple(Value(str(level), str(level)) for level in range(11)),
)
RULES = Option(
    "rules",
    "Rules",
    "",
    (
        Value("house", "Ours", "Six alarms a room at most, Backups, and three new weapons a level."),
        Value("printed", "As printed", "Endless alarms, no Backups, no Corruption, and you may lay the Room cards."),
    ),
)
OPTIONS = (
    Option(HERO_KEYS[0], "Hero", "Each has one ability.", _HERO_VALUES),
    LEVELS,
    CORRUPTION,
    MODE,
    START,
    ROOMS,
    DANGER,
    RULES,
    *(Option(key, "Hero", "A later seat’s hero.", (Value(NEXT, "Next"), *_HERO_VALUES)) for key in HERO_KEYS[1:]),
)


def in_force(options: Mapping[str, str]) -> Mapping[str, str]:
    """The Daily is the same for everyone, whatever else was asked (BG-46)."""
    fixed = {"daily": DAILY, "daily-descent": DAILY_DESCENT}.get(options["mode"], {})
    options = {"rules": RULES.default, **options, **fixed}
    return options | {"corruption": "off"} if options["rules"] == "printed" else options


def check(players: int, options: Mapping[str, str]) -> None:
    if options["mode"] in DAILIES and players > 1:
        raise BadSetup("the Daily is for one hero alone")
    if options["mode"] in DESCENTS:
        if players > DESCENT_HEROES:
            raise BadSetup(f"a Descent is for 1 to {DESCENT_HEROES} heroes, not {players}")
        if options["rules"] == "printed":
            raise BadSetup("the booklet has no Descent, so rules=printed is for the other modes")
    elif options["danger"] != DANGER.default:
        raise BadSetup("danger is for a Descent; add the option mode=descent")
    named = [options[key] for key in HERO_KEYS[:players] if options[key] != NEXT]
    if twice := next((hero for hero in named if named.count(hero) > 1), None):
        raise BadSetup(f"each seat needs a different hero, and two have {twice}")


def party(players: int, seed: int, options: Mapping[str, str]) -> list[str]:
    """A seat that names no hero takes the next free one after the first seat's (BG-5)."""
    if options["mode"] in DAILIES:
        return [daily_hero(seed)]
    named = [options[key] for key in HERO_KEYS[:players]]
    first = HEROES.index(named[0])
    free = (hero for hero in HEROES[first:] + HEROES[:first] if hero not in named)
    return [next(free) if hero == NEXT else hero for hero in named]


def daily_seed() -> int:
    """The UTC date, as 20261225."""
    return int(datetime.now(UTC).strftime("%Y%m%d"))


def daily_hero(seed: int) -> str:
    return Stream(seed, "daily hero").pick(HEROES)
