"""More of Begloomed's sounds: the weapons, hazards and rewards of its six sectors. The tunes are in C, as ever."""

from tools.sound.synth import (
    FULL,
    QUIET,
    SOFT,
    Recipes,
    Sound,
    after,
    burst,
    buzz,
    chime,
    clang,
    crackle,
    drive,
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
    strike,
    swell,
    swish,
    thump,
    zap,
)

# Weapons


def bumper() -> Sound:
    """A pinball's rubber and bell."""
    rubber = flutter(strike(glide(0.2, 170, 520, (1, 0.5, 0.2))), 36, depth=0.5)
    return room(mix(thump(0.12, 160), 0.8 * rubber, after(0.02, 0.4 * chime(0.22, note("C6")))), 0.1)


def dart() -> Sound:
    whistle = swell(glide(0.1, 2600, 1500), crest=0.2)
    return room(mix(swish(0.12, 3400, 1700, crest=0.2), 0.3 * whistle, after(0.09, 0.7 * knock(0.06, 820))), 0.08)


def longshot() -> Sound:
    """A crack, and its echo from the far wall."""
    crack = drive(mix(burst(0.07, 700, 5000), 0.8 * zap(0.24, 2400, 240), 0.7 * thump(0.14, 150)), 1.8)
    return room(mix(crack, after(0.22, 0.25 * burst(0.2, 400, 1800))), 0.25)


def banhammer() -> Sound:
    blow = drive(mix(thump(0.3, 95), 0.8 * clang(0.4, note("G3")), 0.7 * knock(0.1, 330)), 2.2)
    return room(mix(0.4 * swish(0.11, 500, 1500, crest=0.8), after(0.08, blow)), 0.18)


def probe() -> Sound:
    """A jab, and a sonar's answer."""
    sonar = series(0.12, chime(0.2, note("D6")), 0.4 * chime(0.2, note("D6")))
    return room(mix(zap(0.07, 600, 1500), 0.4 * thump(0.06, 210), after(0.05, 0.7 * sonar)), 0.16)


def leech() -> Sound:
    """It latches on and takes three gulps."""
    gulps = series(0.08, *(swell(glide(0.1, pitch, 2 * pitch, (1, 0.4, 0.2))) for pitch in (210, 260, 330)))
    return room(mix(crackle(0.08, 600, 2800), after(0.04, 0.7 * gulps), 0.3 * swish(0.3, 2200, 600, crest=0.7)), 0.1)


def bankshot() -> Sound:
    ricochet = mix(0.7 * knock(0.04, 1300), 0.6 * strike(glide(0.26, 2900, 1200, (1, 0.2))))
    return room(mix(zap(0.11, 1100, 420), 0.5 * thump(0.08, 180), after(0.11, ricochet)), 0.14)


def harvester() -> Sound:
    """A scythe's sweep, and the ring of its blade."""
    cut = mix(0.5 * clang(0.26, 1480), 0.6 * crackle(0.12, 1200, 4500), 0.5 * thump(0.1, 150))
    return room(mix(swish(0.22, 600, 3200, crest=0.6), after(0.12, cut)), 0.14)


def old_faithful() -> Sound:
    """Powder among the lasers: the hammer falls, the gun barks and the cylinder turns."""
    bang = drive(mix(burst(0.22, 200, 2200), thump(0.16, 140)), 2.4)
    cylinder = series(0.045, knock(0.03, 1500), knock(0.04, 1100))
    return room(mix(0.4 * knock(0.03, 950), after(0.03, bang), after(0.26, 0.3 * cylinder)), 0.16)


def flamewar() -> Sound:
    roar = flutter(swell(noise(0.5, 120, 1100), crest=0.2), 23, depth=0.4)
    return room(drive(mix(roar, 0.4 * thump(0.14, 110), after(0.06, 0.4 * crackle(0.42, 1100, 4200))), 1.8), 0.12)


def railgun() -> Sound:
    """The coils whine, the slug goes, and the rails ring."""
    shot = drive(mix(zap(0.32, 3000, 110), thump(0.26, 100), 0.7 * burst(0.06, 1200, 6000)), 2.2)
    return room(
        mix(0.35 * swell(buzz(0.14, 300, 2600), crest=0.9), after(0.12, mix(shot, 0.3 * clang(0.45, 880)))), 0.2
    )


def grapple() -> Sound:
    """The chain pays out, and the hook bites."""
    chain = series(0.028, *(clang(0.04, pitch) for pitch in (1500, 1850, 1400, 1750, 1300, 1650)))
    hook = mix(clang(0.17, 470), 0.7 * thump(0.1, 170))
    return room(mix(0.6 * thump(0.07, 220), 0.4 * chain, 0.3 * swish(0.2, 1000, 2400), after(0.18, hook)), 0.12)


# Hazards


def burn() -> Sound:
    sizzle = strike(noise(0.3, 2400, 6000), attack=0.02)
    return mix(crackle(0.32, 900, 4000), 0.5 * sizzle, 0.6 * swish(0.2, 350, 800, crest=0.25))


