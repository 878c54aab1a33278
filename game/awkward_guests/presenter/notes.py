"""What is in one person's notebook: their own marks, the Clerk's copies and the Sleuth's findings."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.awkward_guests.rules.bargains import Policy
from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.deduction import knowledge, solver
from game.awkward_guests.rules.deduction.knowledge import Box
from game.awkward_guests.rules.setting import SETTINGS, Mystery, short_name
from game.awkward_guests.rules.state import Table
from game.engine.match_cache import for_a_match
from game.engine.wording import listed, plural

Mark = Literal["no", "yes", "maybe"]
MARKS: tuple[Mark | None, ...] = (None, "no", "yes", "maybe")
ASSISTANTS = ("off", "clerk", "sleuth")


class Notes(Struct, frozen=True, omit_defaults=True):
    """A player's own marks and settings. They are saved with the sitting."""

    marks: dict[str, Mark] = {}
    text: str = ""
    assistant: str = ""  # Empty for the one that was chosen at set-up.
    most_help: Annotated[int, Meta(ge=0, lt=len(ASSISTANTS))] = (
        0  # The strongest assistant that has been used, as an index into ASSISTANTS.
    )
    read: int = 0  # How many of the seat's cards are no longer new.
    policy: Policy = Policy()
    replayed: bool = False
    theory: str = ""  # What is being supposed, as a clause.
    firm: dict[str, Mark] = {}  # The marks from before it, which rubbing it out brings back.


class Marks(NamedTuple):
    """All that is written in one box."""

    own: Mark | None = None
    sleuth: bool | None = None
    ink: bool | None = None
    pencil: tuple[tuple[str, bool], ...] = ()  # Each guest who spoke of it, and what they said.
    supposed: bool = False  # The player's mark belongs to a theory.
    clash: bool = False  # Two cards in ink disagree.

    @property
    def settled(self) -> bool | None:
        """Whether the box is true, false or still open. The player's own mark wins, even if it is wrong."""
        return self.own == "yes" if self.own in ("yes", "no") else self.ink if self.sleuth is None else self.sleuth


def name_of(box: Box) -> str:
    return "/".join(box)


def copied(card: Card, believed: bool) -> dict[Box, bool]:
    """What the Clerk writes for a card. Company, counts and exhibits have places of their own."""
    (first, *rest), setting = card.args, SETTINGS[card.setting]
    match card.kind:
        case "at":
            return {("at", first, room): room in rest for room in setting.starts if believed or room in rest}
        case "either":
            return {("at", first, room): False for room in setting.starts if room not in rest}
        case "shut":
            return {("door", *card.args): False}
        case "quiet" | "crossed":
            return {("room", first): card.kind == "crossed"}
    false: list[Box] = [("motive", *motive) for motive in card.false_motives]
    return dict.fromkeys([*false, *(("weapon", key) for key in setting.weapons if not card.allows_weapon(key))], False)


@for_a_match(8)
def sleuthed(cards: tuple[Card, ...], mystery: Mystery) -> dict[Box, bool]:
    return knowledge.verdicts(solver.still_open(cards, mystery), mystery)


class Reading:
    """One seat's notebook as it stands."""

    def __init__(self, table: Table, notes: Notes, usual_assistant: str) -> None:
        self.notes, self.mystery = notes, table.board.mystery
        self.setting, self.accomplice = self.mystery
        self.assistant = notes.assistant if notes.assistant in ASSISTANTS else usual_assistant
        self.numbered, self.cards = table.cards, tuple(table.cards.values())
        self.new = list(table.cards)[notes.read :]
        self.clerks = () if self.assistant == "off" else self.cards
        self.verdicts = sleuthed(self.cards, self.mystery) if self.assistant == "sleuth" else {}
        self._marks: dict[Box, Marks] = {}

    @cached_property
    def _cleared(self) -> set[str]:
        return {guest for guest in self.setting.guests if self.is_plotter(guest) is False}

    def believes(self, card: Card) -> bool:
        """Whether a card goes in ink: its speaker never lies, or has been cleared (AG-42)."""
        return card.reliable or card.speaker in self._cleared

    @cached_property
    def _copies(self) -> dict[Box, list[tuple[Card, bool]]]:
        copies: dict[Box, list[tuple[Card, bool]]] = {}
        for card in self.clerks:
            for box, true in copied(card, self.believes(card)).items():
                copies.setdefault(box, []).append((card, true))
        return copies

    def cards_on(self, box: Box) -> list[Card]:
        return [card for card, _ in self._copies.get(box, ())]

    def marks(self, box: Box) -> Marks:
        if box not in self._marks:
            self._marks[box] = self._read(box)
        return self._marks[box]

    def _read(self, box: Box) -> Marks:
        copies = [] if box[0] in ("murderer", "plotter") else self._copies.get(box, [])  # No card names a plotter.
        inked = [true for card, true in sorted(copies, key=lambda copy: not copy[0].reliable) if self.believes(card)]
        pencil = tuple((card.speaker, true) for card, true in copies if not self.believes(card))
        own, notes = self.notes.marks.get(name_of(box)), self.notes
        supposed = bool(notes.theory) and own != notes.firm.get(name_of(box))
        return Marks(own, self.verdicts.get(box), next(iter(inked), None), pencil, supposed, len(set(inked)) > 1)

    def settled(self, box: Box) -> bool | None:
        return self.marks(box).settled

    def is_plotter(self, guest: str) -> bool | None:
        """Whether a guest plotted. Once all the plotters are ticked, the other guests count as innocent."""
        ticked = [
            one for one in self.setting.guests if self.settled(("murderer", one)) or self.settled(("plotter", one))
        ]
        if guest in ticked or len(ticked) > self.accomplice:
            return guest in ticked
        return self.settled(("plotter" if self.accomplice else "murderer", guest))

    def stamp(self, guest: str) -> str:
        if self.settled(("murderer", guest)):
            return "KILLER"
        return {True: "PLOTTER", False: "CLEARED", None: ""}[self.is_plotter(guest)]

    def still_open(self, boxes: list[Box]) -> list[Box]:
        """Which of these boxes may still be true. They are either mutually exclusive or the plotters' boxes."""
        possible = [
            box for box in boxes if box[0] not in ("murderer", "plotter") or self.is_plotter(box[1]) is not False
        ]
        ticked = [box for box in possible if self.settled(box) and box[0] != "plotter"]
        return ticked or [box for box in possible if self.settled(box) is not False]

    def summary(self) -> str:
        """What is still open, in a line."""
        who = [box[1] for box in self.still_open([("murderer", guest) for guest in self.setting.guests])]
        how = [box[1] for box in self.still_open([("weapon", weapon) for weapon in self.setting.weapons])]
        parts = [listed(list(map(short_name, who)), "or") if 0 < len(who) < 3 else plural(len(who), "suspect")]
        why: list[Box] = []
        if len(who) == 1:
            why = self.still_open([("motive", who[0], theme) for theme in self.setting.guests[who[0]].motives])
            parts.append(why[0][2] if len(why) == 1 else plural(len(why), "motive"))
        parts.append(short_name(how[0]) if len(how) == 1 else plural(len(how), "weapon"))
        return f"{'All that is left' if len(why) == len(how) == 1 else 'Still open'}: {', '.join(parts)}"
