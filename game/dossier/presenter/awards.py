"""What a finished match of Dossier offers to the evening's awards."""

from collections.abc import Iterator, Sequence

from game.debate.awards import BEST_LIE, for_accusations
from game.dossier.rules import events as ev
from game.dossier.rules.cards import ENEMIES
from game.dossier.rules.debrief import statements
from game.dossier.rules.record import rounds_of
from game.engine.contract import Event
from game.storage.evening import Feat

_LIES = {
    ("report", True): "said “Found it” of {other} in round {round}, and had found nothing",
    ("report", False): "said “Nothing” in round {round}, with the live card in hand",
    ("answer", False): "called {other} a liar in round {round} for telling the truth",
    ("boast", True): "said “I have it” in round {round}, and did not",
    ("accuse", True): "accused {other} in round {round}, knowing better",
}


def feats(events: Sequence[Event], names: Sequence[str]) -> Iterator[Feat]:
    """Votes count as accusations, since talk may have been aloud."""
    roles, rounds = next(one.roles for one in events if isinstance(one, ev.Ended)), rounds_of(events)
    enemies = [seat for seat, role in enumerate(roles) if role in ENEMIES]
    out = [now.out[0] for now in rounds if now.out]
    for now in rounds:
        for said in statements(now, roles):
            if said.verdict == "Lie" and (lie := _LIES.get((said.kind, said.says_yes))):
                text = lie.format(other=said.other is not None and names[said.other], round=now.number)
                yield Feat(BEST_LIE, names[said.seat], 1 + (said.seat not in out) + (said.other in out), text)
    spoken = [(one.seat, one.other) for now in rounds for one in now.all_remarks if one.enemy]
    yield from for_accusations(
        [*spoken, *(vote for now in rounds for vote in now.votes.items())], enemies, names, "an Ally"
    )
