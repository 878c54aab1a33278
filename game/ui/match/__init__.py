"""A match on the screen: played, guided or replayed."""
