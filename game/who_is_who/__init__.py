"""Who is Who?: gangsters, jobs and a snitch, after the game by Andre Dahl and others."""
