"""The panel that says whose turn it is and what they can do."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.dossier.presenter import words
from game.dossier.rules import actions as act
from game.dossier.rules import events as ev
from game.dossier.rules.cards import ENEMIES, runner_of
from game.dossier.rules.state import Board, Phase
from game.dossier.scene.style import THEME
from game.engine.wording import listed
from game.ui.card_table.furniture import MAIN_BUTTON, faces, prompt
from game.ui.commands import Command
from game.ui.input.bindings import key_name
from game.ui.pieces import Choosable, Piece
from game.ui.widgets.basic import button

if TYPE_CHECKING:
    from game.dossier.scene.spy_scene import SpyScene

_HABITS = "Bots vote as the Spymaster says, until Enemies are half the table. Then those vote for the Spymaster."
_BRIEF = "One folder is the live card. Allies want it with the Spymaster when the round ends. Enemies do not."
_ABOVE_MAIN = MAIN_BUTTON._replace(y=MAIN_BUTTON.y - 62, height=56)


def prompts(scene: "SpyScene") -> Iterator[Piece]:
    board, mover, last = scene.view.table.board, scene.mover, scene.view.events[-1]
    if isinstance(last, ev.Ended):
        yield from prompt(*words.ENDINGS[last.how], THEME)
    elif mover is not None:
        yield from _orders(scene, board, mover)
    elif scene.looking:
        yield from _secrets(scene)
    elif scene.briefing:
        yield from _briefing(scene)
    elif scene.held_up:
        yield from _verdict(scene, board)
    else:
        yield from _watching(scene, board)


def _button(key: str, text: str, choice: Choosable) -> Piece:
    return button(key, text, MAIN_BUTTON, choice, THEME, 27)


def _secrets(scene: "SpyScene") -> Iterator[Piece]:
    seat, mine = scene.view.seat, scene.view.table.mine
    assert seat is not None and mine
    holds = f" You hold {words.CARDS[mine.card]}." if mine.card else ""
    then = "Hide your cards before you pass the screen on." if scene.rounds[0].turns else _BRIEF
    text = f"You are {words.a_role(mine.role)}.{holds}\n\n{then}"
    yield from prompt(f"{scene.names[seat]}: your secrets", text, THEME)


def _briefing(scene: "SpyScene") -> Iterator[Piece]:
    mine = scene.view.table.mine
    assert mine
    yield from prompt(f"You are {words.a_role(mine.role)}", _BRIEF, THEME)
    yield _button("go on", "Begin", Choosable(scene.begin, main=True))


def _verdict(scene: "SpyScene", board: Board) -> Iterator[Piece]:
    out = scene.rounds[-1].out
    assert out
    seat, role = out
    text = "One more Enemy out, and the Allies win. The Infiltrator takes that Sleeper’s place, in secret."
    if role not in ENEMIES:
        text = f"The Allies have lost one of their own. {len(board.living)} seats are left."
    votes = list(scene.rounds[-1].votes.values())
    if votes.count(board.spymaster) == votes.count(seat):
        text = f"A tie never puts the Spymaster out. {text}"
    yield from prompt(f"{scene.names[seat]} was {words.a_role(role)}", text, THEME)
    yield _button("go on", "Next round", Choosable(partial(scene.play, act.GoOn(), board.spymaster), main=True))


def _watching(scene: "SpyScene", board: Board) -> Iterator[Piece]:
    spymaster, seats = scene.names[board.spymaster], list(scene.lit)
    prize = "gain a Source" if board.tokens + 1 < board.sources else "call a vote"
    stakes = f"the live card, the Allies {prize}. If not, the lamp goes out."
    if board.phase in (Phase.TRADE, Phase.HANDED):
        title, text = f"{scene.names[board.to_move[0]]}’s turn", f"If {spymaster} ends the round with {stakes}"
    elif board.phase in (Phase.TURNS_DONE, Phase.REPORT, Phase.ANSWER, Phase.TALK_DONE):
        title, text = "The trading is over", f"If {spymaster} now holds {stakes}"
    elif board.phase is Phase.TIE:
        title, text = "A tie", f"{spymaster} chooses who is out."
    else:
        title, text = "The vote" if board.phase in (Phase.VOTE, Phase.VERDICT) else "The discussion", _HABITS
    yield from prompt(title, text, THEME)
    yield from faces([scene.players[seat] for seat in seats])


def _orders(scene: "SpyScene", board: Board, mover: int) -> Iterator[Piece]:
    name, play = scene.names[mover], scene.play
    match board.phase:
        case Phase.TRADE:
            yield from prompt(
                f"{name}: your turn", f"{_situation(scene, board)}\n\nPass, or choose a seat to trade with.", THEME
            )
            yield _button("pass", "Pass", Choosable(partial(play, act.Pass()), shortcut=Command.END_TURN, tab=1))
        case Phase.HANDED:
            text = "If you say so, a Spymaster who has no better lead will trade with you. So may an Enemy."
            yield from prompt("You were handed the live card", text, THEME, 150)
            yield button("hush", "Keep quiet", _ABOVE_MAIN, Choosable(partial(play, act.Hush(), mover), tab=1), THEME)
            yield _button("have it", "“I have it!”", Choosable(partial(play, act.HaveIt(), mover), main=True, tab=1))
        case Phase.REPORT | Phase.ANSWER:
            asked = listed([scene.names[seat] for seat in scene.speakers]) if len(scene.speakers) < 3 else "Searchers"
            question = (
                "did your trade bring you the live card?"
                if board.phase is Phase.REPORT
                else "was the live card really found on you?"
            )
            text = f"{asked}, {question} Tick one beside your seat, or neither. You may lie."
            yield from prompt("Reports" if board.phase is Phase.REPORT else "Answers", text, THEME)
            yield _button(
                "say", "Say it" if scene.sayings else "Stay silent", Choosable(scene.say_sayings, main=True, tab=2)
            )
        case Phase.VOTE:
            yield from _vote(scene, board, mover)
        case Phase.TIE:
            tied = listed([scene.names[seat] for seat in board.tied])
            yield from prompt(f"{name}: break the tie", f"{tied} are tied. Choose which of them is out.", THEME, 290)
        case _:
            yield from _discussion(scene, board, mover)


def _situation(scene: "SpyScene", board: Board) -> str:
    mine, now = scene.view.table.mine, scene.rounds[-1]
    assert mine and mine.card
    spymaster = scene.names[board.spymaster]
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
        return f"{scene.names[now.holder(now.live)]} holds the live card."
    if not now.turns:
        return "You hold nothing. Taking a card from a seat that has yet to move looks guilty."
    return "You hold nothing. A seat that has had its turn may be sitting on the live card."


def _discussion(scene: "SpyScene", board: Board, mover: int) -> Iterator[Piece]:
    name, suspects = scene.names[mover], scene.rounds[-1].suspects
    ready = Choosable(scene.all_ready, main=True, tab=2)
    if not board.talk:
        yield from prompt("Who is the Enemy?", "Talk it over aloud. Then everyone votes for one seat.", THEME)
        yield _button("ready", "Ready to vote", ready)
    elif board.phase is Phase.ACCUSE and scene.hot_seat:
        text = "Talk it over. To tell the bots whom you accuse or vouch for, choose your own seat. Then press Ready."
        yield from prompt("Who is the Enemy?", text, THEME)
        yield _button("ready", "We are all ready", ready)
    else:
        title, text, quiet = "your say", "Choose a seat to accuse it.", "Say nothing"
        if board.phase is Phase.CALL:
            title, text, quiet = "make the Call", f"Choose the seat that all should vote for. {_HABITS}", "No Call"
        elif mover in suspects:
            title, text = (
                "you are a suspect",
                "Answer by accusing another seat. The Spymaster weighs that, and then calls.",
            )
        elif suspects:
            three = listed([scene.names[seat] for seat in suspects])
            title, text = (
                "the last word",
                f"The suspects are {three}. Accuse one of them, and the Spymaster will call that seat.",
            )
        yield from prompt(f"{name}: {title}", text, THEME)
        spoken = mover in scene.rounds[-1].remarks
        yield _button(
            "ready", "Ready" if spoken else quiet, Choosable(scene.all_ready, shortcut=Command.END_TURN, tab=2)
        )


def _vote(scene: "SpyScene", board: Board, mover: int) -> Iterator[Piece]:
    habits = f"\n{_HABITS}" * (len(scene.sitting.people) < len(scene.players))
    if not scene.by_pointing:
        chosen = scene.chosen
        yield from prompt(
            f"{scene.names[mover]}: your vote", f"Choose a seat. Votes are shown together.{habits}", THEME
        )
        text, why_not = (
            ("Vote", "Choose a seat first.") if chosen is None else (f"Vote for {scene.names[chosen]}", None)
        )
        yield _button("vote", text, Choosable(scene.cast_votes, why_not, main=True, tab=1, sound=""))
    elif (voter := scene.voter) is not None:
        text = f"Keep pointing! Choose that seat. {key_name(Command.BACK)} takes one back.{habits}"
        yield from prompt(f"Whom is {scene.names[voter]} pointing at?", text, THEME, 290)
    else:
        yield from prompt("Is that everyone’s vote?", f"{key_name(Command.BACK)} takes one back.", THEME)
        yield _button("vote", "Count the votes", Choosable(scene.cast_votes, main=True, tab=1, sound=""))
