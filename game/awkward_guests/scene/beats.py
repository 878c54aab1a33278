"""The page beside the plan, for each beat of the reconstruction."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.awkward_guests.presenter import words
from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.case import LEVELS, Case, Truth
from game.awkward_guests.rules.deduction import solver
from game.awkward_guests.rules.manor import EXHIBITS, GUESTS, ROOMS, SCENE, VICTIM, WEAPONS, short_name
from game.awkward_guests.rules.solo import score
from game.awkward_guests.rules.state import State
from game.awkward_guests.rules.wording import MOVED_BY, SORT_WORDS, the
from game.awkward_guests.scene.art import PersonCard, icon, token
from game.awkward_guests.scene.clues import ClueLine, tip_of
from game.awkward_guests.scene.style import OXBLOOD, PEN
from game.engine.wording import listed, plural
from game.ui.card_table.seats import Medal, Player
from game.ui.geometry import Area
from game.ui.pieces import Entrance, Layer, Piece
from game.ui.render.canvas import Art
from game.ui.render.colours import INK, WHITE
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import chip, label

_HEADING, _WORDS = Type(40, OXBLOOD, Face.HEADING, "left"), Type(27, INK, align="left")
Row = tuple[Art, str]


class Result(NamedTuple):
    title: str
    rows: Sequence[Row]


def result_of(state: State, title: str, players: Sequence[Player], remarks: Sequence[str]) -> Result:
    """The result page of the reconstruction. `remarks` are further lines for a solo game."""
    board, rows = state.board, list[Row]()
    for seat, (player, own) in enumerate(zip(players, state.secrets, strict=True)):
        allowed = solver.count_answers(map(state.card, own.read), board.accomplice)
        tries = [f"{'Right' if one == state.case.truth.answer else 'Wrong'}: {words.answer(one)}." for one in own.tried]
        text = f"{player.name}{' wins, and' * (seat in board.winners)} read {plural(len(own.read), 'card')}."
        text += " That was enough for a proof." if allowed == 1 else f" Those allowed {allowed} answers."
        rows.append((Medal((72, 72), player), "\n".join([text, *tries[-1 if len(players) > 3 else -3 :]])))
    if board.solo:
        spent = LEVELS[board.level].points - board.points
        rows.append(
            (
                icon("money", 72),
                f"Your score is {score(board)}. You spent {plural(spent, 'point')}.\n"
                f"Par, which is what a flawless detective usually spends, is {state.case.par}.",
            )
        )
        rows += ((icon("notebook", 72), remark) for remark in remarks)
    return Result(title, rows)


def summary(case: Case) -> str:
    answer = case.truth.answer
    helped = f", helped by {GUESTS[answer.accomplice].name}" if answer.accomplice else ""
    weapon = WEAPONS[answer.weapon].name
    return f"It was {GUESTS[answer.murderer].name}, {MOVED_BY[answer.motive]}, with the {weapon}{helped}."


def _rows(heading: str, rows: Sequence[Row], area: Area) -> Iterator[Piece]:
    yield label("heading", heading, area._replace(height=64), _HEADING)
    height = min(130, (area.height - 70) / len(rows))
    for place, (art, text) in enumerate(rows):
        row = area.part(0, 70 + place * height, area.width, height - 4)
        yield Piece((heading, place), art, (row.x + 46, row.centre[1]), entrance=Entrance.POP)
        yield label(("row", place), text, row.part(106, 0, row.width - 106, row.height), _WORDS)


def _company(truth: Truth, guest: str) -> str:
    mates = [short_name(one) for one, room in truth.rooms.items() if one != guest and room == truth.rooms[guest]]
    return f"with {listed(mates)}" if mates else "alone"


def gong(case: Case, area: Area) -> Iterator[Piece]:
    truth = case.truth
    rows = [
        (token(guest, 88), f"{GUESTS[guest].name} was in the {ROOMS[room].name}, {_company(truth, guest)}.")
        for guest, room in truth.rooms.items()
    ]
    return _rows("Ten o’clock. The gong sounds.", rows, area)


def walk(case: Case, area: Area) -> Iterator[Piece]:
    truth, weapon = case.truth, WEAPONS[case.truth.weapon]
    rows: list[Row] = [
        (token(truth.plotters[0], 88), f"In the dark, {GUESTS[truth.plotters[0]].name} went for a walk.")
    ]
    for place, room in enumerate(truth.route[:-1]):
        text = f"{'Through' if place else 'From'} the {ROOMS[room].name}"
        rows.append(
            (icon(truth.weapon, 88), f"{text}, picking up the {weapon.name}…")
            if room == weapon.room
            else (token(room, 88), f"{text}…")
        )
    rows.append((token(SCENE, 88), "…and into the Observatory."))
    rows.append(
        (token(VICTIM, 88), "The weapon was {}, and left {} and {}.".format(SORT_WORDS[weapon.sort], *weapon.traces))
    )
    return _rows("The lamps fail.", rows, area)


def plotter(case: Case, guest: str, area: Area) -> Iterator[Piece]:
    theme, murderer = case.truth.motives[guest], guest == case.truth.plotters[0]
    yield label(
        "heading",
        f"The {'murderer' if murderer else 'accomplice'}: {GUESTS[guest].name}",
        area._replace(height=64),
        _HEADING,
    )
    yield Piece(
        ("plotter", guest),
        PersonCard((270, 340), guest),
        (area.x + 150, area.y + 260),
        Layer.CARDS,
        2,
        lift=6,
        entrance=Entrance.POP,
    )
    yield Piece(("theme", guest), icon(theme, 100), (area.x + 390, area.y + 160), entrance=Entrance.POP)
    yield label("theme", theme.title(), area.part(460, 110, 360, 100), Type(64, INK, Face.TITLE, "left"))
    rumour = f"{GUESTS[guest].name} {GUESTS[guest].motives[theme]}, as Sir Osbert well knew."
    yield label("rumour", rumour, area.part(340, 230, area.width - 340, 200), Type(44, PEN, Face.HAND, "left"))
    for place, exhibit in enumerate(EXHIBITS[theme]):
        spot = area.part(place * area.width / 3, 480, area.width / 3, 200)
        yield Piece(
            ("exhibit", guest, place),
            icon(f"{theme}-{place + 1}", 190),
            spot.centre,
            Layer.CARDS,
            lift=4,
            entrance=Entrance.POP,
        )
        yield label(
            ("exhibit", place), exhibit.capitalize(), Area(spot.x, spot.bottom + 6, spot.width, 70), Type(26, INK)
        )


def _in_truth(card: Card, truth: Truth) -> str:
    first, name = card.args[0], short_name(card.speaker)
    match card.kind:
        case "at":
            return f"{name} was in {the([truth.rooms[first]])}."
        case "together":
            return f"{name} was {_company(truth, card.speaker)}."
        case "exhibit":
            return "There is no such exhibit."
        case "deny":
            return "That is the very motive."
    return "The murderer used that door." if card.kind == "shut" else "That is the very weapon."


def lies(case: Case, area: Area) -> Iterator[Piece]:
    yield label(
        "heading", f"{len(case.lies)} of the {len(case.cards)} cards were lies.", area._replace(height=64), _HEADING
    )
    cards = sorted((case.cards[number - 1] for number in case.lies), key=lambda card: card.speaker)
    for place, card in enumerate(cards):
        row = area.part(0, 84 + place * 98, area.width, 84)
        line = row.part(0, 8, 470, 68)
        yield Piece(("lie", place), ClueLine(line.size, card), line.centre, lift=2, tip=tip_of(card))
        stamp = chip("LIE", Type(28, WHITE, Face.BLACK), "#b8281c", WHITE)
        yield Piece(
            ("stamp", place), stamp, (line.right + 26, line.centre[1]), Layer.CARDS, 12, lift=3, entrance=Entrance.POP
        )
        yield label(
            ("truth", place),
            _in_truth(card, case.truth),
            row.part(546, 0, row.width - 546, row.height),
            Type(34, PEN, Face.HAND, "left"),
        )


def result(case: Case, outcome: Result, area: Area) -> Iterator[Piece]:
    yield from _rows("How it went", outcome.rows, area._replace(height=area.height - 64))
    code = Area(area.x, area.bottom - 60, area.width, 60)
    yield label("code", f"Set it for a friend: case {case.code}", code, Type(32, OXBLOOD, Face.HEADING))
