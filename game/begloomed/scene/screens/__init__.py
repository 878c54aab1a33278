"""Screens that open over a run."""
