"""Begloomed's sounds: electricity and metal. Its tunes are in C, like the table's, so that overlapping sounds agree."""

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


def ping() -> Sound:
    shot = mix(zap(0.16, 1500, 330), 0.5 * thump(0.08, 190), 0.3 * chime(0.24, note("G6")))
    return room(shot, 0.14)


def shredder() -> Sound:
    teeth = flutter(mix(crackle(0.28, 500, 3800), 0.7 * zap(0.28, 330, 110)), 42, depth=0.85)
    return room(drive(mix(teeth, 0.7 * thump(0.16, 125)), 1.8), 0.1)


def fork() -> Sound:
    prongs = series(0.06, zap(0.17, 1050, 290), zap(0.17, 1570, 430))
    return room(mix(prongs, 0.5 * thump(0.1, 170)), 0.15)


def traceroute() -> Sound:
    """A quick charge, then a crack that hops away across the room."""
    charge = 0.25 * swell(buzz(0.06, 600, 2000), crest=0.85)
    hops = series(0.065, *(0.45**n * zap(0.14, 2100 - 300 * n, 420) for n in range(3)))
    return room(mix(charge, after(0.05, mix(hops, 0.7 * thump(0.14, 140)))), 0.14)


def zip_bomb() -> Sound:
    """The launch only: `blast` is the landing."""
    zipper = flutter(swell(buzz(0.22, 240, 900), crest=0.6), 60, depth=0.9)
    return room(mix(thump(0.13, 180), 0.5 * knock(0.08, 300), after(0.03, 0.45 * zipper)), 0.12)


def ejector() -> Sound:
    spring = flutter(strike(buzz(0.24, 130, 420)), 28)
    return mix(thump(0.15, 130), 0.6 * spring, 0.9 * swish(0.28, 2800, 700, crest=0.12))


def breakpoint_shot() -> Sound:
    """A shot that stops dead and freezes into glass."""
    frozen = flutter(clang(0.22, note("E6")), 32)
    return room(mix(zap(0.1, 1300, 500), 0.5 * thump(0.07, 200), after(0.07, 0.6 * frozen)), 0.12)


def broadcast() -> Sound:
    waves = series(0.08, *(0.65**n * swell(buzz(0.14, 620, 390), crest=0.15) for n in range(3)))
    return room(mix(waves, 0.6 * thump(0.2, 110), 0.35 * swish(0.3, 700, 2400)), 0.14)


# Moving and fighting


def step() -> Sound:
    heel = mix(thump(0.07, 150), 0.25 * clang(0.08, 410), 0.5 * burst(0.03, 400, 2200))
    return mix(heel, after(0.04, 0.25 * burst(0.04, 700, 2800)))


def scuttle() -> Sound:
    feet = series(0.034, *(knock(0.028, pitch) for pitch in (900, 1180, 820, 1090)))
    return mix(0.8 * feet, 0.35 * swish(0.15, 1500, 800))


def hit() -> Sound:
    return drive(mix(crackle(0.2, 600, 4200), 0.7 * thump(0.14, 170), 0.5 * burst(0.04, 900, 4000)), 1.8)


def hurt() -> Sound:
    groan = flutter(strike(buzz(0.3, 330, 140), attack=0.01), 24, depth=0.5)
    return drive(mix(thump(0.2, 115), groan, 0.6 * crackle(0.12, 300, 1800)), 1.6)


def block() -> Sound:
    return room(mix(clang(0.22, 660), 0.5 * burst(0.025, 1200, 4500), 0.4 * thump(0.06, 220)), 0.12)


def bite() -> Sound:
    snarl = flutter(swell(buzz(0.13, 130, 240), crest=0.7), 55)
    jaws = mix(series(0.025, knock(0.04, 760), knock(0.05, 520)), 0.7 * crackle(0.11, 700, 3200))
    return drive(mix(0.6 * snarl, 0.3 * swish(0.12, 700, 1800), after(0.1, jaws)), 1.5)


def death() -> Sound:
    """The gloom pops and falls apart in steps."""
    pieces = series(0.04, *(0.8**n * zap(0.09, 800 * 0.78**n, 560 * 0.78**n) for n in range(6)))
    return room(mix(0.8 * pieces, 0.6 * crackle(0.32, 800, 4500), 0.7 * thump(0.16, 140)), 0.14)


def blast() -> Sound:
    boom = mix(thump(0.4, 85), 1.3 * burst(0.5, 70, 750), 0.5 * burst(0.1, 600, 3500))
    return room(mix(drive(boom, 2.2), after(0.05, 0.22 * crackle(0.45, 700, 3200))), 0.2)


def mark() -> Sound:
    """A sight locks on."""
    return room(mix(melody(pluck, "G5 G5 D6", 0.055, 0.11), 0.3 * knock(0.03, 1400)), 0.14)


def stun() -> Sound:
    stars = melody(chime, "Eb6 C6 D6 B5", 0.05, 0.14)
    current = flutter(strike(buzz(0.3, 440, 370)), 19, depth=0.9)
    return room(mix(current, 0.5 * stars, 0.35 * crackle(0.2, 2000, 5500)), 0.1)


