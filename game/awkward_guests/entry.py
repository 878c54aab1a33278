"""The catalog's entry for Awkward Guests."""

from typing import TYPE_CHECKING

from game.awkward_guests.about import ABOUT
from game.engine.contract import AnyRules, Bot
from game.entry import Entry

if TYPE_CHECKING:
    from game.referee.presenter import AnyPresenter
    from game.ui.box_art import BoxArt
    from game.ui.match.game_ui import GameUi


def _rules() -> type[AnyRules]:
    from game.awkward_guests.rules.awkward_guests import AwkwardGuests

    return AwkwardGuests


def _bot(strength: str, seed: int) -> Bot:
    from game.awkward_guests.bots.detective import Detective

    return Detective(strength, seed)


def _presenter() -> type["AnyPresenter"]:
    from game.awkward_guests.presenter.case_presenter import CasePresenter

    return CasePresenter


def _box_art() -> "BoxArt":
    from game.awkward_guests.scene.box_art import BOX_ART

    return BOX_ART


def _ui() -> "GameUi":
    from game.awkward_guests.scene.game_ui import GAME_UI

    return GAME_UI


ENTRY = Entry(ABOUT, _rules, _bot, lambda _: (), _presenter, _box_art, _ui)
