"""The catalog's entry for Dossier."""

from typing import TYPE_CHECKING

from game.dossier.about import ABOUT
from game.engine.contract import AnyRules, Bot
from game.entry import Entry

if TYPE_CHECKING:
    from game.referee.presenter import AnyPresenter
    from game.ui.box_art import BoxArt
    from game.ui.match.game_ui import GameUi


def _rules() -> type[AnyRules]:
    from game.dossier.rules.dossier import Dossier

    return Dossier


def _bot(strength: str, seed: int) -> Bot:
    from game.dossier.bots.spy import Spy

    return Spy(strength, seed)


def _presenter() -> type["AnyPresenter"]:
    from game.dossier.presenter.spy_presenter import SpyPresenter

    return SpyPresenter


def _box_art() -> "BoxArt":
    from game.dossier.scene.box_art import BOX_ART

    return BOX_ART


def _ui() -> "GameUi":
    from game.dossier.scene.game_ui import GAME_UI

    return GAME_UI


ENTRY = Entry(ABOUT, _rules, _bot, lambda _: None, _presenter, _box_art, _ui)
