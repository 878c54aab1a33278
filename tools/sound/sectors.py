"""The loops of Begloomed's six sectors.

Each has its own keynote, pace and lead instrument, in a mode close to the C of the sound effects. Parts are
balanced in decibels below the leading one, as in `music`.
"""

import numpy as np

from tools.sound.loops import Loop, Stereo, figure, level, muffle
from tools.sound.music import blip, double_bass, dying_tone, escapement, music_box, muted_string, pad
from tools.sound.synth import RATE, Sound, band, burst, buzz, clang, fade, flutter, glide, mix, pluck, strike, thump

# Instruments


def harp(_seconds: float, pitch: float) -> Sound:
    return fade(pluck(0.9, pitch), 0.004, 0.1)


def horn(seconds: float, pitch: float) -> Sound:
    """The overtones come in after the note, as they do in brass."""
    tone = buzz(seconds + 0.15, pitch, pitch)
    return fade(band(tone, 40, 2 * pitch), 0.03, 0.2) + 0.8 * fade(tone, 0.12, 0.25)


def foghorn(seconds: float, pitch: float) -> Sound:
    """It sags a little, as if from the heat."""
    return fade(glide(seconds + 0.6, pitch * 1.003, pitch * 0.997, (1, 0.8, 0.5, 0.3, 0.12)), 0.25, 0.9)


def sequencer(seconds: float, pitch: float) -> Sound:
    return strike(buzz(seconds + 0.2, pitch, pitch), attack=0.005)


def beeper(seconds: float, pitch: float) -> Sound:
    """Odd overtones only, like the square wave of an old computer's speaker."""
    return fade(glide(0.85 * seconds, pitch, pitch, (1, 0, 0.3, 0, 0.14, 0, 0.06)), 0.008, 0.06)


def organ(seconds: float, pitch: float) -> Sound:
    return fade(glide(seconds + 0.15, pitch, pitch, (1, 0.7, 0.3, 0.4, 0, 0.15, 0, 0.1)), 0.08, 0.2)


def toll(_seconds: float, pitch: float) -> Sound:
    """A church bell, with a minor third among its overtones."""
    return dying_tone(6, pitch, {1: 1, 2: 0.8, 2.38: 0.5, 3: 0.25, 4: 0.2}, 2.4, 0.02)


def kick(_seconds: float, pitch: float) -> Sound:
    return fade(thump(0.22, pitch), 0.006, 0.05)


def kettledrum(_seconds: float, pitch: float) -> Sound:
    skin = dying_tone(1.2, pitch, {1: 1, 1.5: 0.8, 1.98: 0.5, 2.44: 0.3}, 0.35, 0.006)
    return mix(skin, 0.4 * burst(0.08, 120, 900))


def anvil(_seconds: float, pitch: float) -> Sound:
    return fade(mix(0.6 * clang(0.16, pitch), burst(0.12, 600, 3000)), 0.004, 0.03)


def steam(_seconds: float, pitch: float) -> Sound:
    return fade(burst(0.06, pitch, 3 * pitch), 0.004, 0.02)


# Machinery


def blades(loop: Loop, sound: Stereo, per_bar: int, depth: float) -> Stereo:
    """Throb in time with the score, which `Loop.tide` does not."""
    return sound * flutter(np.ones(loop.samples), per_bar * loop.bars / loop.seconds, depth)


def misread(loop: Loop, sound: Stereo, steps: int, *faults: tuple[int, int, int]) -> Stereo:
    """Stick like a scratched disc. A bar has `steps`; each fault is a bar, a step and how often its start repeats."""
    track, length = sound.copy(), loop.samples // (loop.bars * steps)
    for bar, step, repeats in faults:
        start, grain = (bar * steps + step) * length, length // repeats
        gate = fade(np.ones(grain), 0.004, 0.012)
        stutter = np.tile(sound[:, start : start + grain] * gate, repeats)
        span = slice(start, start + grain * repeats)
        # Duck the original smoothly, or the cuts would click.
        track[:, span] *= 1 - fade(np.ones(grain * repeats), 0.004, 0.004)
        track[:, span] += stutter[::-1]
    return track


