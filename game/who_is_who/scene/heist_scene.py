"""Who is Who? on the card table."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import Any

from game.engine.contract import Action, Event, View
from game.storage.host import Host
from game.ui.card_table.debrief import Debrief
from game.ui.card_table.scene import CardTableScene, Items
from game.ui.commands import Command
from game.ui.cues import Cue
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area
from game.ui.pieces import Key, Piece
from game.ui.render.colours import INK, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.stage import Stage
from game.ui.widgets.basic import label
from game.who_is_who.bots.hands import spare_card, true_claim
from game.who_is_who.bots.mobster import Mobster
from game.who_is_who.presenter import words
from game.who_is_who.presenter.drafts import CrewDraft, Statement
from game.who_is_who.rules import actions as act
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.plans import steps_for
from game.who_is_who.rules.record import record_of
from game.who_is_who.rules.state import Phase, Plan, State, Table
from game.who_is_who.rules.suspicion import is_blamed
from game.who_is_who.scene.animations import story
from game.who_is_who.scene.board import board
from game.who_is_who.scene.debrief_pages import pages
from game.who_is_who.scene.face_up import face_up
from game.who_is_who.scene.gang import gang
from game.who_is_who.scene.glossary import GLOSSARY
from game.who_is_who.scene.hand import hand
from game.who_is_who.scene.places import ring
from game.who_is_who.scene.prompt_panel import prompts
from game.who_is_who.scene.style import BOARD, THEME, YELLOW


class HeistScene(CardTableScene[Table]):
    theme = THEME
    glossary = GLOSSARY
    notices = BOARD.part(490, 410, BOARD.width - 500, 0)

    def __init__(self, stage: Stage, host: Host) -> None:
        super().__init__(stage, host, Mobster)
        self.places = ring(len(self.players), nearest=self.view.seat or 0)
        self.crew = CrewDraft()
        self.statement: Statement | None = None
        self._reclaiming = False  # A Claim is being changed unasked, and the table waits for it.
        self.viewed()

    # What the layout reads.

    @property
    def plan(self) -> Plan | None:
        """The plan being run, or the one that a person is drafting."""
        table = self.view.table.board
        if table.phase is Phase.CREW and self.mover is not None and self.crew.crew:
            return self.crew.plan(self.view)
        return table.plan if table.phase is Phase.PLAY else None

    @property
    def blamed(self) -> list[int]:
        """The people whose asked card a Report leaves out, and who have not protested."""
        people = (seat for seat in self.sitting.people if seat not in self.view.table.board.protested)
        return [seat for seat in people if self.record.runs and is_blamed(self.record.runs[-1], seat)]

    @property
    def known_snitches(self) -> tuple[int, ...]:
        last, mine = self.view.events[-1:], self.view.table.mine
        if last and isinstance(last[0], ev.Ended):
            return last[0].snitches
        return mine.snitches if mine else ()

    # The table.

    def viewed(self) -> None:
        table, mine, seat = self.view.table.board, self.view.table.mine, self.view.seat
        self.record = record_of(self.view.events)
        if table.phase is not Phase.CREW:
            self.crew = CrewDraft()
        if len(table.seats) == 3:  # Everyone goes.
            self.crew.crew = tuple(table.seats)
        owed = mine.owes[0] if mine and mine.owes and seat in table.waiting and not self.replayed else ""
        if mine is None or seat is None or owed not in ("report", "claim"):
            self.statement = self.statement if self._reclaiming else None
        elif self.statement is None or self.statement.is_claim != (owed == "claim"):
            alone = not self.hot_seat
            claim = Statement.claim(seat, true_claim(mine.hand) if alone else None)
            self.statement = claim if owed == "claim" else Statement.report(seat, mine.pile, filled=alone)

    def table_pieces(self) -> Iterator[Piece]:
        table, mine = self.view.table.board, self.view.table.mine
        yield label(
            "title", "WHO IS WHO?", Area(24, 14, 290, 56), Type(44, YELLOW, Face.SLANTED, "left", outline=INK, shadow=3)
        )
        job = table.successes + table.failures + (table.phase not in (Phase.AFTER, Phase.TALK, Phase.OVER))
        yield label(
            "turn", f"Job {job} · Turn {table.turn}", Area(28, 72, 270, 30), Type(22, PARCHMENT, align="left", shadow=1)
        )
        yield from board(self)
        yield from gang(self)
        if mine and self.view.seat is not None:
            yield from hand(self, self.view.seat, mine)

    def prompt_pieces(self) -> Iterable[Piece]:
        return prompts(self)

    def log_lines(self, events: Sequence[Event]) -> list[str]:
        return words.log(events, self.names)

    def cues_for(self, before: View[Table], events: Sequence[Event]) -> Iterable[Cue]:
        return story(before.table, events, self.places)

    def face_up(self, state: State) -> Iterable[Piece]:
        return face_up(self, state)

    def debrief(self, everything: View[Any]) -> Scene:
        return Debrief(self, pages(everything.events, self.names, self.view.seat))

    def update(self) -> None:
        if not self._reclaiming:
            super().update()

    def pointed_at(self, key: Key | None) -> None:
        self.refresh()

    def command(self, command: Command) -> None:
        if command is Command.BACK and self._reclaiming:
            self.statement, self._reclaiming = None, False
            self.refresh()
        else:
            super().command(command)

    # Choices.

    def send_crew(self) -> None:
        leader = self.mover
        for step in steps_for(self.crew.plan(self.view)):
            self.play(step, leader)

    def say_statement(self) -> None:
        assert self.statement
        statement, self.statement, self._reclaiming = self.statement, None, False
        if self.play(statement.action, statement.seat) and not statement.is_claim:
            self.say("The Report is sealed until everyone has chosen.")

    def talk_items(self, seat: int, actions: Sequence[Action]) -> Items:
        def judge(snitch: bool) -> Items:
            others = [one for one in actions if isinstance(one, act.Judge) and one.snitch == snitch]
            return {self.names[one.seat]: partial(self.play, one, seat) for one in others}

        items: dict[str, Callable[[], object]] = {}
        if judge(True):
            items["“… is a Snitch!”"] = partial(self.open_menu, "Who is a Snitch?", judge(True))
            items["“… is clean.”"] = partial(self.open_menu, "Who is clean?", judge(False))
        if act.Protest(True) in actions:
            items["“I played what I was asked!”"] = partial(self.play, act.Protest(True), seat)
            items["“I did not play what I was asked.”"] = partial(self.play, act.Protest(False), seat)
        if act.Claim(()) in actions and self.next_up is None:
            items["Change my Claim"] = partial(self._reclaim, seat)
        return items

    def _reclaim(self, seat: int) -> None:
        self.statement = Statement.claim(seat, self.view.table.board.claims[seat])
        self._reclaiming = True

    # How looks and bots are paced.

    def bot_pause(self) -> float:
        """Results and words get time to be read, and longer where a person may want to protest."""
        match self.view.table.board.phase:
            case Phase.TALK:
                return 8 if self.blamed else 2.5
            case Phase.AFTER | Phase.PLAY:
                return 1.5
            case Phase.LEAD:
                latest = takewhile(lambda one: not isinstance(one, ev.Sent | ev.JobDropped), reversed(self.view.events))
                return super().bot_pause() + 1.2 * sum(isinstance(one, ev.Judged | ev.Protested) for one in latest)
        return super().bot_pause()

    def is_step(self, action: Action) -> bool:
        return isinstance(action, act.Pick | act.Ask)

    def is_open_move(self, table: Table) -> bool:
        return table.board.phase in (Phase.SWAP, Phase.CREW)

    def is_for_all_eyes(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, ev.Resolved) for event in events)

    def look_order(self, table: Table, waiting: Sequence[int]) -> Sequence[int]:
        """The next leader looks last, and so keeps the screen. For that, someone else plays the last card."""
        now = table.board
        next_leader = (now.leader + (now.phase is not Phase.CLAIM)) % len(now.seats)
        return sorted(waiting, key=lambda seat: (seat == next_leader) != (now.phase is Phase.PLAY))

    def must_see(self, view: View[Table], unseen: Sequence[Event]) -> bool:
        """Everyone needs to see their role, and a leader who stayed home the pile."""
        table, mine = view.table.board, view.table.mine
        will_look = view.seat in table.waiting or bool(mine and mine.owes) or table.phase is Phase.SWAP
        return not will_look and any(isinstance(event, ev.Dealt | ev.PileSeen) for event in unseen)

    def move_for(self, view: View[Table]) -> Action | None:
        """Nothing waits for a person's optional talk. Quick hands sorts the hands of those who saw no pile."""
        table, mine = view.table.board, view.table.mine
        if table.phase is Phase.TALK:
            return act.Hush()
        if table.phase is Phase.CREW and len(table.seats) == 3 and not table.talk and mine:  # Nothing to choose.
            return act.Send() if mine.draft else act.Pick(tuple(table.seats))
        if table.phase is Phase.AFTER and mine and not mine.pile and self.options["quick_hands"] == "on":
            return act.Discard(spare_card(mine.hand)) if mine.owes[0] == "discard" else act.Claim(true_claim(mine.hand))
        return None
