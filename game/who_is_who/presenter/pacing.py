"""How Who is Who? is paced, and how it shares one screen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from game.debate import remarks
from game.debate.floor import PASS, Said
from game.engine.contract import Action, Bot, Event, View
from game.referee.hot_seat import Looks
from game.referee.pacing import Moment, Pacing
from game.who_is_who.bots.hands import spare_card, true_claim
from game.who_is_who.bots.mobster import Mobster
from game.who_is_who.presenter.drafts import Draft
from game.who_is_who.rules import actions as act
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.record import record_of
from game.who_is_who.rules.state import Phase, Table
from game.who_is_who.rules.suspicion import is_blamed


def blamed(view: View[Table], people: Sequence[int]) -> list[int]:
    """The people whose asked card a Report leaves out, and who have not protested."""
    runs = record_of(view.events).runs
    return [seat for seat in people if seat not in view.table.board.protested and runs and is_blamed(runs[-1], seat)]


def is_between_jobs(view: View[Table], people: Sequence[int]) -> bool:
    """Among several people, the table stays open after a job for them to report and argue."""
    if view.table.board.phase is not Phase.LEAD or len(people) < 2:
        return False
    last_turn = next((one for one in reversed(view.events) if isinstance(one, ev.Sent | ev.JobDropped)), None)
    return isinstance(last_turn, ev.Sent)


class HeistPacing(Pacing[Table]):
    def bot_pause(self, view: View[Table]) -> float:
        """Results and words get time to be read, and longer where a person may want to protest."""
        match view.table.board.phase:
            case Phase.TALK:
                return 8 if blamed(view, self.company.people) else 2.5
            case Phase.DEBATE | Phase.CREW if isinstance(view.events[-1], Said):
                return remarks.SECONDS_A_REMARK
            case Phase.AFTER | Phase.PLAY:
                return 1.5
            case Phase.LEAD:
                latest = takewhile(lambda one: not isinstance(one, ev.Sent | ev.JobDropped), reversed(view.events))
                return super().bot_pause(view) + 1.2 * sum(isinstance(one, ev.Judged | ev.Protested) for one in latest)
        return super().bot_pause(view)

    def is_step(self, view: View[Table], action: Action) -> bool:
        return isinstance(action, act.Pick | act.Ask) or action == PASS

    def in_character(self, bot: Bot, seat: int) -> Bot:
        return replace(bot, portrait=self.company.portraits[seat]) if isinstance(bot, Mobster) else bot

    def is_news(self, event: Event) -> bool:
        return not isinstance(event, ev.Laid)

    def waits_for_people(self, view: View[Table], drafts: Mapping[int | None, Draft]) -> bool:
        """Wait while someone is changing their Claim, and between jobs."""
        turn = view.table.board.turn
        has_talked = any(draft.has_talked and draft.moment[0] == turn for draft in drafts.values())
        talking = not has_talked and is_between_jobs(view, self.company.people)
        return talking or any(draft.changing_claim for draft in drafts.values())

    def move_for(self, view: View[Table], moment: Moment) -> Action | None:
        """Skip a person's optional talk. With quick hands, also discard and claim for those who saw no pile."""
        board, mine = view.table.board, view.table.mine
        if board.phase is Phase.DEBATE and board.floor:
            return remarks.automatic(board.floor)
        if board.phase is Phase.TALK:
            return act.Hush()
        if board.phase is Phase.CREW and len(board.seats) == 3 and not board.talk and mine:  # Nothing to choose.
            return act.Send() if mine.draft else act.Pick(tuple(board.seats))
        if board.phase is Phase.AFTER and mine and not mine.pile and self.company.options["quick_hands"] == "on":
            return act.Discard(spare_card(mine.hand)) if mine.owes[0] == "discard" else act.Claim(true_claim(mine.hand))
        return None


class HeistLooks(Looks[Table]):
    def is_for_all_eyes(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, ev.Resolved | ev.TurnBegan) for event in events)

    def order(self, table: Table, waiting: Sequence[int]) -> Sequence[int]:
        """The next leader looks last, and so keeps the screen. For that, someone else plays the last card."""
        board = table.board
        next_leader = (board.leader + (board.phase is not Phase.CLAIM)) % len(board.seats)
        return sorted(waiting, key=lambda seat: (seat == next_leader) != (board.phase is Phase.PLAY))

    def must_see(self, view: View[Table], unseen: Sequence[Event]) -> bool:
        """Everyone needs to see their role, and a leader who stayed home needs to see the pile."""
        board, mine = view.table.board, view.table.mine
        will_look = view.seat in board.waiting or bool(mine and mine.owes) or board.phase is Phase.SWAP
        return not will_look and any(isinstance(event, ev.Dealt | ev.PileSeen) for event in unseen)
