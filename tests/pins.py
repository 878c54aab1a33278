"""Whole matches as release 1 played them: their actions, and a hash of all that followed from those.

The files in samples/pins/ were written by release 1. Never remake them: a pin that fails is a seed that has changed.
"""

import hashlib
import json

import msgspec

_WORDING = {"name", "text", "brief", "colour", "traits"}  # Of cards. Traits are pinned by what they do.


def _without_wording(value):
    if isinstance(value, dict):
        return {key: _without_wording(inner) for key, inner in value.items() if key not in _WORDING}
    return list(map(_without_wording, value)) if isinstance(value, list | tuple) else value


def play_and_hash(match, moves):
    """Covers the deal, any case, every event, who is waited for, the score and the outcome."""
    story = [getattr(match.state, "case", None), list(match.log.events)]
    for seat, action in moves:
        story += [match.apply(action, seat), match.waiting]
    story += [match.outcome, (score := match.rules.score(match.state)) and score.points]
    plain = _without_wording(msgspec.to_builtins(story, str_keys=True))
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()[:24]
