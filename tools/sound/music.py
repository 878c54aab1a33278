"""The five pieces that `tools.make_music` writes, and their instruments.

They play under people talking, so every attack is rounded and the tunes rest often. Each is in the key of its
game's sound effects. Parts are balanced in decibels below the leading one.
"""

import numpy as np

from tools.sound.loops import Loop, Stereo, figure, level, muffle
from tools.sound.synth import Sound, band, clock, fade, flutter, knock, mix, noise, ring, strike, swell

# Instruments


def dying_tone(seconds: float, pitch: float, modes: dict[float, float], life: float, attack: float) -> Sound:
    """Like `synth.ring`, but it fades at its own pace until it is damped. `life` is the time to lose 9 dB."""
    time = clock(seconds)
    partials = (
        strength * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time * ratio**0.8 / life)
        for ratio, strength in modes.items()
    )
    return fade(mix(*partials), attack, min(0.35, seconds / 2))


def felt_piano(seconds: float, pitch: float) -> Sound:
    """Two strings a hair apart, with the stretched overtones of stiff wire. The felt takes the top off."""
    modes = {n * (1 + 0.0002 * n**2): n**-1.1 * 0.5 ** (n * pitch / 700) for n in range(1, 8)}
    life = 1.7 * (260 / pitch) ** 0.4
    first, second = (dying_tone(seconds + 0.5, pitch * tune, modes, life, 0.016) for tune in (1, 1.0012))
    return first + 0.4 * second


def pedalled_piano(seconds: float, pitch: float) -> Sound:
    return felt_piano(seconds + 0.9, pitch)


def music_box(_seconds: float, pitch: float) -> Sound:
    return dying_tone(3, pitch, {1: 1, 2: 0.12, 3: 0.03}, 0.9, 0.01)


def pad(seconds: float, pitch: float) -> Sound:
    """Three drifting voices. It outlasts its bar, to melt into the next chord."""
    time = clock(seconds + 3)
    voices = (
        share * n**-1.7 * np.sin(2 * np.pi * n * pitch * tune * time + n * pitch)
        for tune, share in ((0.9977, 0.3), (1, 1), (1.0031, 0.3))
        for n in range(1, 6)
    )
    return fade(mix(*voices), 2.4, 3.8)


def blip(_seconds: float, pitch: float) -> Sound:
    return dying_tone(1.6, pitch, {1: 1, 2: 0.15, 3: 0.2}, 0.4, 0.02)


def muted_string(_seconds: float, pitch: float) -> Sound:
    return dying_tone(0.5, pitch, {1: 1, 2: 0.7, 3: 0.4, 4: 0.2}, 0.2, 0.02)


def double_bass(seconds: float, pitch: float) -> Sound:
    """Strong overtones, since a laptop cannot play the note itself."""
    return dying_tone(seconds + 0.12, pitch, {1: 1, 2: 0.9, 3: 0.55, 4: 0.3, 5: 0.16, 6: 0.08}, 0.8, 0.014)


def vibraphone(seconds: float, pitch: float) -> Sound:
    return flutter(dying_tone(seconds + 0.7, pitch, {1: 1, 4: 0.08}, 1.6, 0.012), 4.2, depth=0.3)


def escapement(_seconds: float, pitch: float) -> Sound:
    return fade(band(knock(0.09, pitch), 200, 1500), 0.006, 0.02)


# Rooms and weather


def fans(loop: Loop) -> Stereo:
    return level(loop.hum("A2", 1, 0.5, 0.25, 0.1), 0) + level(loop.air(90, 520) * loop.tide(3, 0.3), -1)


