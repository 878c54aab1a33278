"""Bots that reason, talk and lie. Each sees one view, and never the state."""
