"""The one loop, and its stack of scenes."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import perf_counter

import pygame
from msgspec.structs import replace

from game.engine import match_cache
from game.engine.errors import BadFile
from game.storage.settings import Settings, read_settings, save_settings
from game.ui.commands import Command, Input
from game.ui.devices.frame_clock import FrameClock
from game.ui.devices.window import Window, usual_size
from game.ui.ecs.scene import Open, Scene, Switch
from game.ui.geometry import SCREEN, Lens, Point
from game.ui.input.bindings import key_name
from game.ui.input.controls import Controls
from game.ui.render import raster_cache
from game.ui.render.colours import GLOW, LEATHER
from game.ui.render.painter import Painter
from game.ui.requests import ChangeSettings, Close, Confirmed, Dropped, Leaving, MovePointer, Quit, ShellRequest, Typing
from game.ui.speech.announcer import Announcer
from game.ui.stage import Stage
from game.ui.widgets.dialog import Answer, Dialog, Question
from game.ui.widgets.on_screen_keyboard import Keyboard

LONGEST_STEP = 0.05  # A slow frame delays an animation, and never swallows it.
DOUBLE_CLICK = 0.3
RESIZE_PAUSE = 0.15
PATIENCE = 0.35  # Seconds of an empty table before it shows that it is at work.
_DEVICES_BY = 1.5  # Seconds after the window opens.
_AWAKE_FOR = 600  # Seconds after a controller is used, since the desktop does not count that as activity.
_FOR_PHONES = 0.012  # Seconds between two frames.
_DIMMED = "#585060"
_SPEECH_HELP = (
    "Speech is on. {next} and the arrows move, {choose} chooses, and {back} goes back. {where} says where you stand, "
    "and {repeat} repeats. In a match, {read} goes through every choice, card and page."
)
_UNSAVED = "This match is not saved"


class Loop:
    def __init__(self, window: Window, stage: Stage, shell: Callable[["Loop", ShellRequest], None]) -> None:
        self.window = window
        self.stage = stage
        self.scenes: list[Scene] = []
        self.running = True
        self.frames_drawn = 0
        self._shell = shell
        self._kept = stage.settings  # The settings as they were last read or written.
        self._controls = Controls(window.to_screen)
        self._last_click = -math.inf, (0.0, 0.0)
        self._pointer: Point | None = None  # Where the mouse is, unless the keys were used since.
        self._minimised, self._opened_at = False, 0.0
        self._sized_at, self._speech_wanted = -math.inf, False
        self._backdrop: pygame.Surface | None = None
        self._spare = pygame.Surface((0, 0))  # Every overlay reuses this surface, since allocating one is slow.
        self._announcer, stage.pads = Announcer(stage, self.scenes), self._controls.pads.connected
        self._apply(stage.settings)
        self._size = window.surface.size
        self.painter = Painter(Lens.of(self._size), stage.text_scale, stage.settings.high_contrast)
        stage.visible = self.painter.lens.visible

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def _loading(self) -> bool:
        """Whether the loading dots are showing. A key pressed now would act on a table that nobody has seen."""
        return not self.scene.entities.pieces and self.stage.now - self._opened_at > PATIENCE

    @property
    def _looked_at(self) -> Point | None:
        focus = self.scene.focus
        return self._pointer or (focus.piece.area(self.scene.camera).centre if focus.piece else None)

    def open(self, scene: Scene) -> None:
        scene.focus.pointer = self._pointer
        if scene.overlay and self.scenes:
            scene.glossary, scene.director = self.scene.glossary, self.scene.director
        self.scenes.append(scene)
        scene.painter = self.painter
        scene.open()
        self._backdrop, self._opened_at = None, self.stage.now

    def close(self) -> None:
        self.scenes.pop().close()
        self._backdrop = None
        if self.scenes:
            self.scene.focus.pointer = self._pointer
            self.scene.uncover()

    def clear(self) -> None:
        while self.scenes:
            self.close()

    def forget_match(self) -> None:
        """Empty the caches of bitmaps, sounds and forecasts, which are of no use to the next match."""
        for forget in (self.painter.forget, self.stage.speaker.forget, self.stage.worker.retire, match_cache.forget):
            forget()

    def clear_away(self) -> None:
        self.clear()
        self.forget_match()
        self.stage.budget.sweep()

    def switch_on(self) -> None:
        """Run until the first scene is still, and then open the sound and controller devices, which can be slow."""
        clock = FrameClock()
        while self.frame(clock.wait(True, 0) if self.scene.entities.pieces else clock.lap()) and self.running:
            if self.stage.now >= _DEVICES_BY:
                break
        self.stage.speaker.switch_on()
        self._controls.pads.switch_on()
        self.stage.play("table/lamp")

    def run(self) -> None:
        clock, busy = FrameClock(), True
        while self.running:
            busy = self.frame(self.wait(clock, busy))

    def wait(self, clock: FrameClock, busy: bool) -> float:
        """Until the next frame is due. Phones that wait for a prompt are served meanwhile."""
        if self.stage.phones:
            self.stage.phones.send_prompts(perf_counter() + _FOR_PHONES)
        return clock.wait(busy, self.stage.now - self.stage.last_input)

    def shut(self) -> None:
        self.clear()
        if self.stage.phones:
            self.stage.phones.close()
        self.stage.budget.close()
        self.window.close()
        self.stage.worker.close()
        raster_cache.trim_disk()

    def frame(self, seconds: float) -> bool:
        """Run one frame. Returns whether anything is going on, so that a still table can be polled slowly."""
        self.stage.now += seconds
        self.stage.budget.begin_frame()
        for event in pygame.event.get():
            self._take(event)
            self._answer_requests()
        if (held := self._controls.pads.held(seconds)) and not self._loading:
            self.scene.handle(held)
        phones_wait = bool(self.stage.phones and self.stage.phones.pump(self.stage.now))
        self.scenes[0].watch(self.scene)
        self.scene.run(min(seconds, LONGEST_STEP))
        if self._answer_requests():
            self.scene.run(0)
        self.stage.chores = {name: chore for name, chore in self.stage.chores.items() if chore()}
        if self.stage.voice.on:
            self._announcer.follow()
        self.window.take_text(self.scene.typing, self._looked_at or SCREEN.centre)
        self.window.keep_awake(self.stage.by_pad and self.stage.now < self.stage.last_input + _AWAKE_FOR)
        self.stage.speaker.watch_device(self.stage.now)
        self.stage.speaker.hum("" if self._minimised else self.scenes[0].music, seconds)
        busy = self._draw()
        self.stage.budget.end_frame(busy, seconds)
        return busy or phones_wait

    def _take(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.stage.post(Quit())
            case pygame.DROPFILE:
                self.stage.post(Dropped(Path(event.file)))
            case pygame.WINDOWMINIMIZED:
                self._minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWEXPOSED:
                self.window.note(event, was_minimised=self._minimised)
                self._minimised = False
                self.scene.uncover()
            case pygame.WINDOWFOCUSGAINED:
                self._take_up_edits()
                self.stage.speaker.find_device(self.stage.now)
            case pygame.AUDIODEVICEREMOVED if not event.iscapture:
                self.stage.speaker.lose_device(self.stage.now)
            case pygame.AUDIODEVICEADDED if not event.iscapture:
                self.stage.speaker.find_device(self.stage.now)
        given = self._controls.read(event, self.stage.now, self.scene.typing, self.scene.binding)
        if self._controls.by_pad != self.stage.by_pad:
            self.stage.by_pad = self._controls.by_pad
            self._apply(self.stage.settings)
        if given is None:
            return
        self.stage.last_input = self.stage.now
        if given.command not in (Command.WHEEL_UP, Command.WHEEL_DOWN, Command.DRAG, Command.EXPLAIN):
            self._pointer = given.at if given.command in (Command.POINT, Command.CLICK) else None
        settings = self.stage.settings
        if self.stage.voice.on and given.command is not Command.POINT and self._announcer.take(given.command):
            return
        if given.command is Command.SPEECH:
            self.stage.post(ChangeSettings(replace(settings, speech=not settings.speech)))
        elif given.command is Command.FULL_SCREEN:
            self.stage.post(ChangeSettings(replace(settings, full_screen=not settings.full_screen)))
        elif given.command is Command.POINT or not self._loading:
            self.scene.handle(given, self._doubled(given))

    def _doubled(self, given: Input) -> bool:
        """Whether a click is the second of a double click.

        The loop tracks it, so that it holds across a change of scene.
        """
        if given.command is not Command.CLICK:
            return False
        when, where = self._last_click
        doubled = self.stage.now - when < DOUBLE_CLICK and math.dist(where, given.at) < 12
        if not doubled:
            self._last_click = self.stage.now, given.at
        return doubled

    def _answer_requests(self) -> bool:
        requests = self.stage.requests
        any_came = bool(requests)
        while requests:
            request = requests.popleft()
            if isinstance(request, Confirmed):
                request = request.request
            elif isinstance(request, Leaving) and self.scenes and (reason := self.scenes[0].why_unsaved()):
                self._ask_before_leaving(request, reason)
                continue
            match request:
                case Open(scene):
                    self.open(scene)
                case Switch(scene, director):
                    self.clear()
                    scene.director = director
                    self.open(scene)
                case Typing():
                    self.open(Keyboard(self.stage, request))
                case Close():
                    self.close()
                case Quit():
                    self.running = False
                case MovePointer(to):
                    self._pointer = self._pointer and to
                    self.window.move_pointer(to)
                case ChangeSettings(settings):
                    self._apply(settings)
                    self._keep()
                case _ if isinstance(request, ShellRequest):
                    self._shell(self, request)
        return any_came

    def _ask_before_leaving(self, request: Leaving, reason: str) -> None:
        if isinstance(self.scene, Dialog) and self.scene.question.title == _UNSAVED:
            self.close()
        text = f"If you leave now, its latest moves are lost. Lamplight keeps trying to save it.\n\n{reason}"
        answers = Answer("Leave anyway", partial(self.stage.post, Confirmed(request))), Answer("Stay", main=True)
        self.open(Dialog(self.stage, Question(_UNSAVED, text, answers)))

    def _apply(self, settings: Settings) -> None:
        resized, self.stage.settings = settings.window != self.stage.settings.window, settings
        self.stage.speaker.volume = settings.volume * settings.effects / 10_000
        self.stage.speaker.music_volume = settings.volume * settings.music / 10_000
        self.stage.speaker.voice_volume = settings.volume / 100
        self._controls.bind(settings.keys, settings.buttons)
        self.window.zoom = settings.text_size / 100 if settings.text_scrolls else 1
        if settings.speech != self._speech_wanted:
            self._switch_speech(settings.speech)
        self.window.fill_screen(settings.full_screen)
        if resized and not settings.full_screen:
            self.window.resize(settings.window or usual_size())
        for scene in self.scenes:
            scene.refresh()

    def _switch_speech(self, on: bool) -> None:
        voice, self._speech_wanted = self.stage.voice, on
        voice.say("Speech is off.")
        voice.switch(on)
        self._announcer.forget()
        keys = {command.name.lower(): key_name(command) for command in Command}
        voice.say(_SPEECH_HELP.format(**keys))
        if on and not voice.on and self.scenes:
            self.scene.say("No screen reader or system voice was found.", 5)

    def _keep(self) -> None:
        try:
            save_settings(self.stage.settings, since=self._kept)
            self._kept = self.stage.settings
        except BadFile as trouble:
            self.scene.say(f"This setting lasts only until you quit. {trouble}")

    def _take_up_edits(self) -> None:
        """Reload the settings file, which the player may have edited while another window had the focus."""
        settings, trouble = read_settings()
        if settings and settings != self._kept:
            self._kept = settings
            self._apply(settings)
            self.scene.say(trouble, seconds=10)

    def _fit_scenes(self) -> None:
        if self.stage.visible != self.painter.lens.visible:
            self.stage.visible = self.painter.lens.visible
            for scene in self.scenes:
                scene.refresh()
                scene.finish()

    def _draw(self) -> bool:
        """Returns whether anything is going on."""
        screen, now = self.window.surface, self.stage.now
        if screen.size != self._size:
            self._size, self._sized_at = screen.size, now
            self.scene.uncover()
        if self._minimised:
            return self.scene.moving
        if now - self._sized_at < RESIZE_PAUSE:
            return self._draw_while_resizing(screen)
        look = self.stage.text_scale, self.stage.settings.high_contrast
        if (self.painter.lens.pixels, self.painter.text_scale, self.painter.high_contrast) != (screen.size, *look):
            self.painter, self._backdrop = Painter(Lens.of(screen.size), *look), None
            self._fit_scenes()
            self._remember_size()
        if self._backdrop is None:
            self._backdrop = self._backdrop_of(len(self.scenes) - 1)
        drew = self.scene.draw(screen, self._backdrop, self.painter)
        if self._loading:
            drew = self._draw_waiting(screen)
        if self.window.zoom != 1 and (at := self._looked_at):
            drew |= self.window.scroll_to(at, under_pointer=at is self._pointer)
        self.stage.in_view = self.window.in_view
        if drew:
            self.frames_drawn += 1
            self.window.show()
        return self.scene.busy or self._loading

    def _draw_waiting(self, screen: pygame.Surface) -> bool:
        """Draw three pulsing dots directly, since the painter thread is busy."""
        lens, (x, y) = self.painter.lens, SCREEN.centre
        for dot in (-1, 0, 1):
            pulse = (1 + math.sin(6 * self.stage.now - dot)) / 2
            colour = pygame.Color(LEATHER).lerp(GLOW, pulse)
            pygame.draw.aacircle(screen, colour, lens.to_pixels((x + 48 * dot, y)), 14 * lens.scale)
        self.scene.redraw()
        return True

    def _remember_size(self) -> None:
        size, settings = self.window.size, replace(self.stage.settings, maximised=self.window.maximised)
        if size and not settings.maximised and size != (settings.window or usual_size()):
            settings = replace(settings, window=size)
        if self._sized_at > 0 and size and settings != self.stage.settings:
            self.stage.settings = settings
            self._keep()
            self.scene.refresh()

    def _draw_while_resizing(self, screen: pygame.Surface) -> bool:
        """Stretch the last picture while the window is dragged, since repainting at each size would stutter."""
        if self._backdrop is not None and self._sized_at == self.stage.now:
            old = self._backdrop.copy()
            self.scene.draw(old, self._backdrop, self.painter)
            self.scene.uncover()
            screen.blit(pygame.transform.scale(old, screen.size))
            self.window.show()
        return True

    def _backdrop_of(self, place: int) -> pygame.Surface:
        scene = self.scenes[place]
        scene.redraw()
        if not scene.overlay or place == 0:
            return self.painter.wood(scene.lamp)
        below, backdrop = self.scenes[place - 1], self._backdrop_of(place - 1)
        if below.overlay:  # One overlay takes the place of another.
            return backdrop
        if self._spare.size != backdrop.size:
            self._spare = backdrop.copy()
        picture = self._spare
        below.rest()
        below.draw(picture, backdrop, self.painter)
        picture.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return picture
