"""The page beside the plan, for each beat of the reconstruction."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.awkward_guests.presenter import words
from game.awkward_guests.presenter.casebook import NEAR_PAR
from game.awkward_guests.rules import voices
from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.case import Case, Truth
from game.awkward_guests.rules.deduction import solver
from game.awkward_guests.rules.setting import EXHIBITS, full_name, short_name
from game.awkward_guests.rules.solo import par_score, score
from game.awkward_guests.rules.state import State
from game.awkward_guests.rules.wording import MOVED_BY, SORT_WORDS, the
from game.awkward_guests.scene.art import PersonCard, Stars, icon, token
from game.awkward_guests.scene.clues import ClueLine, tip_of
from game.awkward_guests.scene.style import OXBLOOD, PEN, THEME
from game.engine.wording import listed, plural
from game.ui.card_table.seats import Medal, Player
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Entrance, Layer, Piece
from game.ui.render.canvas import Art
from game.ui.render.colours import INK, WHITE
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import button, chip, label

_HEADING, _WORDS = Type(40, OXBLOOD, Face.HEADING, "left"), Type(27, INK, align="left")
Row = tuple[Art, str]


class Result(NamedTuple):
    title: str
    rows: Sequence[Row]
    stars: int | None  # In solo play.


def result_of(state: State, title: str, players: Sequence[Player], stars: int, remarks: Sequence[str]) -> Result:
    """The result page of the reconstruction. `remarks` are further lines for a solo game."""
    board, rows = state.board, list[Row]()
    for seat in words.in_order(range(len(players))):
        player, own = players[seat], state.secrets[seat]
        allowed = solver.count_answers(map(state.card, own.read), board.mystery)
        tries = [f"{'Right' if one == state.case.truth.answer else 'Wrong'}: {words.answer(one)}." for one in own.tried]
        text = f"{player.name}{' wins, and' * (seat in board.winners)} read {plural(len(own.read), 'card')}."
        text += " That was enough for a proof." if allowed == 1 else f" Those allowed {allowed} answers."
        rows.append((Medal((72, 72), player), "\n".join([text, *tries[-1 if len(players) > 3 else -3 :]])))
    if board.solo:
        par = par_score(board.level, state.case.par)
        text = f"Your score is {score(board)}, and par is {par}.\n"
        rows.append((icon("money", 72), text + f"Par earns three stars, and coming within {NEAR_PAR} of it two."))
        rows += ((icon("notebook", 72), remark) for remark in remarks)
    return Result(title, rows, stars if board.solo else None)


def summary(case: Case) -> str:
    answer = case.truth.answer
    helped = f", helped by {full_name(answer.accomplice)}" if answer.accomplice else ""
    weapon = full_name(answer.weapon)
    return f"It was {full_name(answer.murderer)}, {MOVED_BY[answer.motive]}, with the {weapon}{helped}."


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
        (token(guest, 88), f"{full_name(guest)} was in the {full_name(room)}, {_company(truth, guest)}.")
        for guest, room in truth.rooms.items()
    ]
    return _rows("Ten o’clock. The gong sounds.", rows, area)


def walk(case: Case, area: Area) -> Iterator[Piece]:
    setting = case.code.setting
    truth, weapon = case.truth, setting.weapons[case.truth.weapon]
    rows: list[Row] = [(token(truth.plotters[0], 88), f"In the dark, {full_name(truth.plotters[0])} went for a walk.")]
    for place, room in enumerate(truth.route[:-1]):
        text = f"{'Through' if place else 'From'} the {full_name(room)}"
        rows.append(
            (icon(truth.weapon, 88), f"{text}, picking up the {weapon.name}…")
            if room == weapon.room
            else (token(room, 88), f"{text}…")
        )
    rows.append((token(setting.scene, 88), f"…and into the {full_name(setting.scene)}."))
    rows.append(
        (
            token(setting.household.victim.id, 88),
            "The weapon was {}, and left {} and {}.".format(SORT_WORDS[weapon.sort], *weapon.traces),
        )
    )
    return _rows("The lights fail.", rows, area)


def plotter(case: Case, guest: str, area: Area) -> Iterator[Piece]:
    theme, murderer = case.truth.motives[guest], guest == case.truth.plotters[0]
    yield label(
        "heading",
        f"The {'murderer' if murderer else 'accomplice'}: {full_name(guest)}",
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
    setting = case.code.setting
    rumour = (
        f"{full_name(guest)} {setting.guests[guest].motives[theme]}, as {setting.household.victim.short} well knew."
    )
    told = rumour if murderer else f"“{voices.ending(case).helper}”"
    yield label("rumour", told, area.part(320, 214, area.width - 320, 250), Type(44, PEN, Face.HAND, "left"))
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
        case "together" | "alone":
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


def confession(case: Case, area: Area) -> Iterator[Piece]:
    murderer = case.truth.plotters[0]
    yield label("heading", f"{full_name(murderer)} confesses.", area._replace(height=64), _HEADING)
    at = area.centre[0] - 60, area.y + 214
    yield Piece("confessor", PersonCard((220, 276), murderer), at, Layer.CARDS, 3, lift=6, entrance=Entrance.POP)
    weapon = icon(case.truth.weapon, 170)
    yield Piece("laid down", weapon, (at[0] + 210, at[1] + 40), Layer.CARDS, -12, lift=4, entrance=Entrance.POP)
    speech = area.part(0, 370, area.width, area.height - 370)
    yield label("confession", f"“{voices.ending(case).confession}”", speech, Type(33, INK, Face.ITALIC, "left"))


def epilogue(case: Case, area: Area) -> Iterator[Piece]:
    yield label("heading", "And afterwards…", area._replace(height=64), _HEADING)
    pictures = *case.truth.plotters, case.code.setting.scene
    for place, (picture, text) in enumerate(zip(pictures, voices.ending(case).epilogue, strict=False)):
        row = area.part(0, 84 + place * 230, area.width, 216)
        yield Piece(
            ("afterwards", place), token(picture, 150), (row.x + 78, row.centre[1]), lift=4, entrance=Entrance.POP
        )
        yield label(("row", place), text, row.part(180, 0, row.width - 180, row.height), Type(30, INK, align="left"))


def result(case: Case, outcome: Result, area: Area, copy: Callable[[], object]) -> Iterator[Piece]:
    yield from _rows("How it went", outcome.rows, area._replace(height=area.height - 64))
    if outcome.stars is not None:
        at = area.centre[0], area.bottom - 200
        yield Piece("stars", Stars((460, 140), outcome.stars), at, Layer.CARDS, entrance=Entrance.POP)
    code = Area(area.x, area.bottom - 60, area.width - 190, 60)
    yield label("code", f"Set it for a friend: case {case.code}", code, Type(30, OXBLOOD, Face.HEADING, "left"))
    yield button("copy", "Copy code", Area(code.right + 10, code.y, 180, 60), Choosable(copy, tab=1), THEME)
