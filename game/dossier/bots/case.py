"""What a Dossier bot argues from. An Enemy's is the case that an Agent in its seat would have."""

from collections.abc import Sequence

from game.debate.beliefs import Case, Worlds
from game.dossier.bots.inference import Belief
from game.dossier.rules import events as ev
from game.dossier.rules.cards import ENEMIES
from game.dossier.rules.clues import EVIDENCE, facts_of
from game.dossier.rules.record import rounds_of
from game.dossier.rules.state import Secrets
from game.engine.contract import Event
from game.engine.event_log import shown_to

# An Enemy is made to answer more often than an Agent, so it leans the other way, to sound like one over a match.
_ENEMY_LEANINGS = {"accuse": 0.45, "object": 0.4, "defend": 0.16, "vouch": 1.4, "whom": 1.3, "agree": 1.6}


def case_of(events: Sequence[Event], seat: int, strength: str) -> Case:
    briefed = next(event for event in events if isinstance(event, ev.Briefed))
    rounds = rounds_of(event for event in events if not isinstance(event, ev.Swapped))
    cover = Belief(rounds, seat, Secrets("spymaster" if briefed.role == "spymaster" else "agent"))
    now, facts = rounds[-1], facts_of(rounds_of(shown_to(None, events)))
    others = [other for other in now.order if other not in (seat, now.spymaster)]
    # Until a Sleeper is out, only the Infiltrator's fall ends the game.
    stakes = {
        other: 1 + cover.chance_of(other, "infiltrator") / max(0.01, cover.chance_of(other, *ENEMIES))
        for other in others
        if now.lost_sleeper is None and strength != "easy"
    }
    partners, leanings = {}, _ENEMY_LEANINGS if briefed.role in ENEMIES else {}
    if briefed.role in ENEMIES:
        truth = Belief(rounds_of(events), seat, Secrets(briefed.role, briefed.sleepers))
        partners = {other: truth.chance_of(other, *ENEMIES) for other in others}
    worlds: Worlds = cover.worlds
    if strength == "easy":  # It infers nothing, and goes by the facts that it notices.
        weights = {kind: weight._replace(modelled=False) for kind, weight in EVIDENCE.items()}
        return Case(seat, dict.fromkeys(worlds, 1.0), facts, weights, events, stakes, partners, leanings=leanings)
    return Case(seat, worlds, facts, EVIDENCE, events, stakes, partners, leanings=leanings)
