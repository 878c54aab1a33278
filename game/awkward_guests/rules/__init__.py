"""Awkward Guests as plain data and functions. Numbers such as AG-7 are those of its rules.md and docs/cases.md."""
