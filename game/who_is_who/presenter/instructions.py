"""The heading of each prompt, and the sentence that says what to do."""

from collections.abc import Sequence

from game.engine.wording import listed
from game.who_is_who.presenter.drafts import Statement
from game.who_is_who.rules.state import SUCCESSES, Board, Phase

_DOING = {
    Phase.SWAP: "swapping a relationship card",
    Phase.CLAIM: "making Claims",
    Phase.LEAD: "choosing a job",
    Phase.CREW: "choosing a crew",
    Phase.PLAY: "playing a card face down",
    Phase.AFTER: "sorting out the last job",
    Phase.TALK: "talking it over",
    Phase.DEBATE: "having a say on the crew",
}


def warning(board: Board) -> str:
    if board.successes < SUCCESSES - 1:
        return ""
    return "\n\nOne job to go! Whoever holds Wanted loses, so even a Gangster may throw it."


def stating(statement: Statement, name: str) -> tuple[str, str]:
    heading = f"{name}: what do you hold?" if statement.is_claim else f"{name}: what did you see?"
    if statement.why_not and len(statement.rows) < statement.size:
        return heading, "Name each card in turn. You may lie."
    return heading, "Everyone will hear the cards that are now named. You may change any card, and lie."


def between_jobs(leader: str) -> tuple[str, str]:
    return "Talk it over", f"What was in the pile, and who let you down? {leader} leads next."


def blaming(blamed: Sequence[str], on_phone: bool) -> tuple[str, str]:
    how = "They may protest from Talk." if on_phone else "Protest from Talk, or choose the table to go on."
    return "Is that true?", f"A Report leaves out the card asked of {listed(blamed)}.\n{how}"


def watching(board: Board, leader: str, awaited: Sequence[str]) -> tuple[str, str]:
    who = "Everyone is" if len(awaited) > 3 else f"{listed(awaited)} {'is' if len(awaited) == 1 else 'are'}"
    return f"{leader} leads", f"{who} {_DOING[board.phase]}.{warning(board)}"


def moving(board: Board, mover: int, names: Sequence[str]) -> tuple[str, str]:
    title, text = _orders(board, mover, names)
    return f"{names[mover]}: {title}", text + warning(board)


def _orders(board: Board, mover: int, names: Sequence[str]) -> tuple[str, str]:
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
            return "pick a crew", text + " Choose an Ask to change it." * (board.talk and not warning(board))
        case Phase.PLAY:
            assert board.plan
            ask = board.plan.ask_of(mover)
            asked = f"You are asked for {ask.title() if ask else 'anything'}. " * board.talk
            lookers = listed(
                ["you" if seat == mover else names[seat] for seat in board.cast.lookers(board.leader, board.plan.crew)]
            )
            return "play a card", f"{asked}It goes face down, and only {lookers} will see the shuffled pile."
    shown = "Reports, discards and Claims are" if board.talk else "Discards are"
    return "discard a card", f"You got one card back and drew another. {shown} shown once all are in."
