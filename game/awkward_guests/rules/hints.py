"""Hints (AG-65). They follow from the cards that have been read, so none can be used to look at the others."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from game.awkward_guests.rules import asking
from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.deduction import knowledge, solver
from game.awkward_guests.rules.deduction.knowledge import Box, Fact
from game.awkward_guests.rules.state import Board, Nudge, Question, Secrets
from game.engine.rng import Stream

QUESTIONS: tuple[Question, ...] = get_args(Question)
PRICE = 2
LAST_STEP = 3  # Where to look, then which cards, then the deduction.
_FACTS = {"who": ("plot",), "why": ("plot", "motive"), "how": ("weapon",)}


def latest(mine: Secrets, question: Question) -> Nudge | None:
    return next((one for one in reversed(mine.nudges) if one.question == question), None)


def why_none(board: Board, mine: Secrets, question: Question) -> str | None:
    """It depends only on the hints so far, or being barred would be a free hint."""
    proved = sum(one.question == question and one.true and one.step == LAST_STEP for one in mine.nudges)
    if proved > (question == "who" and board.accomplice):
        return "You have been shown the whole of that."
    if (last := latest(mine, question)) and last.ask and last.read == len(mine.read):
        return "Read more cards first."
    return "You have too few points left for that." if board.points < PRICE else None


def next_nudge(board: Board, mine: Secrets, cards: Sequence[Card], question: Question) -> Nudge:
    still_open, last = solver.still_open(cards, board.mystery, rooms=False), latest(mine, question)
    shown = {one.box for one in mine.nudges if one.step == LAST_STEP}
    found = {box: true for box, true in _findings(board, cards, still_open, question) if box not in shown}
    if not found:
        return Nudge(question, len(cards), ask=_worth_asking(board, cards, still_open, question))
    if last and last.box in found:
        return Nudge(question, len(cards), last.step + 1, last.box, last.true)
    return Nudge(question, len(cards), 1, *next(iter(found.items())))


def _findings(
    board: Board, cards: Sequence[Card], still_open: set[Fact], question: Question
) -> Iterator[tuple[Box, bool]]:
    """What is settled, best first. What one card says outright is no finding."""
    sides, guests = knowledge.boxes(board.mystery), board.setting.guests

    def settled(boxes: list[Box], true: bool) -> list[Box]:
        return [box for box in boxes if knowledge.verdict(sides[box], still_open) is true]

    sure, murderers = [card for card in cards if card.reliable], settled([("murderer", one) for one in guests], True)
    boxes: list[Box]
    if question == "who":
        part = "plotter" if board.accomplice else "murderer"
        boxes = [(part, guest) for guest in guests if ("murderer", guest) not in murderers]
        yield from ((box, True) for box in murderers + settled(boxes, True))
    elif question == "why":
        boxes = [("motive", guest, theme) for _, guest in murderers for theme in guests[guest].motives]
        boxes = [box for box in boxes if not any(box[1:] in card.false_motives for card in sure)]
        yield from ((box, True) for box in settled(boxes, True))
    else:
        boxes = [("weapon", key) for key in board.setting.weapons if all(card.allows_weapon(key) for card in sure)]
        yield from ((box, True) for box in settled(boxes, True))
    yield from ((box, False) for box in settled(boxes, False))


def _worth_asking(board: Board, cards: Sequence[Card], still_open: set[Fact], question: Question) -> tuple[str, ...]:
    facts = {fact for fact in still_open if fact[0] in _FACTS[question]}
    heard = Counter(subject for card in cards for subject in card.subjects)
    ranked = asking.sensible(board.setting, facts, cards, heard, Stream(len(cards), question))
    return tuple(sorted(ranked, key=board.exhausted.__contains__)[:2])
