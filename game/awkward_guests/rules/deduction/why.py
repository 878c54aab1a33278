"""Why a mark is so, from as few cards as will show it (AG-44)."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.case import Answer
from game.awkward_guests.rules.deduction import sentences, solver
from game.awkward_guests.rules.deduction.knowledge import Box, Fact, Plot, boxes
from game.awkward_guests.rules.deduction.reasoner import reason, refuted
from game.awkward_guests.rules.deduction.sheet import Sheet, Step, resting_under
from game.awkward_guests.rules.setting import Mystery
from game.engine.wording import sentence

_SHORT = 6  # A proof with more steps than this folds each guest's conclusions into one line.


class Line(NamedTuple):
    text: str
    cards: tuple[Card, ...] = ()
    folded: tuple["Line", ...] = ()  # The proof of this line, for those who ask.


def fewest(cards: Sequence[Card], suffice: Callable[[list[Card]], bool]) -> list[Card]:
    """A minimal set of cards that still suffices. Cards are dropped newest first."""
    kept = list(cards)
    for card in reversed(cards):
        if suffice(rest := [one for one in kept if one is not card]):
            kept = rest
    return kept


def why(cards: Sequence[Card], mystery: Mystery, box: Box, true: bool) -> Line:
    """A line that states the mark, with its proof folded inside.

    The cards must settle the box. A proof from the fewest cards can be long, so a proof from all of them is tried too,
    and the shorter is used.
    """
    sides = boxes(mystery)[box]
    goal, rivals = (sides.no, sides.yes) if true else (sides.yes, sides.no)
    claim, opposite = sentences.claim(box, true), sentences.claim(box, not true)

    def minimal(some: Sequence[Card]) -> Sheet:
        needed = fewest(some, lambda rest: solver.still_open(rest, mystery, box[0] == "at").isdisjoint(goal))
        return reason(needed, mystery, goal=goal)

    least = minimal(cards)
    proofs = [_plainly(least, goal, rivals, opposite)]
    if by_all := _plainly(reason(cards, mystery, goal=goal), goal, rivals, opposite):
        proofs += [_plainly(minimal(_cards_of(by_all)), goal, rivals, opposite), by_all]
    lines = min(filter(None, proofs), key=lambda one: len(unfolded(one)), default=None) or _by_cases(
        least, rivals, opposite
    )
    if box[0] in ("door", "room") and not lines[-1].text.startswith(("That cannot", "No plot")):
        lines.append(Line(sentences.routes_settle(goal, true)))
    if claim.lower() not in lines[-1].text.lower():
        lines.append(Line(f"So {claim}."))
    return Line(sentence(claim), _cards_of(lines), tuple(lines))


def _cards_of(lines: Iterable[Line]) -> tuple[Card, ...]:
    return tuple(dict.fromkeys(card for line in unfolded(lines) for card in line.cards))


def unfolded(lines: Iterable[Line]) -> list[Line]:
    return [one for line in lines for one in (line, *unfolded(line.folded))]


def proof(cards: Sequence[Card], mystery: Mystery, answer: Answer) -> Line:
    """Each part of the answer, from a set of cards that has none to spare (AG-55)."""
    needed = fewest(cards, lambda some: solver.count_answers(some, mystery) == 1)
    parts: list[Box] = [
        ("murderer", answer.murderer),
        ("motive", answer.murderer, answer.motive),
        ("weapon", answer.weapon),
    ]
    parts[1:1] = [("plotter", answer.accomplice)] if answer.accomplice else []
    return Line(
        f"{len(needed)} cards prove it.", tuple(needed), tuple(why(needed, mystery, part, True) for part in parts)
    )


def _lines(ends: Sequence[Step], wanted: Collection[Fact] = ()) -> list[Line]:
    long, last = len(resting_under(ends)) > _SHORT, max(ends, key=lambda end: end.number, default=None)

    def folds(step: Step) -> bool:
        settles_a_guest = bool(step.left) and step.left[0][0] == "plot"
        return step is not last and (step.reason == "suppose" or (long and settles_a_guest and bool(step.needs)))

    lines = []
    for step in resting_under(ends, stop=folds):
        if folds(step):
            lines.append(
                Line(sentence(sentences.follows(step, ()).removeprefix("So ")[:-1]), (), tuple(_lines([step])))
            )
        elif step.reason == "suppose":
            lines += [
                *_supposing(sentences.supposition(step.about), step),
                Line(f"That cannot be. {sentences.follows(step, ())}"),
            ]
        else:
            lines.append(_line(step, wanted))
    return list(dict.fromkeys(lines))


def _line(step: Step, wanted: Collection[Fact] = ()) -> Line:
    return Line(sentences.told(step, wanted), tuple(step.cards))


def _supposing(clause: str, step: Step) -> list[Line]:
    inner = (
        line._replace(text=line.text.replace("who is innocent", "taken as innocent")) for line in map(_line, step.inner)
    )
    return list(dict.fromkeys([Line(f"Now suppose that {clause}."), *inner]))


def _plainly(sheet: Sheet, goal: Sequence[Fact], rivals: Sequence[Fact], opposite: str) -> list[Line]:
    """A proof from the reasoner's own steps, or else by supposing the opposite. It is empty if neither works."""
    if all(fact in sheet.struck_by for fact in goal):
        return _lines(list(dict.fromkeys(sheet.struck_by[fact] for fact in goal)), goal)
    step = refuted(sheet, (), rivals)
    return [*_lines(step.needs), *_supposing(opposite, step), Line("That cannot be.")] if step else []


def _by_cases(sheet: Sheet, rivals: Sequence[Fact], opposite: str) -> list[Line]:
    plots = [plot for plot in sheet.plots if ("plot", *plot) not in rivals]
    settled = list(dict.fromkeys(sheet.struck_by[fact] for fact in sheet.gone("plot")))
    opening = Line(f"Now suppose that {opposite}, and try each plot that is left.")
    return [*_lines(settled), opening, *(_case(sheet, rivals, plot) for plot in plots), Line("No plot fits.")]


def _case(sheet: Sheet, rivals: Sequence[Fact], plot: Plot) -> Line:
    others = [fact for fact in sheet.every_plot if fact[1:] != plot]
    words = sentences.plot_words(plot)
    if step := refuted(sheet, (), [*rivals, *others]):
        inside = [*_lines(step.needs), *_supposing(words, step), Line("That cannot be.")]
    else:
        believed = [card for card in sheet.cards if card.speaker not in plot]
        inside = [*_each(believed), Line("However the guests are placed, those cannot all be true.")]
    return Line(f"It fails if {words}.", (), tuple(inside))


def _each(cards: Iterable[Card]) -> list[Line]:
    return [Line(sentences.says([card]), (card,)) for card in cards]
