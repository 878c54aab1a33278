"""Dossier on the card table."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from game.debate.floor import Said
from game.debate.marks import Marks
from game.dossier.bots.spy import Spy, beliefs_of
from game.dossier.presenter.awards import feats
from game.dossier.presenter.pacing import SpyLooks
from game.dossier.presenter.spy_presenter import SpyPresenter
from game.dossier.rules.cards import ENEMIES, SEATS
from game.dossier.rules.events import Eliminated, TurnsEnded
from game.dossier.rules.state import Phase, State, Table
from game.dossier.scene.animations import story
from game.dossier.scene.case_board import case_board, round_pages
from game.dossier.scene.debrief_pages import pages
from game.dossier.scene.face_up import face_up
from game.dossier.scene.felt import felt
from game.dossier.scene.glossary import GLOSSARY
from game.dossier.scene.prompt_panel import prompt_pieces
from game.dossier.scene.props import SpyProps, choice_at, places_of
from game.dossier.scene.secrets import secrets
from game.dossier.scene.spies import spies
from game.dossier.scene.style import CASE_BOARD, CENTRE, ICE, PRIVATE, THEME
from game.engine.contract import Event, View
from game.referee.presenter import read_notes
from game.storage.host import Host
from game.ui.card_table.belief_chart import beliefs_page
from game.ui.card_table.debrief import Debrief
from game.ui.card_table.ledger import Ledger
from game.ui.card_table.scene import CardTableScene
from game.ui.cues import Cue
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area, Point
from game.ui.pieces import Key, Piece
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.stage import Stage
from game.ui.widgets.basic import label


class SpyScene(CardTableScene[SpyPresenter]):
    theme = THEME
    glossary = GLOSSARY
    private = PRIVATE
    looks = SpyLooks
    feats = staticmethod(feats)
    middle = CENTRE
    notices = Area(866, 470, 300, 0)

    def __init__(self, stage: Stage, host: Host) -> None:
        super().__init__(stage, host, SpyPresenter, Spy)

    def table_pieces(self, props: SpyProps) -> Iterator[Piece]:
        board, mine = props.presenter.board, self.view.table.mine
        yield label("title", "DOSSIER", Area(22, 18, 260, 62), Type(52, CREAM, Face.TITLE, "left", shadow=4))
        yield label(
            "round", f"Round {board.round}", Area(290, 30, 204, 48), Type(34, ICE, Face.HEADING, "right", shadow=3)
        )
        yield from felt(props, self.referee.seconds_left, self.clock_choice, self.referee.clock_is_paused)
        yield from spies(props, self.speak)
        yield from case_board(props, self._open_rounds)
        if mine and self.view.seat is not None:
            yield from secrets(props, self.view.seat, mine)

    def seat_at(self, seat: int) -> Point:
        return places_of(self.props)[seat].at

    def is_tense(self) -> bool:
        return self.presenter.board.phase in (Phase.VOTE, Phase.TIE, Phase.VERDICT)

    def areas_to_read(self) -> Iterable[Area]:
        return [CASE_BOARD]

    def prompt_pieces(self, props: SpyProps) -> Iterable[Piece]:
        return prompt_pieces(props)

    def cues_for(self, before: View[Table], events: Sequence[Event]) -> Iterable[Cue]:
        return story(self.props, events, self.entities.pieces)

    def face_up(self, state: State) -> Iterable[Piece]:
        return face_up(self.props, state)

    def debrief(self, everything: View[Any]) -> Scene:
        events, ended = everything.events, self.presenter.ended
        guesses = {seat: read_notes(notes, Marks).guesses for seat, notes in self.sitting.notebooks.items()}
        summary, *rounds = pages(events, self.names, self.view.seat, guesses)
        enemies = [seat for seat, role in enumerate(ended.roles if ended else ()) if role in ENEMIES]
        out = {one.seat: place for place, one in enumerate(events[:-2]) if isinstance(one, Eliminated)}
        beliefs = beliefs_page(self, events, beliefs_of, enemies, ("Enemies", "Round"), [TurnsEnded], out)
        return Debrief(self, [summary, *[beliefs] * any(isinstance(one, Said) for one in events), *rounds])

    def pointed_at(self, key: Key | None) -> None:
        self.refresh()

    def home(self) -> Key | None:
        props = self.props
        return (
            ("seat", props.presenter.mover)
            if "say-nothing" in props.choices or any(choice_at(props, seat) for seat in range(SEATS))
            else None
        )

    def may_talk(self, seat: int) -> bool:
        return self.presenter.may_talk_soon(seat) or super().may_talk(seat)

    def _open_rounds(self) -> None:
        rounds = round_pages(self.presenter.rounds, self.names)
        self.stage.post(Open(Ledger(self.stage, self.players, rounds, THEME, page=-1)))
