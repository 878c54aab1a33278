"""Any table that can be asked for."""

from game import BadSetup, catalog
from game.begloomed.rules.modes import DESCENTS
from game.engine.match import checked_setup

FIXED = {"rooms": ("dealt", "mixed"), "case": ("0", "1")}  # The player has no rooms, and cases are slow to make.


def any_setup(game, chance, levels=7, **held):
    """`held` gives, for some options, the only values to draw from."""
    rules = catalog.find_rules(game)
    while True:
        options = {
            option.key: chance.pick((FIXED | held).get(option.key) or [value.text for value in option.values])
            for option in rules.options
            if not option.key.startswith("hero_") or not chance.below(9)
        }
        options |= {"level": 1 + chance.below(levels)} if "level" in options else {}
        options |= {"last_speaker": 1 + chance.below(8)} if "last_speaker" in options and chance.below(2) else {}
        if game == "begloomed" and options["mode"] not in DESCENTS:
            options["danger"] = "0"
        try:
            return checked_setup(rules, chance.pick(rules.players), chance.below(2**64), options)
        except BadSetup:
            continue
