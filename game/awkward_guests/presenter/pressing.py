"""Confronting a guest and buying hints: their choices, and their words (AG-64, AG-65)."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.awkward_guests.presenter import words
from game.awkward_guests.presenter.drafts import Draft
from game.awkward_guests.rules import actions as act
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules import hints, legal
from game.awkward_guests.rules.cards import OF_ROUTES, OF_WEAPONS, WHEREABOUTS, Card
from game.awkward_guests.rules.deduction import knowledge, solver
from game.awkward_guests.rules.deduction.sentences import claim
from game.awkward_guests.rules.deduction.why import Line, fewest, why
from game.awkward_guests.rules.setting import Mystery, short_name
from game.awkward_guests.rules.state import Nudge, Table
from game.awkward_guests.rules.voices import line
from game.awkward_guests.rules.wording import quoted
from game.engine.contract import View
from game.engine.match_cache import for_a_match
from game.engine.wording import plural, sentence
from game.referee.presenter import Effect, Offer, offer

ASKS = {"who": "Who?", "why": "Why?", "how": "With what?"}
CAN_CLASH = (*WHEREABOUTS, *OF_ROUTES, *OF_WEAPONS)
_FINDS = {
    ("who", True): "Your cards already expose someone.",
    ("who", False): "Your cards already clear someone.",
    ("why", True): "Your cards already prove the motive.",
    ("why", False): "Your cards already rule out a motive.",
    ("how", True): "Your cards already name the weapon.",
    ("how", False): "Your cards rule out one more weapon than they seem to.",
}


class Advice(NamedTuple):
    text: str
    cards: tuple[Card, ...] = ()
    proof: Callable[[], Line] | None = None


class Reaction(NamedTuple):
    guest: str
    real: bool
    words: str


def reaction(view: View[Table]) -> Reaction | None:
    """What the guest said, while a confrontation is the last thing that was done."""
    done = [event for event in view.events if not isinstance(event, ev.Received)]
    if not done or not isinstance(last := done[-1], ev.Confronted):
        return None
    said = line(view.table.board.setting, last.guest, "squirm" if last.real else "scoff", len(done))
    return Reaction(last.guest, last.real, said)


@for_a_match(16)
def _grounds(cards: tuple[Card, ...], mystery: Mystery, nudge: Nudge) -> tuple[Card, ...]:
    sides = knowledge.boxes(mystery)[nudge.box]
    goal = sides.no if nudge.true else sides.yes
    return tuple(fewest(cards, lambda rest: solver.still_open(rest, mystery, rooms=False).isdisjoint(goal)))


def advice(table: Table, nudge: Nudge) -> Advice:
    board, read = table.board, tuple(table.cards.values())[: nudge.read]
    if nudge.ask:
        return Advice(f"Your cards show nothing more of that. Ask about {words.subjects(board.setting, nudge.ask)}.")
    needed, find = _grounds(read, board.mystery, nudge), _FINDS[nudge.question, nudge.true]
    if nudge.step == 1:
        named = Counter(one for card in needed for one in card.subjects)
        look = max(named, key=lambda one: (one != nudge.box[1] or nudge.question == "why", named[one]))
        where = words.subjects(board.setting, [look])
        return Advice(f"{find} It takes {plural(len(needed), 'card')}. Begin with what you have on {where}.")
    if nudge.step < hints.LAST_STEP:
        return Advice(f"{find} Look at these together.", needed)
    return Advice(
        sentence(claim(nudge.box, nudge.true)), needed, partial(why, read, board.mystery, nudge.box, nudge.true)
    )


def offers(table: Table, draft: Draft, commit: Callable[..., Effect]) -> Iterator[Offer]:
    assert table.mine
    for question in hints.QUESTIONS:
        label = f"Buy a hint for {hints.PRICE} points: {ASKS[question]}"
        why_not = hints.why_none(table.board, table.mine, question)
        yield offer(f"hint/{question}", label, partial(commit, act.Hint(question)), why_not)
        if (last := hints.latest(table.mine, question)) and last.step == hints.LAST_STEP:
            yield offer(
                f"hint/proof-{question}", f"Show the proof: {ASKS[question]}", Effect(work=advice(table, last).proof)
            )
    for number, card in sorted(table.cards.items(), key=lambda one: (one[1].reliable, one[1].speaker)):
        if card.kind not in CAN_CLASH:
            continue
        yield offer(
            f"lay/{number}", f"Lay down {quoted(card)}", partial(draft.lay, number), selected=number in draft.laid
        )
    laid, why_not = _in_order(table, draft.laid), why_not_confront(table, draft.laid)
    label = "Confront" if why_not else f"Confront {short_name(table.cards[laid[0]].speaker)}"
    yield offer("confront", label, partial(commit, *map(act.Confront, laid)), why_not)


def _in_order(table: Table, laid: Sequence[int]) -> list[int]:
    """The card of the guest to be confronted comes first: the first one laid, if that guest can be."""
    return sorted(laid, key=lambda number: bool(legal.why_not_confront(table, table.cards[number])))


def why_not_confront(table: Table, laid: Sequence[int]) -> str | None:
    if len(laid) < 2:
        return "Lay two cards that cannot both be true."
    spoken = [table.cards[number] for number in _in_order(table, laid) if not table.cards[number].reliable]
    return legal.why_not_confront(table, spoken[0]) if spoken else "One of the two must be a guest’s own words."


def confronted(table: Table, laid: Sequence[int]) -> str | None:
    """Whom the cards that are laid so far would be put to."""
    cards = (table.cards[number] for number in _in_order(table, laid))
    return next((card.speaker for card in cards if not card.reliable), None)
