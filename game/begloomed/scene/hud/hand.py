"""The cards along the bottom: weapons, Mend, the pack and the Damage deck."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.begloomed.presenter.words import spread
from game.begloomed.rules import forecast, legal
from game.begloomed.rules.actions import MEND
from game.begloomed.rules.cards import DamageCard, ItemCard
from game.begloomed.rules.damage import farthest, strength
from game.begloomed.rules.events import Fired
from game.begloomed.rules.forecast import Preview
from game.begloomed.rules.items import healing
from game.begloomed.rules.room import PACK_SIZE, Room, Weapon
from game.begloomed.rules.state import Phase
from game.begloomed.scene.art.cards import (
    CardFace,
    DamageBack,
    Slot,
    damage_face,
    item_face,
    mend_face,
    targets,
    weapon_face,
)
from game.begloomed.scene.components import Intent
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import AMBER, DECK, HAND, MAT, NIGHT, PACK, PANEL, ROSE, STEEL
from game.ui.commands import SLOTS, Command
from game.ui.geometry import Size
from game.ui.input.bindings import key_name, with_key
from game.ui.pieces import Entrance, Layer, Piece, Tip
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import chip
from game.ui.widgets.cards import fan

FEWEST_PLACES = 5
_PLACES = ("Best", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")
_PALE = "#b8c6dc"
_SMALL = 100, 120
_LIGHT_CHIP = Type(20, CREAM, Face.BOLD)


def owned_face(room: Room, weapon: Weapon, size: Size) -> CardFace:
    return weapon_face(weapon.card, size, strength(room, weapon), farthest(room.hero, weapon))


def weapon_tip(room: Room, weapon: Weapon) -> Tip:
    card = weapon.card
    boosts = (("upgraded", weapon.upgrades), ("overclocked", weapon.overclock), ("from Backups", room.backups))
    damage = " ".join([str(card.damage), *(f"+ {amount} {name}" for name, amount in boosts if amount)])
    reach = f"{card.nearest} to {farthest(room.hero, weapon)}"
    return Tip(card.name, f"{card.text}\nRange {reach} · Targets {targets(card)}\nDamage {damage}")


def hand(props: Props) -> Iterator[Piece]:
    aim, room = props.aim, props.forecasts.room
    weapons = room.gear.weapons
    places = max(FEWEST_PLACES, len(weapons) + 1)
    size = min(190, HAND.width // places - 4 + 6 * (places > 8)), HAND.height
    mend_seat, *seats = fan(places, size[0], HAND)
    yield _mend(props, size, *mend_seat)
    ranks = {one.shot.weapon.card.key: (rank, one) for rank, one in enumerate(aim.ranking, 1)}
    shown = aim.weapon or (aim.ranking[0].shot.weapon.card.key if aim.ranking and not aim.why_not_fire else None)
    for slot, weapon, (at, angle) in zip(SLOTS, weapons, seats, strict=False):
        key = weapon.card.key
        why_not = props.forecasts.waiting or legal.barred(room, "attack") or legal.why_not_weapon(room, weapon)
        chosen = key == shown and not why_not
        face = replace(owned_face(room, weapon, size), shortcut=key_name(slot), chosen=chosen)
        choice = props.choices.choosable(
            f"weapon/{key}", shortcut=slot, repeats=True, tab=2, rise=6 if chosen else 14, sound="table/card"
        )
        yield Piece(
            ("weapon", key),
            face,
            (at[0], at[1] - 8 * chosen),
            Layer.CARDS,
            0 if chosen else angle,
            lift=5,
            glow=AMBER if chosen else "",
            entrance=Entrance.DEAL,
            origin=MAT.centre,
            choice=choice,
            dim=bool(why_not) and props.forecasts.fighting,
            tip=weapon_tip(room, weapon),
        )
        if key in ranks and ranks[key][1].hits[1]:
            yield _rank(key, *ranks[key], wide=size[0] > 150)
    for place, (at, _) in list(enumerate(seats))[len(weapons) :]:
        tip = Tip("Room for a weapon", "Weapons lie in the rooms. Step on one to keep it for good.")
        yield Piece(("no weapon", place), Slot(size, "armoury"), at, Layer.PANELS, tip=tip)


def _rank(key: str, rank: int, preview: Preview, wide: bool) -> Piece:
    """The weapon's place against the target, and what it would hit for (BG-52)."""
    place, colour = _PLACES[rank - 1], AMBER if rank == 1 else _PALE
    if preview.recoil[1]:
        place, colour = "Hurts", ROSE
    elif preview.is_long_shot:
        place, colour = "Lucky", _PALE
    art = chip(f"{place}{': hits' * wide} {spread(preview.hits, '-')}", Type(20, NIGHT, Face.BOLD), colour)
    return Piece(
        ("rank", key), art, (0, -HAND.height / 2 - 10), Layer.EFFECTS, rides=("weapon", key), parts=(Intent(),)
    )


