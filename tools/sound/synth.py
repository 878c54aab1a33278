"""A small synthesiser: sources, filters and mixing for the game's sound effects.

Times are in seconds and pitches in hertz. Every source peaks at about 1, so layers are balanced by plain
multiplication. Steady sources need an envelope; the others start and end in silence.
"""

import wave
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Sound = NDArray[np.float64]
Recipes = dict[str, tuple[Callable[[], Sound], int]]  # By file: how it is made, and how loud it is.

RATE = 44_100
PEAK_CEILING_DB = -9.0
FULL, SOFT, QUIET, FAINT = -21, -25, -29, -40  # dBFS. The more often a sound is heard, the quieter it is.
SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def note(name: str) -> float:
    """The pitch of a note such as "A4" or "Eb3"."""
    semitones = SEMITONES[name[0]] - ("b" in name) + 12 * (int(name[-1]) - 4)
    return 440 * 2 ** (semitones / 12)


def clock(seconds: float) -> Sound:
    """The time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def normalise(sound: Sound) -> Sound:
    peak = float(np.abs(sound).max())
    return sound / peak


# Envelopes


def fade(sound: Sound, rise: float, fall: float) -> Sound:
    time = np.arange(len(sound)) / RATE
    ramp = np.minimum(time / rise, 1) * np.minimum(time[::-1] / fall, 1)
    gain: Sound = np.sin(ramp * np.pi / 2) ** 2
    return sound * gain


def strike(sound: Sound, attack: float = 0.002) -> Sound:
    """Start at once and die away, like something hit."""
    decay = np.exp(np.linspace(0, -5, len(sound)))
    return fade(sound * decay, attack, 0.2 * len(sound) / RATE)


def swell(sound: Sound, crest: float = 0.4) -> Sound:
    """Grow until `crest`, a share of the length, then sink."""
    seconds = len(sound) / RATE
    return fade(sound, crest * seconds, (1 - crest) * seconds)


def flutter(sound: Sound, per_second: float, depth: float = 0.7) -> Sound:
    time = np.arange(len(sound)) / RATE
    gain: Sound = 1 - depth * np.sin(np.pi * per_second * time) ** 2
    return sound * gain


# Filters


def band(sound: Sound, low: float, high: float) -> Sound:
    """Keep what lies between two pitches, with gentle slopes."""
    padded = len(sound) + RATE // 10  # Otherwise the filter's ringing would wrap round to the start.
    pitch = np.fft.rfftfreq(padded, 1 / RATE)
    gain = pitch**2 / np.hypot(pitch**2, low**2) / np.hypot(1, (pitch / high) ** 3)
    return np.fft.irfft(np.fft.rfft(sound, padded) * gain, padded)[: len(sound)]


def drive(sound: Sound, amount: float) -> Sound:
    """Saturate. The added overtones make a low sound carry on small speakers."""
    return normalise(np.tanh(amount * normalise(sound)))


def room(sound: Sound, seconds: float, wet: float = 0.25) -> Sound:
    """Add a soft reverberation that lasts `seconds`."""
    echoes = strike(noise(seconds, 250, 4000), attack=0.015)
    tail = np.convolve(sound, echoes / np.linalg.norm(echoes))
    return mix(sound, wet * tail.astype(np.float64))


# Sources


def noise(seconds: float, low: float, high: float) -> Sound:
    """Steady noise, to be shaped by an envelope. Seeded by its band, so no sound depends on another."""
    rng = np.random.default_rng([round(low), round(high)])
    return normalise(band(rng.standard_normal(round(seconds * RATE)), low, high))


def glide(seconds: float, start: float, end: float, overtones: Sequence[float] = (1,)) -> Sound:
    """A steady tone that slides between two pitches, to be shaped by an envelope."""
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, round(seconds * RATE))) / RATE
    return normalise(mix(*(level * np.sin(n * phase) for n, level in enumerate(overtones, 1))))


def buzz(seconds: float, start: float, end: float) -> Sound:
    """Two reedy glides a little out of tune, which beat against each other, to be shaped by an envelope."""
    overtones = [n**-1.4 for n in range(1, 9)]
    detuned = glide(seconds, start * 1.009, end * 1.009, overtones)
    return normalise(glide(seconds, start, end, overtones) + 0.6 * detuned)


def ring(seconds: float, pitch: float, modes: dict[float, float]) -> Sound:
    """A struck object. `modes` maps multiples of the pitch to levels; the higher ones die sooner."""
    partials = (
        level * strike(np.sin(2 * np.pi * pitch * ratio * clock(seconds / ratio**0.6)), attack=0.0015)
        for ratio, level in modes.items()
    )
    return normalise(mix(*partials))


def burst(seconds: float, low: float, high: float) -> Sound:
    return normalise(strike(noise(seconds, low, high), attack=0.001))


def swish(seconds: float, start: float, end: float, crest: float = 0.4) -> Sound:
    """Moving air or paper: noise that drifts from around one pitch to around another."""
    before, after = (noise(seconds, pitch * 0.6, pitch * 1.5) for pitch in (start, end))
    progress = np.linspace(0, 1, len(before))
    return normalise(swell(before * (1 - progress) + after * progress, crest))


def crackle(seconds: float, low: float, high: float) -> Sound:
    """Noise broken into grains, like something crumbling."""
    grains = noise(seconds, 30, 170) ** 2
    return drive(strike(noise(seconds, low, high) * grains), 2.5)


def thump(seconds: float, pitch: float) -> Sound:
    return drive(strike(glide(seconds, pitch * 1.4, pitch * 0.5, (1, 0.3))), 1.6)


def knock(seconds: float, pitch: float) -> Sound:
    """Wood on wood."""
    body = ring(seconds, pitch, {1: 1, 1.58: 0.6, 2.43: 0.45, 3.7: 0.2})
    return normalise(mix(body, 0.6 * burst(seconds / 4, pitch, min(pitch * 6, 7000))))


def clang(seconds: float, pitch: float) -> Sound:
    """Metal, whose modes form no chord."""
    return ring(seconds, pitch, {1: 1, 1.47: 0.7, 2.09: 0.55, 2.76: 0.4, 4.1: 0.2})


def chime(seconds: float, pitch: float) -> Sound:
    """A warm bell, with a slow shimmer."""
    return ring(seconds, pitch, {1: 1, 1.004: 0.35, 2: 0.35, 3: 0.12, 4.02: 0.1})


def pluck(seconds: float, pitch: float) -> Sound:
    """A synthesiser string that starts bright and mellows."""
    return mix(0.7 * strike(buzz(seconds, pitch, pitch), attack=0.006), 0.4 * chime(seconds, pitch))


def zap(seconds: float, start: float, end: float) -> Sound:
    """An energy shot: a falling buzz with a spark at the front."""
    return normalise(mix(strike(buzz(seconds, start, end)), 0.4 * burst(seconds / 4, start, 5000)))


# Arranging


def mix(*layers: Sound) -> Sound:
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def after(seconds: float, sound: Sound) -> Sound:
    return np.pad(sound, (round(seconds * RATE), 0))


def series(gap: float, *sounds: Sound) -> Sound:
    """Start the sounds one by one, `gap` apart."""
    return mix(*(after(index * gap, sound) for index, sound in enumerate(sounds)))


def melody(voice: Callable[[float, float], Sound], notes: str, gap: float, seconds: float) -> Sound:
    """Play notes such as "C5 E5 G5", each lasting `seconds`. With no gap they are a chord."""
    return normalise(series(gap, *(voice(seconds, note(name)) for name in notes.split())))


# Output


def loudness(sound: Sound) -> float:
    """The level of the loudest tenth of a second, discounting the bass as the ear does."""
    window = RATE // 10
    energy = np.cumsum(np.pad(band(sound, 150, 12_000), window) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def master(sound: Sound, loudness_db: float) -> Sound:
    """Take off rumble and hiss, and set the loudness as far as the peak ceiling allows."""
    clean = band(sound, 45, 9000)
    audible = np.flatnonzero(np.abs(normalise(clean)) > 0.002)
    clean = fade(clean[: audible[-1]], 0.0005, 0.008)
    wanted: float = 10 ** (loudness_db / 20) / loudness(clean)
    allowed: float = 10 ** (PEAK_CEILING_DB / 20) / np.abs(clean).max()
    return clean * min(wanted, allowed)


def write(path: Path, sound: Sound) -> None:
    """Save as a mono 16-bit WAV file."""
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(sound * 32767).astype("<i2").tobytes())
