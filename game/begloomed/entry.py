"""The catalog's entry for Begloomed."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.begloomed.about import ABOUT
from game.engine.contract import AnyRules, Bot
from game.entry import Entry

if TYPE_CHECKING:
    from game.referee.presenter import AnyPresenter
    from game.ui.box_art import BoxArt
    from game.ui.match.game_ui import GameUi


def _content(options: Mapping[str, str]) -> object:
    from game.begloomed.box import box_for

    return box_for(options)


def _rules() -> type[AnyRules]:
    from game.begloomed.rules.begloomed import Begloomed

    return Begloomed


def _bot(strength: str, seed: int) -> Bot:
    from game.begloomed.bots.crawler import Crawler

    return Crawler(strength, seed)


def _presenter() -> type["AnyPresenter"]:
    from game.begloomed.presenter.crawl_presenter import CrawlPresenter

    return CrawlPresenter


def _box_art() -> "BoxArt":
    from game.begloomed.scene.box_art import BOX_ART

    return BOX_ART


def _ui() -> "GameUi":
    from game.begloomed.scene.game_ui import GAME_UI

    return GAME_UI


ENTRY = Entry(ABOUT, _rules, _bot, _content, _presenter, _box_art, _ui)