def _mend(props: Props, size: Size, at: tuple[float, float], angle: float) -> Piece:
    room = props.forecasts.room
    amount = healing(room, room.hero, MEND, room.hero)
    state = (
        "Next room." if props.forecasts.run.phase is not Phase.ROOM else "Used." if room.hero.mended else "Once a room."
    )
    face = replace(mend_face(size, amount), shortcut=key_name(Command.MEND), text=state)
    choice = props.choices.choosable(f"use/{MEND}", shortcut=Command.MEND, tab=3, rise=14, sound="table/card")
    tip = Tip(
        with_key("Mend", Command.MEND),
        f"A Heal action: restore {amount} health, once a room. Unused, it is applied as you leave.",
    )
    return Piece(
        ("action", MEND),
        face,
        at,
        Layer.CARDS,
        angle,
        lift=5,
        dim=not choice or bool(choice.why_not),
        entrance=Entrance.FADE,
        choice=choice,
        tip=tip,
    )


def pack(props: Props) -> Iterator[Piece]:
    cards = props.forecasts.room.gear.pack
    size = PACK.width / PACK_SIZE - 6, PACK.height
    for place in range(PACK_SIZE):
        at = PACK.x + (place + 0.5) * PACK.width / PACK_SIZE, PACK.centre[1]
        if place < len(cards):
            yield _packed(props, cards[place], size, at)
        else:
            tip = Tip("Your pack", "It holds 4 cards, to use as actions when you need them.")
            yield Piece(("no item", place), Slot(size, "item"), at, tip=tip)


def _packed(props: Props, card: ItemCard, size: Size, at: tuple[float, float]) -> Piece:
    choice = props.choices.choosable(f"use/{card.key}", tab=3, rise=10, sound="table/card")
    chosen = props.choices.selected(f"use/{card.key}")
    return Piece(
        ("action", card.key, card.copy),
        replace(item_face(card, size), chosen=chosen),
        at,
        Layer.CARDS,
        lift=4,
        glow=AMBER if chosen else "",
        entrance=Entrance.DEAL,
        origin=MAT.centre,
        choice=choice,
        dim=not choice or bool(choice.why_not),
        tip=Tip(card.name, f"{card.use.title()} action. {card.text}"),
    )


def deck(props: Props) -> Iterator[Piece]:
    forecasts = props.forecasts
    left = forecast.cards_left(forecasts.box, forecasts.room) if forecasts.run.level.entered else []
    mix = ", ".join(f"{card.face} ({copies})" for card, copies in left) or "all 20"
    tip = Tip("Damage deck", f"Each attack draws a card that changes its Damage.\nLeft: {mix}.")
    count = sum(copies for _, copies in left) or sum(card.copies for card in forecasts.box.damage)
    at = DECK.centre[0], DECK.y + _SMALL[1] / 2 + 4
    yield Piece("under deck", DamageBack(_SMALL), (at[0] + 2, at[1] + 4), Layer.CARDS, lift=4)
    yield Piece("deck", DamageBack(_SMALL), at, Layer.CARDS, tip=tip)
    yield Piece("deck count", chip(f"{count} left", _LIGHT_CHIP, PANEL, STEEL), (at[0], at[1] + 38), Layer.CARDS)
    drawn = next((event.card for event in reversed(props.presenter.view.events) if isinstance(event, Fired)), None)
    yield drawn_card(drawn) if drawn and forecasts.fighting else _no_card()


def drawn_card(card: DamageCard) -> Piece:
    tip = Tip(f"{card.name}: {card.face}", "The last Damage card drawn.")
    at = DECK.centre[0], DECK.bottom - _SMALL[1] / 2
    return Piece(
        "drawn",
        damage_face(card, _SMALL),
        at,
        Layer.CARDS,
        lift=4,
        entrance=Entrance.DEAL,
        origin=(at[0], at[1] - 126),
        tip=tip,
    )


def _no_card() -> Piece:
    return Piece("not drawn", Slot(_SMALL, "damage"), (DECK.centre[0], DECK.bottom - _SMALL[1] / 2))
