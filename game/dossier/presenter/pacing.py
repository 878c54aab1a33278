"""How Dossier is paced, and how it shares one screen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.debate import remarks
from game.debate.floor import PASS, Said
from game.dossier.bots.spy import Spy
from game.dossier.presenter.drafts import Draft
from game.dossier.presenter.words import Narrator
from game.dossier.rules import actions as act
from game.dossier.rules import events as ev
from game.dossier.rules.record import rounds_of
from game.dossier.rules.state import DISCUSSION, PAUSES, Board, Phase, Table
from game.engine.contract import Action, Bot, Event, View
from game.engine.event_log import shown_to
from game.referee.hot_seat import Looks
from game.referee.pacing import Blackout, Moment, Pacing, Timed

NIGHT_SECONDS = 3.0  # How long the lamp is out for the Sleeper phase (DO-17).
NIGHT = "Eyes closed. The Sleeper wakes."
_USUAL_MINUTES = 2  # Of a discussion (DO-11).
_LAST_WORDS_SECONDS = 30


def is_open_move(table: Table, options: Mapping[str, str]) -> bool:
    phase = table.board.phase
    return options["votes"] == "pointed" if phase is Phase.VOTE else phase is not Phase.TRADE


def is_first_turn(board: Board) -> bool:
    return board.round == 1 and board.phase is Phase.TRADE and len(board.to_move) == len(board.living)


def awaits_reading(board: Board, people: Sequence[int]) -> bool:
    """The result of a vote stays until someone has read it, even if it put the last person out."""
    return board.phase is Phase.VERDICT and any(seat in (*board.living, *list(board.out)[-1:]) for seat in people)


def has_last_words(board: Board, people: Sequence[int]) -> int | None:
    """The person who has just been voted out."""
    return next((seat for seat in list(board.out)[-1:] if board.phase is Phase.VERDICT and seat in people), None)


def is_known_elsewhere(events: Sequence[Event], seat: int) -> bool:
    """Whether everyone can tell that a seat's search found nothing, so that a Report would be pointless."""
    now = rounds_of(shown_to(None, events))[-1]
    turn = now.turn_of(seat)
    return bool(turn and now.is_live(turn.got) is False)


class SpyPacing(Pacing[Table]):
    def bot_pause(self, view: View[Table]) -> float:
        """The pause is longer while there are speech bubbles to read."""
        phase = view.table.board.phase
        if phase is Phase.DEBATE:
            return remarks.SECONDS_A_REMARK if isinstance(view.events[-1], Said) else 1
        for_words = {Phase.ANSWER: 2.5, Phase.TALK_DONE: 2.5, Phase.TURNS_DONE: 1.6, Phase.CALL: 1.6}
        if phase in for_words and Narrator(view.events, self.company).bubbles():
            return for_words[phase]
        return 2.5 if phase is Phase.VERDICT else super().bot_pause(view)

    def is_step(self, view: View[Table], action: Action) -> bool:
        return isinstance(action, act.Hush) or action == PASS

    def in_character(self, bot: Bot, seat: int) -> Bot:
        return replace(bot, portrait=self.company.portraits[seat]) if isinstance(bot, Spy) else bot

    def is_news(self, event: Event) -> bool:
        return not isinstance(event, ev.Sealed)

    def clock(self, view: View[Table]) -> Timed | None:
        board, people, minutes = view.table.board, self.company.people, self.company.options["clock"]
        if minutes == "off":
            return None
        if len(people) > 1 and has_last_words(board, people) is not None:
            return Timed(f"last words {board.round}", _LAST_WORDS_SECONDS)
        seconds = 60 * (_USUAL_MINUTES if minutes == "on" else int(minutes))
        return Timed(f"round {board.round}", seconds) if board.phase in DISCUSSION else None

    def blackout(self, events: Sequence[Event]) -> Blackout | None:
        return Blackout(NIGHT, NIGHT_SECONDS) if any(isinstance(event, ev.Slept) for event in events) else None

    def waits_for_people(self, view: View[Table], drafts: Mapping[int | None, Draft]) -> bool:
        """Before the first turn, each person reads their role. On a shared screen, the first looks do that."""
        board, company = view.table.board, self.company
        begun = (*company.sharing, *(seat for seat, draft in drafts.items() if draft.has_begun))
        return (is_first_turn(board) and any(seat not in begun for seat in company.people)) or awaits_reading(
            board, company.people
        )

    def is_out(self, table: Table, seat: int) -> bool:
        """Not while the verdict is on show, when that seat may still name the Enemies."""
        board = table.board
        return seat in board.out and not (board.phase is Phase.VERDICT and seat == list(board.out)[-1])

    def anyone_may(self, action: Action) -> bool:
        return isinstance(action, act.GoOn)

    def move_for(self, view: View[Table], moment: Moment) -> Action | None:
        """Skip a person's optional talk, end the narrator's pauses, and end a discussion whose clock has run out."""
        board, mine = view.table.board, view.table.mine
        if board.phase is Phase.HANDED and (len(self.company.people) > 1 or not mine or mine.card == "blank"):
            return act.Hush()  # Among others, being asked would show who has the card.
        if board.phase is Phase.DEBATE and board.floor:
            return remarks.automatic(board.floor)
        if board.phase is Phase.REPORT and view.seat is not None and is_known_elsewhere(view.events, view.seat):
            return act.Hush()
        if board.phase is Phase.SUSPECTS:
            return act.Hush()
        if board.phase in PAUSES:
            return act.GoOn() if moment.pause_is_over else None
        return act.Ready() if moment.seconds_left == 0 and board.phase is not Phase.CALL else None


class SpyLooks(Looks[Table]):
    holder_looks_first = False

    def heading(self, table: Table, seat: int) -> str:
        if seat not in table.board.waiting or is_open_move(table, self.company.options):
            return "{name} has a look"
        return "{name} votes next" if table.board.phase is Phase.VOTE else "{name} has the turn"

    def keeps_look(self, view: View[Table], events: Sequence[Event]) -> bool:
        """Keep the look open to show the card that a trade brought, or a switch's new position."""
        return any(isinstance(one, ev.Traded | ev.SwapSet | ev.DeskSet | ev.Requested | ev.HasIt) for one in events)

    def must_see(self, view: View[Table], unseen: Sequence[Event]) -> bool:
        """Everyone needs to see their role. Whoever moves first sees it on that turn."""
        board = view.table.board
        if board.phase is Phase.TRADE and view.seat in board.waiting:
            return False
        traded = self.company.options["look_when_traded"] == "on"
        return any(
            isinstance(one, ev.Briefed) or (traded and isinstance(one, ev.Traded) and one.other == view.seat)
            for one in unseen
        )
