"""Begloomed as plain data and functions. Rule numbers are those of assets/begloomed/rules.md."""
