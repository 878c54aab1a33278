"""The cards of a case as they look: face up, face down, and as a line in the notebook."""

from typing import ClassVar

from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.setting import ALL_GUESTS, SETTINGS, full_name, short_name
from game.awkward_guests.rules.state import Back
from game.awkward_guests.rules.wording import gist, quoted, signer, signer_name, text
from game.awkward_guests.scene.art import Coin, paint_subject, token
from game.awkward_guests.scene.style import GREEN, OXBLOOD, PAPER, PENCIL, RULED, drawing
from game.ui.geometry import Area, in_a_row
from game.ui.pieces import Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, INK, WHITE
from game.ui.render.fonts import SMALLEST, Face, Type, fit
from game.ui.render.shapes import Line, box, oval, path
from game.ui.widgets.cards import paint_blank

_NEGATIVE = ("deny", "debunk", "theme", "shut", "quiet", "in_place", "not_class")
_ADVICE = {"exhibit": "Find a second such thing, and that is the motive."}
_WIDE, _NARROW = 300, 128


def tip_of(card: Card, more: str = "") -> Tip:
    lines = [f"“{text(card)}”", _ADVICE.get(card.kind, ""), more]
    standing = "always true" if card.reliable else "true unless a plotter"
    return Tip(f"{full_name(signer(card))}: {standing}", "\n".join(filter(None, lines)))


def _meaning(card: Card) -> list[tuple[str, bool]]:
    """Its icons, and whether each is crossed out. A number is a head count."""
    first, *rest = card.args
    match card.kind:
        case "alone":
            return [(first, False), ("alone", False)]
        case "together":
            return [(first, False), ("together", False), (rest[0], False)]
        case "exhibit":
            return [(first, False), (f"{rest[0]}-{rest[1]}", False), (rest[0], False)]
        case "shut":
            return [(first, False), ("door", True), (rest[0], False)]
        case "quiet" | "crossed":
            return [(first, False), ("footprints", card.kind == "quiet")]
        case "theme":
            return [("mask", False), (first, True)]
        case "trace":
            return [(first, rest[0] == "absent")]
    return [(arg, card.kind in _NEGATIVE and arg not in ALL_GUESTS) for arg in card.args]


def paint_meaning(canvas: Canvas, card: Card, area: Area) -> None:
    icons = _meaning(card)
    side = min(area.height, area.width / len(icons) - 2)
    for place, (name, crossed) in enumerate(icons):
        spot = Area.around((area.centre[0] + in_a_row(place, len(icons), side + 2), area.centre[1]), (side, side))
        if name.isdecimal():
            canvas.text(f"×{name}", spot, Type(max(20, side * 0.62), INK, Face.BLACK))
            continue
        canvas.show(token(name, side), spot)
        if crossed:
            slash = f"M{spot.x + 5} {spot.y + 5}L{spot.right - 5} {spot.bottom - 5}"  # Most weapons lean the other way.
            canvas.draw(path(slash, line=Line(PAPER, 8)), path(slash, line=Line("#c8281c", 4.5)))


def _fits(card: Card, width: float, height: float) -> bool:
    return not fit(gist(card), Type(SMALLEST), (width, height), 1, 1).cut


def _short_standing(card: Card, width: float) -> str:
    if width > 100:
        return signer_name(card).split()[-1] + "?" * (not card.reliable)
    return "True" if card.reliable else "?"


class ClueCard(Art, frozen=True):
    """A wide one has room for its speaker's own words, and a very narrow one only for icons."""

    supersampled: ClassVar[bool] = True

    card: Card

    def paint(self, canvas: Canvas) -> None:
        card, wide = self.card, self.size[0] >= _WIDE
        face = paint_blank(canvas, CREAM, CREAM, plain=True)
        canvas.draw(box(face, PAPER, 7, Line(GREEN, 2.5)))
        portrait = face.part(2, 2, 104 if wide else face.width - 4, 82)
        paint_subject(canvas, signer(card), portrait, 5)
        ribbon = face.part(-3, 84, face.width + 6, 28)
        canvas.draw(box(ribbon, GREEN if card.reliable else OXBLOOD, 2, Line(INK, 1.2)))
        standing = f"{signer_name(card)}: {'true' if card.reliable else 'may lie'}"
        canvas.text(
            standing if face.width > 175 else _short_standing(card, face.width),
            ribbon.inset(3, 1),
            Type(20, WHITE, Face.BOLD),
        )
        body = Area(face.x + 5, ribbon.bottom + 2, face.width - 10, face.bottom - ribbon.bottom - 5)
        if wide:
            paint_meaning(canvas, card, Area(portrait.right + 6, face.y + 12, face.width - 168, 62))
            canvas.text(f"“{text(card)}”", body.inset(4, 0), Type(23, INK))
        elif self.size[0] > 190 and _fits(card, body.width, body.height - 40):
            paint_meaning(canvas, card, body.part(0, 1, body.width, 38))
            canvas.text(gist(card), body.part(0, 40, body.width, body.height - 40), Type(21, INK))
        elif self.size[0] > _NARROW and _fits(card, *body.size):
            canvas.text(gist(card), body, Type(20, INK))
        else:
            paint_meaning(canvas, card, body)
        canvas.show(Coin((44, 44), card.value), Area(face.right - 48 if wide else 2, face.y + 4 if wide else 2, 44, 44))


