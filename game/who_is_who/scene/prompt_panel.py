"""The panel that says whose turn it is and what they can do."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.engine.wording import listed
from game.ui.card_table.furniture import MAIN_BUTTON, PROMPT, faces, prompt
from game.ui.commands import SLOTS
from game.ui.geometry import Area, in_a_row
from game.ui.input.bindings import key_name
from game.ui.pieces import Choosable, Piece, Tip
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import button, label
from game.who_is_who.presenter import words
from game.who_is_who.presenter.drafts import Statement
from game.who_is_who.rules.actions import Report
from game.who_is_who.rules.events import Ended
from game.who_is_who.rules.state import SUCCESSES, Board, Phase
from game.who_is_who.scene.art import pip
from game.who_is_who.scene.style import THEME

if TYPE_CHECKING:
    from game.who_is_who.scene.heist_scene import HeistScene

_DOING = {
    Phase.SWAP: "swapping a relationship card",
    Phase.CLAIM: "making Claims",
    Phase.LEAD: "choosing a job",
    Phase.CREW: "choosing a crew",
    Phase.PLAY: "playing a card face down",
    Phase.AFTER: "sorting out the last job",
    Phase.TALK: "talking it over",
}


def prompts(scene: "HeistScene") -> Iterator[Piece]:
    board, mover = scene.view.table.board, scene.mover
    if scene.statement:
        yield from _statement(scene, scene.statement)
    elif board.phase is Phase.OVER and isinstance(ended := scene.view.events[-1], Ended):
        yield from prompt(words.winners(ended), "The debrief shows every hand, and every lie.", THEME)
    elif mover is None or board.phase is Phase.TALK:
        yield from _watching(scene, board)
    else:
        title, text = _orders(scene, board, mover)
        yield from prompt(
            f"{scene.names[mover]}: {title}",
            text + _warning(board),
            THEME,
            218 if board.phase is Phase.CREW else _room(board),
        )
        if board.phase is not Phase.CREW and not _warning(board):
            yield from faces([scene.players[mover]])
        if board.phase is Phase.CREW:
            why_not = None if len(scene.crew.crew) >= 3 else "Choose at least three seats first."
            yield button(
                "send", "Send the crew", MAIN_BUTTON, Choosable(scene.send_crew, why_not, main=True, tab=3), THEME, 27
            )


def _warning(board: Board) -> str:
    if board.successes < SUCCESSES - 1:
        return ""
    return "\n\nOne job to go! Whoever holds Wanted loses, so even a Gangster may throw it."


def _room(board: Board) -> float:
    """A warning takes the place of the faces."""
    return 290 if _warning(board) else 184


def _watching(scene: "HeistScene", board: Board) -> Iterator[Piece]:
    if scene.hot_seat and scene.view.seat is not None:
        text = "Take a good look, and hide your cards before you pass the screen on."
        yield from prompt(f"{scene.names[scene.view.seat]}: your secrets", text, THEME)
        return
    if board.phase is Phase.TALK and scene.blamed:
        text = f"A Report leaves out the card asked of {listed([scene.names[seat] for seat in scene.blamed])}."
        yield from prompt("Is that true?", f"{text}\nProtest from Talk, or choose the table to go on.", THEME)
        return
    names = [scene.names[seat] for seat in scene.awaited]
    who = "Everyone is" if len(names) > 3 else f"{listed(names)} {'is' if len(names) == 1 else 'are'}"
    yield from prompt(
        f"{scene.names[board.leader]} leads", f"{who} {_DOING[board.phase]}.{_warning(board)}", THEME, _room(board)
    )
    if not _warning(board):
        yield from faces([scene.players[seat] for seat in scene.awaited])


def _orders(scene: "HeistScene", board: Board, mover: int) -> tuple[str, str]:
    match board.phase:
        case Phase.SWAP:
            return (
                "find a partner",
                "Partners who go on a job together make a skill count twice. You were dealt yourself, so choose any"
                " seat to swap partners with.",
            )
        case Phase.LEAD if board.forced:
            return "lead a job", "Everyone has passed in a row, so you must lead one of your two jobs."
        case Phase.LEAD:
            return "your turn", "Lead one of your two jobs, or discard one and draw another."
        case Phase.CREW:
            assert board.job
            size = "three" if len(board.job.needs) == 3 else "three or four"
            text = "Everyone goes." if len(board.seats) == 3 else f"Choose {size} seats. You may stay home."
            return "pick a crew", text + " Choose an Ask to change it." * (board.talk and not _warning(board))
        case Phase.PLAY:
            assert board.plan
            ask = board.plan.ask_of(mover)
            asked = f"You are asked for {ask.title() if ask else 'anything'}. " * board.talk
            lookers = listed(
                [
                    "you" if seat == mover else scene.names[seat]
                    for seat in board.cast.lookers(board.leader, board.plan.crew)
                ]
            )
            return "play a card", f"{asked}It goes face down, and only {lookers} will see the shuffled pile."
    shown = "Reports, discards and Claims are" if board.talk else "Discards are"
    return "discard a card", f"You got one card back and drew another. {shown} shown once all are in."


def _statement(scene: "HeistScene", statement: Statement) -> Iterator[Piece]:
    title = (
        "what do you hold?\nOne a row. You may lie."
        if statement.is_claim
        else "what did you see?\nOne a row. You may lie."
    )
    yield from prompt(f"{scene.names[statement.seat]}: {title}", "", THEME)
    step, top = min(64, 196 / statement.size), PROMPT.y + 106
    across = min(62, (PROMPT.width - 28) / len(statement.kinds))
    for column, kind in enumerate(statement.kinds):
        x = PROMPT.centre[0] + in_a_row(column, len(statement.kinds), across)
        if scene.focus.by_keys and (key := key_name(SLOTS[column])):
            yield label(("key", column), key, Area.around((x, top - 14), (28, 24)), Type(20, CREAM, Face.BOLD))
        for row in range(statement.size):
            taken = row in statement.rows and statement.rows[row] == kind
            shortcut = SLOTS[column] if row == statement.cursor else None
            choice = Choosable(
                partial(statement.fill, row, kind), shortcut=shortcut, repeats=True, tab=1, sound="table/token"
            )
            yield Piece(
                ("say", row, column),
                pip(kind, min(step, across) - 2, "–", ringed=taken),
                (x, top + (row + 0.5) * step),
                zoom=1 if taken else 0.8,
                dim=not taken,
                choice=choice,
                tip=Tip("", kind.title() if kind else "No skill: a Blank, or Wanted"),
            )
    say = Choosable(scene.say_statement, statement.why_not, main=True, tab=2, sound="")
    if statement.is_claim:
        yield button("say", "Claim it", MAIN_BUTTON, say, THEME, 27)
        return
    unfilled = "Fill every row first, so that the room cannot hear you skip them."
    half = MAIN_BUTTON._replace(width=MAIN_BUTTON.width / 2 - 4)
    quiet = Choosable(
        partial(scene.play, Report(None)), unfilled if scene.hot_seat and statement.why_not else None, tab=3, sound=""
    )
    yield button("no comment", "No comment", half, quiet, THEME, 22)
    yield button("say", "Report it", half._replace(x=half.right + 8), say, THEME, 25)