def jump() -> Sound:
    lift = mix(0.5 * swell(buzz(0.2, 200, 800), crest=0.6), 0.7 * swish(0.22, 700, 2800))
    return room(mix(lift, after(0.19, 0.7 * step())), 0.1)


# Rewards


def heal() -> Sound:
    warmth = swell(glide(0.42, note("C4"), note("C4"), (1, 0.4, 0.3)))
    return room(mix(melody(chime, "C5 E5 G5 C6", 0.06, 0.3), 0.25 * warmth), 0.25, wet=0.35)


def pickup() -> Sound:
    return room(mix(melody(pluck, "G5 C6", 0.06, 0.18), 0.4 * knock(0.04, 600)), 0.14)


def key() -> Sound:
    code = mix(melody(pluck, "C5 G5 E6", 0.11, 0.36), 0.3 * melody(chime, "C6 G6 C7", 0.11, 0.25))
    return room(code, 0.3)


def clear() -> Sound:
    chord = melody(chime, "C4 G4 E5 C6", 0.012, 0.55)
    return room(mix(0.7 * melody(pluck, "G4 C5 E5", 0.075, 0.22), after(0.225, chord)), 0.3)


def firewall() -> Sound:
    """The flames die down, and a fanfare climbs to C major."""
    flames = mix(swish(0.7, 1800, 350, crest=0.2), 0.4 * crackle(0.6, 900, 3500))
    climb = series(0.28, melody(pluck, "Ab3 Eb4 Ab4 C5", 0.06, 0.4), melody(pluck, "Bb3 F4 Bb4 D5", 0.06, 0.4))
    chord = mix(melody(pluck, "C3 C4 G4 C5 E5", 0.008, 1.05), 0.4 * thump(0.25, 100))
    sparkle = melody(chime, "G5 C6 E6 G6 C7", 0.07, 0.6)
    return room(mix(0.35 * flames, 0.7 * climb, after(0.58, chord), after(0.68, 0.3 * sparkle)), 0.35)


# The mainframe


def alarm() -> Sound:
    whoop = mix(swell(buzz(0.22, 440, 620), crest=0.6), 0.4 * swell(buzz(0.22, 220, 310)))
    return room(series(0.22, whoop, 0.85 * whoop), 0.2, wet=0.35)


def spawn() -> Sound:
    gathering = flutter(swell(buzz(0.26, 90, 330), crest=0.8), 30)
    arrival = mix(thump(0.1, 220), 0.5 * crackle(0.1, 900, 3500))
    return room(mix(0.7 * gathering, 0.4 * swish(0.26, 400, 2200, crest=0.8), after(0.22, arrival)), 0.1)


def door() -> Sound:
    """The latch, the slide and the stop, then the next room's fans."""
    slide = mix(0.4 * clang(0.07, 520), 0.6 * swish(0.28, 2400, 800), after(0.23, 0.7 * thump(0.13, 125)))
    fans = mix(0.6 * buzz(0.85, 92, note("C3")), flutter(noise(0.85, 180, 1000), 26, depth=0.3))
    return room(mix(slide, after(0.12, 0.4 * swell(fans))), 0.15)


def boss() -> Sound:
    """Two heartbeats and a gong, over a drone on the tritone."""
    drone = mix(*(buzz(1.2, note(name), note(name) * 0.97) for name in ("C2", "C3", "Gb3", "C4")))
    heart = series(0.22, thump(0.3, 90), 0.8 * thump(0.35, 80))
    return room(mix(0.35 * swell(drone), heart, 0.7 * clang(1.2, note("C4"))), 0.3, wet=0.35)


def defeat() -> Sound:
    """A minor fall while the power runs down."""
    fall = melody(pluck, "G4 Eb4 D4", 0.19, 0.45)
    end = mix(melody(pluck, "C3 G3 C4", 0.01, 0.65), 0.4 * thump(0.3, 90))
    return room(mix(fall, after(0.57, end), 0.2 * swell(buzz(1.15, 260, 50), crest=0.3)), 0.25)


SOUNDS: Recipes = {
    "ping": (ping, FULL),
    "shredder": (shredder, FULL),
    "fork": (fork, FULL),
    "traceroute": (traceroute, FULL),
    "zip-bomb": (zip_bomb, FULL),
    "ejector": (ejector, FULL),
    "breakpoint": (breakpoint_shot, FULL),
    "broadcast": (broadcast, FULL),
    "step": (step, QUIET),
    "scuttle": (scuttle, QUIET),
    "hit": (hit, FULL),
    "hurt": (hurt, FULL),
    "block": (block, FULL),
    "bite": (bite, FULL),
    "death": (death, FULL),
    "blast": (blast, FULL),
    "mark": (mark, SOFT),
    "stun": (stun, SOFT),
    "jump": (jump, SOFT),
    "heal": (heal, FULL),
    "pickup": (pickup, SOFT),
    "key": (key, FULL),
    "clear": (clear, FULL),
    "firewall": (firewall, FULL),
    "alarm": (alarm, FULL),
    "spawn": (spawn, SOFT),
    "door": (door, SOFT),
    "boss": (boss, FULL),
    "defeat": (defeat, FULL),
}
