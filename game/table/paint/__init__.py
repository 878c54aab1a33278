"""Turning art into pixels, at the window's real resolution."""
