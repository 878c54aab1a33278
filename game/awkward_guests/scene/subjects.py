"""The guests and the manor on the table: what an inquiry points at."""

from collections.abc import Iterator

from game.awkward_guests.presenter.lots import spent_subjects
from game.awkward_guests.rules.setting import ALL_ROOMS, VICTIM, Setting, full_name
from game.awkward_guests.rules.state import Board
from game.awkward_guests.rules.wording import quoted, the
from game.awkward_guests.scene.art import PersonCard, token
from game.awkward_guests.scene.clues import ClueBack
from game.awkward_guests.scene.plan import RoomTile, brick, floor, grounds
from game.awkward_guests.scene.props import CaseProps
from game.awkward_guests.scene.style import GREEN, GUESTS_ROW, MANOR, OXBLOOD, drawing
from game.ui.geometry import Area, shifted
from game.ui.pieces import Entrance, Layer, Piece, Tip
from game.ui.render.colours import CREAM, GLOW, WHITE
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import Picture, chip, label

DECK_AT = MANOR.x + 54, MANOR.y + 72
_LISTED = 12


def area_of(setting: Setting, subject: str) -> Area:
    if subject in ALL_ROOMS:
        return brick(floor(MANOR), subject)
    people = (*setting.guests, VICTIM)
    step = GUESTS_ROW.width / len(people)
    return GUESTS_ROW.part(people.index(subject) * step + 2, 0, step - 4, GUESTS_ROW.height)


def arrow(setting: Setting, subject: str) -> Piece:
    area = area_of(setting, subject)
    at = area.right - 22, area.y + 30
    return Piece(
        ("arrow", subject), Picture((72, 50), drawing("arrow")), at, Layer.LIFTED, 35, lift=6, entrance=Entrance.POP
    )


def subjects(props: CaseProps) -> Iterator[Piece]:
    board = props.presenter.view.table.board
    setting, pointed, spent_ones = board.setting, props.presenter.pointed, spent_subjects(props.presenter.view)
    for key in setting.subjects:
        area, chosen, spent = area_of(setting, key), key in pointed, key in spent_ones
        yield Piece(
            ("subject", key),
            RoomTile(area.size, key, chosen) if key in ALL_ROOMS else PersonCard(area.size, setting.id_of(key)),
            area.centre,
            Layer.CARDS,
            lift=4 * (key not in ALL_ROOMS),
            glow=GLOW * chosen,
            dim=spent,
            choice=props.choices.choosable(f"subject/{key}", rise=3, sound="table/token"),
            tip=_tip(setting, key, spent),
        )
        if spent:
            yield Piece(
                ("spent", key),
                chip("No more", Type(20, CREAM, Face.BOLD), "#3a3038"),
                shifted(area.centre, 0, -30),
                Layer.LIFTED,
            )
    yield from grounds(setting, MANOR)
    yield from _findings(props)
    yield from (arrow(setting, subject) for subject in pointed)
    if not board.solo:
        yield from _piles(props, board)


def _tip(setting: Setting, key: str, spent: bool) -> Tip:
    """What asking about it can reveal (AG-11)."""
    if key in setting.guests:
        text = "Their room and company at the gong, their motive, and all that they say."
    elif key == VICTIM:
        text = "The class of the weapon: blunt, sharp, cord, shot or poison."
    elif key == setting.scene:
        text = "The traces that the weapon left, and the doors into this room."
    else:
        text = f"Whether the murderer came this way, and {the(setting.weapons_on((key,)))}."
        text += " Also who was here at the gong." * (key in setting.starts)
    return Tip(full_name(setting.id_of(key)), "No unread card is about this." if spent else text)


def _findings(props: CaseProps) -> Iterator[Piece]:
    """The notebook's firmest marks, where they can be seen while asking."""
    if (reading := props.presenter.reading) is None:
        return
    setting, placed = reading.setting, list[str]()
    for guest in setting.guests:
        if stamp := reading.stamp(guest):
            art = chip(stamp, Type(20, WHITE, Face.BLACK), GREEN if stamp == "CLEARED" else OXBLOOD, CREAM)
            yield Piece(("stamp", guest), art, shifted(area_of(setting, guest).centre, 0, 26), Layer.LIFTED, 6, lift=2)
        if room := next((room for room in setting.starts if reading.settled(("at", guest, room))), None):
            area = area_of(setting, room)
            yield Piece(
                ("placed", guest),
                token(guest, 46),
                (area.x + 30 + 26 * placed.count(room), area.y + 40),
                Layer.LIFTED,
                lift=3,
            )
            placed.append(room)


def _piles(props: CaseProps, board: Board) -> Iterator[Piece]:
    cards = props.presenter.view.table.cards
    revealed = [quoted(cards[card]) for card in board.revealed]
    piles = [
        (DECK_AT, "Deck", board.deck, "Face down."),
        (shifted(DECK_AT, 92, 0), "Classified", board.discards, "The discards. Nobody may look at them."),
        (shifted(DECK_AT, 780, 0), "Revealed", len(revealed), "\n".join(revealed[-_LISTED:])),
    ]
    for at, name, count, text in piles[: 2 + bool(revealed)]:
        yield Piece(
            ("pile", name),
            ClueBack((62, 80)),
            shifted(at, 0, -8),
            lift=3,
            opacity=1 if count else 0.3,
            tip=Tip(f"{name}: {count}", text),
        )
        yield label(("pile", name, "name"), name, Area.around(shifted(at, 0, 48), (96, 26)), Type(20, CREAM, Face.BOLD))
        yield Piece(
            ("pile", name, "count"),
            chip(str(count), Type(20, CREAM, Face.BLACK), "#1c1419", CREAM),
            shifted(at, 26, 16),
        )
