"""The functions that `import game` offers. docs/api.md describes them."""

from collections.abc import Mapping

from game.catalog import find
from game.engine.checked_bot import CheckedBot
from game.engine.contract import STRENGTHS, Bot
from game.engine.errors import BadSetup
from game.engine.match import Match, checked_setup, deal_match
from game.engine.rng import checked_seed
from game.engine.wording import either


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
