"""The panels, cards and buttons round the room."""
