"""Who may move, drafts, clocks and the bots' pace. It gives each seat a prompt, and imports no pygame."""
