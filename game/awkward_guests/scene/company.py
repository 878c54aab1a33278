"""Along the top of the table: the detectives, or in solo play the points."""

from collections.abc import Iterator

from game.awkward_guests.rules.case import LEVELS
from game.awkward_guests.rules.state import Board, Phase
from game.awkward_guests.scene.art import Coin, icon
from game.awkward_guests.scene.props import CaseProps
from game.awkward_guests.scene.style import SEATS, THEME
from game.engine.wording import plural
from game.ui.card_table.seats import Medal, Player
from game.ui.geometry import Area
from game.ui.pieces import Entrance, Layer, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, GLOW, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import Panel, label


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


def company(props: CaseProps) -> Iterator[Piece]:
    board = props.presenter.view.table.board
    yield label("title", "Awkward Guests", Area(18, 6, 312, 46), Type(38, CREAM, Face.TITLE, "left", shadow=3))
    standing = LEVELS[board.level].name if board.solo else f"Round {board.round}" + " · two plotters" * board.accomplice
    yield label(
        "level", f"Level {board.level} · {standing}", Area(20, 50, 310, 28), Type(21, PARCHMENT, align="left", shadow=1)
    )
    if board.solo:
        tip = Tip("Points", "Cards cost points, and those that are left when you solve the case are your score.")
        yield label(
            "points words", "points left", Area(1500, 20, 170, 44), Type(30, CREAM, Face.HEADING, "right", shadow=2)
        )
        yield Piece("points", Coin((70, 70), board.points), (1716, 42), lift=4, tip=tip)
        goal = "Who killed Sir Osbert, why, with what" + (", and who helped?" if board.accomplice else "?")
        yield label("goal", goal, Area(440, 16, 960, 52), Type(32, "#fff0d0", Face.ITALIC, shadow=2))
        return
    for seat, player in enumerate(props.players):
        area, lit = (
            plate_area(seat, len(props.players)),
            seat == board.active and board.phase in (Phase.INQUIRY, Phase.OFFER, Phase.EXCHANGE),
        )
        art = Plate(area.size, player, _status(board, seat), lit or seat in board.bids)
        tip = Tip(
            player.described,
            f"Holds {plural(board.hands[seat], 'card')}.",
        )
        yield Piece(("plate", seat), art, area.centre, lift=3, glow=GLOW * lit, dim=seat in board.out, tip=tip)
        if seat == board.starter:
            at, tip = (area.right - 14, area.bottom - 16), Tip("", f"{player.name} starts this round.")
            yield Piece("standee", icon("standee", 44), at, Layer.LIFTED, lift=3, entrance=Entrance.POP, tip=tip)


def _status(board: Board, seat: int) -> str:
    if seat in board.winners or seat in board.out:
        return "Wins" if seat in board.winners else "Out"
    if bid := board.bids.get(seat):
        return f"Offers {bid.cards}, worth {bid.value}" if len(board.hands) < 7 else f"{bid.cards}, worth {bid.value}"
    return "Barred" if seat in board.barred else plural(board.hands[seat], "card")
