"""The plain reasoner's steps, and the notebook's marks, as sentences."""

from collections.abc import Collection, Iterable, Sequence

from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.deduction.knowledge import Box, Fact
from game.awkward_guests.rules.deduction.sheet import Step
from game.awkward_guests.rules.setting import ALL_GUESTS, ALL_ROOMS, short_name
from game.awkward_guests.rules.wording import clause, exhibit_of, own_words, signer_name, the
from game.engine.wording import listed, plural, sentence

_FEW = 4


def claim(box: Box, true: bool) -> str:
    """What a mark in this box means, as a clause."""
    kind, first, *rest = box
    name, no = short_name(first), "" if true else "not "
    match kind:
        case "murderer":
            return f"{name} is {no}the murderer"
        case "accomplice":
            return f"{name} is {no}the accomplice"
        case "plotter":
            return f"{name} is a plotter" if true else f"{name} is innocent"
        case "at":
            return f"{name} was {no}in {the(rest)}"
        case "motive":
            return f"{name}’s motive is {no}{rest[0]}"
        case "door":
            return f"the murderer {'went' if true else 'did not go'} from the {name} to {the(rest)}"
        case "room":
            return f"the murderer was {'' if true else 'never '}in the {name}"
    return f"the weapon is {no}the {name}"


def _names(guests: Iterable[str], joint: str = "and") -> str:
    return listed(list(map(short_name, guests)), joint)


def says(cards: Iterable[Card]) -> str:
    return " ".join(
        f"{signer_name(card)} says that {clause(card)}."
        if card.reliable
        else f"{signer_name(card)}, who is innocent, says that {own_words(card)}."
        for card in cards
    )


def supposition(about: Sequence[str]) -> str:
    match about:
        case ["innocent", *guests]:
            return f"{_names(guests)} {'is' if len(guests) == 1 else 'are both'} innocent"
        case ["murderer" | "accomplice" as part, guest]:
            return claim((part, guest), True)
    raise ValueError(f"nothing is supposed of {about}")


def plot_words(plot: Sequence[str]) -> str:
    return " and ".join(
        claim((part, guest), True) for part, guest in zip(("murderer", "accomplice"), plot, strict=False)
    )


def told(step: Step, wanted: Collection[Fact]) -> str:
    """A step as a sentence: its grounds, then its conclusion.

    Of the facts that it strikes out, only the `wanted` are named.
    """
    return " ".join(filter(None, (_grounds(step), follows(step, wanted))))


def _grounds(step: Step) -> str:
    cards, about = says(step.cards), step.about
    guest, room = (
        (short_name(step.struck[0][1]), the(step.struck[0][2:3]))
        if step.struck and step.struck[0][0] == "at"
        else ("", "")
    )
    match step.reason:
        case "keeps out":
            alone = cards or f"The murderer, {_names(about)}, was alone."
            return f"{alone} {_names(about)} was in {room}."
        case "taken":
            return f"{cards or f'The murderer, {guest}, was alone.'} {_names(about)} was in {room}."
        case "crowded" if len(step.cards) == 1:
            return f"The murderer, {guest}, was alone. {cards}"
        case "full" if about:
            return f"{cards} {_names(about)} {'was' if len(about) == 1 else 'were'} there, which fills it."
        case "needed":
            return f"{cards} {f'Only {_names(about)}' if about else 'Nobody'} can have been there."
        case "proved":
            one, other = step.cards
            found = f"{exhibit_of(one)} ({signer_name(one)} says) and {exhibit_of(other)} ({signer_name(other)} says)"
            return f"{short_name(one.args[0])} hid {found}. Two exhibits prove a motive."
        case "no motive":
            return f"{_names(about)}’s motive is {listed([card.args[0] for card in step.cards], 'or')}. {cards}"
        case "plotters motive":
            return f"{short_name(step.struck[0][1])} is in the plot. {cards}"
        case "alibi":
            return _alibi(step)
        case "murderers room":
            return (
                f"{guest} is the murderer, and no open route starts in {the((fact[2] for fact in step.struck), 'or')}."
            )
        case "no start" if len(about) == 1:
            return f"{cards} The murderer began alone."
        case "no start":
            suspects = _names(about[1:], "or")
            return f"{cards} The murderer is {suspects}, who cannot have been alone in {the(about[:1])}.".strip()
        case "unarmed":
            return f"The weapon can only have come from {the(about, 'or')}, so the route passes through there."
        case "off route":
            return f"No open route passes through {the(about)}."
    return cards


