"""The panel that says whose turn it is and what they can do."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.awkward_guests.presenter.words import in_order
from game.awkward_guests.rules import legal
from game.awkward_guests.rules.setting import short_name
from game.awkward_guests.rules.state import Phase
from game.awkward_guests.scene.art import Coin, token
from game.awkward_guests.scene.props import CaseProps
from game.awkward_guests.scene.style import MAIN_BUTTON, PROMPT, SECOND_BUTTON, SMALL_BUTTON, THEME
from game.engine.wording import plural
from game.ui.card_table.seats import Medal
from game.ui.commands import Command
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import CREAM, INK
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import button, label, panel
from game.ui.widgets.rows import Tab

_BODY = PROMPT.part(18, 52, PROMPT.width - 36, 140)


class Sheets(NamedTuple):
    """What opens each."""

    answer: Callable[[], object]
    confront: Callable[[], object]
    hints: Callable[[], object]


class Slot(Art, frozen=True):
    """One box of an inquiry."""

    subject: str | None

    def paint(self, canvas: Canvas) -> None:
        area, side = canvas.area, self.size[1] - 12
        canvas.show(Tab(self.size, "" if self.subject else "?", False), area)
        if self.subject:
            roomy = area.width > 200
            if roomy:
                canvas.show(token(self.subject, side), Area(6, 6, side, side))
            canvas.text(
                short_name(self.subject),
                area.part(6 + side * roomy, 4, area.width - 12 - side * roomy, side),
                Type(26, CREAM, Face.HEADING),
            )


class BidPlate(Art, frozen=True):
    face: Medal
    cards: int
    value: int
    paid: int | None  # None until it is accepted.

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        roomy, taken = width > 200, self.paid is not None
        left = 26 * (taken and roomy)
        canvas.show(Tab(self.size, "", taken), canvas.area)
        canvas.show(self.face, Area(6 + left, (height - self.face.size[1]) / 2, *self.face.size))
        canvas.show(Coin((42, 42), self.value), Area(width - 48, height / 2 - 21, 42, 42))
        terms = f"Owed {self.value}, you pay {self.paid}" if taken else plural(self.cards, "card")
        text = f"{self.face.player.name}\n{terms}" if roomy else f"×{self.cards}"
        canvas.text(
            text,
            Area(58 + left, 4, width - 108 - left, height - 8),
            Type(21, INK if taken else CREAM, Face.BOLD, "left"),
        )


def prompt_panel(title: str, text: str, room: float = _BODY.height) -> Iterator[Piece]:
    yield panel("prompt", PROMPT, THEME)
    yield label("prompt title", title, PROMPT.part(18, 10, _BODY.width, 40), Type(28, THEME.gold, Face.HEADING))
    yield label("prompt text", text, _BODY._replace(height=room), Type(22, top=True))


def prompt_pieces(props: CaseProps, sheets: Sheets) -> Iterator[Piece]:
    presenter, choices = props.presenter, props.choices
    if choices.under("subject"):
        yield from prompt_panel(props.heading, props.text, 66)
        yield from _slots(list(map(presenter.setting.id_of, presenter.pointed)), presenter.board.pointers)
    elif "exchange" in choices:
        yield from prompt_panel(props.heading, "")
        yield from _bids(props)
    else:
        no_buttons = presenter.mover is None and not presenter.hot_seat and presenter.board.phase is not Phase.OVER
        yield from prompt_panel(props.heading, props.text, _BODY.height + 60 * no_buttons)
    if "accuse" in choices and presenter.board.solo:
        yield button("solve", "Solve the case", MAIN_BUTTON, Choosable(sheets.answer, main=True, tab=3), THEME, 25)
    elif "accuse" in choices:
        solve = Choosable(sheets.answer, presenter.why_not_token(white=True), Command.ACT, tab=2)
        yield button("solve", "Solve", SECOND_BUTTON, solve, THEME, 23)
    if "confront" in choices:
        yield button("hint", "Hint", SMALL_BUTTON, Choosable(sheets.hints, shortcut=Command.HINT, tab=3), THEME, 23)
    if "confront" in choices and "give-up" not in choices:
        why_not = None if len(choices.under("lay")) > 1 else "You need two cards that might clash."
        yield button(
            "confront", "Confront", SECOND_BUTTON, Choosable(sheets.confront, why_not, Command.ACT, tab=3), THEME, 23
        )
    for id, tab in (("nobody", 7), ("go-on", 0), ("ask", 1), ("offer", 2), ("exchange", 3), ("drop", 2)):
        yield from choices.button(id, MAIN_BUTTON, THEME, 25, tab=tab)
    yield from choices.button("brown", MAIN_BUTTON, THEME, 25, tab=2, sound="")
    for id, tab in (("give-up", 3), ("no-offer", 2), ("decline", 3)):
        yield from choices.button(id, SECOND_BUTTON, THEME, 23, tab=tab)


def _slots(pointed: Sequence[str], count: int) -> Iterator[Piece]:
    step = _BODY.width / count
    for place in range(count):
        area = _BODY.part(place * step + 2, 72, step - 4, 64)
        yield Piece(("slot", place), Slot(area.size, pointed[place] if place < len(pointed) else None), area.centre)


def _bids(props: CaseProps) -> Iterator[Piece]:
    table, payments = props.presenter.view.table, props.presenter.draft.payments
    across = 2 if len(table.board.bids) <= 4 else 4
    for place, seat in enumerate(in_order(table.board.bids)):
        bid, (down, along) = table.board.bids[seat], divmod(place, across)
        area = _BODY.part(along * _BODY.width / across, down * 70, _BODY.width / across - 4, 66)
        choice = props.choices.choosable(f"bid/{seat}", tab=1, sound="table/token")
        paid = legal.value_of(table, payments[seat]) if seat in payments else None
        art = BidPlate(area.size, Medal((48, 48), props.players[seat]), bid.cards, bid.value, paid)
        terms = f"{props.names[seat]} offers {plural(bid.cards, 'card')}, worth {bid.value}."
        tip = Tip("", f"{terms} The suggested payment favours cards that they have already seen.")
        yield Piece(("bid", seat), art, area.centre, dim=bool(choice and choice.why_not), choice=choice, tip=tip)
