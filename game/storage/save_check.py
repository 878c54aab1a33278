"""Finds a save that decodes but makes no sense, before it can crash the table."""

from game.engine.match import Match
from game.engine.rng import Stream
from game.storage.save_file import History, Loaded, blaming, decode_history

_TRIAL_MOVES = 8


def check_save(loaded: Loaded) -> None:
    """Raise BadFile, naming the file, if the save could not have come from play."""
    match, rules = loaded.match, loaded.match.rules
    with blaming(loaded.file.path):
        rules.check(match.setup.players, match.setup.options)
        rules.check_states([match.state, *(undo.state for undo in match.undos)], match.log.events, match.setup.players)
        if rules.replayed_on_loading and not match.outcome:
            _check_by_replay(match, loaded.history)
        _play_a_little(match)


def _check_by_replay(match: Match, history: History) -> None:
    first_state, (deal, *steps) = decode_history(history, match.rules)
    replay = Match(match.rules, match.setup, first_state, deal.events)
    for step in steps:
        if step.action is None or replay.apply(step.action, step.seat) != step.events:
            raise ValueError(f"move {step.number} does not follow from those before it")
    if replay.state != match.state or replay.undos[len(replay.undos) - len(match.undos) :] != match.undos:
        raise ValueError("its position does not follow from its moves")


def _play_a_little(match: Match) -> None:
    """Show every seat its view, and make a few random moves on a copy."""
    trial, chance = Match(match.rules, match.setup, match.state, match.log.events), Stream(0, "trial")
    for seat in range(match.setup.players):
        match.rules.summary(trial.view(seat).table)
        trial.legal_actions(seat)
    for _ in range(_TRIAL_MOVES):
        if trial.outcome:
            return
        if not (actions := trial.legal_actions()):
            raise ValueError("nobody can move")
        trial.apply(chance.pick(actions))
