"""The scene of a match. It draws the prompt that its screen holds, and sends the player's choices to the referee."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from msgspec.structs import replace

from game.engine.contract import Bot, Event, View
from game.engine.errors import Refusal
from game.engine.event_log import shown_to
from game.engine.seating import Sitting
from game.engine.wording import listed
from game.referee.presenter import AnyPresenter
from game.referee.prompt import Prompt
from game.referee.referee import Referee
from game.referee.screen import Screen
from game.storage import evening
from game.storage.evening import Feat
from game.storage.host import Host
from game.ui.commands import Command, Input
from game.ui.cues import Cue
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area
from game.ui.input.bindings import key_name, with_key
from game.ui.match.choices import Choices
from game.ui.match.narrator import Narrator
from game.ui.pieces import Choosable, Layer, Piece, Tip
from game.ui.render.colours import WHITE
from game.ui.render.fonts import Face, Type
from game.ui.render.names import altered_names, shown_names
from game.ui.requests import OpenRules, OpenScoreboard, OpenSeats, Pause, Rematch, ShellRequest, ToShelf, Watch
from game.ui.speech.hearing import Hearing
from game.ui.speech.labels import sentences
from game.ui.speech.reader import LOG, Reader
from game.ui.stage import Stage
from game.ui.widgets.basic import Button, Label, Theme, chip, knob

PresenterT = TypeVar("PresenterT", bound=AnyPresenter)

_PROSE = "prompt text", "guide text"
_MOST_NEWS = 12  # Lines at once, as when a match is resumed. The log has the rest.
_REPAIR_EVERY = 2  # Seconds between checks that the save is still there.


class MatchScene(Scene, Generic[PresenterT]):
    """A game's scene places and animates what `presenter` holds. It decides nothing, and never sees the state."""

    theme: Theme
    captions_at_top = False

    def __init__(
        self, stage: Stage, host: Host, presenter: type[PresenterT], new_bot: Callable[[str, int], Bot]
    ) -> None:
        super().__init__(stage)
        self.game = self.music = host.match.setup.game
        self.options = host.match.setup.options
        self.names = shown_names(host.sitting, presenter.stand_ins(host.match.view(None).table))
        self.referee = Referee(host, presenter, new_bot, stage.worker, self.names)
        self.screen = self.new_screen()
        self._host = host
        self.narrator = Narrator(stage, self.refresh)
        self._scored = self.over
        self._phones_seen = -1
        self._hearing, self._asked = Hearing(), list[str]()
        self._complaint, self._saved_at, self._repair_due = "", host.path, stage.now + _REPAIR_EVERY
        self._check_save()

    # What a game defines.

    @property
    def directors_corner(self) -> Area:
        """Where a replay's controls lie."""
        raise NotImplementedError

    def new_screen(self) -> Screen:
        return Screen(self.referee, self)

    def cues_for(self, before: View[Any], events: Sequence[Event]) -> Iterable[Cue]:
        """The animation of events that the viewer saw. `view` is already the table after them."""
        raise NotImplementedError

    def face_up(self, state: Any) -> Iterable[Piece]:
        """Every hidden card, for a replay."""
        raise NotImplementedError

    @staticmethod
    def feats(events: Sequence[Event], names: Sequence[str]) -> Iterable[Feat]:
        """What the whole log of a finished match offers to the evening's awards."""
        return ()

    def turn_call(self) -> tuple[str, str]:
        """The narrator's line for whoever's turn it is, and their name."""
        seat = self.presenter.turn
        if seat is None or seat not in self.sitting.people or self.referee.waits_for_people:
            return "", ""
        return self.line_for(seat), self.names[seat]

    def line_for(self, seat: int) -> str:
        return f"turn-{self.referee.company.portraits[seat] + 1}"

    # What a game reads.

    @property
    def in_company(self) -> bool:
        return len(self.sitting.people) > 1 and not self.practice

    @property
    def narrated(self) -> bool:
        return self.in_company and self.stage.settings.narrator

    @property
    def view(self) -> View[Any]:
        return self.screen.view

    @property
    def presenter(self) -> PresenterT:
        return cast(PresenterT, self.screen.desk.presenter)

    @property
    def choices(self) -> Choices:
        return Choices(self.screen.desk.offers, self.choose)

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
        """The match's seed, once it is over. Before that it would foretell every shuffle."""
        return self._host.match.setup.seed if self.over else None

    def choose(self, id: str) -> bool:
        """Returns whether it was accepted. If not, the player has been told why."""
        accepted, message = self.screen.choose(id)
        if message:
            self.say(message) if accepted else self.refuse(message)
        return accepted

    def log_lines(self, events: Sequence[Event]) -> list[str]:
        return [line.text for line in self.presenter.log_of(events)]

    # What the screen calls.

    def prompt_changed(self) -> None:
        self._check_save()
        if (outcome := self._host.match.outcome) and not self._scored and self.in_company:
            self._scored, feats = True, list(self.feats(self._host.match.full_view().events, self.names))
            evening.add(self.save_name, self.game, self.sitting, self.names, outcome, feats)
        self.refresh()

    def animate(self, before: View[Any], events: Sequence[Event]) -> None:
        self.tell(self.cues_for(before, events))
        for line in filter(None, map(self.presenter.announcement, shown_to(None, events) if self.narrated else ())):
            self.narrator.announce(line)

    # By ear.

    def instruction(self) -> Sequence[str]:
        return self.screen.desk.instruction

    def is_read_out(self, piece: Piece) -> bool:
        return piece.key in ("coach", "not saved", "no signal")

    def news(self) -> Sequence[str]:
        lines = self._hearing.unheard(self.view.seat, [line.text for line in self.presenter.log])
        self._asked = self._asked[1:] if lines else self._asked  # After any event, whose move it is bears repeating.
        return lines[-_MOST_NEWS:]

    def asks(self) -> Sequence[str]:
        log = {line.text for line in self.presenter.log}
        main = self.focus.chosen_by(Command.CHOOSE) if not self.focus.by_keys else None
        is_ours = (
            self.presenter.mover is not None
            or self.over
            or any(one.choice and one.choice.main for one in self.focus.pieces)
        )
        asked = [line for part in self.instruction() for line in part.splitlines() if is_ours and line not in log]
        if main and isinstance(main.art, Button):
            asked.append(f"{key_name(Command.CHOOSE)}: {main.art.text}")
        before, self._asked = self._asked, asked
        return [line for line in asked if line not in before]

    def standing(self) -> Iterator[str]:
        prompt = self._prompt_now()
        yield from self.instruction()
        yield from [f"{prompt.seconds_left} seconds left"] * (prompt.seconds_left is not None)
        yield from (sentences([card.title, card.text]) for card in prompt.cards if not card.page)

    def handle(self, given: Input, doubled: bool = False) -> None:
        by_ear = given.command is Command.READ or (given.command is Command.LOG and self.stage.voice.on)
        if by_ear and not self.director:  # A coach allows one move at a time, and a replay none.
            page = LOG if given.command is Command.LOG else ""
            self.stage.post(Open(Reader(self.stage, self._prompt_now, self._choose_by_ear, page)))
        else:
            super().handle(given, doubled)

    def _prompt_now(self) -> Prompt:
        self.referee.take_results()
        return self.referee.prompt(self.screen.viewpoint)

    def _choose_by_ear(self, id: str) -> bool:
        before = self._host.match.state
        self.choose(id)
        return bool(self.stage.requests) or before is not self._host.match.state

    # The rest.

    def pause(self) -> None:
        self.open_pause_menu({})

    def open_pause_menu(self, extras: Mapping[str, Callable[[], object]]) -> None:
        seats = {} if self.over or self.practice else {"Seats and phones": partial(self.stage.post, OpenSeats())}
        self.stage.post(Pause(self.game, {**seats, **extras}, saved=self.is_saved))

    def reseat(self, seat: int, player: str) -> None:
        self.screen.reseat(seat, player)
        self._serve_phones()

    def ways_on(self) -> dict[str, Choosable]:
        """The buttons at the end of a match."""
        requests: dict[str, ShellRequest] = {"To the shelf": ToShelf()}
        if self.is_saved:
            requests["Replay"] = Watch(self._host.path)
            requests |= {"Scoreboard": OpenScoreboard()} if self.in_company else {}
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
        """Give a panel's text a tooltip that explains the game's terms in it."""
        if piece.key in _PROSE and self.glossary and isinstance(piece.art, Label):
            return replace(piece, tip=self.glossary.tip_on(piece.art.text))
        return piece

    def corner(self, right: float = 1900) -> Iterator[Piece]:
        """The two round buttons at the top right of every game."""
        rules = Choosable(partial(self.stage.post, OpenRules(self.game)), shortcut=Command.RULES, steady=True, tab=9)
        yield knob(
            "rules",
            "help",
            (right - 90, 38),
            rules,
            Tip(with_key("How to play", Command.RULES), "The rules and every card."),
        )
        menu = Tip(with_key("Menu", Command.BACK), "Settings, and the way to the shelf.")
        yield knob("menu", "menu", (right - 30, 38), Choosable(self.pause, steady=True, tab=9), menu)
        if trouble := self._host.trouble:
            sign = chip("NOT SAVED", Type(22, WHITE, Face.BLACK), "#c8321e", WHITE)
            tip = Tip("This match is not saved", f"{trouble}\nLamplight keeps trying, so you can play on.")
            yield Piece("not saved", sign, (960, 20), Layer.EFFECTS, lift=4, tip=tip)
        elif absent := self._absent_phones():
            sign = chip(f"No signal from {listed(absent)}", Type(22, WHITE, Face.BOLD), "#8a4a10", WHITE)
            yield Piece("no signal", sign, (960, 20), Layer.TIPS, lift=4)
        yield from self.narrator.pieces(self.captions_at_top)

    def watch(self, top: Scene) -> None:
        self.referee.time.resume("menu") if top is self else self.referee.time.stop("menu")
        self._asked = self._asked if top is self else []  # It is said again when the table is back.
        self.referee.time.lengthen_clocks(self.stage.settings.clocks / 100)
        self.referee.time.bot_pace = self.stage.settings.bot_pace / 100
        if self.narrated:
            self.narrator.watch_clock(self.referee.seconds_left)
            self.narrator.call(*self.turn_call())
        self.narrator.update(self.narrated and not (self.telling and top is self) and not self.stage.private_look)
        if (phones := self.stage.phones) and phones.changes != self._phones_seen:
            self._phones_seen = phones.changes
            self.refresh()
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
            self.choose("back") if "back" in self.choices else self.pause()
        elif command in (Command.CLICK, Command.CHOOSE):
            self.referee.time.hurry()

    def update(self) -> None:
        self.screen.tick(self.stage.now)

    def run(self, seconds: float) -> None:
        if self.telling:
            self.referee.time.restart_pause(self.stage.now)
        super().run(seconds)

    def open(self) -> None:
        super().open()
        if (altered := altered_names(self.sitting, self.names)) and not self.replayed:
            self.say("\n".join(altered), seconds=6)
        if not self.practice:
            self._serve_phones()
            if self.sitting.phones and len(self.stage.with_phones().seated) < len(self.sitting.phones):
                self.stage.post(OpenSeats())

    def leave(self) -> None:
        if self.stage.phones and not self.practice:
            self.stage.phones.gather(None)
        self._host.close()

    def _serve_phones(self) -> None:
        """The socket is open for just as long as there is a phone seat."""
        if self.sitting.phones:
            phones = self.stage.with_phones()
            phones.play(self.referee)
            try:
                phones.open()
            except Refusal as refusal:
                self.refuse(f"{refusal}\nThe menu can give those seats to the screen or to bots.", seconds=20)
        elif self.stage.phones:
            self.stage.phones.close()

    def _absent_phones(self) -> list[str]:
        if not (phones := self.stage.phones) or self.practice or self.over:
            return []
        online = [seat for seat, guest in phones.seated.items() if phones.is_online(guest)]
        return [self.names[seat] for seat in self.sitting.phones if seat not in online]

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
