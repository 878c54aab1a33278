"""The heading of each prompt, and the sentence that says what to do."""

from collections.abc import Sequence

from game.awkward_guests.presenter import lots, pressing, words
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules import legal
from game.awkward_guests.rules.setting import short_name
from game.awkward_guests.rules.state import KEPT, Board, Phase, Secrets, Table
from game.engine.contract import View

Instruction = tuple[str, str]


def taking_time(name: str) -> Instruction:
    return f"{name}: take your time", "Read your cards and mark your notebook. Then hide them, and pass the screen on."


def watching(view: View[Table], names: Sequence[str]) -> Instruction:
    board = view.table.board
    if board.phase is Phase.DISCARD:
        return "Cards are being dropped", "\n".join(words.latest(view, names))
    closing = board.phase in (Phase.CLOSE, Phase.SECOND)
    return "Tokens are being chosen" if closing else f"{names[board.active]}’s turn", "\n".join(
        words.latest(view, names)
    )


def second_chance(board: Board, names: Sequence[str]) -> Instruction:
    text = f"{names[board.out[-1]]} is out, and that hand is now in every notebook."
    return "Who wants another look?", f"{text} Anyone may solve at once: choose Peek to look."


def last_turn(view: View[Table], name: str, names: Sequence[str]) -> Instruction:
    lines = [*words.latest(view, names)[-2:], "Read any new cards. Then you choose whether to solve."]
    return f"{name}: yours was the last turn", "\n".join(lines)


def solo(view: View[Table]) -> Instruction:
    board = view.table.board
    if any(isinstance(event, ev.Missed) for event in view.events[-1:]):
        return "That is not it", "The case is failed. You may still work it out, for no score."
    if (said := pressing.reaction(view)) and not said.real:
        return "Those two do not clash", f"That cost you {legal.FALSE_CLASH} points. Both cards could be true."
    if said:
        return (
            f"{short_name(said.guest)} has cracked",
            "One of those cards is a lie. Read what slipped out.",
        )
    if not board.points:
        return "No points left", "You can still solve the case, with the cards that you have."
    if board.lots and lots.are_sealed(view):
        return (
            "These offers are sealed",
            "Buy one unseen, or go back to your first question. A purchase earns a new look.",
        )
    if board.lots:
        return "Buy one offer, or none", "Other questions bring sealed offers, until you have bought something."
    if board.subjects:
        return "Nothing more on those", "You have read every card on both. Choose others."
    return "Ask about two things", "Choose people or rooms. Asking is free, and you pay only for cards."


def inquiry(board: Board, name: str, standing: bool) -> Instruction:
    if board.round > 1:
        more = "The others may offer cards that match."
    elif standing:
        more = "Your own cards are offered as your notebook’s Offers page says."
    else:
        more = f"Be the first to learn who killed {board.setting.household.victim.short}, why, and with what."
    return f"{name}: your inquiry", f"Point at {'four' if board.two_player else 'two'} people or rooms. {more}"


def making_an_offer(board: Board, name: str, names: Sequence[str]) -> Instruction:
    return f"{name}: make an offer", (
        f"{names[board.active]} asks about {words.subjects(board.setting, board.subjects)}. Choose a card to offer"
        " it, or to take it back. If your offer is taken, you are paid at least as much in cards."
    )


def exchange(name: str, shortfalls: Sequence[str], accepted_any: bool) -> Instruction:
    text = "You pay for each offer that you accept with cards worth at least as much."
    if shortfalls:
        return f"{shortfalls[0]}: choose a card", text
    return "Choose cards to change the payment" if accepted_any else f"{name}: choose the offers to accept", text


def closing(board: Board, mine: Secrets, seat: int, name: str) -> Instruction:
    text = f"Will you try to solve it? {words.risk(board.book)}"
    if True not in legal.tokens(board, seat):
        text = "You answered wrongly last round, so you cannot solve in this one."
    if due := legal.to_discard(board, mine):
        text += f"\nYou keep {KEPT} cards for the next round. Choose {due} to drop."
    return f"{name}: the round is over" if board.phase is Phase.CLOSE else f"{name}: another chance", text


def discarding(board: Board, mine: Secrets, name: str) -> Instruction:
    due = legal.to_discard(board, mine)
    return f"{name}: the case is still open", f"You keep {KEPT} cards for the next round. Choose {due} to drop."
