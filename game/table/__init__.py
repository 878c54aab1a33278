"""What every scene shares: the loop, pieces, systems, widgets, light and sound."""
