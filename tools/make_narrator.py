"""Make the narrator's missing clips: uv run --with piper-tts python -m tools.make_narrator en_GB-cori-high.onnx

The voice is Cori, from the model rhasspy/piper-voices. Piper is under the GPL, and is no part of Lamplight. No two
takes are alike, so delete a clip to have it made again.
"""

import argparse
import tomllib
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]
from piper import PiperVoice, SynthesisConfig

from game.storage.paths import ASSETS

_PEAK = 0.8
_BETWEEN_SENTENCES = 0.35  # Seconds.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voice", type=Path)
    voice = PiperVoice.load(parser.parse_args().voice)
    rate, unhurried = voice.config.sample_rate, SynthesisConfig(length_scale=1.1)
    pause = np.zeros(round(_BETWEEN_SENTENCES * rate), np.float32)
    for key, line in tomllib.loads((ASSETS / "table/narrator.toml").read_text(encoding="utf-8")).items():
        if not (clip := ASSETS / f"table/narrator/{key}.ogg").exists():
            parts = [part for said in voice.synthesize(line, unhurried) for part in (said.audio_float_array, pause)]
            sound = np.concatenate(parts[:-1])
            soundfile.write(clip, sound * _PEAK / np.abs(sound).max(), rate)


if __name__ == "__main__":
    main()
