"""How a small screen groups the choices of Awkward Guests."""

from game.awkward_guests.presenter.notebook import PAGE
from game.awkward_guests.presenter.words import art_of
from game.awkward_guests.rules.setting import EXHIBITS, Setting, short_name
from game.referee.presenter import Section

HINTS, STORY = "Hints", "Story"


def sections(setting: Setting) -> tuple[Section, ...]:
    def face(key: str) -> tuple[str, str]:
        return key.title() if key in EXHIBITS else short_name(setting.id_of(key)), art_of(setting.id_of(key))

    return (
        Section("Ask about", ("subject/",), face),
        Section("Offers", ("bid/",)),
        Section("Who?", ("write/murderer/",), face, page="Solve"),
        Section("Helped by whom?", ("write/accomplice/",), face, page="Solve"),
        Section("Why?", ("write/motive/",), face, page="Solve"),
        Section("With what?", ("write/weapon/",), face, page="Solve"),
        Section("", ("accuse", "give-up"), page="Solve"),
        Section("", ("hint/",), page=HINTS),
        Section("Confront a guest with two cards that clash", ("lay/", "confront"), folded=True),
        Section("Suppose…", ("suppose/",), folded=True, page=PAGE),
        Section("Who helps you?", ("assistant/",), folded=True, page=PAGE),
        Section("Standing offers", ("policy/",), folded=True, page=PAGE),
        Section("", ("undo", "rub-out", "keep-theory"), page=PAGE),
    )