def _alibi(step: Step) -> str:
    name, places = short_name(step.about[0]), list(zip(step.about[1::2], step.about[2::2], strict=True))
    if not places:
        return f"{says(step.cards)} The murderer was alone."
    blocked = [room for room, why in places if why == "blocked"]
    grounds = [f"{name} was in {the((room for room, _ in places), 'or')}.", says(step.cards)]
    grounds += [f"{short_name(why)} was in {the([room])}." for room, why in places if why in ALL_GUESTS]
    grounds += [f"No open route starts in {the(blocked, 'or')}."] * bool(blocked)
    grounds += ["The murderer was alone."] * (len(blocked) < len(places))
    return " ".join(filter(None, grounds))


def follows(step: Step, wanted: Collection[Fact]) -> str:
    if not step.struck:
        return "That is too few." if step.reason == "needed" else "Those cannot both be true."
    kind, named = step.struck[0][0], [fact for fact in step.struck if fact in wanted] or step.struck
    if kind == "plot":
        return _of_plots(step)
    if kind == "route":
        return _of_routes(step)
    if kind == "weapon":
        if not step.left:
            return "That leaves no weapon at all."
        if len(named) <= _FEW and step.reason != "says":
            return f"That rules out {the(fact[1] for fact in named)}."
        if len(step.left) <= _FEW:
            return f"That leaves {the(fact[1] for fact in step.left)}."
        return (
            f"That rules out {the(fact[1] for fact in named) if len(named) <= _FEW else plural(len(named), 'weapon')}."
        )
    return _of_a_guest(step, named)


def _of_a_guest(step: Step, named: Sequence[Fact]) -> str:
    kind, guest = step.struck[0][:2]
    name, left, gone = short_name(guest), [fact[2] for fact in step.left], [fact[2] for fact in step.struck]
    if not left:
        last = f"{the(gone, 'or')}, the last room" if kind == "at" else f"{listed(gone, 'or')}, the last motive"
        return f"That rules out {last}{'s' * (len(gone) > 1)} left for {name}."
    if step.reason == "says" and len(left) == (len(step.cards[0].args) - 1 if kind == "at" else 2):
        return ""  # The card says it all.
    if len(left) == 1:
        return f"So {claim(step.left[0], True)}."
    if kind == "motive":
        return f"So {claim(named[0], False)}."
    if len(left) < len(named):
        return f"So {name} was in {the(left, 'or')}."
    return f"So {name} was not in {the((fact[2] for fact in named), 'or')}."


def _of_routes(step: Step) -> str:
    if len(step.left) <= 1:
        return f"That leaves one route: {route_words(step.left[0])}." if step.left else "That leaves no route at all."
    told = [
        *(arg for card in step.cards if card.kind == "quiet" for arg in card.args),
        *step.about[:1] * (step.reason == "no start"),
    ]
    closed = [
        room
        for room in ALL_ROOMS
        if any(room in fact for fact in step.struck) and not any(room in fact for fact in step.left)
    ]
    start = [f"So the route does not start in {the(step.about[:1])}."] if step.reason == "no start" else []
    news = [room for room in closed if room not in told or start]
    return " ".join([*start, *[f"No route is left through {the(news, 'or')}."] * bool(news)])


def route_words(route: Fact) -> str:
    return ", then ".join(map(short_name, route[1:-1]))


def routes_settle(goal: Sequence[Fact], true: bool) -> str:
    """The sentence that leads from the routes that were ruled out to a mark on a door or a room."""
    if true:
        return "Every route that is left goes that way."
    if len(goal) == 1:
        return f"The only route that goes that way is {route_words(goal[0])}, and it is closed."
    some = f" ({'; '.join(map(route_words, goal))})" if len(goal) <= _FEW else ""
    return f"That closes all {len(goal)} routes that go that way{some}."


def _of_plots(step: Step) -> str:
    if not step.left:
        return (
            f"But {short_name(step.about[0])} has to be {'the murderer' if step.reason == 'alibi' else 'in the plot'}."
        )
    found = conclusion(step)
    before = {guest for fact in step.struck for guest in fact[1:]}
    cleared = [
        guest
        for guest in ALL_GUESTS
        if guest in before and guest not in step.about and not any(guest in fact for fact in step.left)
    ]
    if len(step.left[0]) == 2 and step.reason == "suppose":
        cleared = []  # With no accomplice, "the murderer is this or that one" says so already.
    return " ".join([f"So {found}.", *[sentence(f"that clears {_names(cleared)}")] * bool(cleared)])


def conclusion(step: Step) -> str:
    """What a step that strikes out plots concludes, as a clause."""
    accomplice = len(step.struck[0]) == 3
    guest = step.about[-1] if step.reason == "suppose" else step.about[0]
    if step.reason == "suppose" and step.about[0] == "innocent":
        return f"{_names(step.about[1:], 'or')} is {'a plotter' if accomplice else 'the murderer'}"
    if accomplice and not any(guest in fact for fact in step.left):
        return claim(("plotter", guest), False)
    if step.reason == "no motive":
        return f"{short_name(guest)} is innocent"
    return claim((step.about[0] if step.reason == "suppose" else "murderer", guest), False)
