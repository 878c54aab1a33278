"""What each card says. Its words depend on its kind, speaker and args alone, and never on whether it is true."""

from collections.abc import Iterable

from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.manor import EXHIBITS, GUESTS, ROOMS, WEAPONS, short_name
from game.engine.wording import listed, sentence

SIGNERS = {
    "police": "Inspector Plodmore",
    "forensics": "Professor Swab",
    "lurk": "Lurk the butler",
    "dollop": "Mrs Dollop the cook",
    "tweeny": "Tweeny the maid",
}
_SHORT = {"police": "Plodmore", "forensics": "Swab", "lurk": "Lurk", "dollop": "Mrs Dollop", "tweeny": "Tweeny"}
_WOMEN = ("crumpet", "fogg", "quill")
MOVED_BY = {
    "money": "for money",
    "love": "for love",
    "revenge": "for revenge",
    "secret": "to keep a secret",
    "pride": "out of pride",
    "envy": "out of envy",
}
SORT_WORDS = {"blunt": "blunt", "sharp": "sharp", "cord": "a cord", "shot": "fired", "poison": "poison"}
_NOT_DONE = {
    "blunt": "He was not bludgeoned. That head was always that shape.",
    "sharp": "He was not stabbed, cut or otherwise punctured.",
    "cord": "He was not strangled. The collar is merely tight.",
    "shot": "He was not shot. The holes are moth.",
    "poison": "He was not poisoned, despite the dinner.",
}
# What each guest adds to a room, to being alone, to company, and to a denial.
_MANNERS = {
    "bilge": ("standing watch", "like any good captain", "a shocking landlubber", "Mutinous nonsense!"),
    "crumpet": ("resting my voice", "without even an audience", "who talked through my aria", "I am an artiste!"),
    "dither": ("taking my own pulse", "or so I believe", "who looks rather peaky", "Oh dear me, no."),
    "fogg": ("in a light trance", "among the living, at least", "whose aura is beige", "The spirits are amused."),
    "pew": ("deep in prayer, or asleep", "but for the Almighty", "as a penance", "Heaven forbid."),
    "quill": ("hunting for an adjective", "and in excellent company", "a very flat character", "What a tired plot."),
}


def signer(card: Card) -> str:
    """The person whose portrait is on the card."""
    if card.speaker != "staff":
        return card.speaker
    return "dollop" if card.kind == "in_place" else "lurk" if card.kind in ("at", "count") else "tweeny"


def signer_name(card: Card) -> str:
    return _SHORT.get(signer(card)) or short_name(card.speaker)


def the(keys: Iterable[str], joint: str = "and") -> str:
    return listed([f"the {short_name(key)}" for key in keys], joint)


def exhibit_of(card: Card) -> str:
    return EXHIBITS[card.args[1]][int(card.args[2]) - 1]


def heads(count: int) -> str:
    return ("nobody", "just one guest")[count] if count < 2 else f"{count} guests"


def clause(card: Card) -> str:
    """The card's plain meaning, as a clause that can follow "says that"."""
    first, *rest = card.args
    match card.kind:
        case "at" | "either":
            return f"{short_name(first)} was in {the(rest, 'or')}"
        case "together":
            return f"{short_name(first)} and {short_name(rest[0])} were together"
        case "alone":
            return f"{short_name(first)} was alone"
        case "count":
            return f"{heads(int(rest[0]))} {'were' if int(rest[0]) > 1 else 'was'} in {the([first])}"
        case "exhibit":
            return f"{short_name(first)} hid {exhibit_of(card)} ({rest[0]})"
        case "deny":
            return f"{short_name(first)}’s motive is not {rest[0]}"
        case "debunk":
            return f"{short_name(first)}’s motive is not {rest[0]}, and {short_name(rest[1])}’s is not {rest[2]}"
        case "theme":
            return f"no plotter’s motive is {first}"
        case "shut":
            return f"nobody went from {the([first])} to {the(rest)}"
        case "quiet":
            return f"the murderer was never in {the([first])}"
        case "crossed":
            return f"the murderer’s route took in {the([first])}"
        case "in_place":
            return f"it was not {the(card.args, 'or')}"
        case "not_class":
            return f"the weapon was not {SORT_WORDS[first]}"
    return f"the weapon left {'no ' * (rest[0] == 'absent')}{first}"


def own_words(card: Card, first_person: bool = False) -> str:
    """The card's clause, with a pronoun in place of a guest who speaks of themselves."""
    if card.reliable:
        return clause(card)
    they, their = ("I", "my") if first_person else ("she", "her") if card.speaker in _WOMEN else ("he", "his")
    if card.kind == "together":
        return f"{they} was with {short_name(card.args[card.args[0] == card.speaker])}"
    return clause(card).replace(f"{short_name(card.speaker)}’s", their).replace(short_name(card.speaker), they)


def gist(card: Card) -> str:
    return sentence(own_words(card, first_person=True))


def quoted(card: Card) -> str:
    return f"{signer_name(card)}: {gist(card)}"


def text(card: Card) -> str:
    """The card's printed text, in its speaker's own voice."""
    first, *rest = card.args
    rooms = [f"the {ROOMS[arg].name}" for arg in card.args if arg in ROOMS]
    in_room, alone, company, denial = _MANNERS.get(card.speaker, ("",) * 4)
    match card.kind:
        case "at" if card.reliable:
            return f"At the gong I spied {GUESTS[first].name} in {rooms[0]}, by the keyhole."
        case "at":
            return f"At the gong I was in {rooms[0]}, {in_room}."
        case "either":
            return f"At the gong {GUESTS[first].name} rang from {rooms[0]} or {rooms[1]}. The bells are crossed."
        case "together":
            return f"At the gong I was with {GUESTS[rest[0] if first == card.speaker else first].name}, {company}."
        case "alone":
            return f"At the gong I was alone, {alone}."
        case "count":
            return f"At the gong I counted {heads(int(rest[0]))} in {rooms[0]}."
        case "exhibit":
            found = f"{GUESTS[first].name} was hiding {exhibit_of(card)} ({rest[0]})."
            return f"{found} Find a second such thing, and that is the motive."
        case "deny":
            return f"They say that {_rumour(first, rest[0])}. {denial}"
        case "debunk":
            return "Untrue: that {}, and that {}.".format(*(_rumour(*motive) for motive in card.false_motives))
        case "theme":
            return f"Nobody in this plot acted {MOVED_BY[first]}. I have a nose for it."
        case "shut":
            return f"Nobody went from {rooms[0]} to {rooms[1]}. That door squeaks."
        case "quiet":
            return f"The murderer was never in {rooms[0]}. The dust lies undisturbed."
        case "crossed":
            return f"The murderer’s footprints are in {rooms[0]}."
        case "in_place":
            weapons = listed([f"the {WEAPONS[weapon].name}" for weapon in card.args])
            return sentence(f"{weapons} never left {'their places' if rest else 'its place'}")
        case "not_class":
            return _NOT_DONE[first]
    return f"The weapon left {first} at the scene." if rest[0] == "present" else f"The weapon left no {first} at all."


def _rumour(guest: str, theme: str) -> str:
    return f"{GUESTS[guest].name} {GUESTS[guest].motives[theme]} ({theme})"
