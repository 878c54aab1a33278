"""The board: the two tracks, the four piles, the job and its crew."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.wording import listed
from game.ui.card_table.seats import Medal
from game.ui.geometry import Area, Point, in_a_row, shifted
from game.ui.pieces import Entrance, Key, Layer, Piece, Tip
from game.ui.render.colours import CREAM, INK, WHITE
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import chip, label, picture
from game.who_is_who.presenter import words
from game.who_is_who.rules.cards import Card, in_order
from game.who_is_who.rules.record import Run
from game.who_is_who.rules.state import SUCCESSES, Board, Phase, Plan
from game.who_is_who.scene.art import Back, Baize, FinishedJob, JobCard, Space, action_card, pip
from game.who_is_who.scene.props import HeistProps, places_of
from game.who_is_who.scene.style import (
    BLUE,
    BOARD,
    COLOURS,
    CREW,
    DONE,
    FAILED,
    HEADING,
    JOB,
    MAROON,
    TRACKS,
    YELLOW,
    drawing,
)

SLOT = 88, 112
SMALL = 62, 84
_PILED = 104, 144
JOB_AT = JOB.centre[0], JOB.y + 166
ACTION_PILE, ACTION_DISCARDS, JOB_PILE, JOB_DISCARDS = ((TRACKS.x + 56 + n * 118, TRACKS.bottom - 80) for n in range(4))
_COUNT = Type(24, YELLOW, Face.SLANTED, "right")
_ROW = 100
_RESULT = JOB._replace(width=CREW.right - JOB.x)


def board(props: HeistProps) -> Iterator[Piece]:
    table = props.presenter.view.table.board
    yield Piece("board", Baize(BOARD.size), BOARD.centre, Layer.FLOOR, lift=7)
    yield from _track(props, True, "JOBS DONE", SUCCESSES, TRACKS.y, "Gang wins")
    yield from _track(
        props,
        False,
        "JOBS FAILED",
        table.fuse,
        TRACKS.y + 158,
        "Snitches win" if len(table.seats) > 4 else "Snitch wins",
    )
    yield picture("siren", drawing("siren"), Area.around(slot_at(False, table.fuse), (84, 84)))
    yield from _piles(table)
    if table.job:
        yield from _job(props, table)
    else:
        yield from _between_jobs(props, table)
    if table.hired and table.phase in (Phase.LEAD, Phase.DEBATE, Phase.CREW, Phase.PLAY):
        tip = Tip("Hired Hand", f"This turn, {table.hired.title()} counts as one more played card. Buffs double it.")
        at = JOB.x + 32, JOB.bottom - 30
        yield Piece(
            ("hired", table.turn), pip(table.hired, 52), at, Layer.CARDS, lift=3, entrance=Entrance.POP, tip=tip
        )
        yield label("hired words", "Hired Hand", JOB.part(66, JOB.height - 48, 166, 36), HEADING)


def slot_at(success: bool, place: int) -> Point:
    return TRACKS.x + 46 + place * 94, TRACKS.y + 94 + 158 * (not success)


def _track(props: HeistProps, success: bool, title: str, goal: int, y: float, last: str) -> Iterator[Piece]:
    runs = [(number, run) for number, run in enumerate(props.presenter.record.runs) if run.success is success]
    yield label((title, "title"), title, Area(TRACKS.x + 2, y, 240, 34), HEADING)
    yield label((title, "count"), f"{len(runs)} of {goal}", Area(TRACKS.x + goal * 94 - 124, y, 116, 34), _COUNT)
    for place in range(len(runs), goal):
        yield Piece((title, place), Space(SLOT, last if place == goal - 1 else str(place + 1)), slot_at(success, place))
    for place, (number, run) in enumerate(runs):
        art, tip = FinishedJob(SLOT, run.plan.job, success), _story_of(run, props.names)
        at, tilt = slot_at(success, place), (1.5, -1.2)[number % 2]
        yield Piece(("run", number), art, at, Layer.CARDS, tilt, lift=2, entrance=Entrance.DEAL, origin=JOB_AT, tip=tip)


def _story_of(run: Run, names: Sequence[str]) -> Tip:
    lines = [words.sent(run.plan, names)]
    lines += [f"You saw {words.cards(run.pile)}."] if run.pile else []
    lines += [f"{names[seat]} reported {words.cards(pile)}." for seat, pile in run.reports.items() if pile]
    lines += [f"{names[seat]} discarded {card.title()}." for seat, card in run.discards.items()]
    return Tip(run.plan.job.name, "\n".join(lines))


def _piles(table: Board) -> Iterator[Piece]:
    """Anyone may read the discards (WW-7)."""
    spent = Counter(in_order(table.action_discards))
    cards, jobs = table.action_discards, table.job_discards
    piles = (
        (ACTION_PILE, "Actions", table.action_pile, Back(SMALL, BLUE), "Face down."),
        (
            ACTION_DISCARDS,
            "Spent",
            len(cards),
            cards and action_card(cards[-1], SMALL),
            ", ".join(f"{n} {card.title()}" for card, n in spent.items()),
        ),
        (JOB_PILE, "Jobs", table.job_pile, Back(SMALL, MAROON), "Face down."),
        (
            JOB_DISCARDS,
            "Passed",
            len(jobs),
            jobs and FinishedJob(SMALL, jobs[-1], None),
            "\n".join(job.name for job in jobs),
        ),
    )
    for at, name, count, top, text in piles:
        tip = Tip(f"{name}: {count}", text if count else "None.")
        yield Piece((name, bool(count)), top if top and count else Space(SMALL), at, lift=3 * bool(count), tip=tip)
        yield label(
            (name, "count"), f"{name} {count}", Area.around(shifted(at, 0, 60), (116, 26)), Type(20, CREAM, Face.BOLD)
        )


def _job(props: HeistProps, table: Board) -> Iterator[Piece]:
    assert table.job
    tip = Tip(table.job.name, f"It needs {words.cards(table.job.needs)}.")
    origin = places_of(props)[table.leader].at
    yield Piece(
        "job",
        JobCard((224, 316), table.job),
        JOB_AT,
        Layer.CARDS,
        1.5,
        lift=6,
        entrance=Entrance.DEAL,
        origin=origin,
        tip=tip,
    )
    plan = props.presenter.plan
    if plan and table.talk and len(plan.crew) >= 3:
        text, colour = ("The Asks cover it", DONE) if plan.covers else ("Asks do not cover it", FAILED)
        tip = Tip("", "Whether the job would be done, if everyone played the card that they were asked for.")
        yield Piece(
            "covers", chip(text, Type(21, WHITE, Face.BLACK), colour), (JOB.centre[0], JOB.y + 354), lift=2, tip=tip
        )
    if table.phase is Phase.DEBATE:
        yield from _proposals(props)
        return
    yield label("crew title", "THE CREW", CREW.part(4, 0, 130, 34), HEADING)
    if table.phase is Phase.PLAY and plan:
        yield cards_in(plan, len(table.waiting))
    elif plan and table.talk:
        yield label("crew count", "ASKED", CREW.part(140, 0, 76, 34), Type(20, YELLOW, Face.SLANTED, "left"))
    crew = plan.crew if plan else ()
    for place in range(max(len(crew), 3 if table.phase is Phase.CREW else 0)):
        if plan and place < len(crew):
            yield from _crew_row(props, table, plan, place)
        else:
            yield Piece(
                ("no crew", place), Space((CREW.width, _ROW - 14), "?"), (CREW.centre[0], _row(place).centre[1])
            )


def _proposals(props: HeistProps) -> Iterator[Piece]:
    yield label("crew title", "PROPOSED", CREW.part(4, 0, 200, 34), HEADING)
    proposed = list(props.presenter.argument.crews.items())[-4:]
    for place, (seat, crew) in enumerate(proposed):
        row = _row(place)
        yield label(
            ("proposer", seat), f"by {props.names[seat]}", row.part(4, 0, 240, 26), Type(20, CREAM, align="left")
        )
        for step, member in enumerate(crew):
            face, at = Medal((58, 58), props.players[member]), (row.x + 34 + 62 * step, row.y + 58)
            yield Piece(("proposed", seat, member), face, at, lift=2, entrance=Entrance.POP)
    if not proposed:
        yield label("no proposal", "No crew yet", _row(0), Type(22, CREAM, align="left", top=True))


def _row(place: int) -> Area:
    return CREW.part(0, 42 + place * _ROW, CREW.width, _ROW)


def cards_in(plan: Plan, awaited: int) -> Piece:
    return label("crew count", f"{len(plan.crew) - awaited} of {len(plan.crew)} in", CREW.part(136, 0, 116, 34), _COUNT)


def laid_key(place: int) -> Key:
    return "laid", place


def laid_card(place: int, origin: Point) -> Piece:
    """A face-down card on the job. It is keyed by its place, and looks the same for every card."""
    at = _row(place).right - 34, _row(place).centre[1]
    return Piece(laid_key(place), Back(SMALL), at, Layer.CARDS, -3, lift=3, entrance=Entrance.DEAL, origin=origin)


def _crew_row(props: HeistProps, table: Board, plan: Plan, place: int) -> Iterator[Piece]:
    seat, row = plan.crew[place], _row(place)
    name, ask = props.names[seat], plan.ask_of(seat)
    yield Piece(
        ("crew", seat), Medal((66, 66), props.players[seat]), (row.x + 72, row.y + 36), lift=2, entrance=Entrance.POP
    )
    yield label(("crew name", seat), name, row.part(4, 70, 136, 26), Type(20, CREAM, Face.BLACK))
    badge = partial(Piece, ("buff", seat), at=(row.x + 18, row.y + 54), layer=Layer.CARDS, entrance=Entrance.POP)
    if seat in table.cast.buffed(plan.crew):
        skill = table.cast.characters[seat]
        tip = Tip("Buff", f"{name}’s partner is in the crew too, so every {skill.title()} card counts twice.")
        art = chip("×2", Type(20, WHITE, Face.BLACK), COLOURS[skill], INK, drawing(skill))
        yield badge(art, tip=tip)
    elif table.cast.characters[seat] == "carl":
        art = chip("+1", Type(20, WHITE, Face.BLACK), COLOURS["carl"], INK, drawing("blank"))
        tip = Tip("The Fixer", "One Blank in the pile fills any one missing need.")
        yield badge(art, tip=tip)
    if table.talk:
        choice = props.choices.choosable(f"ask/{seat}", repeats=True, tab=2, sound="table/token")
        tip = Tip(
            "",
            f"{name} is asked for {ask.title() if ask else 'anything'}." + " Choose this to change it." * bool(choice),
        )
        yield Piece(("ask", seat), pip(ask, 52), (row.x + 150, row.y + 36), lift=2, choice=choice, tip=tip)
    if table.phase is Phase.PLAY:
        card = laid_card(place, places_of(props)[seat].at)
        yield Piece(("not laid", place), Space(SMALL), card.at) if seat in table.waiting else card


def last_pile(cards: Sequence[Card | None]) -> Iterator[Piece]:
    for place, card in enumerate(cards):
        art, tip = (action_card(card, _PILED), Tip("", card.title())) if card else (Back(_PILED), None)
        at = _RESULT.centre[0] + in_a_row(place, len(cards), 112), _RESULT.y + 254
        yield Piece(("seen", place), art, at, Layer.CARDS, lift=4, tip=tip)


def _between_jobs(props: HeistProps, table: Board) -> Iterator[Piece]:
    """The last job's result, and its pile for one who saw it."""
    area, mine = _RESULT, props.presenter.view.table.mine
    if not props.presenter.record.runs:
        snitches = "Two Snitches among you need" if len(table.seats) > 4 else "A Snitch among you needs"
        text = f"The gang needs five jobs done.\n{snitches} {words.fuse(table)} to fail."
        yield label("goal", text, area.inset(20, 90), Type(30, CREAM, Face.SLANTED))
        return
    run = props.presenter.record.runs[-1]
    title, colour = ("JOB DONE", "#7af0d0") if run.success else ("JOB FAILED", "#ff9a80")
    yield label("result", title, area.part(0, 4, area.width, 60), Type(48, colour, Face.SLANTED, outline=INK))
    sent = f"{run.plan.job.name}: {words.sent(run.plan, props.names)}"
    yield label("result words", sent, area.part(6, 66, area.width - 12, 104), Type(22))
    yield from last_pile(mine.pile if mine and mine.pile else [None] * len(run.plan.crew))
    lookers = listed([props.names[seat] for seat in table.cast.lookers(run.plan.leader, run.plan.crew)])
    told = [
        f"{props.names[seat]} says: {words.cards(said) if said else 'no comment'}."
        for seat, said in run.reports.items()
    ]
    text = "\n".join(told) if told and table.phase is not Phase.AFTER else f"Only {lookers} may see these cards."
    if table.phase is Phase.OVER:
        text = "The debrief shows who played what."
    yield label("pile words", text, area.part(0, 332, area.width, 72), Type(21, YELLOW, top=True))
