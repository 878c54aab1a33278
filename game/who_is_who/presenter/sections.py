"""How a small screen groups the choices of Who is Who?."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.debate import remarks
from game.referee.presenter import Section
from game.who_is_who.presenter.drafts import Statement


def _card(kind: str | None) -> tuple[str, str]:
    return (
        ("No skill", "who-is-who/cards/blank") if kind in (None, "none") else (kind.title(), f"who-is-who/cards/{kind}")
    )


def _place(statement: Statement, row: str) -> tuple[str, str]:
    return _card(statement.rows[int(row)]) if int(row) in statement.rows else ("?", "who-is-who/cards/back")


def sections(
    names: Sequence[str], own: Sequence[int], face: Callable[[str], tuple[str, str]], statement: Statement | None
) -> Iterator[Section]:
    yield Section("Swap partners with", ("swap/",), face)
    yield Section("Your crew", ("crew/",), face)
    yield Section("Asks", ("ask/",))
    if statement:  # It starts as the truth, so it is as secret as the hand.
        yield Section("What you will say", ("place/",), partial(_place, statement), secret=True)
        yield Section(f"Change card {statement.cursor + 1} to", ("state/",), _card, secret=True)
    yield Section("Or pass your turn", ("drop/",), secret=True)
    yield from remarks.sections(names, own)
    yield Section("Talk", ("talk/",), folded=True)
