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
    "AG-63": ("story",),
    "AG-64": ("confront",),
    "AG-65": ("hint",),
    "AG-66": ("par",),
    "AG-67": ("suppose", "rub-out"),
}
GLOSSARY = Glossary("awkward-guests", _KINDS)
