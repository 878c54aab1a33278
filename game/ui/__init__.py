"""The window, and all that the four games share on the screen."""
