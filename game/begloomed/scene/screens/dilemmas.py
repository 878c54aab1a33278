"""A Descent's dilemma as cards to choose from."""

from pathlib import Path

from msgspec.structs import replace

from game.begloomed.presenter.gains import worded
from game.begloomed.rules.cards import DescentBox, PerkCard, Sector
from game.begloomed.rules.descent_state import WALK_AWAY, Dilemma, Option
from game.begloomed.rules.room import Room
from game.begloomed.scene.art.cards import CardFace, weapon_face
from game.begloomed.scene.hud.hand import owned_face
from game.begloomed.scene.style import drawing, icon, picture_of
from game.ui.geometry import Size
from game.ui.pieces import Tip

_SIZES: dict[str, Size] = {"event": (340, 300), "firewall": (460, 400), "shop": (236, 340), "drop": (236, 340)}
_USUAL = 260, 360


def scene_of(dilemma: Dilemma) -> Path | None:
    name = dilemma.event or dilemma.kind
    return drawing("events", name) if dilemma.kind in ("event", "shop", "rest") else None


def face_of(cards: DescentBox, room: Room, dilemma: Dilemma, option: Option) -> CardFace | None:
    """None for walking away, which is a button."""
    if option == WALK_AWAY:
        return None
    gain, size, (name, text, about) = option.gain, _SIZES.get(dilemma.kind, _USUAL), worded(cards, dilemma, option)
    if dilemma.kind == "drop" and gain.lost_weapon and (weapon := room.gear.weapon(gain.lost_weapon.key)):
        mods = [f"Mod: {mod.name}." for mod in weapon.mods]
        return replace(owned_face(room, weapon, size), text="\n".join([weapon.card.text, *mods]))
    if gain.weapon and dilemma.kind != "event":
        face = weapon_face(gain.weapon, size, gain.weapon.damage + gain.upgrades)
    else:
        kind = about.kind if isinstance(about, PerkCard) else "map" if isinstance(about, Sector) else "item"
        colour = about.colour if about and about.colour else "#2a7a70"
        picture = picture_of(about) if about else icon(_plain_icon(option))
        face = CardFace(size, "event" if dilemma.kind == "event" else kind, name, picture, colour, text)
    return replace(face, badges=(*face.badges, ("bits", str(-gain.bits)))) if dilemma.kind == "shop" else face


def tip_of(room: Room, dilemma: Dilemma, option: Option) -> Tip | None:
    """What the cards that an answer only names would do."""
    gain = option.gain
    named = (gain.perk, gain.weapon, gain.item, gain.lost_perk) if dilemma.kind == "event" else (gain.onto,)
    lines = [f"{card.name}: {card.text}" for card in named if card]
    if isinstance(gain.perk, PerkCard) and gain.perk.build and dilemma.kind != "event":
        owned = (*room.gear.perks, *(mod for weapon in room.gear.weapons for mod in weapon.mods))
        kin = ", ".join(card.name for card in owned if card.build == gain.perk.build)
        lines.append(f"Build: {gain.perk.build}." + f" You have {kin}." * bool(kin))
    return Tip("", "\n".join(lines)) if lines else None


def _plain_icon(option: Option) -> str:
    gain = option.gain
    return "life" if gain.lives > 0 else "time" if gain.time > 0 else "bits" if gain.bits > 0 else "rest"
