"""The one list of games, in the order that the shelf shows them."""

from game.awkward_guests.entry import ENTRY as AWKWARD_GUESTS
from game.begloomed.entry import ENTRY as BEGLOOMED
from game.dossier.entry import ENTRY as DOSSIER
from game.engine.contract import AnyRules
from game.engine.errors import BadSetup
from game.engine.wording import either
from game.entry import Entry
from game.who_is_who.entry import ENTRY as WHO_IS_WHO

GAMES = BEGLOOMED, AWKWARD_GUESTS, DOSSIER, WHO_IS_WHO


def find(name: str) -> Entry:
    for entry in GAMES:
        if entry.about.name == name:
            return entry
    raise BadSetup(f"there is no game {name!r}; choose {either([entry.about.name for entry in GAMES])}")


def find_rules(name: str) -> type[AnyRules]:
    return find(name).rules
