"""Tools for developers. Run each from the repository's root, as `python -m tools.NAME`."""

import game  # noqa: F401  (It silences pygame's greeting, so it must come first.)
