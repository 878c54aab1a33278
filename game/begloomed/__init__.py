"""Begloomed: a dungeon crawl through the Mainframe, after the card game by A. J. Bruner."""
