"""People at Awkward Guests. They decide as a Hard bot would, and take the table's own suggestions."""

from game.awkward_guests.bots.mind import Mind
from game.awkward_guests.rules import legal
from game.awkward_guests.rules.case import Answer
from game.awkward_guests.rules.state import Phase
from game.awkward_guests.scene.prologue import Prologue
from game.ui.pieces import Key
from tools.playing.people import People


def accusing(answer: Answer) -> list[Key]:
    return ["solve", *((part, word) for part, word in answer._asdict().items() if word), "accuse"]


class Detectives(People):
    def go_on(self) -> None:
        self.choose("begin") if isinstance(self.driver.scene, Prologue) else super().go_on()

    def pieces(self, seat: int) -> list[Key]:
        scene = self.scene
        if scene.view.seat is None:
            return ["nobody"]
        mind = Mind(scene.view, "hard", seat)
        board = mind.board
        match board.phase:
            case Phase.SOLO:
                return self._alone(mind)
            case Phase.INQUIRY:
                return [*(("subject", subject) for subject in mind.subjects()), "ask"]
            case Phase.DISCARD:
                return ["drop"]
            case Phase.OFFER:
                return ["offer"]
            case Phase.EXCHANGE:
                affordable = [other for other in board.bids if scene.presenter.draft.with_offer(scene.view, other)]
                return [("bid", affordable[0]), "exchange"] if affordable else ["decline"]
        tokens = legal.tokens(board, seat)
        return (
            accusing(mind.answers[0])
            if True in tokens and (len(mind.answers) == 1 or False not in tokens)
            else ["brown"]
        )

    def _alone(self, mind: Mind) -> list[Key]:
        board = mind.board
        affordable = [place for place, lot in enumerate(board.lots) if lot.price <= board.points]
        if board.failed:
            return ["give-up"]
        if len(mind.answers) == 1 or (board.lots and not affordable):
            return accusing(mind.answers[0])
        return [("lot", affordable[-1])] if affordable else [("subject", subject) for subject in mind.subjects()]
