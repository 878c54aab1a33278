"""Who is Who?'s box, as the shell shows it."""

from collections.abc import Sequence

from game.engine.seating import Sitting
from game.storage.paths import ASSETS
from game.ui.match.game_ui import GameUi, Offer, next_challenge
from game.ui.render.canvas import Art
from game.who_is_who.box import load_box
from game.who_is_who.rules.cards import KINDS
from game.who_is_who.rules.who_is_who import RECOMMENDED, WhoIsWho
from game.who_is_who.scene.art import FULL, JobCard, action_card
from game.who_is_who.scene.heist_scene import HeistScene
from game.who_is_who.scene.lesson import LESSON

# The Gangsters' wins between Normal bots, as printed and with the house rule: see docs/balance.md.
_ODDS = {3: (5, 52), 5: (25, 49)}
_FUSE = "Three failed jobs end the match, and not four. Without it, bot Gangsters win two games in three."


def _offers(sitting: Sitting) -> dict[str, Offer]:
    people, seats = sitting.people, len(sitting.seats)
    offers = {}
    if seats in _ODDS:
        printed, hired = _ODDS[seats]
        offers["house_rule"] = Offer(
            "on", f"A Hired Hand is a free skill a turn. Bot Gangsters win {hired}% with it, {printed}% without."
        )
    if "short_fuse" in RECOMMENDED.get(seats, ()):
        offers["short_fuse"] = Offer("on", _FUSE)
    if 0 < len(people) < seats:
        offers["debate"] = Offer("on", implied=True)
    offers["starter"] = Offer("usual", values=["usual", *map(str, range(1, seats + 1))])
    if people == (0,):
        offers["role"] = Offer("random", next_challenge(WhoIsWho))
    if len(people) == seats:
        offers["talk"] = Offer("off", implied=True)
    if len(people) > 1 and sitting.at_screen:
        offers["quick_hands"] = Offer("off")
    return offers


def _gallery() -> list[tuple[str, Sequence[Art]]]:
    return [("Action cards", list(map(action_card, KINDS))), ("Jobs", [JobCard(FULL, job) for job in load_box().jobs])]


GAME_UI = GameUi(
    blurb="The gang needs five jobs done. Someone at this table is making them fail.",
    credit="By Andre Dahl, Pim Hopstaken, Kenny Chau, Yongqin Yu, Jacob Jansson and Arushi David."
    " This edition is unofficial.",
    rulebook=ASSETS / "who-is-who/rules.md",
    usual_seats="human,normal,normal,normal",
    gallery=_gallery,
    scene=HeistScene,
    lesson=LESSON,
    offers=_offers,
)
