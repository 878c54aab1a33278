"""What a finished match of Who is Who? offers to the evening's awards."""

from collections.abc import Iterator, Sequence

from game.debate.awards import BEST_LIE, for_accusations
from game.debate.floor import Said
from game.engine.contract import Event
from game.storage.evening import Feat
from game.who_is_who.presenter import words
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.debrief import truth_of


def feats(events: Sequence[Event], names: Sequence[str]) -> Iterator[Feat]:
    truth, accusations = truth_of(events), []
    ended = next(event for event in events if isinstance(event, ev.Ended))
    for event, verdict in truth.statements:
        merit = 1 + ((event.seat in truth.snitches) != ended.gangsters_won)
        match event:
            case ev.Judged(seat, other, True) | Said(seat, _, int(other), True):
                accusations.append((seat, other))
            case ev.Reported(seat, tuple(pile)) if verdict == "Lie":
                yield Feat(BEST_LIE, names[seat], merit + 1, f"made up a pile of {words.cards(pile)}")
            case ev.Protested(seat, True) if verdict == "Lie":
                yield Feat(BEST_LIE, names[seat], merit + 0.5, "swore to a card that they never played")
            case ev.Claimed(seat, skills) if verdict == "Lie":
                yield Feat(BEST_LIE, names[seat], merit, f"claimed {words.cards(skills)}, and was bluffing")
    yield from for_accusations(accusations, truth.snitches, names, "a Gangster")
    for seat in truth.snitches:
        if failed := sum(not one.success and seat in one.plan.crew for one in truth.heists):
            yield Feat("Inside job", names[seat], failed, f"was the Snitch on {failed} of the jobs that failed")
    if ended.wanted is not None:
        yield Feat("Left holding it", names[ended.wanted], len(truth.wanted_path), "ended the game with Wanted")
