"""The scene of a card game: the log, the prompt's panel, the curtain, the menus, and the end of the match."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from game.engine.contract import STRENGTHS, Bot, Challenge, Event, View
from game.engine.event_log import shown_to
from game.engine.seating import HUMAN, PLAYERS
from game.referee.hot_seat import HotSeat, Looks
from game.storage import records
from game.storage.host import Host
from game.ui.card_table import furniture
from game.ui.card_table.lamp import Mood, lamplight, pool
from game.ui.card_table.props import Props
from game.ui.card_table.seats import players_of
from game.ui.commands import ARROWS, Command, Input
from game.ui.cues import Put
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area, Point, between
from game.ui.match.match_scene import MatchScene, PresenterT
from game.ui.pieces import Choosable, Piece
from game.ui.render.light import Lamp
from game.ui.requests import MovePointer, OpenLog
from game.ui.stage import Stage
from game.ui.widgets.basic import button
from game.ui.widgets.clutter import in_the_margins
from game.ui.widgets.dialog import Answer, Dialog, Question
from game.ui.widgets.menu import Menu

Items = Mapping[str, Callable[[], object]]

GUARD = 0.6  # Seconds after the curtain moves in which nothing can be chosen.
_HARMLESS = {Command.POINT, Command.NEXT, Command.PREVIOUS, Command.BACK, *ARROWS}
_NOTHING_TO_SAY = "There is nothing to say just now."


class CardTableScene(MatchScene[PresenterT]):
    screen: HotSeat
    looks: type[Looks[Any]] = Looks
    private = furniture.PRIVATE  # Where a player's own cards lie, and so where the curtain hangs.
    main_button, small_buttons = furniture.MAIN_BUTTON, furniture.UNDER_PROMPT
    lamp = Lamp(reach=(2200, 1500))  # The wood is evenly lit, since the real lamp moves over it.
    middle: Point = (770, 520)  # Where the lamp hangs while nobody has the floor.
    debrief_button = "Who lied when?"

    def __init__(
        self, stage: Stage, host: Host, presenter: type[PresenterT], new_bot: Callable[[str, int], Bot]
    ) -> None:
        super().__init__(stage, host, presenter, new_bot)
        self.players, self._nearest = players_of(self.sitting), self.view.seat or 0
        self._debriefed = self._offered_skip = self._eyes_closed = False
        self._guarded_until = 0.0
        self._last_speaker: int | None = None

    @property
    def directors_corner(self) -> Area:
        return furniture.PROMPT._replace(height=454)

    @property
    def phones_area(self) -> Area:
        """The part of the table that is bare when every hand is on a phone."""
        return self.private

    def new_screen(self) -> HotSeat:
        return HotSeat(self.referee, self, self.looks)

    # What a game defines.

    def table_pieces(self, props: Props[PresenterT]) -> Iterable[Piece]:
        """Every piece except the log, the curtain and the prompt's panel."""
        raise NotImplementedError

    def prompt_pieces(self, props: Props[PresenterT]) -> Iterable[Piece]:
        return self.prompt_panel(props.heading, props.text)

    def prompt_panel(self, heading: str, text: str) -> Iterable[Piece]:
        return furniture.prompt_panel(heading, text, self.theme)

    def seat_at(self, seat: int) -> Point:
        """Where the lamp shines while a seat acts or speaks."""
        return self.middle

    def is_tense(self) -> bool:
        """Whether the lamp narrows, as for a vote. It must depend on nothing secret."""
        return False

    def areas_to_read(self) -> Iterable[Area]:
        """Any that must keep their light, besides the log, the prompt and the player's own cards."""
        return ()

    def log_area(self) -> Area | None:
        return furniture.LOG

    def debrief(self, everything: View[Any]) -> Scene:
        raise NotImplementedError

    def talk_menu(self, seat: int) -> Items:
        """By default, each choice whose id begins "talk/" and that seat."""
        return {choice.label: partial(self.choose, choice.id) for choice in self.choices.under(f"talk/{seat}")}

    def may_talk(self, seat: int) -> bool:
        """Whether the Talk button is lit for a person."""
        return bool(self.choices.under(f"talk/{seat}"))

    # What a game reads.

    @property
    def props(self) -> Props[PresenterT]:
        screen, focus = self.screen, self.focus
        heading, text = screen.desk.instruction
        return Props(
            self.presenter,
            self.choices,
            heading,
            text,
            self.players,
            self._nearest,
            screen.next_up,
            focus.key,
            focus.by_keys,
            screen.as_held,
            self.open_menu,
        )

    @property
    def clock_choice(self) -> Choosable:
        referee, paused = self.referee, self.referee.clock_is_paused
        items = {
            "Start the clock" if paused else "Pause the clock": partial(referee.pause_clock, not paused),
            "Add 30 seconds": partial(referee.extend_clock, 30),
            "Add a minute": partial(referee.extend_clock, 60),
        }
        return Choosable(partial(self.open_menu, "The clock", items), tab=7)

    @property
    def private_to(self) -> int | None:
        return self.view.seat if self.in_company and not self.replayed and not self.over else None

    def instruction(self) -> Sequence[str]:
        if (seat := self.screen.next_up) is None:
            return super().instruction()
        name = self.names[seat]
        text = f"Once the curtain lifts, the whole screen is for {name} alone. Everyone else, look away."
        return self.screen.looks.heading(self.view.table, seat).format(name=name), text

    def turn_call(self) -> tuple[str, str]:
        screen = self.screen
        seat = screen.next_up if screen.next_up is not None else self.view.seat if screen.looking else None
        if seat is not None:
            return self.line_for(seat), self.names[seat]
        return super().turn_call() if self.presenter.turn in self.sitting.phones else ("", "")

    def watch(self, top: Scene) -> None:
        """The narrator closes the room's eyes for a look, and opens them once no other look follows."""
        super().watch(top)
        hidden = self.screen.looking or self.screen.next_up is not None
        if self.narrated and hidden != self._eyes_closed and (hidden or not self.screen.look_is_due):
            self._eyes_closed = hidden
            self.narrator.announce("eyes-closed" if hidden else "eyes-up")

    def new_challenges(self) -> list[Challenge]:
        """Those that this match is the first to meet."""
        if self.practice:
            return []
        before = records.titles_won(self.game, but=self.save_name)
        return [one for one in records.challenges_met(self._host.match, self.sitting) if one.title not in before]

    def open_menu(self, title: str, items: Items) -> None:
        self.stage.post(Open(Menu(self.stage, title, items, self.theme)))

    def speak(self, seat: int) -> None:
        self.open_menu(f"{self.names[seat]} says…", self.talk_menu(seat))

    # The table.

    def layout(self) -> Iterator[Piece]:
        props, screen = self.props, self.screen
        yield from () if self.stage.settings.high_contrast else self._lamplight()
        yield from in_the_margins(self.stage.visible)
        yield from self.table_pieces(props)
        if area := self.log_area():
            yield from self._logbook(area)
        if screen.curtain_is_down:
            next_up = None if screen.next_up is None else self.players[screen.next_up]
            yield from furniture.curtain(self.private, next_up, again=screen.next_up == screen.last_holder)
        elif self.sitting.phones and self.view.seat is None and not self.replayed:
            thinking = [self.players[seat] for seat in props.presenter.awaited if seat in self.sitting.phones]
            yield from furniture.on_phones(self.phones_area, thinking, self.theme)
        yield from map(self.explained, self._prompt(props))
        yield from self._small_buttons()
        yield from self.corner()

    def _lamplight(self) -> Iterator[Piece]:
        waiting, screen = self.presenter.given.waiting, self.screen
        to_read = [self.directors_corner, *filter(None, [self.log_area()]), *self.areas_to_read()]
        if self.view.seat is not None:
            to_read.append(self.private)
        if screen.next_up is not None:
            return lamplight(self.stage.visible, self.private.centre, Mood.DIPPED, to_read)
        if self.is_tense():
            return lamplight(self.stage.visible, self.middle, Mood.TENSE, to_read)
        actor = self.view.seat if screen.looking else waiting[0] if len(waiting) == 1 else self._last_speaker
        return lamplight(self.stage.visible, self.middle if actor is None else self._over(actor), Mood.OPEN, to_read)

    def _over(self, seat: int) -> Point:
        return between(self.middle, self.seat_at(seat), 0.75)

    def animate(self, before: View[Any], events: Sequence[Event]) -> None:
        """The lamp sets off toward whoever speaks, without waiting for the cues to end."""
        if shown_to(None, events):
            self._last_speaker = self.presenter.speaker_of(shown_to(None, events)[-1])
            if self._last_speaker is not None and not self.is_tense():
                self.tell([Put(pool(self._over(self._last_speaker), Mood.OPEN))])
        super().animate(before, events)

    def _prompt(self, props: Props[PresenterT]) -> Iterator[Piece]:
        screen = self.screen
        if screen.next_up is not None:
            yield from self.prompt_panel(*self.instruction())
            yield self._main("lift", f"I am {self.names[screen.next_up]}", screen.lift)
            return
        if self.referee.skipping:
            yield from self.prompt_panel("Skipping ahead", "The bots are playing out the match.")
            return
        yield from self.prompt_pieces(props)
        if self.over:
            yield self._main("debrief", self.debrief_button, self._open_debrief)
        elif screen.looking and props.presenter.mover is None and screen.looks.bots_wait(self.view):
            yield self._main("hide", "Hide my cards", screen.drop)

    def _main(self, key: str, text: str, act: Callable[[], object]) -> Piece:
        return button(key, text, self.main_button, Choosable(act, main=True, sound=""), self.theme, 27)

    def _small_buttons(self) -> Iterator[Piece]:
        screen, offers, area = self.screen, {}, self.small_buttons
        if self.options.get("talk") == "on" and self._speakers() and not self.over:
            why_not = None if any(map(self.may_talk, self._speakers())) else _NOTHING_TO_SAY
            offers["Talk"] = Choosable(self._ask_who_speaks, why_not, Command.TALK, tab=6)
        if screen.shared and not screen.looking and not self.over:
            offers["Peek"] = Choosable(self._ask_to_peek, shortcut=Command.PEEK, tab=6)
        elif screen.looking and self.presenter.mover is not None:
            offers["Hide"] = Choosable(screen.drop, shortcut=Command.PEEK, tab=6)
        width = (area.width + 8) / max(1, len(offers))
        for place, (text, choice) in enumerate(offers.items()):
            yield button(text, text, area.part(place * width, 0, width - 8, area.height), choice, self.theme)

    def _logbook(self, area: Area) -> Iterator[Piece]:
        lines, view = [line.text for line in self.presenter.log], self.view
        new = None
        if self.screen.looking and view.seat is not None:
            new = len(lines) - len(self.log_lines(view.events[: self.screen.last_look(view.seat)]))
        open_it = Choosable(partial(self.stage.post, OpenLog(tuple(lines))), shortcut=Command.LOG, tab=8)
        return furniture.logbook(area, lines, new, open_it, self.stage.text_scale)

    def update(self) -> None:
        if self.over:
            if not self._debriefed and not self.moving:
                self._open_debrief()
        elif not self._offered_skip and self.referee.all_people_out:
            self._offer_skip()
        else:
            super().update()

    def handle(self, given: Input, doubled: bool = False) -> None:
        if given.command in _HARMLESS or self.telling or self.stage.now >= self._guarded_until:
            super().handle(given, doubled)

    def leave(self) -> None:
        self.stage.private_look = False
        super().leave()

    # The curtain.

    def curtain_called(self) -> None:
        self.stage.play("table/turn")
        self._guard()

    def curtain_lifted(self) -> None:
        self.stage.play("table/curtain")
        self.stage.private_look = self.screen.looking
        self._guard()

    def curtain_dropped(self) -> None:
        self.focus.key, self.focus.pointer = None, self.private.centre
        self.stage.post(MovePointer(self.private.centre))  # Otherwise it would be left on what was chosen.
        self.say("")
        self._guard()
        self.finish()
        self.stage.private_look = False
        self.stage.play("table/curtain")

    def _guard(self) -> None:
        self._guarded_until = self.stage.now + GUARD
        if self.focus.by_keys:
            self.focus.go_to(None)
        self.refresh()

    # Menus.

    def pause(self) -> None:
        """The whole room may look at the menu, so the curtain falls first."""
        screen = self.screen
        if self.view.seat is not None and (screen.shared or screen.away) and not self.replayed:
            screen.drop()
        extras: dict[str, Callable[[], object]] = {}
        if self.referee.all_people_out:
            extras["Skip to the end"] = self.referee.skip_to_end
        elif self.sitting.at_screen:
            extras["Someone has to leave"] = self._ask_who_leaves
        if screen.away:
            back = self._for_each_person(partial(self._reseat, player=HUMAN), screen.away)
            extras["Someone is back"] = partial(self.open_menu, "Who is back?", back)
        self.open_pause_menu({} if self.over or self.practice else extras)

    def _offer_skip(self) -> None:
        self._offered_skip = True
        answers = Answer("Watch"), Answer("Skip to the end", self.referee.skip_to_end, main=True)
        title = "You are all out" if self.in_company else "You are out"
        self.stage.post(Open(Dialog(self.stage, Question(title, "The bots play on.", answers), self.theme)))

    def _for_each_person(self, act: Callable[[int], object], seats: Sequence[int] | None = None) -> Items:
        return {self.names[seat]: partial(act, seat) for seat in seats or self.sitting.at_screen}

    def _ask_to_peek(self) -> None:
        self.open_menu("Who wants a look?", self._for_each_person(self.screen.call))

    def _speakers(self) -> Sequence[int]:
        return self.screen.viewpoint.speaks_for

    def _ask_who_speaks(self) -> None:
        speakers = [seat for seat in self._speakers() if self.talk_menu(seat)]
        if len(speakers) == 1:
            self.speak(speakers[0])
        elif speakers:
            self.open_menu("Who is speaking?", self._for_each_person(self.speak, speakers))
        else:
            self.refuse(_NOTHING_TO_SAY)

    def _ask_who_leaves(self) -> None:
        def ask_strength(seat: int) -> None:
            bots = {PLAYERS[strength]: partial(self._reseat, seat, strength) for strength in reversed(STRENGTHS)}
            self.open_menu(f"Who plays for {self.names[seat]}?", bots)

        self.open_menu("Who has to leave?", self._for_each_person(ask_strength))

    def reseat(self, seat: int, player: str) -> None:
        super().reseat(seat, player)
        self.players = players_of(self.sitting)

    def _reseat(self, seat: int, player: str) -> None:
        self.reseat(seat, player)
        if player != HUMAN:
            self.say(f"A bot now plays for {self.names[seat]}. The menu can give the seat back.")

    def _open_debrief(self) -> None:
        self._debriefed = True
        self.stage.post(Open(self.debrief(self._host.match.full_view())))
