"""Playing by ear: what is said of a screen, and when."""
