"""Enters a solo case's result in the casebook."""

from game.awkward_guests import box
from game.awkward_guests.presenter.notes import ASSISTANTS, Notes
from game.awkward_guests.rules.solo import score
from game.awkward_guests.rules.state import State


def record_finish(state: State, notes: Notes, first_assistant: str) -> str:
    """Only a first play counts, under the most help that it had (AG-16, AG-42). Returns a remark for the player."""
    case = state.case
    if notes.replayed:
        return "You had opened this case before, so it sets no record."
    helper = ASSISTANTS[max(notes.most_help, ASSISTANTS.index(first_assistant))]
    if not any(entry.code == case.code and entry.score is not None for entry in box.casebook()):
        box.enter(box.Entry(case.code, score(state.board), helper))
    level = case.code.removesuffix(str(case.seed))
    alike = [one.score or 0 for one in box.casebook() if one.code.startswith(level) and one.assistant == helper]
    return f"Your best score on this level with {box.helper_named(helper)} is {max(alike, default=score(state.board))}."
