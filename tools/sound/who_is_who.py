"""Who is Who?'s sounds. The band is a double bass and a brushed snare, playing in C minor."""

import numpy as np

from tools.sound.synth import (
    FULL,
    SOFT,
    Recipes,
    Sound,
    after,
    band,
    burst,
    chime,
    clang,
    crackle,
    drive,
    fade,
    glide,
    knock,
    melody,
    mix,
    note,
    ring,
    room,
    series,
    swell,
    swish,
    thump,
)

# The band


def bass(seconds: float, pitch: float) -> Sound:
    """A plucked double bass. Its strong overtones carry the note on small speakers."""
    string = ring(seconds, pitch, {1: 1, 2: 0.9, 3: 0.6, 4: 0.4, 5: 0.22, 6: 0.14, 8: 0.06})
    return drive(mix(string, 0.15 * burst(0.025, 500, 2200)), 1.4)


def brush(seconds: float) -> Sound:
    """Wire brushes on a snare drum."""
    return mix(burst(seconds, 1800, 6500), 0.3 * knock(0.05, 200))


# The game


def job() -> Sound:
    """The bass tiptoes up to the fifth."""
    riff = mix(melody(bass, "C2 Eb2 F2 Gb2", 0.12, 0.28), after(0.48, bass(0.5, note("G2"))))
    return room(mix(riff, after(0.48, 0.12 * brush(0.14))), 0.15, wet=0.15)


def success() -> Sound:
    """The till's lever, its bell, then the drawer and the coins in it."""
    lever = series(0.045, knock(0.04, 900), mix(knock(0.05, 620), 0.6 * crackle(0.07, 1500, 5000)))
    bell = mix(chime(0.8, note("C7")), 0.5 * chime(0.6, note("G6")), 0.3 * clang(0.3, note("C7")))
    coins = series(0.035, *(0.14 * clang(0.07, pitch) for pitch in (3100, 3700, 2800, 3400)))
    drawer = mix(0.35 * thump(0.1, 170), coins)
    return room(mix(0.6 * lever, after(0.11, 0.6 * bell), after(0.27, drawer)), 0.2)


def failure() -> Sound:
    """A two-tone police siren, a few streets away."""
    horn = (1, 0.35, 0.5, 0.15, 0.2)
    pitches = (note(name) for name in ("C5", "G4", "C5", "G4"))
    calls = series(0.26, *(fade(glide(0.29, pitch, pitch * 0.992, horn), 0.03, 0.03) for pitch in pitches))
    return room(band(fade(calls, 0.25, 0.3), 300, 1500), 0.3, wet=0.6)


def reveal() -> Sound:
    """A snare roll that grows over a rising bass note, and stops dead."""
    strokes = (mix(burst(0.07, 900 + 25 * n, 5200), 0.5 * knock(0.05, 190 + n)) for n in range(17))
    roll = series(0.032, *strokes)
    rise = swell(glide(0.6, note("G2"), note("B2"), (1, 0.7, 0.4)), crest=0.85)
    return mix(roll * np.geomspace(0.2, 1, len(roll)), 0.22 * rise)


def finale() -> Sound:
    """The bass walks down over swung brushes, and lands under a minor sixth chord."""
    walk = melody(bass, "C3 Bb2 Ab2 G2", 0.18, 0.34)
    swing = series(0.36, *2 * [mix(0.5 * swish(0.18, 2400, 4200), after(0.18, brush(0.12)))])
    chord = melody(chime, "Eb4 G4 A4 D5", 0.014, 0.95)
    landing = mix(bass(1.0, note("C2")), 0.55 * chord, 0.3 * brush(0.8))
    return room(mix(0.85 * walk, 0.22 * swing, after(0.74, landing)), 0.22, wet=0.2)


SOUNDS: Recipes = {
    "job": (job, SOFT),
    "success": (success, FULL),
    "failure": (failure, SOFT),
    "reveal": (reveal, SOFT),
    "finale": (finale, FULL),
}
