"""Stereo loops: a way to write a score, and the mixing that leaves no seam.

A loop is a circle. Notes that run past its end come back at its start, and its filters and reverberation work on
the spectrum of the whole, which wraps round by itself.

A score is bars between "|". The words of a bar share it equally: a note such as "Eb4", a chord such as "C4+E4",
"-" to hold the one before, or "." to rest.
"""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tools.sound.synth import RATE, Sound, note

Stereo = NDArray[np.float64]  # Two rows: left and right.
Voice = Callable[[float, float], Sound]  # From seconds held and pitch.


@dataclass
class Note:
    """Times are in bars."""

    start: float
    length: float
    names: list[str]


def read(score: str) -> Iterator[Note]:
    for number, bar in enumerate(score.split("|")):
        words = bar.split()
        for index, word in enumerate(words):
            if word not in ("-", "."):
                held = len(list(itertools.takewhile(lambda later: later == "-", words[index + 1 :])))
                yield Note(number + index / len(words), (1 + held) / len(words), word.split("+"))


def figure(chords: str, *patterns: str) -> str:
    """A score that breaks up one chord a bar. The patterns take turns, and their digits count up from the bass."""
    bars = (
        "".join(chord.split()[int(sign)] if sign.isdigit() else sign for sign in pattern)
        for chord, pattern in zip(chords.split("|"), itertools.cycle(patterns))
    )
    return "|".join(bars)


def muffle(sound: Stereo, low: float, high: float) -> Stereo:
    """The slopes of `synth.band`, round the circle."""
    pitch = np.fft.rfftfreq(sound.shape[1], 1 / RATE)
    gain = pitch**2 / np.hypot(pitch**2, low**2) / np.hypot(1, (pitch / high) ** 3)
    return np.fft.irfft(np.fft.rfft(sound) * gain, sound.shape[1])


def level(sound: Stereo, loudness_db: float) -> Stereo:
    """Set the average loudness, discounting the bass as `synth.loudness` does."""
    gain: float = 10 ** (loudness_db / 20) / np.sqrt(np.mean(muffle(sound, 150, 12_000) ** 2))
    return sound * gain


class Loop:
    def __init__(self, seconds: int, bars: int, seed: int) -> None:
        self.seconds = seconds
        self.bars = bars
        self.samples = seconds * RATE
        self.rng = np.random.default_rng(seed)

    def silence(self) -> Stereo:
        return np.zeros((2, self.samples))

    def place(self, track: Stereo, seconds: float, sound: Sound, pan: float) -> None:
        """Add a sound to a track. `pan` runs from -1 on the left to 1 on the right."""
        where = (round(seconds * RATE) + np.arange(len(sound))) % self.samples
        angle = (pan + 1) * np.pi / 4
        track[:, where] += np.outer((np.cos(angle), np.sin(angle)), sound)

    def play(self, voice: Voice, score: str, pan: float = 0, loose: float = 0.008, swing: float = 0) -> Stereo:
        """Play a score, again and again if it is short.

        The player strays by about `loose` seconds, and rolls chords. `swing` is the share of an eighth note by which
        those off the beat come late, in a bar of four beats.
        """
        repeats, spare = divmod(self.bars, score.count("|") + 1)
        if spare:
            raise ValueError(f"This score does not go evenly into {self.bars} bars: {score}")
        track, bar = self.silence(), self.seconds / self.bars
        for each in read("|".join([score] * repeats)):
            late = swing / 8 if each.start * 4 % 1 == 0.5 else 0
            start = (each.start + late) * bar + self.rng.normal(0, loose)
            touch = self.rng.uniform(0.78, 1)
            for index, name in enumerate(each.names):
                sound = touch * voice(each.length * bar, note(name))
                self.place(track, start + 2 * loose * index, sound, pan + self.rng.uniform(-0.2, 0.2))
        return track

    def tide(self, times: int, depth: float) -> Sound:
        """A gain that ebbs a whole number of times, so that it meets itself at the seam."""
        angle = np.pi * times * np.arange(self.samples) / self.samples
        gain: Sound = 1 - depth * np.sin(angle + self.rng.uniform(0, np.pi)) ** 2
        return gain

    def air(self, low: float, high: float) -> Stereo:
        """Steady noise, different in each ear."""
        return muffle(self.rng.standard_normal((2, self.samples)), low, high)

    def hum(self, name: str, *overtones: float) -> Stereo:
        """An endless tone, tuned to a whole number of cycles. Each overtone comes and goes in its own time."""
        phase = 2 * np.pi * round(note(name) * self.seconds) * np.arange(self.samples) / self.samples
        track = self.silence()
        for n, strength in enumerate(overtones, 1):
            track += strength * np.sin(n * phase) * np.stack([self.tide(n + ear, 0.4) for ear in (1, 2)])
        return track

    def echo(self, sound: Stereo, seconds: float) -> Stereo:
        """Three repeats that cross from side to side."""
        total = sound.copy()
        for _ in range(3):
            sound = 0.4 * np.roll(sound[::-1], round(seconds * RATE), axis=1)
            total += sound
        return total

    def hall(self, sound: Stereo, seconds: float, wet: float) -> Stereo:
        """Add a reverberation that takes `seconds` to fall by 60 dB."""
        time = np.arange(self.samples) / RATE
        echoes = self.air(220, 2600) * 0.001 ** np.minimum(time / seconds, 4) * np.minimum(time / 0.03, 1)
        echoes /= np.linalg.norm(echoes, axis=1, keepdims=True)
        # White noise kept to this band is three times as strong within it.
        return sound + wet / 3 * np.fft.irfft(np.fft.rfft(sound) * np.fft.rfft(echoes), self.samples)
