"""Along the top of the table: the detectives, or in solo play the points."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.awkward_guests.presenter.banter import remark
from game.awkward_guests.rules.case import LEVELS
from game.awkward_guests.rules.state import Board, Phase
from game.awkward_guests.scene.art import Coin, icon
from game.awkward_guests.scene.props import CaseProps
from game.awkward_guests.scene.style import GREEN, MANOR, SEATS, THEME
from game.engine.wording import plural
from game.ui.card_table.seats import Medal, Player, bubble, bubble_size
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, GLOW, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import Panel, chip, label

_REREAD = "Choose it to read the opening again."


class Plate(Art, frozen=True):
    player: Player
    status: str
    urgent: bool

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        side = min(height - 10, width - 141)
        canvas.show(Panel(self.size, THEME.panel, BRASS if self.urgent else "#5a4650"), canvas.area)
        canvas.show(Medal((side, side), self.player), Area(3, (height - side) / 2, side, side))
        words = Area(side + 5, 7, width - side - 6, 26)
        canvas.text(self.player.name, words, Type(22, CREAM, Face.BLACK, "left"))
        canvas.text(
            self.status, words._replace(y=words.bottom), Type(20, GLOW if self.urgent else PARCHMENT, align="left")
        )


def plate_area(seat: int, seats: int) -> Area:
    """Where a seat's plate lies. Plates run left to right in the order of play."""
    step = min(240, SEATS.width / seats)
    return SEATS.part((SEATS.width - step * seats) / 2 + (-seat % seats) * step, 0, step - 2, SEATS.height)


def company(props: CaseProps, tell_story: Callable[[], object]) -> Iterator[Piece]:
    board, story = props.presenter.board, props.presenter.view.table.opening
    title = label("title", "Awkward Guests", Area(18, 6, 312, 46), Type(38, CREAM, Face.TITLE, "left", shadow=3))
    reread = Choosable(tell_story, tab=8, sound="table/page")
    if story and not board.solo:
        title = label("story", story.title, Area(18, 4, 312, 48), Type(30, CREAM, Face.TITLE, "left", shadow=3))
        title = replace(title, choice=reread, tip=Tip(story.title, _REREAD), reach=Area.around((0, 0), (312, 48)))
    yield title
    standing = LEVELS[board.level].name if board.solo else f"Round {board.round}" + " · two plotters" * board.accomplice
    yield label(
        "level", f"Level {board.level} · {standing}", Area(20, 50, 310, 28), Type(21, PARCHMENT, align="left", shadow=1)
    )
    if not board.solo:
        yield from _plates(props)
        return
    victim = board.setting.household.victim.short
    goal = f"Who killed {victim}, why, with what" + (", and who helped?" if board.accomplice else "?")
    if story:
        title = label("story", story.title, Area(440, 4, 860, 44), Type(36, BRASS, Face.TITLE, shadow=3))
        yield replace(title, choice=reread, tip=Tip(story.occasion, _REREAD))
    area = Area(440, 48, 860, 30) if story else Area(440, 16, 860, 52)
    yield label("goal", goal, area, Type(24 if story else 32, "#fff0d0", Face.ITALIC, shadow=2))
    yield from _purse(board.points, props.presenter.par)


def _purse(points: int, par: int) -> Iterator[Piece]:
    tip = Tip("Par", f"A flawless detective usually solves this case with {plural(par, 'point')} left.")
    art = chip(f"Par {par}", Type(26, CREAM, Face.BLACK), GREEN if points >= par else "#4a3a42", BRASS)
    yield Piece("par", art, (1420, 42), lift=2, tip=tip)
    tip = Tip("Points", "Cards cost points, and those that are left when you solve the case are your score.")
    yield label(
        "points words", "points left", Area(1500, 20, 170, 44), Type(30, CREAM, Face.HEADING, "right", shadow=2)
    )
    yield Piece("points", Coin((70, 70), points), (1716, 42), lift=4, tip=tip)


def _plates(props: CaseProps) -> Iterator[Piece]:
    board, seats = props.presenter.board, len(props.players)
    for seat, player in enumerate(props.players):
        area = plate_area(seat, seats)
        lit = seat == board.active and board.phase in (Phase.INQUIRY, Phase.OFFER, Phase.EXCHANGE)
        art = Plate(area.size, player, _status(board, seat, player.strength), lit or seat in board.bids)
        tip = Tip(player.described, f"Holds {plural(board.hands[seat], 'card')}.")
        yield Piece(("plate", seat), art, area.centre, lift=3, glow=GLOW * lit, dim=seat in board.out, tip=tip)
        if seat == board.starter:
            at, tip = (area.right - 14, area.bottom - 16), Tip("", f"{player.name} starts this round.")
            yield Piece("standee", icon("standee", 44), at, Layer.LIFTED, lift=3, entrance=Entrance.POP, tip=tip)
    if said := remark(props.presenter.view, props.presenter.company):
        seat, text = said
        # Under its plate it would hide a guest or a tab, so it lies on the felt beside the scene of the crime.
        face, size = Area(MANOR.right - 70, MANOR.y + 12, 56, 56), bubble_size(text, 190)
        yield Piece(
            ("remarker", seat), Medal(face.size, props.players[seat]), face.centre, Layer.LIFTED, entrance=Entrance.POP
        )
        yield bubble(("remark", seat), text, Area(face.right - size[0], face.bottom + 12, *size), (0.6, -1))


def _status(board: Board, seat: int, strength: str) -> str:
    if seat in board.winners or seat in board.out:
        return "Wins" if seat in board.winners else "Out"
    if bid := board.bids.get(seat):
        return f"Offers {bid.cards}, worth {bid.value}" if len(board.hands) < 7 else f"{bid.cards}, worth {bid.value}"
    if seat in board.barred:
        return "Barred"
    cards = plural(board.hands[seat], "card")
    return f"{strength.title()} · {cards if len(board.hands) < 7 else board.hands[seat]}" if strength else cards
