"""People at Dossier. They decide as a Normal bot would, and make open moves without seeing a secret."""

from game.dossier.bots.spy import Spy
from game.dossier.rules import actions as act
from game.dossier.rules import legal
from game.dossier.rules.state import Phase
from game.ui.pieces import Key
from tools.playing.people import People


class Agency(People):
    def pieces(self, seat: int) -> list[Key]:
        scene = self.scene
        board = scene.view.table.board
        if board.phase is Phase.DEBATE:
            return ["say-nothing"]
        if board.phase is Phase.VOTE and scene.presenter.hot_seat:  # The same votes, whether sealed or pointed.
            return [*(("seat", board.others(voter)[0]) for voter in scene.presenter.movers), "vote"]
        if scene.view.seat is None:
            return self._in_the_open()
        match Spy("normal", seat).choose(scene.view, legal.moves(board, seat)):
            case act.Trade(other) | act.BreakTie(other) | act.Ready(int(other)):
                return [("seat", other)]
            case act.Vote(other):
                return [("seat", other), "vote"]
            case act.Report(yes) | act.Answer(yes):
                return [*[("say", seat, yes)] * (scene.presenter.draft.sayings.get(seat) != yes), "say"]
            case act.Hush() if board.phase is Phase.ANSWER:
                ticked = scene.presenter.draft.sayings
                return [*(("say", seat, yes) for yes in ticked.values()), "say"]
            case action:
                return [{act.Pass: "pass", act.HaveIt: "have-it", act.Hush: "hush", act.Ready: "ready"}[type(action)]]

    def _in_the_open(self) -> list[Key]:
        board, speakers = self.scene.view.table.board, self.scene.presenter.movers
        match board.phase:
            case Phase.REPORT | Phase.ANSWER:
                return [*(("say", seat, False) for seat in speakers), "say"]
            case Phase.TIE:
                return [("seat", board.tied[0])]
            case Phase.CALL:
                return [("seat", board.others(board.spymaster)[0])]
        return ["ready"]
