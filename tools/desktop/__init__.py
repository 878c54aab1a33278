"""The parts of tools/build.py."""
