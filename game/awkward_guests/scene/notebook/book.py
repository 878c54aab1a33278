"""The notebook itself: its cover and tabs, and the changes that its owner makes."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.awkward_guests.presenter.notes import ASSISTANTS, MARKS, Mark, Notes, Reading, name_of
from game.awkward_guests.rules.deduction.knowledge import Box
from game.awkward_guests.rules.deduction.why import why
from game.awkward_guests.rules.manor import GUESTS, WEAPONS, short_name
from game.awkward_guests.scene.notebook import cards, jottings, motives, people, policy, ways, whereabouts
from game.awkward_guests.scene.proof import WhyScene
from game.awkward_guests.scene.style import NOTEBOOK, OXBLOOD, PAGE, PAPER, PEN, THEME
from game.engine.wording import listed, plural
from game.ui.commands import SLOTS, Command
from game.ui.ecs.scene import Open
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Layer, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, INK, darker, lighter
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, downward, path, stitched
from game.ui.widgets.basic import button, label

if TYPE_CHECKING:
    from game.awkward_guests.scene.case_scene import CaseScene

LOG = "Log"
_PAGES: dict[str, Callable[["Notebook"], Iterator[Piece]] | None] = {
    "Cards": cards.page,
    "People": people.page,
    "Rooms": whereabouts.page,
    "Motives": motives.page,
    "Map": ways.page,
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
    """The open one is paper, and joins its page."""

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


class Notebook:
    """One for each time that a person has the screen."""

    def __init__(self, scene: "CaseScene", seat: int) -> None:
        self.scene, self.seat = scene, seat
        self.page = LOG if scene.hot_seat or scene.replayed else "Cards"
        self.filter = cards.Filter()
        # The room could count another player's strokes and pages.
        self.pencil, self.rustle = ("", "") if scene.hot_seat else ("awkward-guests/pencil", "table/page")
        self._undos: list[dict[str, Mark]] = []
        self.reread()

    def reread(self) -> None:
        scene, table = self.scene, self.scene.view.table
        notes = Notes(read=len(table.cards)) if scene.replayed else scene.notebook(self.seat, Notes)
        self.reading = Reading(table, notes, scene.options["assistant"])

    def layout(self) -> Iterator[Piece]:
        yield Piece("notebook", Binding(NOTEBOOK.size), NOTEBOOK.centre, Layer.FLOOR, lift=7)
        names = [name for name in _PAGES if name != "Offers" or self.scene.standing]
        step = PAGE.width / len(names)
        for place, name in enumerate(names):
            area = Area(PAGE.x + place * step, NOTEBOOK.y + 12, step, 48)
            choice = Choosable(
                partial(self.turn_to, name), shortcut=SLOTS[place], repeats=True, tab=5, sound=self.rustle
            )
            yield Piece(("page", name), Divider(area.size, name, name == self.page), area.centre, choice=choice)
        if page := _PAGES[self.page]:
            yield from page(self)
        foot = Area(PAGE.x, PAGE.bottom + 4, PAGE.width, 48)
        yield label(
            "still open", self._still_open(), foot._replace(width=foot.width - 300), Type(32, PEN, Face.HAND, "left")
        )
        undo = Choosable(
            self.undo,
            None if self._undos else "There is no mark to take back.",
            Command.UNDO,
            repeats=True,
            tab=8,
            sound="",
        )
        yield button("undo", "Undo", foot.part(foot.width - 294, 0, 126, 48), undo, THEME, 22)
        assistant = self.reading.assistant
        helper = button(
            "assistant",
            "No assistant" if assistant == "off" else assistant.title(),
            foot.part(foot.width - 162, 0, 162, 48),
            Choosable(self._ask_for_help, tab=8),
            THEME,
            22,
        )
        yield replace(helper, tip=Tip("Assistant", _HELP))

    def _still_open(self) -> str:
        who = [box[1] for box in self.reading.still_open([("murderer", guest) for guest in GUESTS])]
        how = [box[1] for box in self.reading.still_open([("weapon", weapon) for weapon in WEAPONS])]
        parts = [listed(list(map(short_name, who)), "or") if 0 < len(who) < 3 else plural(len(who), "suspect")]
        why: list[Box] = []
        if len(who) == 1:
            why = self.reading.still_open([("motive", who[0], theme) for theme in GUESTS[who[0]].motives])
            parts.append(why[0][2] if len(why) == 1 else plural(len(why), "motive"))
        parts.append(short_name(how[0]) if len(how) == 1 else plural(len(how), "weapon"))
        return f"{'All that is left' if len(why) == len(how) == 1 else 'Still open'}: {', '.join(parts)}"

    def turn_to(self, page: str) -> None:
        self.page = page

    def change(self, **changes: object) -> None:
        self.scene.keep_notebook(self.seat, replace(self.reading.notes, **changes))
        self.reread()

    def change_policy(self, **changes: object) -> None:
        self.change(policy=replace(self.reading.notes.policy, **changes))

    def mark(self, key: Box) -> None:
        marks = dict(self.reading.notes.marks)
        self._undos.append(self.reading.notes.marks)
        if mark := MARKS[(MARKS.index(marks.pop(name_of(key), None)) + 1) % len(MARKS)]:
            marks[name_of(key)] = mark
        self.change(marks=marks)

    def undo(self) -> None:
        self.change(marks=self._undos.pop())

    def ask_why(self, key: Box) -> None:
        reading, stage = self.reading, self.scene.stage
        stage.post(Open(WhyScene(stage, partial(why, reading.cards, reading.accomplice, key, reading.verdicts[key]))))

    def _ask_for_help(self) -> None:
        def choose(place: int) -> None:
            self.change(assistant=ASSISTANTS[place], most_help=max(place, self.reading.notes.most_help))

        texts = "No assistant", "The Clerk copies each card in", "The Sleuth marks all that follows"
        self.scene.open_menu("Who helps you?", {text: partial(choose, place) for place, text in enumerate(texts)})

    def write(self, letters: str, erase: bool) -> str | None:
        text = self.reading.notes.text[: -1 if erase else None] + letters
        if letters and not jottings.has_room_for(text):
            return "The page is full."
        self.change(text=text)
        return None
