"""The case board: the evidence on each seat, and every job's Asks beside its Reports."""

from collections.abc import Callable, Iterator, Sequence

from game.ui.card_table import case_board as shared
from game.ui.card_table.furniture import LOG
from game.ui.card_table.ledger import Cell, Page
from game.ui.commands import Command
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece
from game.who_is_who.presenter import words
from game.who_is_who.rules.clues import EVIDENCE
from game.who_is_who.rules.record import Run
from game.who_is_who.scene.art import pip
from game.who_is_who.scene.props import HeistProps
from game.who_is_who.scene.style import THEME

_GRAVE = 2


def case_area(seats: int) -> Area:
    """It takes the top of the log's place."""
    return LOG._replace(height=shared.HEAD + 14 + seats * (58 if seats < 5 else 52))


def case_board(props: HeistProps, open_jobs: Callable[[], object]) -> Iterator[Piece]:
    seats = len(props.players)
    area, has_run = case_area(seats), bool(props.presenter.record.runs)
    jobs = Choosable(
        open_jobs, None if has_run else "No job has been run yet.", Command.NOTES, tab=7, sound="table/page"
    )
    yield from shared.heading(area, "Every job", jobs, THEME)
    row = (area.height - shared.HEAD - 14) / seats
    for seat in range(seats):
        ratios = {fact: EVIDENCE[fact.kind].ratio for fact in props.presenter.facts if fact.seat == seat}
        clues = [
            shared.Note(words.clue(fact), "accuse" if ratio > _GRAVE else "found" if ratio > 1 else "vouch")
            for fact, ratio in ratios.items()
        ]
        yield from shared.entry(props, seat, area.part(10, shared.HEAD + seat * row, area.width - 26, row), clues)


def job_pages(runs: Sequence[Run], names: Sequence[str]) -> list[Page]:
    columns: dict[str, float] = {"Asked for": 3, "Reported": 4, "Said": 5, "Discarded": 2}
    pages = []
    for number, run in enumerate(runs, 1):
        plan, result = run.plan, {True: "done", False: "failed", None: "under way"}[run.success]
        caption = f"{names[plan.leader]} led it. It needed {words.cards(plan.job.needs)}."
        caption += f" You saw {words.cards(run.pile)}." if run.pile else ""
        rows = [_row(run, seat) for seat in range(len(names))]
        pages.append(Page(f"Job {number}", f"{plan.job.name}: {result}", caption, columns, rows))
    return pages


def _row(run: Run, seat: int) -> list[Cell]:
    went, report = seat in run.plan.crew, run.reports.get(seat, ())
    return [
        Cell((run.plan.ask_of(seat) or "anything").title(), [pip(run.plan.ask_of(seat), 52)])
        if went
        else Cell("Stayed home"),
        Cell("No comment") if report is None else Cell(tokens=[pip(card, 52) for card in report]),
        Cell(f"“{words.protest(run.protests[seat])}”" if seat in run.protests else ""),
        Cell(tokens=[pip(run.discards[seat], 52)] if seat in run.discards else []),
    ]
