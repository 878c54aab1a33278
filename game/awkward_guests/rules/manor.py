"""Grumbleigh Towers, which is the same in every case. The order of these tables is part of every case code."""

from typing import NamedTuple


class Room(NamedTuple):
    name: str
    short: str
    row: int
    leads_to: tuple[str, ...]  # Each door leads one row up, towards the body.


class Guest(NamedTuple):
    name: str
    motives: dict[str, str]  # The rumour of each theme.


class Weapon(NamedTuple):
    name: str
    short: str
    room: str
    sort: str
    traces: tuple[str, str]


Door = tuple[str, str]
Route = tuple[str, ...]

MANOR = "Grumbleigh Towers"
VICTIM, VICTIM_NAME = "victim", "Sir Osbert Grumbleigh"
SCENE = "observatory"

ROOMS = {
    "observatory": Room("Observatory", "Observatory", 0, ()),
    "gallery": Room("Gallery of Lesser Ancestors", "Gallery", 1, ("observatory",)),
    "clocks": Room("Clock Room", "Clock Room", 1, ("observatory",)),
    "armoury": Room("Armoury", "Armoury", 1, ("observatory",)),
    "library": Room("Unread Library", "Library", 2, ("gallery",)),
    "music": Room("Music Room", "Music Room", 2, ("gallery", "clocks")),
    "fernery": Room("Fernery", "Fernery", 2, ("clocks", "armoury")),
    "stuffed": Room("Stuffed Menagerie", "Menagerie", 2, ("armoury",)),
    "scullery": Room("Scullery", "Scullery", 3, ("library", "music")),
    "ballroom": Room("Draughty Ballroom", "Ballroom", 3, ("music", "fernery")),
    "boots": Room("Boot Room", "Boot Room", 3, ("fernery", "stuffed")),
}
GUESTS = {
    "bilge": Guest(
        "Admiral Bilge",
        {
            "money": "sank his pension in a cork submarine",
            "secret": "has never been to sea",
            "pride": "lost a regatta to a duck",
        },
    ),
    "crumpet": Guest(
        "Dame Crumpet",
        {
            "love": "was jilted by postcard",
            "revenge": "had her farewell tour cancelled",
            "pride": "was mistaken for the fire bell",
        },
    ),
    "dither": Guest(
        "Doctor Dither",
        {
            "secret": "is qualified only for horses",
            "revenge": "was sued over a poultice",
            "envy": "saw his comet named Osbert",
        },
    ),
    "fogg": Guest(
        "Madame Fogg",
        {
            "money": "foresaw a large legacy",
            "love": "was left for a rival medium",
            "secret": "keeps her ghosts on wages",
        },
    ),
    "pew": Guest(
        "Canon Pew",
        {
            "money": "bet the roof fund",
            "revenge": "was snored at for thirty years",
            "envy": "came second with his marrow",
        },
    ),
    "quill": Guest(
        "Miss Quill",
        {
            "love": "had her love letters corrected",
            "pride": "found her novel under a table leg",
            "envy": "was outsold by the Memoirs",
        },
    ),
}
WEAPONS = {
    "bust": Weapon("Bust of a Weeping Aunt", "Bust", "gallery", "blunt", ("damp", "dust")),
    "bellpull": Weapon("Bell Pull", "Bell Pull", "gallery", "cord", ("dust", "fluff")),
    "hand": Weapon("Minute Hand", "Minute Hand", "clocks", "sharp", ("dust", "oil")),
    "cuckoo": Weapon("Spring-Loaded Cuckoo", "Cuckoo", "clocks", "shot", ("fluff", "oil")),
    "blunderbuss": Weapon("Blunderbuss", "Blunderbuss", "armoury", "shot", ("dust", "scent")),
    "sabre": Weapon("Cake Sabre", "Cake Sabre", "armoury", "sharp", ("fluff", "oil")),
    "memoirs": Weapon("Ninth Volume of Memoirs", "Memoirs", "library", "blunt", ("dust", "scent")),
    "ink": Weapon("Green Ink", "Green Ink", "library", "poison", ("damp", "scent")),
    "harp": Weapon("Harp String", "Harp String", "music", "cord", ("oil", "scent")),
    "piccolo": Weapon("Loaded Piccolo", "Piccolo", "music", "shot", ("damp", "oil")),
    "tonic": Weapon("Slug Tonic", "Slug Tonic", "fernery", "poison", ("damp", "dust")),
    "hose": Weapon("Garden Hose", "Garden Hose", "fernery", "cord", ("damp", "oil")),
    "swordfish": Weapon("Mounted Swordfish", "Swordfish", "stuffed", "sharp", ("dust", "fluff")),
    "mothballs": Weapon("Mothball Bonbon", "Bonbon", "stuffed", "poison", ("fluff", "scent")),
    "trifle": Weapon("Elderly Trifle", "Trifle", "scullery", "poison", ("oil", "scent")),
    "pheasant": Weapon("Frozen Pheasant", "Pheasant", "scullery", "blunt", ("damp", "fluff")),
    "boa": Weapon("Feather Boa", "Feather Boa", "ballroom", "cord", ("fluff", "scent")),
    "cork": Weapon("Champagne Cork", "Cork", "ballroom", "shot", ("damp", "scent")),
    "mallet": Weapon("Croquet Mallet", "Mallet", "boots", "blunt", ("dust", "oil")),
    "umbrella": Weapon("Sharpened Umbrella", "Umbrella", "boots", "sharp", ("damp", "fluff")),
}
EXHIBITS = {
    "money": ("a final demand", "a pawn ticket", "a practised signature"),
    "love": ("a torn photograph", "a returned ring", "a dreadful sonnet"),
    "revenge": ("a list with one name", "a wax doll", "a dartboard portrait"),
    "secret": ("a blackmail note", "a half-burnt file", "a receipt for silence"),
    "pride": ("a cruel cartoon", "an unsent challenge", "a stamped-on hat"),
    "envy": ("a defaced rosette", "a bitter diary", "a scrapbook of grudges"),
}
SORTS = ("blunt", "sharp", "cord", "shot", "poison")  # The classes of weapon.
TRACES = ("dust", "damp", "oil", "fluff", "scent")

SUBJECTS = (*GUESTS, VICTIM, *ROOMS)  # What an inquiry can be about (AG-8).
DOORS: tuple[Door, ...] = tuple((key, above) for key, room in ROOMS.items() for above in room.leads_to)
STARTS = tuple(key for key, room in ROOMS.items() if room.row >= 2)  # Where guests were at the gong (AG-3).
WAYS = tuple(key for key in ROOMS if key != SCENE)


def _routes_from(room: str) -> list[Route]:
    return [(room, *rest) for above in ROOMS[room].leads_to for rest in _routes_from(above)] or [(room,)]


# Every way from a starting room to the body (AG-4).
ROUTES = tuple(route for start in STARTS for route in _routes_from(start))


def uses(route: Route, door: Door) -> bool:
    return door[0] in route and door[1] in route


def weapons_on(route: Route) -> list[str]:
    return [key for key, weapon in WEAPONS.items() if weapon.room in route]


def short_name(key: str) -> str:
    """The short name of a subject or a weapon."""
    if key in GUESTS:
        return key.title()
    return "Sir Osbert" if key == VICTIM else (ROOMS.get(key) or WEAPONS[key]).short