def rain(loop: Loop) -> Stereo:
    """A wash that comes in gusts, and single drops on the glass."""
    drops = loop.silence()
    for start in loop.rng.uniform(0, loop.seconds, 14 * loop.seconds):
        drop = fade(ring(0.035, loop.rng.uniform(700, 1900), {1: 1, 1.6: 0.5}), 0.004, 0.01)
        loop.place(drops, start, loop.rng.uniform(0.3, 1) ** 2 * drop, loop.rng.uniform(-0.9, 0.3))
    return (level(loop.air(300, 1800), 0) + level(drops, -6)) * loop.tide(3, 0.3) * loop.tide(7, 0.2)


def teleprinter(loop: Loop, *messages: tuple[float, int]) -> Stereo:
    """Each message is a time and a number of letters. Some letters are spaces."""
    track = loop.silence()
    for start, letters in messages:
        for letter in np.flatnonzero(loop.rng.random(letters) > 0.18):
            hammer = escapement(0, loop.rng.uniform(720, 900))
            nearness = np.sin(np.pi * (letter + 1) / (letters + 1)) ** 0.5
            loop.place(track, start + letter / 8, nearness * hammer, 0.6)
    return track


def brushes(loop: Loop) -> Stereo:
    """One hand stirs on every beat. The other pats two and four, and skips at the end of every second bar."""
    track, beat = loop.silence(), loop.seconds / loop.bars / 4
    for count in range(4 * loop.bars):
        low = loop.rng.uniform(700, 1100)
        loop.place(track, (count - 0.3) * beat, 0.4 * swell(noise(1.2 * beat, low, 2600)), 0.1 + 0.3 * (count % 2))
        pat = strike(noise(0.3, low, 3400), attack=0.018)
        if count % 2:
            loop.place(track, count * beat, pat, 0.3)
        if count % 8 == 7:
            loop.place(track, (count + 0.65) * beat, 0.6 * pat, 0.3)
    return track


# Pieces


def fireside() -> Stereo:
    """C major. The piano sings for eight bars, and a music box answers."""
    loop = Loop(seconds=64, bars=16, seed=1)
    chords = """C3 G3 D4 E4 | A2 E3 C4 G4 | F2 C3 A3 E4 | G2 D3 B3 E4 | E3 G3 B3 D4 | A2 E3 B3 C4 | D3 A3 C4 F4 |
        G2 D3 C4 F4 | F2 C3 A3 E4 | E3 G3 C4 G4 | D3 A3 C4 F4 | A2 E3 C4 E4 | F2 C3 A3 G4 | E3 B3 D4 G4 |
        D3 A3 C4 F4 | G2 D3 B3 F4"""
    tune = """. . . . G4 - C5 D5 | E5 - - - - - C5 - | A4 - - C5 - - G4 A4 | B4 - - . | . . . . G4 - B4 D5 |
        E5 - - D5 C5 - B4 - | A4 - - - E5 - D5 - | D5 - - . | . | . | . | . | . . A4 C5 | B4 - - G4 | A4 - F4 A4 |
        G4 - - ."""
    answer = """. | . | . | . | . | . | . | . . . . . . G5 - | A5 - - G5 E5 - C5 - | G5 - - . | F5 - - E5 D5 - A5 - |
        E5 - - . | . | . . . . . D5 E5 G5 | F5 - - . | . . D5 ."""
    left_hand = figure(chords, "0+2 - 1 - 3 - 2 -", "0 - 1 2 3 - - -", "0+3 - 1 - 2 - 1 -", "0 1 2 - 3 - - -")
    players = (
        level(loop.play(pedalled_piano, left_hand, pan=-0.2), 0)
        + level(loop.play(felt_piano, tune, pan=0.15), -2)
        + level(loop.play(music_box, answer, pan=0.35), -9)
    )
    return loop.hall(players, 2.6, wet=0.55) + level(loop.air(60, 380) * loop.tide(2, 0.2), -20)


