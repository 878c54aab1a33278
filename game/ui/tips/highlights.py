"""What the table adds to any scene: the lifted piece, the focus ring, a tooltip and a notice."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.ui.commands import Command
from game.ui.geometry import Area, Camera, shifted
from game.ui.input.bindings import key_name
from game.ui.pieces import Entrance, Layer, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, GLOW, INK, WHITE
from game.ui.render.fonts import Face, Type, measure
from game.ui.render.shapes import Line, box, downward, path
from game.ui.tips.glossary import Glossary

TOOLTIP = "tooltip"
NOTICE = "notice"
_TITLE = Type(23, INK, Face.BLACK, "left", top=True)
_TEXT = Type(22, INK, Face.BODY, "left", top=True)
_FOOT = Type(20, "#5a4038", Face.BODY, "left", top=True)
_PAD, _GAP = 16, 10


class Ring(Art, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        edge = canvas.area.inset(4)
        canvas.draw(box(edge, None, 13, Line(INK, 7)), box(edge, None, 13, Line(WHITE, 3.5)))


class Slip(Art, frozen=True):
    """A slip of paper with a few words on it."""

    title: str
    text: str
    title_height: float
    foot: str = ""
    foot_height: float = 0

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(box(canvas.area.inset(2), downward("#fff6e0", CREAM), 12, Line(INK, 3)))
        canvas.draw(box(canvas.area.inset(6), None, 8, Line(BRASS, 1.2)))
        words = canvas.area.inset(_PAD, _PAD - 4)
        if self.title:
            canvas.text(self.title, words._replace(height=self.title_height), _TITLE)
        body = words.part(0, self.title_height, words.width, words.height - self.title_height - self.foot_height)
        canvas.text(self.text, body, _TEXT)
        if self.foot:
            canvas.draw(path(f"M{body.x} {body.bottom + 4}H{body.right}", line=Line(BRASS, 1.5)))
            canvas.text(self.foot, Area(body.x, body.bottom + _GAP, body.width, self.foot_height - _GAP), _FOOT)


def slip(title: str, text: str, widest: float, text_scale: float, foot: str = "") -> Slip:
    heading = measure(title, _TITLE, widest, text_scale) if title else (0, 0)
    body = measure(text, _TEXT, widest, text_scale)
    under = measure(foot, _FOOT, widest, text_scale) if foot else (0, -_GAP)
    size = max(heading[0], body[0], under[0]) + 2 * _PAD, heading[1] + body[1] + under[1] + _GAP + 2 * _PAD - 8
    return Slip(size, title, text, heading[1], foot, under[1] + _GAP)


def lifted(piece: Piece) -> Piece:
    """A piece as it looks when pointed at. A card straightens and rises, and anything else off the mat glows."""
    choice = piece.choice
    if choice is None or piece.on_mat:
        return piece
    glow = piece.glow if choice.why_not else GLOW
    if not choice.rise:
        return replace(piece, glow=glow)
    at = shifted(piece.at, 0, -choice.rise)
    return replace(piece, at=at, angle=0, zoom=piece.zoom * 1.05, lift=piece.lift + 8, glow=glow, layer=Layer.LIFTED)


def ring(piece: Piece, camera: Camera) -> Piece:
    area = piece.area(camera).inset(-6)
    return Piece("focus ring", Ring((round(area.width), round(area.height))), area.centre, Layer.EFFECTS)


def tip_for(piece: Piece) -> Tip | None:
    """A piece's tooltip, with the reason added if it is barred. On a mat, the scene shows that reason itself."""
    why_not = piece.choice.why_not if piece.choice and not piece.on_mat else None
    if why_not and piece.tip:
        return Tip(piece.tip.title, f"{piece.tip.text}\n{why_not}")
    return Tip("", why_not) if why_not else piece.tip


def footnote(piece: Piece, glossary: Glossary | None, by_keys: bool, lingering: bool) -> str:
    """A tooltip's last lines: how to open its rule and, after a while, the terms that it uses."""
    if glossary is None or piece.tip is None:
        return ""
    rule, how = glossary.rule_for(piece), key_name(Command.RULES) if by_keys else "Right-click"
    return "\n".join(glossary.footnotes(piece.tip) * lingering + [f"{how} for rule {rule}"] * bool(rule and how))


def tooltip(piece: Piece, tip: Tip, foot: str, camera: Camera, text_scale: float, view: Area) -> Piece:
    """The tooltip's piece: above its owner, or below it where there is no room."""
    art, area = slip(tip.title, tip.text, 400 * text_scale, text_scale, foot), piece.area(camera)
    width, height = art.size
    x = min(max(area.centre[0], view.x + width / 2 + 8), view.right - width / 2 - 8)
    above = area.y - 12 - height / 2
    y = above if above > view.y + height / 2 else min(area.bottom + 12 + height / 2, view.bottom - height / 2)
    return Piece(TOOLTIP, art, (x, y), Layer.TIPS, lift=6)


def notice(text: str, text_scale: float, where: Area) -> Piece:
    art = slip("", text, where.width, text_scale)
    at = where.centre[0], where.y + art.size[1] / 2
    return Piece(NOTICE, art, at, Layer.TIPS, lift=8, entrance=Entrance.POP)


def with_lifted(pieces: Sequence[Piece], pointed: Piece | None) -> list[Piece]:
    return [lifted(piece) if piece is pointed else piece for piece in pieces]
