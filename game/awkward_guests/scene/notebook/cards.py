"""The Cards page: every card that has been read, newest first, with filters by subject and speaker."""

from collections.abc import Iterator
from functools import partial

from game.awkward_guests.rules.setting import short_name
from game.awkward_guests.scene.art import token
from game.awkward_guests.scene.clues import ClueLine, tip_of
from game.awkward_guests.scene.notebook.open_book import OpenBook
from game.awkward_guests.scene.style import OXBLOOD, PAGE, PENCIL
from game.engine.wording import plural
from game.ui.commands import Command
from game.ui.pieces import Choosable, Piece, Tip
from game.ui.render.colours import INK
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import knob, label
from game.ui.widgets.rows import Tab

_DOWN, _LINE = 8, 60
_VOICES = {"": "Anyone", "guest": "Guests", "staff": "Staff", "police": "Police", "forensics": "Forensics"}


def page(book: OpenBook) -> Iterator[Piece]:
    reading, wanted = book.reading, book.bookmark
    found = [
        (number, card)
        for number, card in reversed(reading.numbered.items())
        if wanted.voice in ("", card.voice) and wanted.subject in ("", *card.subjects)
    ]
    yield from _filters(book)
    leaves = max(1, -(-len(found) // (2 * _DOWN)))
    leaf = wanted.leaf % leaves
    on = wanted.subject and f" on {short_name(reading.setting.id_of(wanted.subject))}"
    count = f"{plural(len(found), 'card')}{on}" + f", page {leaf + 1} of {leaves}" * (leaves > 1)
    yield label("found", count, PAGE.part(598, 52, 204 if leaves > 1 else 300, 50), Type(20, INK, Face.BOLD))
    for name, way, shortcut in (("left", -1, Command.PAGE_UP), ("right", 1, Command.PAGE_DOWN)) * (leaves > 1):
        choice = Choosable(
            partial(wanted.turn_to, leaf + way), shortcut=shortcut, repeats=True, tab=6, sound="table/page"
        )
        yield knob(
            ("leaf", name),
            name,
            (PAGE.x + 851 + 25 * way, PAGE.y + 77),
            choice,
            Tip("", "Newer cards" if way < 0 else "Older cards"),
        )
    for place, (number, card) in enumerate(found[leaf * 2 * _DOWN :][: 2 * _DOWN]):
        area = PAGE.part(place // _DOWN * PAGE.width / 2, 104 + place % _DOWN * _LINE, PAGE.width / 2 - 3, _LINE - 2)
        yield Piece(
            ("line", place),
            ClueLine(area.size, card, "NEW" * (number in reading.new), reading.believes(card)),
            area.centre,
            tip=tip_of(card),
        )
    if not found:
        text = "No such card yet." if reading.cards else "Every card that you read is kept here."
        yield label("no cards", text, PAGE.part(0, 240, PAGE.width, 80), Type(44, PENCIL, Face.HAND))


def _filters(book: OpenBook) -> Iterator[Piece]:
    setting = book.reading.setting
    wanted, step = book.bookmark, PAGE.width / len(setting.subjects)
    for place, subject in enumerate(setting.subjects):
        count = sum(subject in card.subjects for card in book.reading.cards)
        yield Piece(
            ("filter", subject),
            token(setting.id_of(subject), 48),
            (PAGE.x + (place + 0.5) * step, PAGE.y + 25),
            zoom=1.12 if subject == wanted.subject else 1,
            opacity=1 if wanted.subject in ("", subject) else 0.4,
            glow=OXBLOOD * (subject == wanted.subject),
            choice=Choosable(partial(wanted.by_subject, subject), repeats=True, tab=6, sound="table/page"),
            tip=Tip(short_name(setting.id_of(subject)), f"{plural(count, 'card')} read."),
        )
    x = 0
    for voice, text in _VOICES.items():
        area = PAGE.part(x, 53, 52 + 10 * len(text) + 4 * (voice == ""), 48)
        choice = Choosable(partial(wanted.by_voice, voice), repeats=True, tab=6, sound="table/page")
        yield Piece(("voice", voice), Tab(area.size, text, voice == wanted.voice), area.centre, choice=choice)
        x += int(area.width)
