"""The faces of the cards. Each type has its own border colour and icon."""

from pathlib import Path
from typing import ClassVar

from game.begloomed.rules.cards import (
    ALL,
    Ability,
    Card,
    DamageCard,
    EnemyCard,
    EventCard,
    HeroCard,
    ItemCard,
    Loot,
    PerkCard,
    Sector,
    WeaponCard,
)
from game.begloomed.scene.style import ACID, NIGHT, drawing, icon, picture_of
from game.ui.geometry import Area, Size
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import CREAM, GLOW, WHITE, darker, mix
from game.ui.render.fonts import Face, Type, measure
from game.ui.render.shapes import Line, box, oval, path
from game.ui.widgets.cards import paint_blank, spotlight

FULL = 212, 300
BORDERS = {
    "weapon": "#dfe6ea",
    "item": "#9fe8c8",
    "key": "#ffe08a",
    "monster": "#ffa8c4",
    "boss": "#ff6a5a",
    "hero": "#9ff0f4",
    "damage": "#ffc894",
    "room": "#b8c0e8",
    "perk": "#ffe08a",
    "mod": "#dfe6ea",
    "curse": "#e070c0",
    "ability": "#9ff0f4",
    "event": "#d8c0f4",
    "map": "#b8c0e8",
}
_TYPE_ICONS = {"weapon": "range", "curse": "skull"}
_USE_COLOURS = {"heal": "#1e9070", "move": "#2a7ab0", "attack": "#a8402e", "at once": "#6a56b0", "key": "#8a6a24"}
_USES = {
    "heal": ("heal", "Heal"),
    "move": ("move", "Move"),
    "attack": ("attack", "Attack"),
    "at once": ("action", "At once"),
}
_FACE = "#16203a"
_WIDE = 150  # A narrower card stacks its badges, and leaves its text to a tooltip.

Badge = tuple[str, str]  # An icon and its number.


