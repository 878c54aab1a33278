"""The pages of the debrief."""

from collections.abc import Sequence
from itertools import groupby

from game.engine.contract import Event
from game.engine.wording import listed, plural
from game.ui.card_table.ledger import Cell, Page
from game.ui.render.canvas import Art
from game.who_is_who.presenter import words
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.cards import Card
from game.who_is_who.rules.debrief import Heist, Statement, Truth, truth_of
from game.who_is_who.scene.art import RoleToken, pip

_COLUMNS = {"Held": 3.2, "Claimed": 3.2, "Asked for": 2.2, "Played": 3, "Got back": 2, "Reported": 4, "Said": 7}


def pages(events: Sequence[Event], names: Sequence[str], alone: int | None) -> list[Page]:
    """`alone` is the seat of a person who played among bots."""
    truth = truth_of(events)
    ended = next(event for event in events if isinstance(event, ev.Ended))
    return [
        _summary(truth, ended, names, alone),
        *(_job(number, heist, truth, names) for number, heist in enumerate(truth.heists, 1)),
    ]


def _summary(truth: Truth, ended: ev.Ended, names: Sequence[str], alone: int | None) -> Page:
    rows, winners, side = [], list[int](), min(128, 560 // len(names))
    for seat in range(len(names)):
        snitch, wanted = seat in truth.snitches, seat == ended.wanted
        fate = "Lost" if snitch == ended.gangsters_won else "Lost, for holding Wanted" if wanted else "Won"
        winners += [seat] * (fate == "Won")
        broken = sum(heist.broke_ask(seat) for heist in truth.heists)
        counts = (truth.count(seat, "Lie"), broken, truth.count(seat, "Wrong"))
        role = "snitch" if snitch else "gangster"
        rows.append(
            [
                Cell(role.title(), [RoleToken((side, side), role)]),
                Cell(fate, _pips(["wanted"] * wanted)),
                *(Cell(str(count)) for count in counts),
            ]
        )
    snitches = listed([names[seat] for seat in truth.snitches])
    holders = [names[seat] for seat, _ in groupby(truth.wanted_path)]
    path = " → ".join(holders[-7:])
    done = sum(heist.success for heist in truth.heists)
    caption = f"{plural(done, 'job')} done, and {len(truth.heists) - done} failed. "
    caption += f"{snitches} {'was the Snitch' if len(truth.snitches) == 1 else 'were the Snitches'}. "
    for number, heist in enumerate(truth.heists, 1):
        if (thrower := heist.thrown_by(truth.snitches)) is not None:
            caption += f"{names[thrower]}, a Gangster, sank job {number} to be rid of Wanted. "
    caption += f"Wanted’s path: {'… ' * (len(holders) > 7)}{path}" if path else "Wanted never left the pile."
    columns: dict[str, float] = {"Role": 3, "Result": 4, "Lies": 2, "Broken Asks": 2, "Wrong guesses": 2}
    title = words.winners(ended)
    if not winners:
        title += ": you hold Wanted!" if alone == ended.wanted else ": the Snitch holds Wanted"
    elif alone is not None:
        fate = rows[alone][1].text
        title += {"Won": ", and so do you!", "Lost": ". You lose."}.get(fate, ", but you hold Wanted!")
    return Page("Who is who", title, caption, columns, rows, winners=winners)


def _job(number: int, heist: Heist, truth: Truth, names: Sequence[str]) -> Page:
    plan = heist.plan
    lies = sum(one.verdict == "Lie" for one in (*heist.claims.values(), *heist.talk))
    caption = f"{names[plan.leader]} led it. It needed {words.cards(plan.job.needs)}."
    caption += f" Partners made {listed([skill.title() for skill in plan.odds.doubled])} count twice." * bool(
        plan.odds.doubled
    )
    caption += f" The Hired Hand was {plan.odds.hired.title()}." if plan.odds.hired else ""
    caption += f" {plural(lies, 'lie')} on this page." * bool(lies)
    rows = [_row(seat, heist, names) for seat in range(len(names))]
    return Page(f"Job {number}", f"{plan.job.name}: {'done' if heist.success else 'failed'}", caption, _COLUMNS, rows)


def _row(seat: int, heist: Heist, names: Sequence[str]) -> list[Cell]:
    went, talk = seat in heist.played, [one for one in heist.talk if one.event.seat == seat]
    report = next((one for one in talk if isinstance(one.event, ev.Reported)), None)
    remarks = [one for one in talk if one is not report]
    said = " ".join(speech[1] for one in remarks[:2] if (speech := words.speech(one.event, names)))
    return [
        Cell(tokens=_pips(heist.hands[seat])),
        _stated(heist.claims.get(seat)),
        Cell(tokens=_pips([heist.plan.ask_of(seat)])) if went else Cell(),
        Cell(tokens=_pips([heist.played[seat]]), verdict="Broken Ask" * heist.broke_ask(seat))
        if went
        else Cell("Stayed home"),
        Cell(tokens=_pips([heist.dealt_back[seat]])) if went else Cell(),
        _stated(report),
        Cell(said, verdict=min((one.verdict for one in remarks if one.verdict), default="")),
    ]


def _stated(statement: Statement | None) -> Cell:
    match statement and statement.event:
        case ev.Claimed(_, cards) | ev.Reported(_, cards) if statement:
            return Cell(
                "" if cards else "No comment" if cards is None else "No skills", _pips(cards or ()), statement.verdict
            )
    return Cell()


def _pips(cards: Sequence[Card | None]) -> list[Art]:
    return [pip(card, 52) for card in cards]
