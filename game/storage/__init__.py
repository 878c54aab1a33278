"""Saves, settings and records, and where their files live."""
