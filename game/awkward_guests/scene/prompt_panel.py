"""The panel that says whose turn it is and what they can do."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.awkward_guests.presenter import words
from game.awkward_guests.rules import actions as act
from game.awkward_guests.rules import bargains, legal
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.manor import short_name
from game.awkward_guests.rules.state import KEPT, Board, Phase, Secrets
from game.awkward_guests.scene.art import Coin, token
from game.awkward_guests.scene.style import MAIN_BUTTON, PROMPT, SECOND_BUTTON, THEME
from game.engine.wording import listed, plural
from game.ui.card_table.seats import Medal
from game.ui.commands import Command
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import CREAM, INK
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import button, label, panel
from game.ui.widgets.rows import Tab

if TYPE_CHECKING:
    from game.awkward_guests.scene.case_scene import CaseScene

_BODY = PROMPT.part(18, 52, PROMPT.width - 36, 140)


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


def prompt(title: str, text: str, room: float = _BODY.height) -> Iterator[Piece]:
    yield panel("prompt", PROMPT, THEME)
    yield label("prompt title", title, PROMPT.part(18, 10, _BODY.width, 40), Type(28, THEME.gold, Face.HEADING))
    yield label("prompt text", text, _BODY._replace(height=room), Type(22, top=True))


def _main(key: str, text: str, choice: Choosable) -> Piece:
    return button(key, text, MAIN_BUTTON, choice, THEME, 25)


def _second(key: str, text: str, choice: Choosable) -> Piece:
    return button(key, text, SECOND_BUTTON, choice, THEME, 23)


def prompts(scene: "CaseScene") -> Iterator[Piece]:
    board, mine, mover = scene.view.table.board, scene.view.table.mine, scene.mover
    if board.phase is Phase.OVER:
        yield from prompt(
            words.ending(scene.view.events, scene.names), "The reconstruction shows what really happened."
        )
    elif mover is None:
        yield from _watching(scene, board)
    elif mine is None:
        text = f"{scene.names[board.out[-1]]} is out, and that hand is now in every notebook."
        text += " Anyone may solve at once: choose Peek to look."
        yield from prompt("Who wants another look?", text)
        yield _main("nobody", "No more looks", Choosable(scene.nobody_else, tab=7))
    elif scene.just_received and board.phase is Phase.CLOSE:
        lines = [*words.latest(scene.view, scene.names)[-2:], "Read any new cards. Then you choose whether to solve."]
        yield from prompt(f"{scene.names[mover]}: yours was the last turn", "\n".join(lines))
        yield _main("go on", "Close the round", Choosable(scene.have_read, main=True))
    elif board.solo:
        yield from _solo(scene, board)
    else:
        orders = {Phase.INQUIRY: _inquiry, Phase.OFFER: _offer, Phase.EXCHANGE: _exchange}.get(board.phase, _closing)
        yield from orders(scene, board, mine, scene.names[mover])


def _watching(scene: "CaseScene", board: Board) -> Iterator[Piece]:
    title = (
        "Tokens are being chosen"
        if board.phase in (Phase.CLOSE, Phase.SECOND)
        else f"{scene.names[board.active]}’s turn"
    )
    if scene.looking and scene.table_waits():
        yield from prompt(
            f"{scene.names[scene.awaited[0]]}: take your time",
            "Read your cards and mark your notebook. Then hide them, and pass the screen on.",
        )
    else:
        yield from prompt(
            title, "\n".join(words.latest(scene.view, scene.names)), _BODY.height + 60 * (not scene.hot_seat)
        )


def _slots(scene: "CaseScene", board: Board) -> Iterator[Piece]:
    pointed, step = scene.draft.subjects or board.subjects, _BODY.width / board.pointers
    for place in range(board.pointers):
        area = _BODY.part(place * step + 2, 72, step - 4, 64)
        yield Piece(("slot", place), Slot(area.size, pointed[place] if place < len(pointed) else None), area.centre)


def _solo(scene: "CaseScene", board: Board) -> Iterator[Piece]:
    last = scene.view.events[-1:]
    title, text = "Ask about two things", "Choose people or rooms. Asking is free, and you pay only for cards."
    if last and isinstance(last[0], ev.Missed):
        title, text = "That is not it", "The case is failed. You may still work it out, for no score."
    elif not board.points:
        title, text = "No points left", "You can still solve the case, with the cards that you have."
    elif board.lots:
        title, text = "Buy one offer, or none", "Or choose another subject, to see other offers."
    elif board.subjects:
        title, text = "Nothing more on those", "You have read every card on both. Choose others."
    yield from prompt(title, text, 66)
    yield from _slots(scene, board)
    yield _main("solve", "Solve the case", Choosable(scene.open_answer_sheet, main=True, tab=3))
    if board.failed:
        yield _second("give up", "See solution", Choosable(partial(scene.commit, [act.SeeSolution()]), tab=3))


def _inquiry(scene: "CaseScene", board: Board, mine: Secrets, name: str) -> Iterator[Piece]:
    count, subjects = "four" if board.two_player else "two", scene.draft.subjects
    more = "The others may offer cards that match."
    if board.round == 1:
        more = (
            "Your own cards are offered as your notebook’s Offers page says."
            if scene.standing
            else "Be the first to learn who killed Sir Osbert, why, and with what."
        )
    yield from prompt(f"{name}: your inquiry", f"Point at {count} people or rooms. {more}", 66)
    yield from _slots(scene, board)
    why_not = None if len(subjects) == board.pointers else f"Choose {count} people or rooms first."
    yield _main(
        "ask", "Ask", Choosable(partial(scene.commit, list(map(act.Point, subjects))), why_not, main=True, tab=1)
    )


def _offer(scene: "CaseScene", board: Board, mine: Secrets, name: str) -> Iterator[Piece]:
    picked = scene.draft.picked
    text = (
        f"{scene.names[board.active]} asks about {words.subjects(board.subjects)}. Choose a card to offer it, or to"
        " take it back. If your offer is taken, you are paid at least as much in cards."
    )
    yield from prompt(f"{name}: make an offer", text)
    offer = f"Offer {len(picked)}, worth {legal.value_of(scene.view.table, picked)}" if picked else "Offer nothing"
    yield _main("offer", offer, Choosable(partial(scene.commit, bargains.offering(picked)), main=True, tab=2))
    if picked:
        yield _second("no offer", "Offer nothing", Choosable(partial(scene.commit, [act.Done()]), tab=2))


def _exchange(scene: "CaseScene", board: Board, mine: Secrets, name: str) -> Iterator[Piece]:
    draft, across = scene.draft, 2 if len(board.bids) <= 4 else 4
    short = [f"{scene.names[seat]} is owed {owed} more" for seat, owed in draft.shortfall(scene.view.table).items()]
    title = "Choose cards to change the payment" if draft.payments else f"{name}: choose the offers to accept"
    yield from prompt(f"{short[0]}: choose a card" if short else title, "")
    for place, (seat, bid) in enumerate(board.bids.items()):
        down, along = divmod(place, across)
        area = _BODY.part(along * _BODY.width / across, down * 70, _BODY.width / across - 4, 66)
        able = seat in draft.payments or draft.with_offer(scene.view, seat)
        choice = Choosable(
            partial(draft.weigh, scene.view, seat),
            None if able else "Your hand cannot pay for it.",
            tab=1,
            sound="table/token",
        )
        paid = legal.value_of(scene.view.table, draft.payments[seat]) if seat in draft.payments else None
        art = BidPlate(area.size, Medal((48, 48), scene.players[seat]), bid.cards, bid.value, paid)
        terms = f"{scene.names[seat]} offers {plural(bid.cards, 'card')}, worth {bid.value}."
        tip = Tip("", f"{terms} The suggested payment favours cards that they have already seen.")
        yield Piece(("bid", seat), art, area.centre, dim=not able, choice=choice, tip=tip)
    why_not = f"{listed(short)}." if short else None if draft.payments else "Choose an offer first."
    yield _main(
        "exchange",
        "Exchange",
        Choosable(partial(scene.commit, bargains.paying(draft.payments)), why_not, main=True, tab=3),
    )
    yield _second("decline", "Decline all", Choosable(partial(scene.commit, [act.Done()]), tab=3))


def _closing(scene: "CaseScene", board: Board, mine: Secrets, name: str) -> Iterator[Piece]:
    seat, table, due = scene.mover, scene.view.table, legal.to_discard(board, mine)
    assert seat is not None
    text = f"Will you try to solve it? {words.risk(board.book)}"
    if True not in legal.tokens(board, seat):
        text = "You answered wrongly last round, so you cannot solve in this one."
    text += f"\nYou keep {KEPT} cards for the next round. Choose {due} to drop." * bool(due)
    yield from prompt(f"{name}: {'the round is over' if board.phase is Phase.CLOSE else 'another chance'}", text)
    unready = None if len(scene.draft.picked) == due else f"Choose exactly {plural(due, 'card')} to drop."
    white, brown = (legal.why_not(table, act.Token(one), seat) or unready for one in (True, False))
    yield _second("solve", "Solve", Choosable(scene.open_answer_sheet, white, Command.ACT, tab=2))
    yield _main("brown", "Don’t solve", Choosable(scene.close_round, brown, main=True, tab=2, sound=""))
