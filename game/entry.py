"""What a game hands the catalog."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from game.engine.about import About
from game.engine.contract import AnyRules, Bot

if TYPE_CHECKING:
    from game.referee.presenter import AnyPresenter
    from game.ui.box_art import BoxArt
    from game.ui.match.game_ui import GameUi


class Entry(NamedTuple):
    """Its functions import what they return, so that the shelf appears at once and `import game` loads no pygame.

    They never import by string, which a desktop build could not follow.
    """

    about: About
    load_rules: Callable[[], type[AnyRules]]
    bot: Callable[[str, int], Bot]
    content: Callable[[Mapping[str, str]], Any]  # The cards and rooms for a match with these options.
    presenter: Callable[[], type["AnyPresenter"]]
    box_art: Callable[[], "BoxArt"]
    ui: Callable[[], "GameUi"]

    @property
    def rules(self) -> type[AnyRules]:
        return self.load_rules()
