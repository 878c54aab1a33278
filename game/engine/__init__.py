"""What every game shares. Nothing here knows of a screen."""
