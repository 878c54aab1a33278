"""The rule that each kind of piece leads to."""

from game.ui.tips.glossary import Glossary

_KINDS = {
    "WW-1": ("role",),
    "WW-2": ("hand",),
    "WW-3": ("job", "own job"),
    "WW-4": ("seat",),
    "WW-7": ("Actions", "Spent", "Jobs", "Passed"),
    "WW-10": ("lead", "drop"),
    "WW-12": ("send",),
    "WW-14": ("seen",),
    "WW-15": ("buff",),
    "WW-20": ("run",),
    "WW-22": ("say", "ask", "covers"),
    "WW-23": ("hired",),
}
GLOSSARY = Glossary("who-is-who", _KINDS)
