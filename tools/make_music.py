"""Write the music under assets/. Run as `python -m tools.make_music`.

The pieces are in `tools.sound.music`, `sectors` and `settings`.
"""

import argparse
import io
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from game.storage.paths import ASSETS
from tools.sound import music, sectors, settings
from tools.sound.loops import Stereo, level, muffle
from tools.sound.synth import RATE, SOFT

LOUDNESS_DB = SOFT - 14
MOST_BYTES = 600_000
MOST_SECTOR_BYTES = 450_000
COMPRESSIONS = (0.7, 0.8, 0.9, 1.0)  # From the best sound to the smallest file.

SECTORS: dict[str, Callable[[], Stereo]] = {
    "begloomed/sectors/cache": sectors.cache,
    "begloomed/sectors/heat-sink": sectors.heat_sink,
    "begloomed/sectors/bus-yard": sectors.bus_yard,
    "begloomed/sectors/bad-sectors": sectors.bad_sectors,
    "begloomed/sectors/archive": sectors.archive,
    "begloomed/sectors/core": sectors.core,
}
PIECES: dict[str, Callable[[], Stereo]] = {
    "table": music.fireside,
    "begloomed": music.mainframe,
    "awkward-guests/settings/towers": music.parlour,
    "awkward-guests/settings/liner": settings.palm_court,
    "awkward-guests/settings/theatre": settings.interval,
    "dossier": music.safe_house,
    "who-is-who": music.back_room,
    **SECTORS,
}


def master(piece: Stereo) -> Stereo:
    """Take off rumble and hiss, and make every piece equally loud."""
    return level(muffle(piece, 45, 5000), LOUDNESS_DB)


def encode(piece: Stereo, compression: float) -> bytes:
    ogg = io.BytesIO()
    with soundfile.SoundFile(ogg, "w", RATE, 2, "VORBIS", format="OGG", compression_level=compression) as file:
        for start in range(0, piece.shape[1], RATE):  # One huge write can crash libsndfile.
            file.write(piece[:, start : start + RATE].T)
    return ogg.getvalue()


def best_that_fits(piece: Stereo, most_bytes: int) -> bytes:
    """Rain takes far more room than a piano, so one setting does not suit every piece."""
    for compression in COMPRESSIONS:
        if len(ogg := encode(piece, compression)) < most_bytes:
            return ogg
    raise ValueError(f"The piece does not fit in {most_bytes} bytes")


def write(path: Path, ogg: bytes) -> None:
    """Leave a file that sounds the same alone, since each encoding gets a random serial number."""
    if not (path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(io.BytesIO(ogg))[0])):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(ogg)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(PIECES)}; all by default")
    names = parser.parse_args().names or PIECES
    if unknown := [name for name in names if name not in PIECES]:
        parser.error(f"no loop is named {', '.join(unknown)}; choose from {', '.join(PIECES)}")
    for name in names:
        most_bytes = MOST_SECTOR_BYTES if name in SECTORS else MOST_BYTES
        write(ASSETS / name / "music.ogg", best_that_fits(master(PIECES[name]()), most_bytes))


if __name__ == "__main__":
    main()
