"""The catalog's entry for Who is Who?"""

from typing import TYPE_CHECKING

from game.engine.contract import AnyRules, Bot
from game.entry import Entry
from game.who_is_who.about import ABOUT

if TYPE_CHECKING:
    from game.referee.presenter import AnyPresenter
    from game.ui.box_art import BoxArt
    from game.ui.match.game_ui import GameUi


def _rules() -> type[AnyRules]:
    from game.who_is_who.rules.who_is_who import WhoIsWho

    return WhoIsWho


def _bot(strength: str, seed: int) -> Bot:
    from game.who_is_who.bots.mobster import Mobster

    return Mobster(strength, seed)


def _content(_options: object) -> object:
    from game.who_is_who.box import load_box

    return load_box()


def _presenter() -> type["AnyPresenter"]:
    from game.who_is_who.presenter.heist_presenter import HeistPresenter

    return HeistPresenter


def _box_art() -> "BoxArt":
    from game.who_is_who.scene.box_art import BOX_ART

    return BOX_ART


def _ui() -> "GameUi":
    from game.who_is_who.scene.game_ui import GAME_UI

    return GAME_UI


ENTRY = Entry(ABOUT, _rules, _bot, _content, _presenter, _box_art, _ui)
