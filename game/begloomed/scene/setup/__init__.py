"""Begloomed’s own side of the set-up screen."""
