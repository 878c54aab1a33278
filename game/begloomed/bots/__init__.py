"""Begloomed's four bots (BG-55 to BG-59). Each sees one view, and never the state."""
