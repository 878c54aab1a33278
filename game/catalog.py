"""The one list of games.

Content and scenes are imported inside functions, so that `import game` loads no pygame. They are
never imported by string, which a desktop build could not follow.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.awkward_guests.bots.detective import Detective
from game.awkward_guests.rules.awkward_guests import AwkwardGuests
from game.begloomed.bots.crawler import Crawler
from game.begloomed.rules.begloomed import Begloomed
from game.dossier.bots.spy import Spy
from game.dossier.rules.dossier import Dossier
from game.engine.checked_bot import CheckedBot
from game.engine.contract import STRENGTHS, AnyRules, Bot
from game.engine.errors import BadSetup
from game.engine.match import Match, checked_setup, deal_match
from game.engine.rng import checked_seed
from game.engine.wording import either
from game.who_is_who.bots.mobster import Mobster
from game.who_is_who.box import load_box as who_is_who_box
from game.who_is_who.rules.who_is_who import WhoIsWho

if TYPE_CHECKING:
    from game.ui.box_art import BoxArt
    from game.ui.match.game_ui import GameUi


@dataclass(frozen=True, slots=True)
class Entry:
    rules: type[AnyRules]
    bot: Callable[[str, int], Bot]
    content: Callable[[Mapping[str, str]], Any]  # From every option.
    box_art: Callable[[], "BoxArt"]
    ui: Callable[[], "GameUi"]


def _begloomed_content(options: Mapping[str, str]) -> Any:
    from game.begloomed.box import box_for

    return box_for(options)


def _begloomed_lid() -> "BoxArt":
    from game.begloomed.scene.box_art import BOX_ART

    return BOX_ART


def _begloomed_edition() -> "GameUi":
    from game.begloomed.scene.game_ui import GAME_UI

    return GAME_UI


def _awkward_guests_lid() -> "BoxArt":
    from game.awkward_guests.scene.box_art import BOX_ART

    return BOX_ART


def _awkward_guests_edition() -> "GameUi":
    from game.awkward_guests.scene.game_ui import GAME_UI

    return GAME_UI


def _dossier_lid() -> "BoxArt":
    from game.dossier.scene.box_art import BOX_ART

    return BOX_ART


def _dossier_edition() -> "GameUi":
    from game.dossier.scene.game_ui import GAME_UI

    return GAME_UI


def _who_is_who_lid() -> "BoxArt":
    from game.who_is_who.scene.box_art import BOX_ART

    return BOX_ART


def _who_is_who_edition() -> "GameUi":
    from game.who_is_who.scene.game_ui import GAME_UI

    return GAME_UI


GAMES = (
    Entry(Begloomed, Crawler, _begloomed_content, _begloomed_lid, _begloomed_edition),
    Entry(AwkwardGuests, Detective, lambda _: (), _awkward_guests_lid, _awkward_guests_edition),
    Entry(Dossier, Spy, lambda _: None, _dossier_lid, _dossier_edition),
    Entry(WhoIsWho, Mobster, lambda _: who_is_who_box(), _who_is_who_lid, _who_is_who_edition),
)


def find(name: str) -> Entry:
    for entry in GAMES:
        if entry.rules.name == name:
            return entry
    raise BadSetup(f"there is no game {name!r}; choose {either([entry.rules.name for entry in GAMES])}")


def find_rules(name: str) -> type[AnyRules]:
    return find(name).rules


def new_match(
    game: str, players: int | None = None, seed: int | None = None, options: Mapping[str, str] | None = None
) -> Match:
    """Deal a match, by default for the fewest players and from a fresh seed.

    `options` takes the keys and text values of `--option`. Raises BadSetup for anything unknown.
    """
    entry = find(game)
    setup = checked_setup(entry.rules, entry.rules.players[0] if players is None else players, seed, options or {})
    return deal_match(entry.rules(entry.content(setup.options)), setup.players, setup.seed, setup.options)


def new_bot(game: str, strength: str = "normal", seed: int = 0) -> Bot:
    """A bot that can play any seat: "random", "easy", "normal" or "hard"."""
    if strength not in STRENGTHS:
        raise BadSetup(f"there is no bot {strength!r}; choose {either(STRENGTHS)}")
    return CheckedBot(find(game).bot(strength, checked_seed(seed)))
