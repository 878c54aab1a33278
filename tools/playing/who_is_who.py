"""People at Who is Who?. They decide as a Normal bot would."""

from game.ui.pieces import Key
from game.who_is_who.bots.mobster import Mobster
from game.who_is_who.rules import actions as act
from game.who_is_who.rules import legal
from game.who_is_who.rules.cards import HAND, Card
from game.who_is_who.rules.state import Phase
from game.who_is_who.scene.hand import card_key
from tools.playing.people import People


class Gang(People):
    def pieces(self, seat: int) -> list[Key]:
        view = self.scene.view
        board, mine = view.table.board, view.table.mine
        if board.phase is Phase.DEBATE:
            return ["say-nothing"]
        if board.phase is Phase.SWAP:
            return [("seat", (seat + 1) % len(board.seats))]
        if board.phase is Phase.CREW:
            crew = [(seat + step) % len(board.seats) for step in range(3)] if len(board.seats) > 3 else []
            return [*(("seat", one) for one in crew), "send"]
        assert mine
        match action := Mobster("normal", 0).choose(view, legal.moves(board, mine, seat)):
            case act.ShowJob(job):
                return [("lead", job)]
            case act.DropJob(job):
                return [("drop", job)]
            case act.Play(card) | act.Discard(card):
                return [card_key(mine.hand, mine.hand.index(card))]
            case act.Claim(skills):
                return self._rows((*skills, None, None, None)[:HAND])
            case act.Report(tuple(pile)):
                return self._rows(pile)
        raise ValueError(f"a person is never asked for {action}")

    def _rows(self, cards: tuple[Card | None, ...]) -> list[Key]:
        statement = self.scene.presenter.draft.statement
        assert statement
        keys, cursor = list[Key](), statement.cursor
        for row, card in enumerate(cards):
            if statement.rows.get(row, "") != card:
                keys += [("place", row)] * (row != cursor) + [("say", card)]
                cursor = row + 1
        return [*keys, "say"]
