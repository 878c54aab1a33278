"""Dossier: eight spies, one live card, and three of them working for the other side."""
