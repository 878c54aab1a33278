"""The rule that each kind of piece leads to."""

from game.ui.tips.glossary import Glossary

_KINDS = {
    "AG-2": ("card",),
    "AG-6": ("solve", "murderer", "accomplice", "weapon"),
    "AG-8": ("subject",),
    "AG-10": ("points",),
    "AG-13": ("back", "lot"),
    "AG-18": ("pile",),
    "AG-19": ("plate", "standee"),
    "AG-24": ("bid",),
    "AG-41": ("page", "box"),
    "AG-42": ("assistant",),
}
GLOSSARY = Glossary("awkward-guests", _KINDS)
