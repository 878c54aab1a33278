"""The window, the speaker, and the time and memory that a frame may use."""