def coarsen(sound: Stereo, per_second: int) -> Stereo:
    """Hold each sample too long, which adds the false overtones of a cheap converter."""
    hold = RATE // per_second
    return sound[:, np.arange(sound.shape[1]) // hold * hold]


# Pieces


def cache() -> Stereo:
    """F Lydian, at a stroll. The raised fourth makes each phrase sound like a question."""
    loop = Loop(seconds=38, bars=16, seed=11)
    chords = """F3 C4 F4 A4 | F3 D4 G4 B4 | F3 C4 E4 A4 | F3 D4 G4 B4 | A3 C4 E4 A4 | G3 B3 E4 G4 | F3 C4 E4 A4 |
        G3 D4 G4 B4 | D3 A3 F4 A4 | E3 B3 E4 G4 | F3 C4 F4 A4 | G3 C4 E4 G4 | D3 A3 F4 C5 | A3 C4 E4 A4 |
        G3 B3 D4 G4 | G3 D4 E4 B4"""
    tune = """C5 - F5 G5 A5 - - - | B5 - G5 - D5 - . . | C5 - F5 G5 A5 - C6 - | B5 - - . | C6 - B5 A5 E5 - - - |
        G5 - E5 - B4 - . . | C5 - E5 F5 A5 - E5 - | G5 - - . | . . A5 F5 D5 - F5 - | . . B5 G5 E5 - G5 - |
        . . C6 A5 F5 - A5 B5 | C6 - G5 . | A5 - F5 E5 D5 - - - | E5 - A5 B5 C6 - - - | B5 - G5 - D5 - E5 - | G5 - . ."""
    arpeggio = figure(
        chords, "0 1 2 3 1 2 3 2", "0 1 2 3 . 3 2 1", "0 1 2 3 1 2 3 2", "0 . 1 2 3 . 2 3 . 2 1 . 3 . 2 ."
    )
    players = (
        level(loop.play(harp, arpeggio, pan=-0.3, loose=0.003), 0)
        + level(loop.echo(loop.play(blip, tune, pan=0.3, loose=0.003), 3 / 16 * loop.seconds / loop.bars), 0)
        + level(loop.play(muted_string, figure(chords, "0 . . 0 . . . ."), loose=0), -9)
    )
    return loop.hall(players, 1.8, wet=0.45)


def heat_sink() -> Stereo:
    """G Phrygian, very slow. The tune keeps sinking onto its keynote, and the fans turn three times to a beat."""
    loop = Loop(seconds=42, bars=8, seed=12)
    chords = "G2+D3+Bb3 | Ab2+Eb3+C4 | G2+D3+Bb3 | F2+C3+Ab3 | Eb2+Bb2+G3 | C3+G3+Eb4 | Ab2+Eb3+C4 | F2+C3+Ab3"
    tune = """G3 - - Bb3 D4 - - - | Eb4 - - D4 C4 - - - | D4 - Bb3 - G3 - - - | Ab3 - - . | G3 - - Bb3 Eb4 - - - |
        G4 - - F4 Eb4 - D4 - | C4 - Eb4 - C4 - Bb3 - | Ab3 - - ."""
    motor = level(loop.hum("G1", 0.6, 1, 0.6, 0.4), -9) + level(loop.air(80, 480) * loop.tide(2, 0.4), -3)
    players = (
        level(loop.play(foghorn, tune, pan=0.1), 0)
        + level(blades(loop, muffle(loop.play(pad, chords), 60, 700), 12, 0.75), -1)
        + level(loop.play(kick, "G2 . . . . G2 G2 . . . . .", loose=0), -12)
        + level(loop.play(toll, "G2 | . | . | .", pan=-0.4), -13)
    )
    return loop.hall(players, 3, wet=0.4) + level(blades(loop, motor, 12, 0.8), -4)


def bus_yard() -> Stereo:
    """D Dorian, at 124 beats a minute. The bass goes three, three, two against a drum that never strays."""
    loop = Loop(seconds=31, bars=16, seed=13)
    chords = """D2 A2 C3 D3 | D2 A2 C3 D3 | F2 C3 E3 F3 | G2 D3 F3 G3 | D2 A2 C3 D3 | D2 A2 C3 D3 | C2 G2 B2 C3 |
        A2 E3 G3 A3 | G2 D3 F3 G3 | G2 D3 F3 G3 | F2 C3 E3 F3 | F2 C3 E3 F3 | E2 B2 D3 E3 | G2 D3 F3 G3 |
        A2 E3 G3 A3 | A2 E3 G3 A3"""
    hook = "D4 - . D4 - . F4 - . . A4 - - . G4 - | . . F4 - . . D4 - - - . . . . . ."
    tune = f"""{hook} | F4 - . F4 - . A4 - . . C5 - - . A4 - | B4 - - G4 - - . . | {hook} |
        E4 - . E4 - . G4 - . . C5 - - . B4 - | A4 - - . | . D5 - B4 - G4 A4 B4 | . D5 - - . . . . |
        . C5 - A4 - F4 G4 A4 | . C5 - - . . . . | B4 - - G4 - - E4 - | D5 - - B4 - - G4 - | A4 - - C5 - - E5 - |
        . . A4 . G4 . E4 ."""
    bass = figure(chords, "0 . . 0 . . 3 . 0 . . 0 . . 2 .", "0 . . 0 . . 3 . . 0 . 1 . 2 3 .")
    players = (
        level(loop.echo(loop.play(sequencer, tune, pan=0.2, loose=0), 3 / 16 * loop.seconds / loop.bars), 0)
        + level(loop.play(anvil, ". A4 . A4 | . . . . A4 . . . . . . . A4 . . D5", pan=-0.4, loose=0), -10)
        + level(loop.play(steam, ". . A6 . . . A6 A6 . . A6 . . A6 A6 .", pan=0.5, loose=0), -14)
    )
    engine = level(loop.play(sequencer, bass, loose=0), -1) + level(loop.play(kick, "A2 A2 A2 A2", loose=0), -8)
    return loop.hall(players, 0.9, wet=0.35) + engine


def bad_sectors() -> Stereo:
    """B Locrian, whose fifth is broken, in seven: two, two and a dragging three."""
    loop = Loop(seconds=34, bars=16, seed=14)
    chords = "B2 F3 D4 | B2 F3 A3 | C3 G3 E4 | B2 F3 D4 | G2 D3 B3 | F2 C3 A3 | E2 B2 G3 | C3 G3 E4"
    tune = """B4 . D5 . F5 - E5 | D5 . B4 . . . . | C5 . E5 . G5 - F5 | F5 - B4 . . . . | B4 . D5 . G5 - F5 |
        A5 . F5 . C5 - . | E5 . B4 . G4 - A4 | C5 - - . . . . | B4 . D5 . F5 - E5 | D5 . . . . B3 . |
        C5 . C5 . C5 E5 G5 | F5 - . . . F4 . | . G5 D5 . B4 - . | . F5 C5 . A4 - . | G4 . B4 . E5 - D5 |
        C5 . C5 . C4 . ."""
    lead = coarsen(loop.play(beeper, tune, pan=0.25, loose=0), 6300)
    players = (
        level(muffle(lead, 150, 3000), 0)
        + level(loop.play(double_bass, figure(chords, "0 - 1 . 0 - -", "0 - 1 . 0 . 1"), loose=0), -1)
        + level(loop.play(muted_string, figure(chords, ". 2 . 2 . 1+2 ."), pan=-0.4, loose=0.012), -6)
        + level(loop.play(kick, "B2 . . . B2 . .", loose=0), -11)
        + level(loop.play(escapement, ". . F5 . . . B5 | . . F5 . . B5 B5", pan=0.5, loose=0), -12)
    )
    faults = (1, 2, 4), (3, 2, 3), (5, 4, 6), (7, 0, 4), (7, 1, 8), (9, 0, 3), (10, 0, 2), (10, 2, 4), (11, 5, 6)
    return misread(loop, loop.hall(players, 0.7, wet=0.3), 7, *faults, (13, 4, 5), (15, 2, 4), (15, 4, 8))


def archive() -> Stereo:
    """E minor, in three. A lullaby with long gaps, on a music box whose spring is tired."""
    loop = Loop(seconds=44, bars=16, seed=15)
    tune = """B5 - G5 | Gb5 - E5 | C6 - - | B5 | . | A5 - Gb5 | G5 Gb5 Eb5 | . |
        B5 - G5 | Gb5 G5 E6 | Eb6 - C6 | B5 | . | A5 - F5 | E5 - Eb5 | E5"""
    below = "E4 | . | A4 | G4 | . | C5 | B4 | . | E4 | . | A4 | G4 | . | C5 | B4 | ."
    box = level(loop.play(music_box, tune, pan=0.25, loose=0.025), 0)
    box += level(loop.play(music_box, below, pan=-0.1, loose=0.025), -7)
    bell = level(loop.play(toll, ". | . | . | . | E3 | . | . | .", pan=-0.5), -11)
    drone = (
        level(loop.hum("E2", 0.8, 1, 0.3, 0.2), -3)
        + level(loop.hum("B2", 1, 0.2) * loop.tide(2, 0.8), -9)
        + level(loop.air(60, 260) * loop.tide(3, 0.5), -14)
    )
    return loop.hall(box + bell, 5.5, wet=0.9) + drone


def core() -> Stereo:
    """C minor, galloping in twelve. The horns climb for sixteen bars, then hang on the dominant for four."""
    loop = Loop(seconds=36, bars=20, seed=16)
    chords = """C3 G3 C4 Eb4 | C3 G3 C4 Eb4 | Ab2 Ab3 C4 Eb4 | Bb2 F3 Bb3 D4 | C3 G3 C4 Eb4 | Eb3 G3 Bb3 Eb4 |
        F2 Ab3 C4 F4 | G2 G3 B3 D4 | Ab2 Ab3 C4 Eb4 | Bb2 Bb3 D4 F4 | G2 Bb3 D4 G4 | C3 C4 Eb4 G4 | F2 Ab3 C4 F4 |
        Eb3 C4 Eb4 G4 | Db3 Ab3 Db4 F4 | G2 B3 D4 G4 | Ab2 Ab3 C4 Eb4 | F2 Ab3 C4 F4 | G2 G3 C4 D4 | G2 G3 B3 D4"""
    tune = """C4 - - - - C4 G4 - - - - - | G4 - - F4 - Eb4 G4 - - C5 - - | C5 - - - - Bb4 Ab4 - - Eb4 - - | F4 - - . |
        C4 - - - - C4 G4 - - - - - | G4 - - Ab4 - Bb4 Eb5 - - - - - | C5 - - - - Bb4 Ab4 - - C5 - - | B4 - G4 . |
        Ab4 - - - - Ab4 Eb5 - - - - - | D5 - - C5 - Bb4 F5 - - - - - | D5 - Bb4 D5 | Eb5 - - - - D5 C5 - - - - - |
        C5 - - - - C5 F5 - - - - - | G5 - - - - F5 Eb5 - - C5 - - | Db5 - F5 Ab5 | G5 - - . | . | . . Ab4 C5 |
        D5 - C5 - | B4 - G4 ."""
    drums = "C3 . . . . G2 C3 . . . . . | C3 . . . | C3 . . . . G2 C3 . . . . . | G2 . . . . . G2 . G2 G2 G2 G2"
    gallop = figure(chords, "1 2 3 1 2 3 1 2 3 3 2 1")
    players = (
        level(loop.play(horn, tune, pan=0.15, loose=0.003), 0)
        + level(loop.play(organ, figure(chords, "0+1+2+3"), loose=0.003), -4)
        + level(loop.play(sequencer, gallop, pan=-0.45, loose=0), -5)
        + level(loop.play(double_bass, figure(chords, "0 - 0 0 - 0 0 - 0 0 - 0"), loose=0), -7)
        + level(loop.play(kettledrum, drums, pan=0.3, loose=0), -8)
        + level(loop.play(toll, "C4 | . | . | .", pan=-0.2), -14)
    )
    return loop.hall(players, 2.6, wet=0.55)
