"""How a small screen groups the choices of Awkward Guests."""

from game.awkward_guests.presenter.notebook import PAGE
from game.awkward_guests.presenter.words import art_of
from game.awkward_guests.rules.manor import EXHIBITS, short_name
from game.referee.presenter import Section


def _face(key: str) -> tuple[str, str]:
    return key.title() if key in EXHIBITS else short_name(key), art_of(key)


SECTIONS = (
    Section("Ask about", ("subject/",), _face),
    Section("Offers", ("bid/",)),
    Section("Who?", ("write/murderer/",), _face, page="Solve"),
    Section("Helped by whom?", ("write/accomplice/",), _face, page="Solve"),
    Section("Why?", ("write/motive/",), _face, page="Solve"),
    Section("With what?", ("write/weapon/",), _face, page="Solve"),
    Section("", ("accuse", "give-up"), page="Solve"),
    Section("Who helps you?", ("assistant/",), folded=True, page=PAGE),
    Section("Standing offers", ("policy/",), folded=True, page=PAGE),
    Section("", ("undo",), page=PAGE),
)
