"""The right-hand column's cards: the Damage deck, the weapons, Mend and the pack. Empty places are not drawn."""

from collections.abc import Iterator

from game.begloomed.presenter.words import spread
from game.begloomed.rules import forecast, legal
from game.begloomed.rules.actions import MEND
from game.begloomed.rules.cards import DamageCard
from game.begloomed.rules.damage import farthest, strength
from game.begloomed.rules.events import Fired
from game.begloomed.rules.forecast import Preview
from game.begloomed.rules.items import healing
from game.begloomed.rules.room import Room, Weapon
from game.begloomed.scene.art.cards import CardFace, Portrait, item_face, mend_face, targets, weapon_face
from game.begloomed.scene.art.marks import Pill, Stat
from game.begloomed.scene.art.strips import Strip, Tile
from game.begloomed.scene.components import Intent
from game.begloomed.scene.hud import build
from game.begloomed.scene.places import Places
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import AMBER, MIST, STEEL, THEME, picture_of
from game.ui.commands import SLOTS, Command
from game.ui.geometry import Area, Size
from game.ui.input.bindings import key_name, with_key
from game.ui.pieces import Entrance, Layer, Piece, Tip
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import Panel, label

_TALLEST = 104
_PALE = "#b8c6dc"


def owned_face(room: Room, weapon: Weapon, size: Size) -> CardFace:
    return weapon_face(weapon.card, size, strength(room, weapon), farthest(room, weapon))


def weapon_tip(room: Room, weapon: Weapon) -> Tip:
    card = weapon.card
    boosts = (
        ("upgraded", weapon.upgrades),
        ("overclocked", weapon.overclock),
        ("from Backups", room.backups),
        ("from mods", room.shot_traits(weapon).power),
    )
    damage = " ".join([str(card.damage), *(f"+ {amount} {name}" for name, amount in boosts if amount)])
    mods = "".join(f"\n{mod.name}: {mod.text}" for mod in weapon.mods)
    reach = f"{card.nearest} to {farthest(room, weapon)}"
    return Tip(card.name, f"{card.text}\nRange {reach} · Targets {targets(card)}\nDamage {damage}{mods}")


def hand(props: Props) -> Iterator[Piece]:
    aim, room, area = props.aim, props.forecasts.room, props.places.weapons
    step = min(_TALLEST, (area.height - build.HEIGHT * room.descent) // len(room.gear.weapons))
    previews = {one.shot.weapon.card.key: one for one in aim.ranking}
    shown = aim.weapon or (aim.ranking[0].shot.weapon.card.key if aim.ranking and not aim.why_not_fire else None)
    for place, (slot, weapon) in enumerate(zip(SLOTS, room.gear.weapons, strict=False)):
        key, row = weapon.card.key, area.part(0, place * step, area.width, step - 3)
        why_not = props.forecasts.waiting or legal.barred(room, "attack") or legal.why_not_weapon(room, weapon)
        chosen, face = key == shown and not why_not, owned_face(room, weapon, row.size)
        yield Piece(
            ("weapon", key),
            Strip(
                row.size,
                "weapon",
                face.name,
                face.picture,
                face.colour,
                face.badges,
                face.text * (not weapon.mods or row.height > 90),
                face.boosted,
                chosen,
                key_name(slot),
            ),
            row.centre,
            Layer.CARDS,
            lift=3,
            glow=AMBER * chosen,
            entrance=Entrance.DEAL,
            origin=props.places.mat.centre,
            choice=props.choices.choosable(f"weapon/{key}", shortcut=slot, repeats=True, tab=2, sound="table/card"),
            dim=bool(why_not) and props.forecasts.fighting,
            tip=weapon_tip(room, weapon),
        )
        for number, mod in enumerate(weapon.mods):
            badge, at = (
                Portrait((34, 34), picture_of(mod), mod.colour),
                (row.width / 2 - 25 - 36 * number, 23 - row.height / 2),
            )
            yield Piece(("mod", mod.key), badge, at, Layer.LIFTED, rides=("weapon", key), entrance=Entrance.POP)
        if key in previews and previews[key].hits[1]:
            yield _hits(key, row, previews[key], chosen)


def _hits(key: str, row: Area, preview: Preview, chosen: bool) -> Piece:
    """What the weapon would hit the target for (BG-52). A skull warns that it could hurt the hero too."""
    text, size = spread(preview.hits, "–"), (100, 28)
    art = Pill(size, f"Hit {text}", "", AMBER if chosen else _PALE)
    if preview.recoil[1]:
        art = Pill(size, text, "skull")
    elif preview.is_long_shot:
        art = Pill(size, "If lucky", "", _PALE)
    at = row.width / 2 - size[0] / 2 - 6, row.height / 2 - size[1] / 2 - 8
    return Piece(("hits", key), art, at, Layer.LIFTED, rides=("weapon", key), parts=(Intent(),))


def pack(props: Props) -> Iterator[Piece]:
    room, area = props.forecasts.room, props.places.pack
    step = min(116, (area.width + 4) // (len(room.gear.pack) + 1))
    size, amount = (step - 4, area.height), healing(room, room.hero, MEND, room.hero)
    text = f"A Heal action: restore {amount} health, once a room. Unused, it is applied as you leave."
    cards = [(("action", MEND), mend_face(size, amount), Tip(with_key("Mend", Command.MEND), text))]
    packed = [
        (
            ("action", card.key, card.copy),
            item_face(card, size),
            Tip(card.name, f"{card.use.title()} action. {card.text}"),
        )
        for card in room.gear.pack
    ]
    for place, (key, face, tip) in enumerate([*cards, *packed]):
        id, shortcut = f"use/{key[1]}", None if place else Command.MEND
        choice, chosen = (
            props.choices.choosable(id, shortcut=shortcut, tab=3, sound="table/card"),
            props.choices.selected(id),
        )
        yield Piece(
            key,
            Tile(size, face.name, face.picture, face.colour, chosen, key_name(shortcut) if shortcut else ""),
            area.part(place * step, 0, *size).centre,
            Layer.CARDS,
            lift=3,
            glow=AMBER * chosen,
            entrance=Entrance.DEAL if place else Entrance.FADE,
            origin=props.places.mat.centre,
            choice=choice,
            dim=not choice or bool(choice.why_not),
            tip=tip,
        )


def deck(props: Props) -> Iterator[Piece]:
    forecasts, area = props.forecasts, props.places.deck
    left = forecast.cards_left(forecasts.box, forecasts.room) if forecasts.run.level.entered else []
    mix = ", ".join(f"{card.face} ({copies})" for card, copies in left) or "all 20"
    tip = Tip("Damage deck", f"Each attack draws a card that changes its Damage.\nLeft: {mix}.")
    count = sum(copies for _, copies in left) or sum(card.copies for card in forecasts.box.damage)
    yield Piece("deck", Panel(area.size, THEME.panel, STEEL), area.centre, lift=3, tip=tip)
    words = area.part(14, 11, 160, 30)
    yield Piece(
        "deck count", Stat(words.size, "damage", f"Deck: {count} left", Type(21, MIST, align="left")), words.centre
    )
    drawn = next((event.card for event in reversed(props.presenter.view.events) if isinstance(event, Fired)), None)
    if drawn and forecasts.fighting:
        yield drawn_card(props.places, drawn)


def drawn_card(places: Places, card: DamageCard) -> Piece:
    area = places.deck.part(180, 11, places.deck.width - 194, 30)
    return label("drawn", f"{card.name} {card.face}", area, Type(21, AMBER, Face.TECH, "right"))
