"""The heading of each prompt, and the sentence that says what to do."""

from collections.abc import Sequence

from game.dossier.presenter import words
from game.dossier.rules.cards import ENEMIES, runner_of
from game.dossier.rules.record import Round
from game.dossier.rules.state import Board, Phase, Secrets
from game.engine.wording import listed

Instruction = tuple[str, str]

HABITS = "Bots vote as the Spymaster says, until Enemies are half the table. Then those vote for the Spymaster."
OWN_MINDS = "Bots vote for whom they last named, until Enemies are half the table."
_BRIEF = "One folder is the live card. Allies want it with the Spymaster when the round ends. Enemies do not."

HANDED = (
    "You were handed the live card",
    "If you say so, a Spymaster who has no better lead will trade with you. So may an Enemy.",
)
TALK_ALOUD = "Who is the Enemy?", "Talk it over aloud. Then everyone votes for one seat."
TALK_TOGETHER = (
    "Who is the Enemy?",
    "Talk it over. To tell the bots whom you accuse or vouch for, choose your own seat. Then press Ready.",
)


def briefing(mine: Secrets) -> Instruction:
    return f"You are {words.a_role(mine.role)}", _BRIEF


def secrets(name: str, mine: Secrets, first_look: bool) -> Instruction:
    holds = f" You hold {words.CARDS[mine.card]}." if mine.card else ""
    then = _BRIEF if first_look else "Hide your cards before you pass the screen on."
    return f"{name}: your secrets", f"You are {words.a_role(mine.role)}.{holds}\n\n{then}"


def verdict(board: Board, now: Round, names: Sequence[str], last_words: bool) -> Instruction:
    assert now.out
    (seat, role), votes = now.out, list(now.votes.values())
    text = "One more Enemy out, and the Allies win. The Infiltrator takes that Sleeper’s place, in secret."
    if role not in ENEMIES:
        text = f"The Allies have lost one of their own. {len(board.living)} seats are left."
    if votes.count(board.spymaster) == votes.count(seat):
        text = f"A tie never puts the Spymaster out. {text}"
    if last_words:
        text = f"{names[seat]} has the last words. Everyone else, listen."
    return f"{names[seat]} was {words.a_role(role)}", text


def watching(board: Board, names: Sequence[str], any_bots: bool) -> Instruction:
    spymaster, prize = names[board.spymaster], "gain a Source" if board.tokens + 1 < board.sources else "call a vote"
    stakes = f"the live card, the Allies {prize}. If not, the lamp goes out."
    if board.phase in (Phase.TRADE, Phase.HANDED):
        return f"{names[board.to_move[0]]}’s turn", f"If {spymaster} ends the round with {stakes}"
    if board.phase in (Phase.TURNS_DONE, Phase.REPORT, Phase.ANSWER, Phase.TALK_DONE):
        return "The trading is over", f"If {spymaster} now holds {stakes}"
    if board.phase is Phase.TIE:
        return "A tie", f"{spymaster} chooses who is out."
    if board.phase is Phase.DEBATE:
        return "The debate", "Everyone has a say before the vote. Yours comes once you have heard the others."
    heading = "The vote" if board.phase in (Phase.VOTE, Phase.VERDICT) else "The discussion"
    return heading, habits(board) if any_bots else "It goes on when everyone has decided."


def habits(board: Board) -> str:
    return OWN_MINDS if board.debate else HABITS


def last_words(name: str, enemies: int) -> Instruction:
    return (
        f"{name}: your last words",
        f"You are out, but may still name the {enemies} Enemies who are left. Choose their seats.",
    )


def trading(board: Board, mine: Secrets, now: Round, names: Sequence[str]) -> Instruction:
    situation = _situation(board, mine, now, names)
    return f"{names[board.waiting[0]]}: your turn", f"{situation}\n\nPass, or choose a seat to trade with."


def _situation(board: Board, mine: Secrets, now: Round, names: Sequence[str]) -> str:
    assert mine.card
    spymaster = names[board.spymaster]
    if mine.card != "blank":
        if mine.role == "spymaster":
            advice = "Passing keeps it."
        elif mine.role == runner_of(mine.card, board.lost_sleeper):
            advice = "You need it at the end of the round, but a search may find you out."
        elif mine.role in ENEMIES:
            runner = words.a_role(runner_of(mine.card, board.lost_sleeper))
            advice = f"Your side needs that card with {runner}. Giving it to {spymaster} is good cover."
        else:
            advice = f"Your job is to get that card to {spymaster}."
        return f"You hold {words.CARDS[mine.card]}! {advice}"
    if now.live is not None:
        return f"{names[now.holder(now.live)]} holds the live card."
    if not now.turns:
        return "You hold nothing. Taking a card from a seat that has yet to move looks guilty."
    return "You hold nothing. A seat that has had its turn may be sitting on the live card."


def reporting(board: Board, speakers: Sequence[str]) -> Instruction:
    asked = listed(speakers) if len(speakers) < 3 else "Searchers"
    if board.phase is Phase.REPORT:
        heading, question = "Reports", f"{asked}, did your trade bring you the live card?"
    else:
        heading, question = "Answers", f"{asked}, was the live card really found on you?"
    return heading, f"{question} Tick one answer, or neither. You may lie."


def discussing(board: Board, mover: int, suspects: Sequence[int], names: Sequence[str]) -> Instruction:
    name = names[mover]
    if board.phase is Phase.CALL:
        return f"{name}: make the Call", f"Choose the seat that all should vote for. {HABITS}"
    if mover in suspects:
        return (
            f"{name}: you are a suspect",
            "Answer by accusing another seat. The Spymaster weighs that, and then calls.",
        )
    if suspects:
        three = listed([names[seat] for seat in suspects])
        return (
            f"{name}: the last word",
            f"The suspects are {three}. Accuse one of them, and the Spymaster will call that seat.",
        )
    return f"{name}: your say", "Choose a seat to accuse it."


def breaking_a_tie(board: Board, names: Sequence[str]) -> Instruction:
    tied = listed([names[seat] for seat in board.tied])
    return f"{names[board.spymaster]}: break the tie", f"{tied} are tied. Choose which of them is out."
