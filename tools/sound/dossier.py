"""Dossier's sounds. The key is E minor, with a spy's major seventh."""

from tools.sound.synth import (
    FULL,
    QUIET,
    SOFT,
    Recipes,
    Sound,
    after,
    band,
    burst,
    buzz,
    chime,
    fade,
    flutter,
    glide,
    knock,
    melody,
    mix,
    noise,
    note,
    pluck,
    room,
    series,
    swell,
    swish,
    thump,
)


def slide() -> Sound:
    """Two folders cross the felt, and land."""
    return mix(swish(0.32, 700, 1500), after(0.08, 0.7 * swish(0.3, 1300, 800)), after(0.38, 0.3 * knock(0.05, 240)))


def stamp() -> Sound:
    """A rubber stamp on a desk, and the rattle of its handle."""
    return room(
        mix(
            thump(0.14, 130), 0.6 * knock(0.07, 310), 0.3 * burst(0.03, 900, 3500), after(0.07, 0.12 * knock(0.04, 700))
        ),
        0.12,
    )


def beat() -> Sound:
    """One beat of a heart."""
    return mix(thump(0.2, 95), after(0.19, 0.7 * thump(0.22, 80)))


def heartbeat() -> Sound:
    """A quickening pulse, under a string that climbs a semitone."""
    pulse = mix(*(after(start, beat()) for start in (0, 0.62, 1.14, 1.56)))
    return mix(pulse, 0.16 * swell(buzz(1.95, note("B3"), note("C4")), crest=0.93))


def found() -> Sound:
    return room(melody(chime, "E4 G4 B4 Gb5", 0.07, 0.7), 0.25)


def codes() -> Sound:
    """Slow beeps, and then quick ones."""
    beep = fade(glide(0.11, note("B5"), note("B5"), (1, 0, 0.15)), 0.005, 0.02)
    return room(mix(*(after(start, beep) for start in (0, 0.5, 0.9, 1.2, 1.38, 1.52))), 0.15)


def alarm() -> Sound:
    """A klaxon behind a steel door."""
    whoop = fade(buzz(0.42, note("E3"), note("B3")), 0.04, 0.08)
    return room(band(series(0.48, whoop, whoop), 200, 1800), 0.3, wet=0.4)


def night() -> Sound:
    """Three seconds of a dark room: a low drone, a draught and a watch."""
    drone = flutter(buzz(3, note("E2"), note("E2")), 1.3, 0.4)
    ticks = series(0.4, *(knock(0.03, 1900 if tick % 2 else 1500) for tick in range(7)))
    return mix(fade(mix(0.5 * drone, 0.2 * noise(3, 200, 600)), 0.5, 0.6), after(0.2, 0.4 * ticks))


def unmasked() -> Sound:
    """A stab of brass over a drum."""
    return room(
        mix(melody(pluck, "E3 G3 B3 Eb4 Gb4", 0.006, 1.1), 0.7 * thump(0.3, 90), 0.25 * burst(0.5, 3000, 7000)), 0.35
    )


def innocent() -> Sound:
    """Three notes that sink."""
    return room(melody(pluck, "B3 G3 Eb3", 0.26, 0.75), 0.35, wet=0.35)


def finale() -> Sound:
    """A low line creeps up, and the chord rings over it."""
    line = melody(pluck, "E2 G2 Bb2 B2", 0.16, 0.3)
    chord = mix(melody(chime, "E4 G4 B4 Eb5 Gb5", 0.03, 1.3), 0.8 * pluck(1.2, note("E2")))
    return room(mix(0.8 * line, after(0.68, chord)), 0.3)


SOUNDS: Recipes = {
    "slide": (slide, QUIET),
    "stamp": (stamp, SOFT),
    "beat": (beat, SOFT),
    "heartbeat": (heartbeat, FULL),
    "found": (found, SOFT),
    "codes": (codes, SOFT),
    "alarm": (alarm, FULL),
    "night": (night, QUIET),
    "unmasked": (unmasked, FULL),
    "innocent": (innocent, SOFT),
    "finale": (finale, FULL),
}
