"""Sound. With no device, everything here does nothing."""

import ctypes
import io
import itertools
import math
import struct
import sys

import pygame

from game.storage.paths import ASSETS

_PITCHES = (1.0, 1.05, 0.95, 1.02, 0.97)
_RATE_AT = 24  # Where a WAV header keeps its sample rate, and then its bytes a second.
_FADE = 1.5  # Seconds for music to come in.
_RETRY = 2  # Seconds between tries at opening a device.
_ECHO = 0.03  # The same sound twice within this many seconds is heard once.


class Speaker:
    def __init__(self) -> None:
        self.volume = self.music_volume = self.voice_volume = 1.0
        self._music, self._level, self._loudness = "", 0.0, 0.0
        self._on = self._wanted = self._lost = False
        self._tried_at = -math.inf
        self._takes: dict[tuple[str, float], pygame.Sound] = {}
        self._pitches = itertools.cycle(_PITCHES)
        self._last: dict[str, float] = {}

    def switch_on(self) -> None:
        """Open the sound device. It is called after the first frame, since that can be slow."""
        self._wanted = True
        if sys.platform == "win32" and not ctypes.windll.winmm.waveOutGetNumDevs():
            return  # SDL would wait eight seconds for one.
        try:
            pygame.mixer.init(buffer=1024)
            pygame.mixer.set_num_channels(24)
        except (pygame.error, NotImplementedError):
            return
        self._on, self._lost = True, False

    def lose_device(self, now: float) -> None:
        """SDL's mixer stays silent for good once its device is unplugged, so close it and open the next one."""
        if self._on:
            self.forget()
            pygame.mixer.quit()
            self._on, self._lost, self._music, self._level = False, True, "", 0.0
            self.find_device(now)

    def find_device(self, now: float) -> None:
        if self._wanted and not self._on and now >= self._tried_at + _RETRY:
            self._tried_at = now
            self.switch_on()

    def watch_device(self, now: float) -> None:
        """A closed mixer reports no new devices, so one that was lost is polled for."""
        if self._lost:
            self.find_device(now)

    def play(self, name: str, now: float) -> None:
        if not self._on or not self.volume or now - self._last.get(name, -1) < _ECHO:
            return
        self._last[name] = now
        take = name, next(self._pitches)
        try:
            if take not in self._takes:
                self._takes[take] = _pitched(*take)
            self._takes[take].set_volume(self.volume)
            self._takes[take].play()
        except pygame.error:
            self.lose_device(now)

    def speak(self, line: str) -> float:
        """Play one of the narrator's clips. Returns its length in seconds, or 0 if it cannot be heard."""
        if not self._on or not self.voice_volume:
            return 0
        try:
            clip = pygame.Sound(ASSETS / f"table/narrator/{line}.ogg")
        except pygame.error:
            return 0
        clip.set_volume(self.voice_volume)
        clip.play()
        return clip.get_length()

    def forget(self) -> None:
        self._takes.clear()

    def hum(self, music: str, seconds: float) -> None:
        """Play or fade in a game's music. Call it each frame. SDL's own fade would block the frame."""
        music = music if self.music_volume else ""
        if not self._on or not (music or self._music):
            return
        if music == self._music and self._level == 1 and self._loudness == self.music_volume:
            return
        self._loudness = self.music_volume
        self._level = min(1, max(0, self._level + seconds / _FADE * (1 if music == self._music else -3)))
        try:
            if music != self._music and not self._level:
                self._music = music
                pygame.mixer.music.stop()
                if music:
                    pygame.mixer.music.load(ASSETS / music / "music.ogg")
                    pygame.mixer.music.play(loops=-1)
            pygame.mixer.music.set_volume(self._level * self.music_volume)
        except (pygame.error, OSError):  # A game may have no music.
            self._music = music


def _pitched(name: str, pitch: float) -> pygame.Sound:
    """A sound at another pitch. SDL resamples as it loads, so changing the rate in the header changes the pitch."""
    owner, sound = name.split("/")
    wave = bytearray((ASSETS / owner / "sounds" / f"{sound}.wav").read_bytes())
    rate, flow = struct.unpack_from("<II", wave, _RATE_AT)
    struct.pack_into("<II", wave, _RATE_AT, round(rate * pitch), round(flow * pitch))
    return pygame.Sound(file=io.BytesIO(wave))
