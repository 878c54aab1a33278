"""Who is Who? on the card table."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from game.engine.contract import Event, View
from game.storage.host import Host
from game.ui.card_table.belief_chart import beliefs_page
from game.ui.card_table.debrief import Debrief
from game.ui.card_table.furniture import LOG
from game.ui.card_table.ledger import Ledger
from game.ui.card_table.scene import CardTableScene, Items
from game.ui.cues import Cue
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area, Point
from game.ui.pieces import Key, Piece
from game.ui.render.colours import INK, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.stage import Stage
from game.ui.widgets.basic import label
from game.ui.widgets.clutter import clutter
from game.who_is_who.bots.case import beliefs_of
from game.who_is_who.bots.mobster import Mobster
from game.who_is_who.presenter.awards import feats
from game.who_is_who.presenter.heist_presenter import HeistPresenter
from game.who_is_who.presenter.pacing import HeistLooks
from game.who_is_who.rules.state import Phase, Table
from game.who_is_who.rules.whole_state import State
from game.who_is_who.scene.animations import story
from game.who_is_who.scene.board import board
from game.who_is_who.scene.case_board import case_area, case_board, job_pages
from game.who_is_who.scene.debrief_pages import pages
from game.who_is_who.scene.face_up import face_up
from game.who_is_who.scene.gang import gang
from game.who_is_who.scene.glossary import GLOSSARY
from game.who_is_who.scene.hand import hand
from game.who_is_who.scene.places import CLUTTER
from game.who_is_who.scene.prompt_panel import prompt_pieces
from game.who_is_who.scene.props import HeistProps, places_of
from game.who_is_who.scene.statement_form import statement_form
from game.who_is_who.scene.style import BOARD, THEME, YELLOW


class HeistScene(CardTableScene[HeistPresenter]):
    theme = THEME
    glossary = GLOSSARY
    looks = HeistLooks
    feats = staticmethod(feats)
    notices = BOARD.part(490, 410, BOARD.width - 500, 0)

    def __init__(self, stage: Stage, host: Host) -> None:
        super().__init__(stage, host, HeistPresenter, Mobster)

    def table_pieces(self, props: HeistProps) -> Iterator[Piece]:
        table, mine = props.presenter.board, self.view.table.mine
        yield label(
            "title", "WHO IS WHO?", Area(24, 14, 290, 56), Type(44, YELLOW, Face.SLANTED, "left", outline=INK, shadow=3)
        )
        job = table.successes + table.failures + (table.phase not in (Phase.AFTER, Phase.TALK, Phase.OVER))
        yield label(
            "turn", f"Job {job} · Turn {table.turn}", Area(28, 72, 270, 30), Type(22, PARCHMENT, align="left", shadow=1)
        )
        statement = props.presenter.draft.statement
        yield from statement_form(props, statement) if statement else board(props)
        yield from clutter("clutter", CLUTTER.get(len(table.seats), ()))
        yield from gang(props)
        if self._shows_case_board:
            yield from case_board(props, self._open_jobs)
        if mine and self.view.seat is not None:
            yield from hand(props, self.view.seat, mine)

    @property
    def _shows_case_board(self) -> bool:
        """Someone who comes back to the screen to move needs its room for the recap. A Peek shows it."""
        return self.presenter.board.talk and not (self.screen.looking and self.presenter.mover is not None)

    def seat_at(self, seat: int) -> Point:
        return places_of(self.props)[seat].at

    def is_tense(self) -> bool:
        return self.presenter.board.phase is Phase.PLAY

    def areas_to_read(self) -> Iterable[Area]:
        return [BOARD] * bool(self.presenter.draft.statement) + [case_area(len(self.names))] * self._shows_case_board

    def log_area(self) -> Area:
        taken = (case_area(len(self.names)).height + 8) * self._shows_case_board
        return LOG.part(0, taken, LOG.width, LOG.height - taken)

    def prompt_pieces(self, props: HeistProps) -> Iterable[Piece]:
        return prompt_pieces(props)

    def cues_for(self, before: View[Table], events: Sequence[Event]) -> Iterable[Cue]:
        return story(before.table, events, places_of(self.props))

    def face_up(self, state: State) -> Iterable[Piece]:
        return face_up(self.props, state)

    def debrief(self, everything: View[Any]) -> Scene:
        events = everything.events
        summary, *jobs = pages(events, self.names, self.view.seat)
        beliefs = beliefs_page(self, events, beliefs_of, self.presenter.known_snitches, ("Snitches", "Job"))
        return Debrief(self, [summary, *[beliefs] * self.presenter.board.debate, *jobs])

    def _open_jobs(self) -> None:
        jobs = job_pages(self.presenter.record.runs, self.names)
        self.stage.post(Open(Ledger(self.stage, self.players, jobs, THEME, page=-1)))

    def pointed_at(self, key: Key | None) -> None:
        self.refresh()

    def talk_menu(self, seat: int) -> Items:
        """Accusing and vouching each open a menu of names."""
        items: dict[str, Callable[[], object]] = {}
        for verb, text, title in (
            ("accuse", "“… is a Snitch!”", "Who is a Snitch?"),
            ("vouch", "“… is clean.”", "Who is clean?"),
        ):
            ids = {name: f"talk/{seat}/{verb}/{other}" for other, name in enumerate(self.names)}
            if whom := {name: partial(self.choose, id) for name, id in ids.items() if id in self.choices}:
                items[text] = partial(self.open_menu, title, whom)
        plain = (choice for choice in self.choices.under(f"talk/{seat}") if choice.id.count("/") == 2)
        return items | {choice.label: partial(self.choose, choice.id) for choice in plain}
