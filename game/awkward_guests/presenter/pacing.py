"""How Awkward Guests is paced, and how it shares one screen."""

from collections.abc import Sequence

from game.awkward_guests.presenter.notes import Notes
from game.awkward_guests.rules import actions as act
from game.awkward_guests.rules import bargains, legal
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.state import Board, Phase, Table
from game.engine.contract import Action, Event, View
from game.referee.company import Company
from game.referee.hot_seat import Looks
from game.referee.pacing import Moment, Pacing
from game.referee.presenter import read_notes


def has_standing_offers(board: Board, company: Company) -> bool:
    return company.options["offers"] == "standing" and not board.solo


def offers_are_coming_in(view: View[Table]) -> bool:
    """Whether the viewer has asked and is waiting for offers. They keep the screen meanwhile."""
    return view.table.board.phase is Phase.OFFER and view.table.board.active == view.seat


class CasePacing(Pacing[Table]):
    work_outlasts_moves = True

    def bot_pause(self, view: View[Table]) -> float:
        return 1.3 if view.table.board.phase is Phase.EXCHANGE else super().bot_pause(view)

    def is_out(self, table: Table, seat: int) -> bool:
        return seat in table.board.out

    def move_for(self, view: View[Table], moment: Moment) -> Action | None:
        """Make a person's offer for them: by their standing policy, or as no offer if a lone person has no matching
        card.
        """
        if view.table.board.phase is not Phase.OFFER or view.seat is None:
            return None
        moves = legal.moves(view.table, view.seat)
        if not has_standing_offers(view.table.board, self.company):
            return act.Done() if len(self.company.people) == 1 and len(moves) == 1 else None
        cards = bargains.offer(view, read_notes(moment.notes, Notes).policy)
        return next(step for step in bargains.offering(cards) if step in moves)


class CaseLooks(Looks[Table]):
    reshuffles_hands = False  # A card is only ever ticked, and then a button is pressed.

    def is_for_all_eyes(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, ev.TokensShown) for event in events)

    def heading(self, table: Table, seat: int) -> str:
        board = table.board
        if seat not in board.waiting or board.phase is Phase.SECOND:
            return "{name} has a look"
        headings = {
            Phase.OFFER: "{name} may make an offer",
            Phase.CLOSE: "{name} closes the round",
            Phase.DISCARD: "{name} drops cards",
        }
        return headings.get(board.phase, "{name} has the turn")

    def bots_wait(self, view: View[Table]) -> bool:
        return not offers_are_coming_in(view)

    def keeps_look(self, view: View[Table], events: Sequence[Event]) -> bool:
        """One look holds an inquiry, its exchange, and the reading of the cards (AG-37).

        It also stays open after a sealed choice, so that a pointer which cannot be moved is always left on Hide.
        """
        board = view.table.board
        others = [seat for seat in self.company.sharing if seat != view.seat and seat not in board.out]
        needs_no_others = has_standing_offers(board, self.company) or not others
        asked = any(isinstance(event, ev.Inquired) for event in events) and needs_no_others
        sealed = board.phase in (Phase.CLOSE, Phase.SECOND) and not self.is_for_all_eyes(events)
        return not events or asked or sealed or any(isinstance(event, ev.Exchanged) for event in events)

    def order(self, table: Table, waiting: Sequence[int]) -> Sequence[int]:
        """Whoever moves next closes last, and so keeps the screen (AG-37)."""
        if table.board.phase is not Phase.CLOSE:
            return waiting
        return [seat for seat in reversed(table.board.rightwards(table.board.starter - 1)) if seat in waiting]
