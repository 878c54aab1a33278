"""The parts of tools/balance.py."""
