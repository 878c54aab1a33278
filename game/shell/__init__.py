"""Around the games: the shelf, set-up, the pause menu, settings and the rulebook reader."""
