"""Turns one seat's view and draft into its prompt. It imports no pygame."""
