"""Begloomed's pictures, as plain data that paints itself."""
