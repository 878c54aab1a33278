"""Awkward Guests' sounds. The house has a long-case clock and a harpsichord in D."""

from tools.sound.synth import (
    FULL,
    QUIET,
    SOFT,
    Recipes,
    Sound,
    after,
    burst,
    chime,
    clang,
    flutter,
    knock,
    melody,
    mix,
    note,
    pluck,
    ring,
    room,
    series,
    swish,
    thump,
)


def pencil() -> Sound:
    """Two quick strokes."""
    return series(0.09, flutter(swish(0.08, 3200, 4600), 90, 0.4), flutter(swish(0.11, 4200, 2800), 80, 0.4))


def clock() -> Sound:
    return room(series(0.4, knock(0.05, 1150), knock(0.06, 860)), 0.2)


def coins() -> Sound:
    return series(0.05, *(clang(0.16, pitch) for pitch in (2900, 3500, 2600)))


def step() -> Sound:
    """A heel on parquet."""
    return room(mix(knock(0.06, 210), 0.5 * thump(0.08, 110)), 0.2)


def bell() -> Sound:
    """One low stroke, with a bell's minor third."""
    return room(ring(1.6, note("D3"), {0.5: 0.4, 1: 1, 1.19: 0.6, 1.5: 0.35, 2: 0.7, 3: 0.25, 4.1: 0.12}), 0.4)


def gong() -> Sound:
    """The dinner gong: a soft beater, and a shimmer that blooms after it."""
    body = ring(2, note("A2"), {1: 1, 1.52: 0.7, 2.03: 0.6, 2.7: 0.5, 3.4: 0.3, 4.9: 0.2})
    return room(mix(flutter(body, 5, 0.3), after(0.1, 0.12 * burst(1.4, 1200, 4200))), 0.4)


def wrong() -> Sound:
    return room(melody(pluck, "F3 E3 Eb3", 0.22, 0.5), 0.25)


def solved() -> Sound:
    """A flourish, and a major chord."""
    chord = mix(melody(pluck, "D3 A3 D4 Gb4", 0.02, 1.1), 0.5 * chime(1.1, note("D6")))
    return room(mix(0.7 * melody(pluck, "A3 D4 E4 Gb4 A4", 0.08, 0.3), after(0.46, chord)), 0.3)


SOUNDS: Recipes = {
    "pencil": (pencil, QUIET),
    "clock": (clock, QUIET),
    "coins": (coins, QUIET),
    "step": (step, QUIET),
    "bell": (bell, FULL),
    "gong": (gong, FULL),
    "wrong": (wrong, SOFT),
    "solved": (solved, FULL),
}