class CardFace(Art, frozen=True):
    supersampled: ClassVar[bool] = True

    kind: str
    name: str
    picture: Path
    colour: str
    text: str = ""
    badges: tuple[Badge, ...] = ()
    boosted: bool = False  # Its last badge is above the printed number.
    chosen: bool = False
    shortcut: str = ""

    def paint(self, canvas: Canvas) -> None:
        face = paint_blank(canvas, GLOW if self.chosen else BORDERS[self.kind], _FACE)
        wide, tall = self.size[0] >= _WIDE, self.size[1] >= 280
        band = face._replace(height=34 if wide else 50 if " " in self.name and not self.badges else 30)
        canvas.draw(box(band, darker(self.colour, 0.25), 7))
        canvas.text(self.name.upper() if wide else self.name, band.inset(4 if wide else 1, 0), _name_type(wide))
        bottom = self._paint_badges(canvas, face, wide)
        if wide and self.text:
            lines = round(measure(self.text, Type(20), face.width - 8)[1] / 25) if tall else 1
            bottom -= 24.5 * lines + 4
            canvas.text(self.text, Area(face.x + 4, bottom + 1, face.width - 8, 24.5 * lines), Type(20))
        self._paint_picture(canvas, Area(face.x + 3, band.bottom + 3, face.width - 6, bottom - band.bottom - 6), wide)

    def _paint_picture(self, canvas: Canvas, area: Area, wide: bool) -> None:
        window = spotlight(canvas, area, self.colour)
        margin = {"weapon": (3, 3) if wide else (-4, 0), "hero": (0, -2), "monster": (-10, -12)}.get(self.kind, (3, 3))
        place = window.area.inset(*margin)
        window.picture(self.picture, place._replace(y=place.y - 8) if self.kind == "monster" else place)
        canvas.inlay(window, area, 5)
        if self.shortcut:
            cap = area.part(3, 3, 26, 26)
            canvas.draw(box(cap, NIGHT, 6, opacity=0.8))
            canvas.text(self.shortcut, cap, Type(20, CREAM, Face.BOLD))
        if self.chosen:
            tick = area.part(area.width - 33, area.height - 33, 30, 30)
            canvas.draw(
                oval(tick, GLOW, Line(NIGHT)), path(f"M{tick.x + 8} {tick.y + 15}l5 6l9 -12", line=Line(NIGHT, 3.5))
            )
        if wide:
            canvas.picture(icon(_TYPE_ICONS.get(self.kind, self.kind)), area.part(area.width - 27, 3, 24, 24))

    def _paint_badges(self, canvas: Canvas, face: Area, wide: bool) -> float:
        """Returns where the badges begin."""
        count = len(self.badges)
        if not count:
            return face.bottom
        across, height = (count, 40) if wide else (1, 34)
        top = face.bottom - (height + 3) * (count // across) - 1
        width = (face.width - 4) / across
        for place, (name, number) in enumerate(self.badges):
            row, column = divmod(place, across)
            area = Area(face.x + 3 + column * width, top + row * (height + 3), width - 2, height)
            last = place == count - 1
            canvas.draw(
                box(area, darker(self.colour, 0.15) if last else NIGHT, 7, Line(NIGHT if last else self.colour))
            )
            side = 22 if count > 2 else 26
            area = area.inset(max(0, area.width - 116) / 2, 0)
            canvas.picture(icon(name), area.part(3, (height - side) / 2, side, side))
            style = Type(26 if len(number) < 4 else 21, ACID if last and self.boosted else WHITE, Face.TECH, shadow=1)
            canvas.text(number, area.part(side + 3, 0, area.width - side - 4, height), style)
        return top


def _name_type(wide: bool) -> Type:
    return Type(22, WHITE, Face.TECH, shadow=1) if wide else Type(20, WHITE, Face.BODY, shadow=1)


def range_of(card: WeaponCard, farthest: int = 0) -> str:
    farthest = farthest or card.farthest
    return f"{card.nearest}-{farthest}" if farthest > card.nearest else str(farthest)


def weapon_face(card: WeaponCard, size: Size = FULL, damage: int = 0, farthest: int = 0) -> CardFace:
    damage = damage or card.damage
    badges = ("range", range_of(card, farthest)), ("damage", str(damage))
    text = card.text if size[1] >= FULL[1] else card.brief
    return CardFace(size, "weapon", card.name, picture_of(card), card.colour, text, badges, damage > card.damage)


def item_face(card: ItemCard, size: Size = FULL) -> CardFace:
    badges = (_USES[card.use],) if card.use in _USES and size[0] >= _WIDE else ()
    kind = "key" if card.use == "key" else "item"
    return CardFace(size, kind, card.name, picture_of(card), _USE_COLOURS[card.use], card.text, badges)


def loot_face(card: Loot, size: Size = FULL) -> CardFace:
    return weapon_face(card, size) if isinstance(card, WeaponCard) else item_face(card, size)


def mend_face(size: Size, amount: int) -> CardFace:
    picture = drawing("items", "mend")
    return CardFace(size, "item", "Mend", picture, _USE_COLOURS["heal"], "Once a room.", (("heal", str(amount)),))


def blows(card: EnemyCard) -> str:
    return f"{card.attacks}×{card.damage}" if card.attacks > 1 else str(card.damage)


def enemy_face(card: EnemyCard, size: Size = FULL) -> CardFace:
    badges = ("health", str(card.health)), ("range", str(card.range)), ("damage", blows(card))
    return CardFace(
        size, "boss" if card.boss else "monster", card.name, picture_of(card), card.colour, card.text, badges
    )


def hero_face(card: HeroCard, size: Size = FULL) -> CardFace:
    text = f"{card.text}\n{card.weapon.replace('-', ' ').title()} · {card.ability.name}" if card.ability else card.text
    return CardFace(size, "hero", card.name, picture_of(card), card.colour, text, (("health", str(card.health)),))


def damage_face(card: DamageCard, size: Size = FULL) -> CardFace:
    colour = (
        "#4a5470"
        if card.plus < 0
        else "#7a3aa8"
        if card.times > 1
        else mix("#24587a", "#b8542a", min(1, card.plus / 2))
    )
    text = f"{card.copies} of the 20 Damage cards."
    return CardFace(size, "damage", card.name, picture_of(card), colour, text, (("damage", card.face),))


def perk_face(card: PerkCard, size: Size = FULL) -> CardFace:
    return CardFace(size, card.kind, card.name, picture_of(card), card.colour, card.text)


def scene_face(card: EventCard | Sector) -> CardFace:
    text = card.hazard if isinstance(card, Sector) else ""
    return CardFace(FULL, "event" if not text else "map", card.name, picture_of(card), card.colour or "#3a2a6a", text)


def ability_face(card: Ability) -> CardFace:
    return CardFace(FULL, "ability", card.name, picture_of(card), "#1e6a8a", card.text)


def room_face(card: Card) -> CardFace:
    return CardFace(FULL, "room", card.name, picture_of(card), "#3f6f8a", card.text)


def targets(card: WeaponCard) -> str:
    return "all" if card.targets == ALL else str(card.targets)


class Portrait(Art, frozen=True):
    """A picture in a lit window. `closeness` above 1 crops it to the head."""

    picture: Path
    colour: str
    closeness: float = 1
    number: str = ""

    def paint(self, canvas: Canvas) -> None:
        window = spotlight(canvas, canvas.area, self.colour)
        side = min(self.size) * self.closeness
        x, y = window.area.centre
        window.picture(self.picture, Area(x - side / 2, max(0, y - side / 2), side, side))
        canvas.inlay(window, canvas.area, 8)
        if self.number:
            disc = Area(1, 1, 28, 28)
            canvas.draw(oval(disc, CREAM, Line(NIGHT)))
            canvas.text(self.number, disc, Type(20, NIGHT, Face.BLACK))