def fall() -> Sound:
    """A whistle that drops away, and a landing far below."""
    whistle = fade(glide(0.58, 1200, 240, (1, 0.25)), 0.03, 0.45)
    landing = mix(thump(0.2, 100), 0.5 * burst(0.14, 150, 800))
    return room(mix(0.7 * whistle, 0.3 * swish(0.5, 1600, 400, crest=0.2), after(0.58, 0.6 * landing)), 0.28, wet=0.4)


def glass() -> Sound:
    pitches = (2300, 3100, 1900, 3500, 2650, 2100, 3300)
    shards = mix(*(after(0.02 * n**1.5, 0.8**n * clang(0.16, pitch)) for n, pitch in enumerate(pitches)))
    return room(mix(burst(0.06, 1500, 7000), 0.6 * crackle(0.3, 2500, 7000), 0.7 * shards), 0.14)


def belt() -> Sound:
    """The clutch takes, the rollers rattle and the belt stops short."""
    motor = flutter(swell(buzz(0.26, 85, 150), crest=0.6), 34)
    stop = mix(thump(0.08, 140), 0.4 * clang(0.08, 360))
    return mix(0.7 * knock(0.06, 280), 0.7 * motor, 0.25 * swish(0.24, 600, 1100), after(0.22, 0.7 * stop))


# Rewards


def ability() -> Sound:
    surge = mix(0.6 * swell(buzz(0.18, note("C4"), note("C5")), crest=0.8), 0.4 * swish(0.2, 800, 3000, crest=0.8))
    return room(mix(surge, after(0.14, melody(pluck, "C5 G5 D6", 0.012, 0.32))), 0.2)


def bits() -> Sound:
    coins = series(0.045, *(clang(0.11, note(name)) for name in ("G6", "E6", "C7")))
    return room(mix(0.6 * coins, after(0.09, 0.6 * chime(0.22, note("C7")))), 0.1)


def perk() -> Sound:
    bells = melody(chime, "E5 G5 D6 E6 G6", 0.075, 0.55)
    return room(mix(bells, after(0.15, 0.45 * melody(pluck, "C4 G4 E5", 0.015, 0.7))), 0.3, wet=0.35)


def brass(seconds: float, pitch: float) -> Sound:
    """Unlike a pluck, it holds its note."""
    return fade(buzz(seconds, pitch, pitch), 0.02, 0.6 * seconds)


def victory() -> Sound:
    """A bugle call, two steps up, and C major with bells on."""
    call = mix(melody(brass, "G4 G4 G4", 0.12, 0.12), after(0.36, melody(brass, "C4 G4 C5", 0, 0.4)))
    steps = series(0.3, melody(brass, "Ab3 Eb4 C5 Eb5", 0, 0.32), melody(brass, "Bb3 F4 D5 F5", 0, 0.32))
    chord = melody(brass, "C3 C4 G4 C5 E5 G5", 0.006, 1.65)
    drums = mix(*(after(start, thump(0.25, 105)) for start in (0.36, 0.78, 1.08, 1.38)))
    bells = melody(chime, "C6 E6 G6 C7 G6 C7", 0.11, 0.9)
    tune = mix(0.6 * call, after(0.78, 0.9 * steps), after(1.38, 1.2 * chord))
    return room(mix(tune, 0.35 * drums, after(1.5, 0.25 * bells)), 0.3)


# Monsters


def phase() -> Sound:
    """It winds up, cracks open and settles on the tritone of `begloomed.boss`."""
    winding = flutter(swell(mix(buzz(0.55, 70, 420), buzz(0.55, 99, 594)), crest=0.9), 21)
    growl = flutter(melody(pluck, "C2 C3 Gb3 C4", 0, 0.85), 13, depth=0.4)
    crack = drive(mix(growl, 0.7 * thump(0.3, 90), 0.5 * crackle(0.35, 600, 3500)), 2)
    return room(mix(0.35 * winding, 0.3 * swish(0.55, 400, 2800, crest=0.9), after(0.5, crack)), 0.3, wet=0.35)


def rout() -> Sound:
    """A yelp, and feet that fade into the distance."""
    yelp = flutter(swell(buzz(0.16, 520, 1250), crest=0.3), 40, depth=0.4)
    feet = series(0.05, *(0.78**n * knock(0.035, (760, 1020)[n % 2]) for n in range(8)))
    return room(mix(0.7 * yelp, after(0.12, feet), after(0.1, 0.25 * swish(0.36, 1800, 700, crest=0.2))), 0.1)


SOUNDS: Recipes = {
    "bumper": (bumper, FULL),
    "dart": (dart, FULL),
    "longshot": (longshot, FULL),
    "banhammer": (banhammer, FULL),
    "probe": (probe, FULL),
    "leech": (leech, FULL),
    "bankshot": (bankshot, FULL),
    "harvester": (harvester, FULL),
    "old-faithful": (old_faithful, FULL),
    "flamewar": (flamewar, FULL),
    "railgun": (railgun, FULL),
    "grapple": (grapple, FULL),
    "burn": (burn, SOFT),
    "fall": (fall, FULL),
    "glass": (glass, FULL),
    "belt": (belt, QUIET),
    "ability": (ability, FULL),
    "bits": (bits, SOFT),
    "perk": (perk, FULL),
    "victory": (victory, FULL),
    "phase": (phase, FULL),
    "rout": (rout, SOFT),
}
