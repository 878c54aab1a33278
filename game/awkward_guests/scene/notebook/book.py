"""The notebook itself: its cover, its tabs and its foot."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.awkward_guests.scene.notebook import cards, jottings, motives, people, policy, ways, weapons, whereabouts
from game.awkward_guests.scene.notebook.open_book import OpenBook
from game.awkward_guests.scene.style import NOTEBOOK, OXBLOOD, PAGE, PAPER, PEN, THEME, THEORY
from game.ui.commands import SLOTS, Command
from game.ui.geometry import Area
from game.ui.input.bindings import with_key
from game.ui.pieces import Choosable, Layer, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, INK, darker, lighter
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, downward, path, stitched
from game.ui.widgets.basic import button, knob, label

LOG = "Log"
_PAGES: dict[str, Callable[[OpenBook], Iterator[Piece]] | None] = {
    "Cards": cards.page,
    "People": people.page,
    "Rooms": whereabouts.page,
    "Motives": motives.page,
    "Map": ways.page,
    "Weapons": weapons.page,
    "Notes": jottings.page,
    LOG: None,  # The card table lays its own log there.
    "Offers": policy.page,
}
_HELP = "Off leaves the pages to you. The Clerk copies each card in. The Sleuth also marks all that follows."


class Binding(Art, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        cover = canvas.area.inset(1)._replace(x=10, width=self.size[0] - 11)
        paper = Area(28, 58, self.size[0] - 38, self.size[1] - 66)
        rings = "".join(f"M38 {y}q-16 -12 -32 -2q-5 6 4 9" for y in range(84, int(self.size[1]) - 20, 48))
        canvas.draw(
            box(cover, downward(lighter(OXBLOOD, 0.05), darker(OXBLOOD, 0.35)), 14, Line(INK)),
            stitched(cover.inset(5), 10, Line(BRASS, 1.2), 12, opacity=0.5),
            box(paper, downward("#f8eed4", PAPER, slant=40), 6, Line(darker(PAPER, 0.5), 1.2)),
            path(rings, line=Line(INK, 6)),
            path(rings, line=Line(BRASS, 3.5)),
        )


class Divider(Art, frozen=True):
    """A page's tab. The open page's tab has the paper's colour."""

    text: str
    is_open: bool

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        top = 2 if self.is_open else 7
        outline = f"M2 {height}V{top + 10}q0 -10 10 -10H{width - 12}q10 0 10 10V{height}"
        canvas.draw(path(outline, "#f8eed4" if self.is_open else downward("#5a1420", "#3a0e18"), Line(INK, 1.5)))
        canvas.text(
            self.text, Area(4, top, width - 8, height - top - 2), Type(24, INK if self.is_open else CREAM, Face.HEADING)
        )


def notebook(book: OpenBook, zoom_icon: str, zoom: Callable[[], object], has_log: bool = True) -> Iterator[Piece]:
    bookmark = book.bookmark
    yield Piece("notebook", Binding(NOTEBOOK.size), NOTEBOOK.centre, Layer.FLOOR, lift=7)
    names = [
        name for name in _PAGES if (name != "Offers" or book.props.presenter.standing) and (name != LOG or has_log)
    ]
    step = (PAGE.width - 14) / len(names)
    for place, name in enumerate(names):
        area = Area(PAGE.x + 14 + place * step, NOTEBOOK.y + 12, step, 48)
        shortcut = SLOTS[place] if place < len(SLOTS) else None
        choice = Choosable(partial(bookmark.open_at, name), shortcut=shortcut, repeats=True, tab=5, sound="table/page")
        yield Piece(("page", name), Divider(area.size, name, name == bookmark.page), area.centre, choice=choice)
    if page := _PAGES[bookmark.page]:
        yield from page(book)
    tip = Tip(with_key("Fill the screen" if has_log else "Back to the table", Command.NOTES), "")
    choice = Choosable(zoom, shortcut=Command.NOTES, tab=8, sound="table/page")
    yield knob("spread", zoom_icon, (NOTEBOOK.x + 35, NOTEBOOK.y + 31), choice, tip)
    yield from _foot(book, Area(PAGE.x, PAGE.bottom + 4, PAGE.width, 48))


def _foot(book: OpenBook, foot: Area) -> Iterator[Piece]:
    reading, choices, theory = book.reading, book.props.choices, book.reading.notes.theory
    summary = f"Supposing that {theory}…" if theory else reading.summary()
    words = foot._replace(width=foot.width - 400)
    yield label("still open", summary, words, Type(32, THEORY if theory else PEN, Face.HAND, "left"))
    first, second, third = (
        foot.part(foot.width - x, 0, width, 48) for x, width in ((396, 126), (266, 120), (142, 142))
    )
    yield from choices.button("undo", second, THEME, 22, shortcut=Command.UNDO, repeats=True, tab=8, sound="")
    if theory:
        yield from choices.button("rub-out", first, THEME, 22, tab=8, sound="awkward-guests/pencil")
        yield from choices.button("keep-theory", third, THEME, 22, tab=8)
        return

    def menu(title: str, under: str) -> Choosable:
        items = {choice.label: partial(choices.choose, choice.id) for choice in choices.under(under)}
        return Choosable(partial(book.props.open_menu, title, items), tab=8)

    if choices.under("suppose"):
        suppose = button("suppose", "Suppose…", first, menu("Try a theory", "suppose"), THEME, 22)
        yield replace(
            suppose, tip=Tip("", "Try a theory. It can be rubbed out, with every mark that you make meanwhile.")
        )
    text = "No assistant" if reading.assistant == "off" else reading.assistant.title()
    helper = button("assistant", text, third, menu("Who helps you?", "assistant"), THEME, 22)
    yield replace(helper, tip=Tip("Assistant", _HELP))
