"""The scene of a card game: the furniture round a hot seat, its menus, and the end of the match."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from game.engine.contract import STRENGTHS, Action, Bot, TableT, View
from game.engine.seating import HUMAN
from game.engine.simulate import rest_of, seat_bots
from game.engine.worker import Job
from game.referee.hot_seat import HotSeatScene
from game.storage.host import Host
from game.ui.card_table import furniture
from game.ui.card_table.seats import players_of
from game.ui.commands import Command
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece
from game.ui.requests import OpenLog, Pause
from game.ui.stage import Stage
from game.ui.widgets.basic import button
from game.ui.widgets.dialog import Answer, Dialog, Question
from game.ui.widgets.menu import Menu

T = TypeVar("T")
Items = Mapping[str, Callable[[], object]]

_NOTHING_TO_SAY = "There is nothing to say just now."


class CardTableScene(HotSeatScene[TableT]):
    directors_corner = furniture.PROMPT._replace(height=454)
    main_button, small_buttons = furniture.MAIN_BUTTON, furniture.UNDER_PROMPT
    debrief_button = "Who lied when?"

    def __init__(self, stage: Stage, host: Host, new_bot: Callable[[str, int], Bot]) -> None:
        super().__init__(stage, host, new_bot)
        self.players = players_of(self.sitting)
        self.names = [player.name for player in self.players]
        self._debriefed = self._offered_skip = False
        self._ending: Job[list[Action]] | None = None
        while host.match.undos:  # The program was ended between the steps of a choice.
            host.undo()
        self.view = host.match.view(self._viewer)

    # What a game defines.

    def table_pieces(self) -> Iterable[Piece]:
        """All but the log, the curtain and its prompt."""
        raise NotImplementedError

    def prompt_pieces(self) -> Iterable[Piece]:
        raise NotImplementedError

    def prompt(self, title: str, text: str) -> Iterable[Piece]:
        return furniture.prompt(title, text, self.theme)

    def log_area(self) -> Area | None:
        return furniture.LOG

    def debrief(self, everything: View[Any]) -> Scene:
        raise NotImplementedError

    def talk_items(self, seat: int, actions: Sequence[Action]) -> Items:
        """The talk menu, from the asides that a person has now."""
        return {}

    def may_talk(self, seat: int) -> bool:
        """Whether the Talk button is lit for a person."""
        return bool(self.talk_of(seat))

    def look_is_for(self, seat: int) -> str:
        """Words to follow its name. They may tell nothing that is secret."""
        return "is next"

    def is_out(self, table: TableT, seat: int) -> bool:
        return False

    # What a game reads.

    def notebook(self, seat: int, kind: type[T]) -> T:
        """A person's own notes. Any that a damaged save has spoiled are begun afresh."""
        try:
            return msgspec.convert(self.sitting.notebooks.get(seat, {}), kind, str_keys=True)
        except msgspec.ValidationError:
            return kind()

    def keep_notebook(self, seat: int, notebook: msgspec.Struct) -> None:
        notebooks = self.sitting.notebooks | {seat: msgspec.to_builtins(notebook, str_keys=True)}
        self._keep(notebooks=notebooks)

    def keep_clock(self, name: str, seconds: int) -> None:
        self._keep(clocks=self.sitting.clocks | {name: seconds})

    def bot_pause(self) -> float:
        return 0.7

    def open_menu(self, title: str, items: Items) -> None:
        self.stage.post(Open(Menu(self.stage, title, items, self.theme)))

    # The table.

    def layout(self) -> Iterator[Piece]:
        yield from self.table_pieces()
        if area := self.log_area():
            yield from self._logbook(area)
        if self._viewer is None and self.sitting.people and not (self.over or self.replayed):
            next_up = None if self.next_up is None else self.players[self.next_up]
            yield from furniture.curtain(self.private, next_up, again=self.next_up == self._last_holder)
        yield from map(self.explained, self._prompt())
        yield from self._small_buttons()
        yield from self.corner()

    def _prompt(self) -> Iterator[Piece]:
        if self.next_up is not None:
            name = self.players[self.next_up].name
            text = f"Once the curtain lifts, the whole screen is for {name} alone. Everyone else, look away."
            yield from self.prompt(f"{name} {self.look_is_for(self.next_up)}", text)
            yield self._main("lift", f"I am {name}", self._lift)
            return
        if self._ending:
            yield from self.prompt("Skipping ahead", "The bots are playing out the match.")
            return
        yield from self.prompt_pieces()
        if self.over:
            yield self._main("debrief", self.debrief_button, self._open_debrief)
        elif self.looking and self.mover is None and self.table_waits():
            yield self._main("hide", "Hide my cards", self._drop)

    def _main(self, key: str, text: str, act: Callable[[], object]) -> Piece:
        return button(key, text, self.main_button, Choosable(act, main=True, sound=""), self.theme, 27)

    def _small_buttons(self) -> Iterator[Piece]:
        offers = {}
        if self.options.get("talk") == "on" and self._speakers() and not self.over:
            why_not = None if any(map(self.may_talk, self._speakers())) else _NOTHING_TO_SAY
            offers["Talk"] = Choosable(self._ask_who_speaks, why_not, Command.TALK, tab=6)
        if self.hot_seat and self._viewer is None and not self.over:
            offers["Peek"] = Choosable(self._ask_to_peek, shortcut=Command.PEEK, tab=6)
        elif self.looking and self.mover is not None:
            offers["Hide"] = Choosable(self._drop, shortcut=Command.PEEK, tab=6)
        width = (self.small_buttons.width + 8) / max(1, len(offers))
        for place, (text, choice) in enumerate(offers.items()):
            yield button(
                text,
                text,
                self.small_buttons.part(place * width, 0, width - 8, self.small_buttons.height),
                choice,
                self.theme,
            )

    def _logbook(self, area: Area) -> Iterator[Piece]:
        lines = self.log_lines(self.view.events)
        new, heading = 1, "What has happened"
        if self.hot_seat and self._viewer is not None:
            new = len(lines) - len(self.log_lines(self.view.events[: self._last_look(self._viewer)]))
            heading = "Since your last look"
        open_it = Choosable(partial(self.stage.post, OpenLog(tuple(lines))), shortcut=Command.LOG, tab=8)
        return furniture.logbook(area, lines, new, heading, open_it, self.stage.text_scale)

    def update(self) -> None:
        if self.over:
            if not self._debriefed and not self.moving:
                self._open_debrief()
        elif self._ending:
            self._skip_ahead(self._ending)
        elif self._all_people_out and not self._offered_skip:
            self._offer_skip()
        else:
            super().update()

    # When only bots are left.

    @property
    def _all_people_out(self) -> bool:
        people = self.sitting.people
        return bool(people) and all(self.is_out(self.view.table, seat) for seat in people)

    def _offer_skip(self) -> None:
        self._offered_skip = True
        answers = Answer("Watch"), Answer("Skip to the end", self._play_out, main=True)
        title = "You are all out" if self.hot_seat else "You are out"
        self.stage.post(Open(Dialog(self.stage, Question(title, "The bots play on.", answers), self.theme)))

    def _play_out(self) -> None:
        match = self._host.match
        strengths = [seat.player if seat.is_bot else STRENGTHS[0] for seat in self.sitting.seats]
        self._ending = self.stage.worker.start(partial(rest_of, match, seat_bots(match, strengths, self._new_bot)))

    def _skip_ahead(self, ending: Job[list[Action]]) -> None:
        if ending.done:
            for action in ending.answer():
                self._host.play(action, self._host.match.waiting[0])
            self._ending = None
            self._look()

    # Menus.

    def pause(self) -> None:
        """The whole room may look at the menu, so the curtain falls first."""
        away = [seat for seat in self.sitting.last_looks if seat not in self.sitting.people]
        if self._viewer is not None and (self.hot_seat or away) and not self.replayed:
            self._drop()
        extras: dict[str, Callable[[], object]] = {}
        if self._all_people_out:
            extras["Skip to the end"] = self._play_out
        elif self.sitting.people:
            extras["Someone has to leave"] = self._ask_who_leaves
        if away:
            back = self._for_each_person(partial(self._reseat, player=HUMAN), away)
            extras["Someone is back"] = partial(self.open_menu, "Who is back?", back)
        self.stage.post(Pause(self.game, {} if self.over or self.practice else extras, saved=self.is_saved))

    def _for_each_person(self, act: Callable[[int], object], seats: Sequence[int] | None = None) -> Items:
        return {self.players[seat].name: partial(act, seat) for seat in seats or self.sitting.people}

    def _ask_to_peek(self) -> None:
        self.open_menu("Who wants a look?", self._for_each_person(self._call))

    def _speakers(self) -> Sequence[int]:
        return self.sitting.people if self._viewer is None else [self._viewer]

    def talk_of(self, seat: int) -> Items:
        return self.talk_items(seat, self._host.match.rules.asides(self._host.match.state, seat))

    def speak(self, seat: int) -> None:
        self.open_menu(f"{self.players[seat].name} says…", self.talk_of(seat))

    def _ask_who_speaks(self) -> None:
        speakers = [seat for seat in self._speakers() if self.talk_of(seat)]
        if len(speakers) == 1:
            self.speak(speakers[0])
        elif speakers:
            self.open_menu("Who is speaking?", self._for_each_person(self.speak, speakers))
        else:
            self.refuse(_NOTHING_TO_SAY)

    def _ask_who_leaves(self) -> None:
        def ask_strength(seat: int) -> None:
            bots = {f"{name.title()} bot": partial(self._reseat, seat, player=name) for name in reversed(STRENGTHS)}
            self.open_menu(f"Who plays for {self.players[seat].name}?", bots)

        self.open_menu("Who has to leave?", self._for_each_person(ask_strength))

    def _reseat(self, seat: int, player: str) -> None:
        if self._viewer is not None:
            self._drop()
        seats = list(self.sitting.seats)
        seats[seat] = replace(seats[seat], player=player)
        looks = {seat: 0} | self.sitting.last_looks  # Which also marks the seat as one that a person has had.
        self._keep(seats=tuple(seats), last_looks=looks)
        self.players, self.next_up, self._ending = players_of(self.sitting), None, None
        self._look()
        if player != HUMAN:
            self.say(f"A bot now plays for {self.players[seat].name}. The menu can give the seat back.")

    def _open_debrief(self) -> None:
        self._debriefed = True
        self.stage.post(Open(self.debrief(self._host.match.full_view())))