class ClueBack(Art, frozen=True):
    """Plain, or with what a solo offer shows."""

    supersampled: ClassVar[bool] = True

    back: Back | None = None
    setting: str = ""

    def paint(self, canvas: Canvas) -> None:
        face = paint_blank(canvas, CREAM, GREEN)
        canvas.draw(box(face.inset(5), None, 5, Line(BRASS, 1.4)))
        if self.back is None:
            canvas.picture(drawing("back"), face.inset(8))
            return
        setting = SETTINGS[self.setting]
        household = setting.household
        faces = {"staff": household.watcher.id, "police": household.police.id, "forensics": household.forensics.id}
        crest = Area.around((face.centre[0], face.y + 46), (68, 68))
        canvas.show(token(faces.get(self.back.voice, "mask"), 68), crest)
        canvas.text(self.back.voice.title(), face.part(4, 82, face.width - 8, 28), Type(23, BRASS, Face.HEADING))
        names = "\n".join(short_name(setting.id_of(subject)) for subject in self.back.subjects)
        canvas.text(names, face.part(6, 112, face.width - 12, face.height - 120), Type(21, CREAM))


class ClueLine(Art, frozen=True):
    card: Card
    tag: str = ""  # Such as "NEW".
    cleared: bool = False  # Its speaker has been, so it is in ink.

    def paint(self, canvas: Canvas) -> None:
        card, (width, height) = self.card, self.size
        canvas.draw(box(canvas.area.inset(1), "#fff3b8" if self.tag else "#faf2dc", 6, Line(RULED, 1.2)))
        canvas.show(token(signer(card), height - 8), Area(4, 4, height - 8, height - 8))
        inked = card.reliable or self.cleared
        if not inked:
            badge = Area(height - 24, height - 26, 24, 24)
            canvas.draw(oval(badge, OXBLOOD, Line(PAPER, 1.5)))
            canvas.text("?", badge, Type(20, WHITE, Face.BLACK))
        words = gist(card) if card.reliable else quoted(card)
        room = Area(height + 4, 3, width - height - 8 - 54 * bool(self.tag), height - 6)
        if card.kind == "debunk" and not _fits(card, *room.size):  # It is the longest kind by far.
            words = f"{short_name(card.args[0])}: not {card.args[1]}\n{short_name(card.args[2])}: not {card.args[3]}"
        canvas.text(words, room, Type(20, INK if inked else PENCIL, align="left"))
        if self.tag:
            canvas.text(self.tag, Area(width - 58, 3, 54, height - 6), Type(20, OXBLOOD, Face.BLACK))


class HeldLine(Art, frozen=True):
    """A card in a hand that is too large to fan."""

    card: Card

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.draw(box(canvas.area.inset(1), PAPER, 8, Line(GREEN if self.card.reliable else OXBLOOD, 3)))
        line = Area(4, (height - min(68, height - 6)) / 2, width - 50, min(68, height - 6))
        canvas.show(ClueLine(line.size, self.card), line)
        canvas.show(Coin((40, 40), self.card.value), Area(width - 44, 3, 40, 40))


class Retort(Art, frozen=True):
    """What a guest says when confronted."""

    guest: str
    words: str
    real: bool

    def paint(self, canvas: Canvas) -> None:
        face = paint_blank(canvas, CREAM, CREAM, plain=True)
        portrait = face.part(2, 2, 120, 110)
        paint_subject(canvas, self.guest, portrait, 5)
        heading = f"{short_name(self.guest)} {'squirms' if self.real else 'scoffs'}"
        canvas.text(heading, face.part(130, 2, face.width - 136, 110), Type(34, OXBLOOD, Face.HEADING))
        canvas.text(
            f"“{self.words}”", face.part(8, 116, face.width - 16, face.height - 120), Type(23, INK, Face.ITALIC)
        )
