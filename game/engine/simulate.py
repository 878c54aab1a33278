"""Bots playing each other, with no screen and no saves."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec import Struct

from game.engine.contract import Action, AnyRules, Bot, Event
from game.engine.errors import BadSetup
from game.engine.match import Match, checked_setup, deal_match
from game.engine.options import read_options
from game.engine.rng import SEEDS
from game.engine.seating import Sitting, bot_seed

NewBot = Callable[[str, int], Bot]
Steps = Iterator[tuple[Action, list[Event]]]


class Report(Struct):
    game: str
    seed: int
    games: int
    finished: int
    actions: int
    wins: dict[str, int]


def seat_bots(match: Match, strengths: Sequence[str], new_bot: NewBot) -> list[Bot]:
    return [new_bot(strength, bot_seed(match.setup.seed, seat)) for seat, strength in enumerate(strengths)]


def play_out(match: Match, bots: Sequence[Bot], max_actions: int | None = None) -> Steps:
    """Let the bots play, and give each action with its events as it is made."""
    while (seat := match.to_act) is not None and match.actions != max_actions:
        action = bots[seat].choose(match.view(seat), match.legal_actions())
        yield action, match.apply(action)


def rest_of(match: Match, bots: Sequence[Bot]) -> list[Action]:
    """The moves that would finish a match, which is left as it is."""
    copy = Match(match.rules, match.setup, match.state, match.log.events)
    return [action for action, _ in play_out(copy, bots)]


def check_simulation(
    rules: type[AnyRules], sitting: Sitting, options: Mapping[str, str], max_actions: int | None
) -> None:
    """Raises BadSetup unless bots alone can play these matches to an end."""
    if sitting.people:
        raise BadSetup("only bots can be simulated; no seat may be human")
    ending = rules.endless(read_options(rules.options, options))
    if ending and max_actions is None:
        raise BadSetup(f"{rules.title} never ends by itself; add --option {ending}=N or --max-actions N")
    checked_setup(rules, len(sitting.seats), 0, options)


def simulate(
    rules: AnyRules,
    new_bot: NewBot,
    sitting: Sitting,
    *,
    games: int,
    seed: int,
    options: Mapping[str, str],
    max_actions: int | None,
    follow: Callable[[Match, Steps], Steps] = lambda _, steps: steps,
) -> Report:
    """Match n is dealt from seed + n, so any one of them can be played again alone.

    `follow` sees each match's steps go by, and must pass them all on.
    """
    check_simulation(type(rules), sitting, options, max_actions)
    report = Report(rules.name, seed, games, 0, 0, dict.fromkeys(rules.sides, 0))
    for number in range(games):
        match = deal_match(rules, len(sitting.seats), (seed + number) % SEEDS, options)
        bots = seat_bots(match, [seat.player for seat in sitting.seats], new_bot)
        report.actions += sum(1 for _ in follow(match, play_out(match, bots, max_actions)))
        if outcome := match.outcome:
            report.finished += 1
            if outcome.side is not None:
                report.wins[outcome.side] += 1
    return report
