"""What a game hands the catalog."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.engine.contract import AnyRules, Bot

if TYPE_CHECKING:
    from game.referee.presenter import AnyPresenter
    from game.ui.box_art import BoxArt
    from game.ui.match.game_ui import GameUi


@dataclass(frozen=True, slots=True)
class Entry:
    """The last four are functions that import what they return, so that `import game` is quick and loads no pygame.

    They never import by string, which a desktop build could not follow.
    """

    rules: type[AnyRules]
    bot: Callable[[str, int], Bot]
    content: Callable[[Mapping[str, str]], Any]  # The cards and rooms for a match with these options.
    presenter: Callable[[], type["AnyPresenter"]]
    box_art: Callable[[], "BoxArt"]
    ui: Callable[[], "GameUi"]
