"""How a view of Dossier is laid on the card table."""
