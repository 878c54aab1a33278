"""What each card says. Its words never depend on whether it is true."""

from collections.abc import Iterable

from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.setting import ALL_GUESTS, EXHIBITS, SETTINGS, full_name, short_name
from game.awkward_guests.rules.voices import line, voices
from game.engine.match_cache import for_a_match
from game.engine.wording import listed, sentence

MOVED_BY = {
    "money": "for money",
    "love": "for love",
    "revenge": "for revenge",
    "secret": "to keep a secret",
    "pride": "out of pride",
    "envy": "out of envy",
}
SORT_WORDS = {"blunt": "blunt", "sharp": "sharp", "cord": "a cord", "shot": "fired", "poison": "poison"}
_PRONOUNS = {"he": ("he", "his"), "she": ("she", "her")}


def signer(card: Card) -> str:
    """The person whose portrait is on the card."""
    household = SETTINGS[card.setting].household
    if card.speaker == "staff":
        staff = {"at": household.watcher, "count": household.watcher, "in_place": household.keeper}
        return staff.get(card.kind, household.runner).id
    return {"police": household.police.id, "forensics": household.forensics.id}.get(card.speaker, card.speaker)


def signer_name(card: Card) -> str:
    return short_name(signer(card))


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
    they, their = ("I", "my") if first_person else _PRONOUNS[ALL_GUESTS[card.speaker].pronoun]
    if card.kind == "together":
        return f"{they} was with {short_name(card.args[card.args[0] == card.speaker])}"
    return clause(card).replace(f"{short_name(card.speaker)}’s", their).replace(short_name(card.speaker), they)


def gist(card: Card) -> str:
    return sentence(own_words(card, first_person=True))


def quoted(card: Card) -> str:
    return f"{signer_name(card)}: {gist(card)}"


@for_a_match(256)
def text(card: Card) -> str:
    """The card's printed text, in its speaker's own voice."""
    kind, fields = template_of(card)
    return line(SETTINGS[card.setting], signer(card), kind, card.wording, **fields)


def template_of(card: Card) -> tuple[str, dict[str, str]]:
    """Which of its speaker's lists of lines a card takes one from, and what fills its fields."""
    first, *rest = card.args
    match card.kind:
        case "together":
            return card.kind, {"guest": full_name(rest[0] if first == card.speaker else first)}
        case "count":
            return card.kind, {"room": full_name(first), "heads": heads(int(rest[0]))}
        case "exhibit":
            return card.kind, {"guest": full_name(first), "exhibit": f"{exhibit_of(card)} ({rest[0]})"}
        case "deny":
            return card.kind, {"rumour": f"{voices(SETTINGS[card.setting])[first]['rumours'][rest[0]]} ({rest[0]})"}
        case "debunk":
            one, other = (_rumour(*motive) for motive in card.false_motives)
            return card.kind, {"first": one, "second": other}
        case "theme":
            return card.kind, {"reason": MOVED_BY[first]}
        case "not_class":
            return f"not_{first}", {}
        case "trace":
            return rest[0], {"trace": first}
    names = {
        "at": ("guest", "room"),
        "either": ("guest", "first", "second"),
        "alone": ("guest",),
        "shut": ("start", "end"),
        "in_place": ("first", "second") if rest else ("weapon",),
    }
    return card.kind, dict(zip(names.get(card.kind, ("room",)), map(full_name, card.args), strict=True))


def _rumour(guest: str, theme: str) -> str:
    return f"{full_name(guest)} {ALL_GUESTS[guest].motives[theme]} ({theme})"
