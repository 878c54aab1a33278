"""The sounds of the table: paper, wood and soft bells. Its tunes are in C."""

from tools.sound.synth import (
    FAINT,
    QUIET,
    SOFT,
    Recipes,
    Sound,
    after,
    band,
    burst,
    chime,
    clang,
    crackle,
    flutter,
    glide,
    knock,
    melody,
    mix,
    note,
    room,
    series,
    strike,
    swell,
    swish,
    thump,
)


def card() -> Sound:
    landing = mix(burst(0.04, 400, 2200), 0.4 * thump(0.05, 190))
    return mix(swish(0.17, 3400, 1500), after(0.12, 0.5 * landing))


def flip() -> Sound:
    snap = mix(burst(0.035, 900, 4500), 0.4 * knock(0.05, 310))
    return mix(0.55 * swish(0.11, 1300, 3400, crest=0.7), after(0.085, snap))


def shuffle() -> Sound:
    """A riffle that speeds up, then two taps to square the deck."""
    edges = (after(0.36 * (n / 20) ** 0.8, burst(0.025, 800 + 45 * n, 4200)) for n in range(20))
    taps = series(0.09, 0.7 * knock(0.06, 260), 0.5 * knock(0.06, 280))
    return mix(swell(mix(*edges)), 0.3 * swish(0.4, 1400, 2600), after(0.42, taps))


def token() -> Sound:
    bounce = after(0.05, 0.22 * knock(0.05, 690))
    return room(mix(knock(0.1, 620), 0.45 * thump(0.09, 180), bounce), 0.1, wet=0.15)


def press() -> Sound:
    return mix(knock(0.06, 470), 0.5 * thump(0.06, 210), after(0.045, 0.3 * knock(0.03, 940)))


def tick() -> Sound:
    return knock(0.03, 1250)


def turn() -> Sound:
    return room(mix(melody(chime, "G4 C5", 0.12, 0.4), 0.15 * knock(0.04, 780)), 0.25)


def refuse() -> Sound:
    thud = mix(thump(0.15, 140), 0.5 * knock(0.09, 190))
    return band(series(0.09, thud, 0.55 * thump(0.15, 115)), 60, 800)


def lamp() -> Sound:
    """The chain runs, the switch goes over, and the filament rings."""
    chain = series(0.018, *(0.16 * clang(0.025, pitch) for pitch in (2300, 2650, 2150, 2500)))
    switch = series(0.055, 0.6 * knock(0.03, 1500), mix(knock(0.05, 950), 0.6 * thump(0.07, 220)))
    return room(mix(chain, after(0.06, switch), after(0.12, 0.06 * chime(0.2, note("C7")))), 0.1)


def open_box() -> Sound:
    """Cardboard rubs, then the lid comes free with a hollow pop."""
    rub = flutter(swish(0.32, 500, 1200, crest=0.7), 47, depth=0.35)
    pop = mix(0.8 * thump(0.14, 170), 0.5 * knock(0.1, 260))
    return room(mix(0.7 * rub, after(0.26, pop)), 0.14)


def page() -> Sound:
    return mix(swish(0.26, 1200, 3000, crest=0.55), after(0.07, 0.3 * crackle(0.2, 1800, 5500)))


def undo() -> Sound:
    """The notes of `turn`, backwards, over a swish that draws in."""
    return mix(0.5 * swish(0.13, 2600, 900, crest=0.8), after(0.06, 0.6 * melody(chime, "C5 G4", 0.07, 0.16)))


def bubble() -> Sound:
    """A speech bubble pops up."""
    return mix(strike(glide(0.09, 380, 900, (1, 0.15)), attack=0.006), 0.08 * burst(0.015, 700, 2500))


def curtain() -> Sound:
    """Heavy cloth is drawn across, and its folds settle."""
    cloth = flutter(swish(0.42, 600, 1700, crest=0.45), 13, depth=0.3)
    return mix(cloth, 0.2 * swish(0.36, 2600, 3800), after(0.26, 0.4 * swish(0.22, 500, 260)))


def typing_key() -> Sound:
    return mix(burst(0.014, 1500, 5000), after(0.008, 0.7 * knock(0.03, 720)))


SOUNDS: Recipes = {
    "card": (card, QUIET),
    "flip": (flip, QUIET),
    "shuffle": (shuffle, QUIET),
    "token": (token, SOFT),
    "press": (press, QUIET),
    "tick": (tick, FAINT),
    "turn": (turn, SOFT),
    "refuse": (refuse, SOFT),
    "lamp": (lamp, QUIET),
    "open": (open_box, SOFT),
    "page": (page, QUIET),
    "undo": (undo, QUIET),
    "bubble": (bubble, QUIET),
    "curtain": (curtain, QUIET),
    "key": (typing_key, FAINT),
}
