"""Turning art and text into pixels, at the window's real resolution."""
