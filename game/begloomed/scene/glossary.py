"""The rule that each kind of piece leads to."""

from game.ui.tips.glossary import Glossary

_KINDS = {
    "BG-4": ("square",),
    "BG-5": ("portrait",),
    "BG-9": ("key code",),
    "BG-10": ("boss",),
    "BG-12": ("map",),
    "BG-19": ("action", "floor row"),
    "BG-22": ("Flee",),
    "BG-26": ("action pip", "second"),
    "BG-29": ("weapon", "first"),
    "BG-36": ("deck", "drawn"),
    "BG-37": ("enemy", "row"),
    "BG-42": ("Concede",),
    "BG-45": ("party",),
    "BG-48": ("score",),
    "BG-49": ("Undo",),
    "BG-59": ("Hint",),
    "BG-70": ("ability",),
    "BG-71": ("perk", "mod"),
    "BG-73": ("time left",),
    "BG-78": ("figure",),
}
GLOSSARY = Glossary("begloomed", _KINDS)
