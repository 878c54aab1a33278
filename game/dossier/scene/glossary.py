"""The rule that each kind of piece leads to."""

from game.ui.tips.glossary import Glossary

_KINDS = {
    "DO-2": ("role",),
    "DO-3": ("held", "safe", "live"),
    "DO-7": ("seat", "folder", "pass", "turn card", "trade"),
    "DO-12": ("vote",),
    "DO-17": ("switch",),
    "DO-21": ("source",),
    "DO-22": ("entry", "say"),
}
GLOSSARY = Glossary("dossier", _KINDS)
