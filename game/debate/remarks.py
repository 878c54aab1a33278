"""A person's side of a debate: the remarks on offer, and the argument as the table shows it."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.debate.floor import PASS, QUESTIONS, DebateOpened, Floor, Said, Say, Weight, remarks, speak
from game.debate.lines import Voices
from game.engine.contract import Event
from game.referee.presenter import Offer, Section, offer, playing

Face = Literal["", "talking", "doubtful", "cross", "pleased"]

SECONDS_A_REMARK = 2.8
_FOR_BOTS = "pass", "unsure", "decide", "changed", "despite"  # A person's vote or crew speaks for itself.


def automatic(floor: Floor) -> Say | None:
    """A person listens through the first lap, unless someone speaks to them. So saying nothing is one click."""
    return PASS if floor.lap == 1 and floor.owed is None else None


def offers(
    floor: Floor, weights: dict[str, Weight], voices: Voices, crews: Sequence[tuple[int, ...]] = ()
) -> Iterator[Offer]:
    """Each id is "remark/", then the seat that it concerns or "table". `crews` are those worth proposing."""
    seat = floor.queue[0]
    yield offer("say-nothing", "Say nothing", playing(seat, PASS), main=True)
    for place, say in enumerate(remarks(floor, weights)):
        if say.kind not in _FOR_BOTS and (not say.crew or say.crew in crews):
            said = speak(floor, say)[1][0]
            assert isinstance(said, Said)
            is_defence = say.kind in ("defend", "object") and said.other is None
            about = seat if is_defence else "table" if say.other is None else say.other
            yield offer(f"remark/{about}/{say.kind}/{place}", f"“{voices.plainly(said)}”", playing(seat, say))


def sections(names: Sequence[str], own: Sequence[int]) -> Iterator[Section]:
    for seat, name in enumerate(names):
        yield Section("Defend yourself" if seat in own else f"Speak of {name}", (f"remark/{seat}/",), folded=True)
    yield Section("Tell the table", ("remark/table/",), folded=True)


def instruction(floor: Floor, names: Sequence[str], at_stake: str) -> tuple[str, str]:
    name, owed = names[floor.queue[0]], floor.owed
    how = "Choose a seat to speak of it, or your own to defend yourself."
    if owed is None:
        return f"{name}: your say", f"{at_stake} {how}"
    if owed.kind in QUESTIONS:
        question = "why you think so" if owed.kind == "why" else "whom you trust"
        return (
            f"{name}: answer {names[owed.seat]}",
            f"{names[owed.seat]} asks {question}. Choose a seat to speak of it.",
        )
    return f"{name}: you are accused", f"{names[owed.seat]} suspects you. {how}"


class Argument(NamedTuple):
    """Where the latest debate stands."""

    stances: dict[tuple[int, int], bool]  # By speaker and seat: whether the speaker is against it.
    latest: Said | None
    crews: dict[int, tuple[int, ...]]  # What each speaker last proposed.

    @classmethod
    def of(cls, events: Sequence[Event]) -> "Argument":
        stances: dict[tuple[int, int], bool] = {}
        latest, crews = None, dict[int, tuple[int, ...]]()
        for event in events:
            if isinstance(event, DebateOpened):
                stances, latest, crews = {}, None, {}
            elif isinstance(event, Said):
                latest = event
                crews |= {event.seat: event.crew} if event.crew else {}
                if event.kind in ("changed", "decide"):
                    stances = {pair: bad for pair, bad in stances.items() if pair[0] != event.seat or not bad}
                if event.other is not None and event.against is not None:
                    stances[event.seat, event.other] = event.against
        return cls(stances, latest, crews)

    def speakers(self, seat: int, against: bool) -> list[int]:
        return [speaker for (speaker, other), bad in self.stances.items() if (other, bad) == (seat, against)]

    def face(self, seat: int) -> Face:
        """It follows only what everyone heard."""
        said = self.latest
        if said and seat == said.seat:
            return "talking"
        if said and seat == said.other:
            return "doubtful" if said.against is None else "cross" if said.against else "pleased"
        if said and seat == said.to and said.kind in ("agree", "object"):
            return "pleased" if said.kind == "agree" else "doubtful"
        return ""
