"""The named cases, the daily case, and what a solo result adds to the record (AG-66)."""

from datetime import date
from functools import cache

import msgspec

from game.awkward_guests import box
from game.awkward_guests.presenter.notes import ASSISTANTS, Notes
from game.awkward_guests.rules.case import CASE_SEEDS, Code, read_code
from game.awkward_guests.rules.solo import par_score, score
from game.awkward_guests.rules.state import State
from game.engine.rng import Stream
from game.storage.paths import ASSETS

MOST_STARS = 3
NEAR_PAR = 10


@cache
def named_cases() -> tuple[Code, ...]:
    listed = msgspec.toml.decode((ASSETS / "awkward-guests/casebook.toml").read_bytes())["cases"]
    return tuple(map(read_code, listed))


def case_after(code: Code) -> Code | None:
    return dict(zip(named_cases(), named_cases()[1:], strict=False)).get(code)


def daily_case(day: date) -> Code:
    """The same for everyone. Monday's is of level 1, and Sunday's of level 7."""
    return Code(2, day.isoweekday(), Stream(day.toordinal(), "daily case").below(CASE_SEEDS))


def stars(state: State, replayed: bool) -> int:
    """Someone who has opened the case before may know the answer, so they get one at most."""
    if not state.board.winners or replayed:
        return len(state.board.winners)
    short = par_score(state.case.level, state.case.par) - score(state.board)
    return 1 + (short <= NEAR_PAR) + (short <= 0)


def record_finish(state: State, notes: Notes, first_assistant: str) -> str:
    """Only a first play scores, under the most help that it had (AG-16, AG-42). Returns a remark for the player."""
    code, won = str(state.case.code), stars(state, notes.replayed)
    if notes.replayed:
        if won > box.stars_won().get(code, 0):
            box.enter(box.Entry(code, stars=won))
        return "You had opened this case before, so it sets no record, and is worth one star."
    helper = ASSISTANTS[max(notes.most_help, ASSISTANTS.index(first_assistant))]
    entry = box.Entry(code, score(state.board), helper, won)
    if not any(one.code == code and one.score is not None for one in box.casebook()):
        box.enter(entry)
    best = max([score(state.board), *(points for _, points in box.best_scores().get(box.league_of(entry), ()))])
    return f"Your best score on this level with {box.helper_named(helper)} is {best}."
