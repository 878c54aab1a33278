"""A reasoner that deduces as a person does, and tries suppositions only when it is stuck (AG-43)."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.case import Answer
from game.awkward_guests.rules.deduction.knowledge import Fact
from game.awkward_guests.rules.deduction.sheet import Contradiction, Sheet, Step, resting_under, topic_of
from game.awkward_guests.rules.deduction.steps import work_through
from game.awkward_guests.rules.setting import Mystery

# A supposition's name, and a test of whether a plot fits it.
Supposition = tuple[tuple[str, ...], Callable[[Fact], bool]]


def reason(cards: Sequence[Card], mystery: Mystery, dabbling: bool = False, goal: Sequence[Fact] = ()) -> Sheet:
    """Deduce all that the cards show, stopping early once every fact in a goal is struck out.

    Dabbling tries fewer suppositions.
    """
    sheet = Sheet(cards, mystery)

    def enough() -> bool:
        return bool(goal) and all(fact in sheet.struck_by for fact in goal)

    work_through(sheet, enough)
    while not enough() and _suppose_something(sheet, dabbling):
        work_through(sheet, enough)
    return sheet


def _suppositions(mystery: Mystery, dabbling: bool) -> Iterator[Supposition]:
    def innocent(*guests: str) -> Supposition:
        return ("innocent", *guests), lambda fact: not any(guest in fact for guest in guests)

    def guilty(guest: str, place: int) -> Supposition:
        return (("murderer", "accomplice")[place], guest), lambda fact: fact[1 + place] == guest

    everyone = mystery.setting.guests
    yield from map(innocent, everyone)
    yield from (guilty(guest, 0) for guest in everyone)
    if not dabbling:
        yield from (innocent(*pair) for pair in combinations(everyone, 2))
        yield from (guilty(guest, 1) for guest in everyone if mystery.accomplice)


def _suppose_something(sheet: Sheet, dabbling: bool) -> bool:
    plots, tried = sheet.open["plot",], set[tuple[Fact, ...]]()
    for about, keeps in _suppositions(sheet.mystery, dabbling):
        kept = tuple(filter(keeps, plots))
        if 0 < len(kept) < len(plots) and kept not in tried:
            tried.add(kept)
            if step := refuted(sheet, about, [fact for fact in sheet.every_plot if not keeps(fact)]):
                sheet.strike(kept, step)
                return True
    return False


def refuted(sheet: Sheet, about: Sequence[str], assumed_false: Sequence[Fact]) -> Step | None:
    """A step that shows the supposition to be impossible, if the plain steps can."""
    trial = sheet.copy()
    start = trial.step("supposed", about, ())
    for fact in assumed_false:
        trial.open[topic_of(fact)] = [other for other in trial.open[topic_of(fact)] if other != fact]
        trial.struck_by[fact] = start
    try:
        work_through(trial)
    except Contradiction as contradiction:
        inner = [step for step in resting_under([contradiction.step]) if step.number > start.number]
        outer = (need for step in inner for need in step.needs if need.number < start.number)
        sheet.steps = trial.steps + 1
        return Step("suppose", tuple(about), (), list(dict.fromkeys(outer)), inner=inner, number=sheet.steps)
    return None


def answers(sheet: Sheet) -> list[Answer]:
    """The answers that the sheet has not ruled out."""
    return [
        Answer(plot[0], motive[2], weapon[1], *plot[1:])
        for plot in sheet.plots
        for motive in sheet.open["motive", plot[0]]
        for weapon in sheet.open["weapon",]
    ]
