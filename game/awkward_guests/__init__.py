"""Awkward Guests at Grumbleigh Towers: a murder mystery, and the companion that makes its cases."""
