"""The loops of Awkward Guests' liner and theatre. Grumbleigh Towers has `music.parlour`."""

from tools.sound.loops import Loop, Stereo, figure, level, muffle
from tools.sound.music import brushes, double_bass, felt_piano, music_box, muted_string, vibraphone
from tools.sound.sectors import foghorn, harp, organ


def palm_court() -> Stereo:
    """A slow foxtrot in F, heard across the deck. The sea swells under it, and the foghorn sounds once."""
    loop = Loop(seconds=60, bars=24, seed=21)
    chords = """F2 C3 A3 D4 | F2 C3 A3 E4 | A2 E3 G3 Db4 | A2 E3 G3 Db4 | D3 A2 F3 C4 | G2 D3 F3 B3 | G2 D3 F3 Bb3 |
        C3 G2 E3 Bb3 | F2 C3 A3 D4 | F2 C3 A3 Eb4 | Bb2 F3 A3 D4 | Bb2 F3 G3 Db4 | F2 C3 A3 D4 | G2 C3 E3 Bb3 |
        F2 C3 A3 D4 | A2 E3 G3 Db4 | D3 A2 F3 D4 | D3 A2 F3 Db4 | D3 A2 F3 C4 | G2 D3 F3 B3 | Bb2 F3 G3 D4 |
        Bb2 F3 G3 Db4 | G2 D3 F3 Bb3 | C3 G2 E3 Bb3"""
    tune = """. . C5 D5 A4 - - - | . . . . . A4 C5 D5 | E5 - Db5 A4 | . | . . D5 E5 F5 - D5 - | B4 - - D5 |
        Bb4 - A4 G4 | . | . . C5 D5 A4 - - - | . . . . . C5 Eb5 G5 | F5 - D5 Bb4 | Db5 - - Bb4 | A4 - C5 F4 |
        G4 - - E4 | F4 - - . | . | . | . | . | . | . | . | . | ."""
    bridge = (
        ". |" * 16
        + "A4 - D5 F5 | E5 - - F5 | D5 - A4 C5 | B4 - - . | G4 - Bb4 D5 | Db5 - - F5 | D5 - Bb4 A4 | G4 - - ."
    )
    band = (
        level(loop.play(vibraphone, tune, pan=-0.25, swing=0.3), 0)
        + level(loop.play(felt_piano, bridge, pan=0.2, swing=0.3), -6)
        + level(loop.play(felt_piano, figure(chords, ". 2+3 . 2+3"), pan=0.25), -5)
        + level(loop.play(double_bass, figure(chords, "0 . 1 .")), -2)
        + level(brushes(loop), -15)
    )
    horn = muffle(loop.play(foghorn, ". |" * 15 + ". A2 - -" + "| ." * 8, pan=0.6), 60, 500)
    sea = loop.air(90, 900) * loop.tide(7, 0.75) * loop.tide(3, 0.3)
    return loop.hall(band + level(horn, -18), 2, wet=0.6) + level(sea, -11)


def interval() -> Stereo:
    """A habanera in D minor, on tiptoe in an empty house. A harmonium takes the second half."""
    loop = Loop(seconds=72, bars=24, seed=22)
    chords = """D3 A3 F4 | D3 A3 F4 | E3 Bb3 G4 | A2 G3 Db4 | A2 G3 E4 | A2 G3 Db4 | D3 A3 F4 | D3 A3 F4 |
        D3 A3 Gb4 | G2 Bb3 D4 | E3 Bb3 G4 | D3 A3 F4 | Bb2 Ab3 D4 | A2 G3 Db4 | D3 A3 F4 | C3 G3 E4 |
        F2 A3 C4 | F2 A3 C4 | G2 Bb3 D4 | C3 Bb3 E4 | F2 A3 C4 | Bb2 F3 D4 | E3 Bb3 D4 | A2 G3 Db4"""
    tune = """. . A4 . D5 . F5 . | E5 D5 . . A4 - - - | . . Bb4 . E5 . G5 . | F5 E5 . . A4 - - - | . |
        . . . . G4 A4 Bb4 Db5 | D5 - A4 . | . | . . A4 . C5 . Eb5 . | D5 Bb4 . . G4 - - - | . . G4 . Bb4 . E5 . |
        F5 D5 . . A4 - - - | Ab4 - F5 - | E5 - A4 Db5 | D5 - . . | . | . | . | . | . | . | . | . | ."""
    aria = (
        ". |" * 16 + "A4 - - C5 | F5 - E5 C5 | D5 - - Bb4 | G4 - - . | A4 - C5 F5 | D5 - - F4 | G4 - Bb4 D5 | Db5 - - ."
    )
    wings = ". | . | . | . | A5 G5 E5 Db5 . . . . | . | . | . . . . F5 A5 D6 ." + "| ." * 16
    pit = (
        level(loop.play(muted_string, figure(chords, "0 . . 1 2 . 1 ."), pan=-0.3), -2)
        + level(loop.play(double_bass, figure(chords, "0 - . ."), pan=-0.1), -5)
        + level(loop.play(harp, tune, pan=0.2), -2)
        + level(muffle(loop.play(organ, aria, pan=0.1), 150, 1400), -7)
        + level(loop.play(music_box, wings, pan=0.5), -14)
    )
    return loop.hall(pit, 3, wet=0.7) + level(loop.air(70, 420) * loop.tide(2, 0.3), -20)
