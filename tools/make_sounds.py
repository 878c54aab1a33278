"""Write the sound effects under assets/. Run as `python -m tools.make_sounds`."""

from game.storage.paths import ASSETS
from tools.sound import awkward_guests, begloomed, descent, dossier, synth, table, who_is_who

SOUNDS = {
    "table": table.SOUNDS,
    "begloomed": begloomed.SOUNDS | descent.SOUNDS,
    "awkward-guests": awkward_guests.SOUNDS,
    "dossier": dossier.SOUNDS,
    "who-is-who": who_is_who.SOUNDS,
}


def main() -> None:
    for owner, sounds in SOUNDS.items():
        folder = ASSETS / owner / "sounds"
        folder.mkdir(parents=True, exist_ok=True)
        for name, (recipe, loudness_db) in sounds.items():
            synth.write(folder / f"{name}.wav", synth.master(recipe(), loudness_db))


if __name__ == "__main__":
    main()
