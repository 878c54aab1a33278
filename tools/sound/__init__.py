"""The parts of tools/make_sounds.py and tools/make_music.py."""
