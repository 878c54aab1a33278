"""Awkward Guests' box, as the shell shows it."""

from collections.abc import Sequence

from game.awkward_guests.box import best_scores
from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.setting import SETTINGS
from game.awkward_guests.scene.art import PersonCard
from game.awkward_guests.scene.case_scene import CaseScene
from game.awkward_guests.scene.casebook import Casebook
from game.awkward_guests.scene.clues import ClueCard
from game.awkward_guests.scene.lesson import LESSON
from game.awkward_guests.scene.opening import Opening, restock
from game.engine.seating import Sitting
from game.storage.paths import ASSETS
from game.ui.match.game_ui import GameUi, Offer
from game.ui.render.canvas import Art

_MOST_BY_HAND = 3  # With more people than this, offers are standing ones by default (AG-36).
_SAMPLES = (
    Card("at", "pew", ("pew", "fernery")),
    Card("either", "staff", ("pew", "boots", "scullery")),
    Card("together", "quill", ("bilge", "quill")),
    Card("alone", "fogg", ("fogg",)),
    Card("count", "staff", ("music", "2")),
    Card("exhibit", "police", ("bilge", "money", "2")),
    Card("deny", "dither", ("dither", "envy")),
    Card("debunk", "police", ("crumpet", "love", "pew", "money")),
    Card("theme", "police", ("pride",)),
    Card("shut", "staff", ("music", "clocks")),
    Card("quiet", "police", ("armoury",)),
    Card("crossed", "police", ("fernery",)),
    Card("in_place", "crumpet", ("boa",)),
    Card("not_class", "forensics", ("poison",)),
    Card("trace", "forensics", ("oil", "present")),
)


def _offers(sitting: Sitting) -> dict[str, Offer]:
    people = len(sitting.at_screen)
    offers = {
        "edition": Offer("2", values=("2", "1")),
        "level": Offer("1"),
        "case": Offer("new", shown=False),
        "assistant": Offer("clerk"),
    }
    if len(sitting.seats) > 1:
        starters = ["random", *(str(seat + 1) for seat in range(len(sitting.seats)))]
        offers |= {
            "checking": Offer("app"),
            "starter": Offer("random", "The seat that asks first.", values=starters),
        }
    if len(sitting.people) == 1 < len(sitting.seats):  # With more people it would cost each another look a round.
        offers["discards"] = Offer("after", implied=True, shown=False)
    if people > 1:
        by_hand = people * (
            len(sitting.seats) + 2
        )  # One look for each person at every turn, one for their own exchange, and one to close the round.
        costs = (
            f"Hand-overs a round: up to {by_hand} by hand, or {2 * people} when the program offers by your own rules."
        )
        offers["offers"] = Offer("hand" if people <= _MOST_BY_HAND else "standing", costs, implied=True)
    return offers


def _gallery() -> list[tuple[str, Sequence[Art]]]:
    casts = [(one.name, [PersonCard((170, 220), guest) for guest in one.guests]) for one in SETTINGS.values()]
    return [*casts, ("One card of each kind", [ClueCard((340, 280), card) for card in _SAMPLES])]


GAME_UI = GameUi(
    blurb="A manor, a liner or a theatre. The host lies dead, and one of six guests is lying. Who, why, and with what?",
    credit="By Ron Gonzalo García, published by Megacorpin Games. This edition, with its own settings, is unofficial.",
    rulebook=ASSETS / "awkward-guests/rules.md",
    usual_seats="human",
    gallery=_gallery,
    scene=CaseScene,
    lesson=LESSON,
    best_scores=best_scores,
    offers=_offers,
    starts={"Start": Opening, "Casebook": Casebook},
    opened=restock,
)
