"""The room on its mat, and what stands in it."""