def mainframe() -> Stereo:
    """A minor, over fans that hum its keynote."""
    loop = Loop(seconds=72, bars=8, seed=2)
    chords = """A2+E3+C4+G4 | F2+A3+C4+E4 | C3+G3+D4+E4 | G3+B3+D4+A4 | A2+E3+C4+E4 | D3+A3+C4+F4 | F2+A3+E4+G4 |
        E3+B3+D4+G4"""
    lights = """A4 C5 E5 B4 | A4 C5 E5 G5 | G4 C5 D5 E5 | G4 B4 D5 E5 | A4 C5 E5 G5 | A4 D5 E5 F5 | A4 C5 E5 G5 |
        G4 B4 D5 E5"""
    arpeggio = figure(
        lights,
        ". . . . 0 1 2 . . . 3 . . . . .",
        ". . . . 0 1 2 . 3 . . 2 . . . .",
        ". . . . 3 2 1 . . 0 . . . . . .",
        ". . . . . . 1 . . . 2 . . . . .",
        ". . . 0 1 2 3 . . 2 . 1 . . . .",
    )
    pads = level(muffle(loop.play(pad, chords), 60, 1100), 0)
    blips = level(loop.echo(loop.play(blip, arpeggio, pan=0.4, loose=0), 27 / 32), -8)
    return loop.hall(pads + blips, 4.5, wet=0.6) + level(fans(loop), -11)


def parlour() -> Stereo:
    """A waltz in D minor that keeps time with the clock, and turns to F major for its third line."""
    loop = Loop(seconds=72, bars=32, seed=3)
    chords = """D3 F3 A3 | A2 F3 D4 | G2 Bb3 D4 | D3 F3 A3 | Bb2 F3 D4 | G2 Bb3 E4 | A2 G3 D4 | A2 G3 Db4 |
        D3 F3 A3 | C3 F3 A3 | B2 G3 D4 | Bb2 G3 D4 | A2 F3 D4 | A2 G3 Db4 | D3 F3 A3 | C3 G3 Bb3 |
        F2 A3 C4 | C3 A3 E4 | G2 Bb3 D4 | C3 Bb3 E4 | F2 A3 C4 | Bb2 A3 D4 | G2 Bb3 E4 | A2 G3 Db4 |
        D3 F3 A3 | C3 F3 A3 | Bb2 F3 D4 | G2 Bb3 D4 | A2 F3 D4 | A2 G3 Db4 | D3 F3 A3 | A2 E3 G3"""
    tune = """A4 - - | F4 E4 F4 | Bb4 - D5 | A4 - - | . F4 A4 | G4 - Bb4 | E4 - - | . |
        A4 - - | F4 A4 E5 | D5 - B4 | Bb4 - G4 | F4 - A4 | G4 - E4 | D4 - - | . |
        . | . | . | . | . | . | . | . |
        A4 - - | . | F4 A4 D5 | Bb4 - - | A4 - F4 | E4 - - | D4 - - | ."""
    upstairs = ". |" * 16 + "C5 - F5 | E5 - - | D5 Bb4 D5 | G5 - E5 | F5 - C5 | D5 - F5 | E5 - - | Db5" + "| ." * 8
    left_hand = figure(chords, "0 1+2 1+2", "0 1+2 -")
    players = (
        level(loop.play(felt_piano, left_hand, pan=-0.2), -1)
        + level(loop.play(felt_piano, tune, pan=0.05), 0)
        + level(loop.play(music_box, upstairs, pan=0.3), -8)
        + level(loop.play(escapement, "D5 A4 D5 | A4 D5 A4", pan=0.6, loose=0), -17)
    )
    return loop.hall(players, 2.2, wet=0.6) + level(rain(loop), -11)


