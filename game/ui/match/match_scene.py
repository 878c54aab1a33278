"""The scene of a match. It shows one seat's view, plays actions through the host, and paces the bots."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic

from msgspec.structs import replace

from game.engine.contract import Action, Bot, Event, TableT, View
from game.engine.errors import IllegalAction
from game.engine.event_log import shown_to
from game.engine.seating import Sitting, bot_seed
from game.engine.worker import Job
from game.storage.host import Host
from game.ui.commands import Command
from game.ui.cues import Cue
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area
from game.ui.input.bindings import with_key
from game.ui.pieces import Choosable, Layer, Piece, Tip
from game.ui.render.colours import WHITE
from game.ui.render.fonts import Face, Type
from game.ui.render.names import altered_names
from game.ui.requests import OpenRules, Pause, Rematch, ShellRequest, ToShelf, Watch
from game.ui.stage import Stage
from game.ui.widgets.basic import Label, Theme, chip, knob

_PROSE = "prompt text", "guide text"
_REPAIR_EVERY = 2  # Seconds between checks that the save is still there.


class MatchScene(Scene, Generic[TableT]):
    """A game's scene reads `view`. The host, and with it the state, stays private to table/."""

    theme: Theme
    names: list[str]
    directors_corner: Area  # Where a replay's controls lie.
    NOTHING_TO_UNDO = "Nothing to undo: what has been seen stays seen."

    def __init__(self, stage: Stage, host: Host, new_bot: Callable[[str, int], Bot]) -> None:
        super().__init__(stage)
        self.game = self.music = host.match.setup.game
        self.options = host.match.setup.options
        self._host, self._new_bot = host, new_bot
        self._viewer = host.watched_from if host.replayed else self._first_viewer()
        self._thinking: dict[int, Job[Action]] = {}
        self._still_since = stage.now
        self._complaint, self._saved_at, self._repair_due = "", host.path, stage.now + _REPAIR_EVERY
        self.view: View[TableT] = host.match.view(self._viewer)
        self._check_save()
        if len(self.sitting.people) < len(self.sitting.seats) and not host.replayed:
            stage.worker.start(int)  # Spawning it would cost a frame in mid-match.

    def cues_for(self, before: View[TableT], events: Sequence[Event]) -> Iterable[Cue]:
        """The story of the events that the viewer saw. `view` is already the table after them."""
        raise NotImplementedError

    def log_lines(self, events: Sequence[Event]) -> list[str]:
        raise NotImplementedError

    def face_up(self, state: Any) -> Iterable[Piece]:
        """Every hidden card, for a replay."""
        raise NotImplementedError

    def viewed(self) -> None:
        """`view` has changed."""

    def bot_pause(self) -> float:
        """Seconds from one thing that all can see to a bot's next. It must not depend on a secret."""
        return 0.35

    def is_step(self, action: Action) -> bool:
        """Whether an action is an unseen part of a choice. Bots never pause for one, or the count would show."""
        return False

    @property
    def sitting(self) -> Sitting:
        return self._host.sitting

    @property
    def practice(self) -> bool:
        return self._host.practice

    @property
    def replayed(self) -> bool:
        return self._host.replayed

    @property
    def is_saved(self) -> bool:
        return self.replayed or not self.practice

    @property
    def over(self) -> bool:
        return self._host.match.outcome is not None

    @property
    def save_path(self) -> Path:
        return self._host.path

    @property
    def save_name(self) -> str:
        return self._host.path.stem

    @property
    def seed(self) -> int | None:
        """It would foretell every shuffle, so it is known only at the end."""
        return self._host.match.setup.seed if self.over else None

    @property
    def my_turn(self) -> bool:
        return self._viewer in self._host.match.waiting and not self.replayed

    @property
    def rested(self) -> bool:
        """Whether a bot's pause has gone by since the last thing that all could see."""
        return self.stage.now >= self._still_since + self.bot_pause() * 100 / self.stage.settings.bot_pace

    @property
    def why_not_undo(self) -> str | None:
        return None if self.my_turn and self._host.match.undos else self.NOTHING_TO_UNDO

    def play(self, action: Action, seat: int | None = None) -> bool:
        """Says whether the action was allowed. If not, the player has been told why."""
        seat, open_view = self._viewer if seat is None else seat, self._host.match.view(None)
        try:
            if seat is None:
                raise IllegalAction("The bots are playing this match.")
            events = self._host.play(action, seat)
        except IllegalAction as refusal:
            self.refuse(str(refusal))
            return False
        self._played(seat, open_view, events)
        before = self.view
        self._look()
        if seen := shown_to(self._viewer, events):
            self.tell(self.cues_for(before, seen))
        return True

    def undo(self) -> None:
        self._host.undo()
        self._look()

    def pause(self) -> None:
        self.stage.post(Pause(self.game, saved=self.is_saved))

    def ways_on(self) -> dict[str, Choosable]:
        """The buttons at the end of a match."""
        requests: dict[str, ShellRequest] = {"To the shelf": ToShelf()}
        if self.is_saved:
            requests["Replay"] = Watch(self._host.path)
            requests["Rematch"] = Rematch(self.game, self.sitting.afresh(), self.rematch_options())
        else:
            requests["Set up a game"] = ToShelf(self.game)
        return {text: Choosable(partial(self.stage.post, request), tab=2) for text, request in requests.items()}

    def rematch_options(self) -> Mapping[str, str]:
        return self.options

    def keep(self) -> None:
        """A guided game goes on as a saved match."""
        self._host.keep()
        self._check_save()

    def explained(self, piece: Piece) -> Piece:
        """A panel's text explains the terms that it uses."""
        if piece.key in _PROSE and self.glossary and isinstance(piece.art, Label):
            return replace(piece, tip=self.glossary.tip_on(piece.art.text))
        return piece

    def corner(self) -> Iterator[Piece]:
        """The two round buttons at the top right of every game."""
        rules = Choosable(partial(self.stage.post, OpenRules(self.game)), shortcut=Command.RULES, steady=True, tab=9)
        yield knob(
            "rules", "help", (1810, 40), rules, Tip(with_key("How to play", Command.RULES), "The rules and every card.")
        )
        menu = Tip(with_key("Menu", Command.BACK), "Settings, and the way to the shelf.")
        yield knob("menu", "menu", (1870, 40), Choosable(self.pause, steady=True, tab=9), menu)
        if trouble := self._host.trouble:
            sign = chip("NOT SAVED", Type(22, WHITE, Face.BLACK), "#c8321e", WHITE)
            tip = Tip("This match is not saved", f"{trouble}\nLamplight keeps trying, so you can play on.")
            yield Piece("not saved", sign, (960, 20), Layer.EFFECTS, lift=4, tip=tip)

    def watch(self, top: Scene) -> None:
        if self.stage.now >= self._repair_due:
            self._repair_due = self.stage.now + _REPAIR_EVERY
            self._host.repair_save()
            self._check_save()

    def why_unsaved(self) -> str | None:
        self._host.repair_save(thoroughly=True)
        self._check_save()
        return self._complaint or None

    def command(self, command: Command) -> None:
        if command is Command.BACK:
            self.pause()
        elif command in (Command.CLICK, Command.CHOOSE):
            self._still_since = -math.inf  # No need to wait for the bots.

    def update(self) -> None:
        """Bots that are waited for together also move together."""
        if not self._thinking:
            self._thinking = {seat: self._think(seat) for seat in self._bots_to_move()}
        if not all(job.done for job in self._thinking.values()):
            return
        answers = {seat: job.answer() for seat, job in self._thinking.items()}
        if self.rested or any(map(self.is_step, answers.values())):
            for seat, action in answers.items():
                self.play(action, seat)

    def run(self, seconds: float) -> None:
        if self.telling:
            self._still_since = self.stage.now
        super().run(seconds)

    def open(self) -> None:
        super().open()
        if (altered := altered_names(self.sitting, self.names)) and not self.replayed:
            self.say("\n".join(altered), seconds=6)

    def leave(self) -> None:
        self._host.close()

    def _first_viewer(self) -> int | None:
        return next(iter(self.sitting.people), None)

    def _played(self, seat: int, open_view: View[TableT], events: Sequence[Event]) -> None:
        """An action has been played, and is about to be shown. `open_view` is an onlooker's from before it."""
        if shown_to(None, events):
            self._still_since = self.stage.now

    def _think(self, seat: int) -> Job[Action]:
        bot = self._new_bot(self.sitting.seats[seat].player, bot_seed(self._host.match.setup.seed, seat))
        return self.stage.worker.start(partial(bot.choose, *self._for_bot(seat)))

    def _bots_to_move(self) -> Sequence[int]:
        return [seat for seat in self._host.match.waiting if self.sitting.seats[seat].is_bot]

    def _for_bot(self, seat: int) -> tuple[View[TableT], Sequence[Action]]:
        match = self._host.match
        return match.view(seat), match.rules.moves(match.state, seat)

    def _look(self) -> None:
        self._thinking = {}  # An answer to an outdated view is dropped.
        self.view = self._host.match.view(self._viewer)
        self._check_save()
        self.viewed()
        self.refresh()

    def _check_save(self) -> None:
        complaint = str(self._host.trouble or "")
        if complaint and not self._complaint:
            self.say(f"This match is not being saved, but you can play on. {complaint}")
        elif self._host.path.name != self._saved_at.name:
            self.say("This match’s save was locked, or changed by another window. It goes on in a copy of its own.", 6)
        elif self._complaint and not complaint:
            self.say("This match is saved again.")
        if bool(complaint) != bool(self._complaint):
            self.refresh()
        self._complaint, self._saved_at = complaint, self._host.path
