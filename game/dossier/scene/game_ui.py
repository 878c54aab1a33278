"""Dossier's box, as the shell shows it."""

from collections.abc import Sequence

from game.dossier.rules.cards import LIVE_CARDS, ROLES, SEATS
from game.dossier.rules.dossier import Dossier
from game.dossier.scene.art import CARD, InformationCard, role_card
from game.dossier.scene.lesson import LESSON
from game.dossier.scene.spy_scene import SpyScene
from game.engine.seating import Sitting
from game.storage.paths import ASSETS
from game.ui.match.game_ui import GameUi, Offer, next_challenge
from game.ui.render.canvas import Art

# Between Normal bots: see docs/balance.md.
_ODDS = "Under Three Sources, a vote takes three deliveries. Bot Allies win 79% as printed, 49% with it."
_CLOCKS = "off", "1", "on", "3", "5"


def _offers(sitting: Sitting) -> dict[str, Offer]:
    people = sitting.people
    offers = {"house_rule": Offer("on", _ODDS)}
    if 0 < len(people) < SEATS:
        offers["debate"] = Offer("on", implied=True)
    if len(people) == 1:
        offers["role"] = Offer("random", next_challenge(Dossier))
        offers["clock"] = Offer("off", implied=True, values=_CLOCKS)
        offers["last_speaker"] = Offer(str(people[0] + 1), implied=True, shown=False)
    elif people:
        offers["clock"] = Offer("on", values=_CLOCKS)
    if len(people) > 1 and not sitting.phones:
        offers["votes"] = Offer("pointed" if len(people) == SEATS else "sealed", implied=True)
    if len(people) > 1 and sitting.at_screen:
        offers["look_when_traded"] = Offer("off")
    if len(people) == SEATS:
        offers["talk"] = Offer("off", implied=True)
    return offers


def _gallery() -> list[tuple[str, Sequence[Art]]]:
    cards = [InformationCard(CARD, card) for card in LIVE_CARDS]
    return [("Roles", list(map(role_card, ROLES))), ("Information cards", [*cards, InformationCard(CARD, "blank")])]


GAME_UI = GameUi(
    blurb="One file must reach the Spymaster. Three of the eight hands that pass it belong to the enemy.",
    credit="By Shishir Bharadwaj, Griffin Finnell, Hutson Hall, Haotian Luo and Gray Underhill."
    " This edition is unofficial.",
    rulebook=ASSETS / "dossier/rules.md",
    usual_seats="human" + ",normal" * (SEATS - 1),
    gallery=_gallery,
    scene=SpyScene,
    lesson=LESSON,
    offers=_offers,
)
