"""What a person can do by choosing a seat, and what they can say."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.dossier.rules import actions as act
from game.dossier.rules import legal
from game.dossier.rules.state import Phase
from game.engine.contract import Action
from game.ui.card_table.scene import Items

if TYPE_CHECKING:
    from game.dossier.scene.spy_scene import SpyScene

Offer = tuple[str, Callable[[], object], str | None]  # What choosing a seat does: in words, the act, and why not.


def offer(scene: "SpyScene", seat: int) -> Offer | None:
    board, mover = scene.view.table.board, scene.mover
    if mover is None or seat in board.out:
        return None
    if board.phase is Phase.VOTE:
        voter = scene.voter if scene.by_pointing else mover
        return None if voter in (None, seat) else ("Vote for", partial(scene.pick, seat), None)
    if seat == mover:
        return None
    if board.phase is Phase.TRADE:
        return "Trade with", partial(scene.play, act.Trade(seat)), None
    if board.phase is Phase.TIE:
        return (
            "Put out",
            partial(scene.play, act.BreakTie(seat), mover),
            None if seat in board.tied else "That seat is not tied.",
        )
    in_turn = board.phase in (Phase.LAST_WORD, Phase.CALL) or (board.phase is Phase.ACCUSE and not scene.hot_seat)
    if in_turn and act.Ready(seat) in legal.moves(board, mover):
        return "Call" if board.phase is Phase.CALL else "Accuse", partial(scene.play, act.Ready(seat), mover), None
    return None


def talk_items(scene: "SpyScene", seat: int, actions: Sequence[Action]) -> Items:
    accuse = "Vote for {}!" if seat == scene.view.table.board.spymaster else "{} is an Enemy!"
    items = {}
    for action in actions:
        match action:
            case act.Request(other):
                text = f"Search {scene.names[other]}."
            case act.HaveIt():
                text = "I have it!"
            case act.Judge(other, enemy):
                text = (accuse if enemy else "{} is an Ally.").format(scene.names[other])
            case _:
                continue
        items[f"“{text}”"] = partial(scene.play, action, seat)
    return items
