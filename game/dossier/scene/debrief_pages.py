"""The pages of the debrief."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from game.dossier.presenter import words
from game.dossier.rules import events as ev
from game.dossier.rules.cards import ENEMIES, Role
from game.dossier.rules.debrief import Statement, statements
from game.dossier.rules.record import Round, rounds_of
from game.dossier.scene.art import Thread, card_icon, role_card
from game.dossier.scene.style import LIVE, NIGHT
from game.engine.contract import Event
from game.engine.wording import listed
from game.ui.card_table.ledger import Cell, Page
from game.ui.geometry import Area
from game.ui.pieces import Layer, Piece
from game.ui.render.colours import CREAM, INK
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import chip

Guesses = Mapping[int, Sequence[int]]  # Whom each person named on being voted out (DO-25).

_COLUMNS = {
    "The live card, from the deal through each turn": 10,
    "Role": 3,
    "Move": 4.5,
    "Report": 5.5,
    "Discussion": 5.5,
    "Vote": 3,
}


def pages(events: Sequence[Event], names: Sequence[str], alone: int | None, guesses: Guesses) -> list[Page]:
    """`alone` is the seat of a person who played among bots."""
    rounds, ended = rounds_of(events), events[-1]
    assert isinstance(ended, ev.Ended)
    return [_summary(rounds, ended, names, alone, guesses), *(_round(now, ended.roles, names) for now in rounds)]


def _summary(
    rounds: Sequence[Round], ended: ev.Ended, names: Sequence[str], alone: int | None, guesses: Guesses
) -> Page:
    title, how = words.ENDINGS[ended.how]
    won = [(role in ENEMIES) == (ended.how in ("codes", "spymaster")) for role in ended.roles]
    said = [one for now in rounds for one in statements(now, ended.roles)]
    out = {now.out[0]: now.number for now in rounds if now.out}
    rows = []
    for seat, role in enumerate(ended.roles):
        counts = (
            sum(
                turn.seat == seat and turn.other == now.spymaster and turn.had == now.live
                for now in rounds
                for turn in now.turns
            ),
            *(sum(one.seat == seat and one.verdict == verdict for one in said) for verdict in ("Lie", "Wrong")),
        )
        fate = ("Won" if won[seat] else "Lost") + (f". Voted out in round {out[seat]}" if seat in out else "")
        if named := guesses.get(seat):
            fate += f", and named {sum(ended.roles[one] in ENEMIES for one in named)} of {len(named)} rightly"
        rows.append([Cell(words.role(role), [role_card(role, (56, 66))]), Cell(fate), *(Cell(str(n)) for n in counts)])
    enemies = listed([names[seat] for seat, role in enumerate(ended.roles) if role in ENEMIES])
    swap = next(
        (f"The Codes were let out in round {now.number}." for now in rounds if now.swapped),
        "The Codes stayed in the centre.",
    )
    if alone is not None:
        title += ", and so do you!" if won[alone] else ". You lose."
    winners = [seat for seat, has_won in enumerate(won) if has_won]
    columns: dict[str, float] = {"Role": 3, "Result": 4, "Deliveries": 2, "Lies": 2, "Wrong guesses": 2}
    return Page("Roles", title, f"{how} The Enemies were {enemies}. {swap}", columns, rows, winners=winners)


def _round(now: Round, roles: Sequence[Role], names: Sequence[str]) -> Page:
    assert now.live is not None and now.live_card
    card, last = words.CARDS[now.live_card], names[now.holder(now.live)]
    if now.swapped:
        title, result = "the swap", f"In the dark, {last} swapped it for the Launch Codes."
    elif now.out:
        title, result = "the vote", f"{names[now.out[0]]} was voted out, and was {words.a_role(now.out[1])}."
    elif now.slept:
        title, result = "a quiet night", "The lamp went out, and nothing happened."
    else:
        title, result = (
            ("a Source", "The Spymaster gained a Source.") if now.delivered else ("the launch", "That won the game.")
        )
    said, rows = list(statements(now, roles)), []
    for seat, role in enumerate(roles):
        turn, own = now.turn_of(seat), [one for one in said if one.seat == seat]
        remarks = [one for one in own if one.kind in ("accuse", "vouch")]
        rows.append(
            [
                Cell(),
                Cell(words.role(role)),
                Cell(words.move(now, turn, names) if turn else "Out"),
                _said([one for one in own if one not in remarks], names),
                _said(remarks, names),
                Cell(names[now.votes[seat]] if seat in now.votes else ""),
            ]
        )
    caption = f"The live card was {card}. It was dealt to {names[now.live]}, and ended with {last}. {result}"
    return Page(f"Round {now.number}", f"Round {now.number}: {title}", caption, _COLUMNS, rows, partial(_trace, now))


def _said(said: Sequence[Statement], names: Sequence[str]) -> Cell:
    """A cell has room for two, under one verdict. Lies come first, and then the latest."""
    if not said:
        return Cell()
    verdict = "Lie" if any(one.verdict == "Lie" for one in said) else said[-1].verdict
    return Cell("\n".join([_quoted(one, names) for one in said if one.verdict == verdict][-2:]), verdict=verdict)


def _quoted(one: Statement, names: Sequence[str]) -> str:
    other = "" if one.other is None else names[one.other]
    return {
        "boast": "“I have it”",
        "report": "“Found it”" if one.says_yes else "“Nothing”",
        "answer": "Answered “True”" if one.says_yes else "Answered “Lie”",
        "accuse": f"Accused {other}",
        "vouch": f"Backed {other}",
    }[one.kind]


def _trace(now: Round, cells: Sequence[Area]) -> Iterator[Piece]:
    """A thread through the rows of those who held the live card. Each seat's turn is numbered on its own row."""
    assert now.live is not None and now.live_card
    step = (cells[0].width - 104) / len(now.turns)
    points = [
        (cells[seat].x + 24 + place * step, cells[seat].centre[1]) for place, seat in enumerate(now.path(now.live))
    ]
    end = points[-1][0] + 44, points[-1][1]
    area = cells[0]._replace(height=cells[-1].bottom - cells[0].y)
    stops = tuple((x - area.x, y - area.y) for x, y in (*points, end))
    yield Piece("thread", Thread(area.size, stops), area.centre)
    for place, turn in enumerate(now.turns, 1):
        had = now.live in (turn.had, turn.got)
        art = chip(str(place), Type(20, INK if had else CREAM, Face.BLACK), LIVE if had else NIGHT)
        yield Piece(("turn", place), art, (points[place][0], cells[turn.seat].centre[1]), Layer.CARDS)
    yield Piece("dealt", card_icon(now.live_card, 50), points[0], Layer.CARDS, lift=2)
    yield Piece("ended", card_icon("codes" if now.swapped else now.live_card, 50), end, Layer.CARDS, lift=2)