def safe_house() -> Stereo:
    """E minor. The chords shift by steps over a bass that will not move."""
    loop = Loop(seconds=64, bars=8, seed=4)
    chords = "E3+G3+B3 | E3+G3+C4 | E3+A3+C4+Gb4 | G3+B3+Gb4 | G3+C4+E4 | A3+C4+E4 | Gb3+A3+C4+E4 | Gb3+A3+B3+Eb4"
    pulse = "E2 . E2 E2 . . E2 . E2 . E2 E2 . . B2 ."
    clues = """. | . . B4 . G4 - - - | . . . . Gb4 - - - | . | . . E5 . B4 - C5 - | . . . . A4 - - - |
        . . C5 . A4 - Gb4 - | . . . . B4 - - -"""
    near = (
        level(muffle(loop.play(pad, chords), 80, 700), 0)
        + level(loop.play(muted_string, pulse, loose=0) * loop.tide(2, 0.4), -6)
        + level(loop.echo(loop.play(felt_piano, clues, pan=-0.4), 0.75), -8)
    )
    far = loop.hall(teleprinter(loop, (5, 26), (25, 38), (31, 12), (51, 30)), 1.6, wet=2)
    drone = level(loop.hum("E2", 0.8, 0.7, 0.45, 0.2), -4) + level(loop.air(70, 300), -17)
    return loop.hall(near, 3.5, wet=0.5) + level(far, -19) + drone


def back_room() -> Stereo:
    """Two choruses of a blues in C minor. The vibraphone has the tune in the first, and chords in the second."""
    loop = Loop(seconds=60, bars=24, seed=5)
    walk = """C2 Eb2 G2 A2 | C3 Bb2 G2 D2 | C2 D2 Eb2 G2 | C3 Bb2 G2 Gb2 | F2 Ab2 C3 Ab2 | F2 Eb2 D2 G2 |
        C2 Eb2 G2 B2 | C3 G2 Bb2 A2 | Ab2 C3 Eb3 Ab2 | G2 B2 D3 B2 | C3 G2 Eb2 C2 | D2 Ab2 G2 B2 |
        C3 - G2 - | Eb2 - G2 B2 | C3 Bb2 A2 G2 | C2 D2 Eb2 E2 | F2 G2 Ab2 C3 | Eb3 C3 Ab2 F2 |
        Eb2 G2 C3 G2 | C2 Eb2 F2 G2 | Ab2 Eb2 Gb2 Ab2 | G2 F2 D2 G2 | C2 Eb2 G2 Eb2 | D2 F2 G2 D2"""
    tune = """. . . G4 C5 - Eb5 D5 | . . G4 - - - - - | . | . . . G4 Bb4 C5 - - | Ab4 - - G4 F4 - - - | . |
        . . . Eb4 G4 - A4 D5 | . . C5 - - - - - | . . Eb5 - C5 - Gb4 - | F4 - - G4 - - - - | . Eb4 D4 C4 - - - - | . |
        . | . | . | . | . | . . . C5 Eb5 - C5 G4 | . | . | . | . . . Eb5 D5 - B4 G4 | C5 - - . | ."""
    chords = """Eb3 A3 D4 | Eb3 G3 D4 | Eb3 A3 D4 | G3 Bb3 D4 | Ab3 C4 Eb4 | Ab3 C4 D4 | Eb3 G3 D4 | Eb3 G3 Bb3 |
        Gb3 C4 Eb4 | F3 B3 Eb4 | Eb3 G3 A3 | F3 Ab3 D4 | Eb4 G4 D5 | Eb4 G4 Bb4 | Eb4 A4 D5 | Bb3 D4 G4 |
        Ab3 Eb4 G4 | Ab3 C4 Eb4 | Bb3 Eb4 G4 | A3 D4 G4 | Gb3 C4 F4 | F3 B3 Eb4 | A3 Eb4 G4 | Ab3 D4 F4"""
    comping = figure(chords, "0+1+2 - - -", ". . . 0+1+2 - - - -", ". 0+1+2 - -")
    players = (
        level(loop.play(vibraphone, tune, pan=-0.3, swing=0.3), -2)
        + level(loop.play(vibraphone, comping, pan=-0.15, swing=0.3), -3)
        + level(brushes(loop), -12)
    )
    return loop.hall(players, 1.7, wet=0.5) + level(loop.play(double_bass, walk, pan=0.1), 0)
