"""What a Descent adds under the weapons: the hero's ability, and the party's perks."""

from collections.abc import Iterator

from game.begloomed.rules.abilities import uses_left
from game.begloomed.scene.art.cards import Portrait
from game.begloomed.scene.art.strips import Strip
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import AMBER, picture_of
from game.ui.commands import Command
from game.ui.geometry import Area
from game.ui.input.bindings import key_name
from game.ui.pieces import Entrance, Layer, Piece, Tip

HEIGHT = 190
_ABILITY = 78
_ACROSS = 7
_USES = "Used in this room", "Free, once a room", "Free, twice a room"


def build(props: Props) -> Iterator[Piece]:
    room, weapons = props.forecasts.room, props.places.weapons
    if (ability := room.hero.card.ability) is None:
        return
    area = weapons.part(0, weapons.height - HEIGHT, weapons.width, HEIGHT)
    row, chosen = area.part(0, HEIGHT - _ABILITY, area.width, _ABILITY), props.choices.selected("ability")
    choice = props.choices.choosable("ability", shortcut=Command.ABILITY, tab=3, sound="table/card")
    left = (("ability", _USES[min(2, uses_left(room))]),)
    art = Strip(
        row.size,
        "ability",
        ability.name,
        picture_of(ability),
        "#1e6a8a",
        left,
        "",
        False,
        chosen,
        key_name(Command.ABILITY),
    )
    dim = props.forecasts.fighting and bool(not choice or choice.why_not)
    tip = Tip(ability.name, ability.text)
    yield Piece("ability", art, row.centre, Layer.CARDS, lift=3, glow=AMBER * chosen, dim=dim, choice=choice, tip=tip)
    yield from _perks(props, area._replace(height=HEIGHT - _ABILITY - 6))


def _perks(props: Props, area: Area) -> Iterator[Piece]:
    perks = props.forecasts.room.gear.perks
    across = max(_ACROSS, -(-len(perks) // 2))
    step = min(area.width // across, area.height // 2)
    for place, card in enumerate(perks):
        cell = area.part(place % across * step, area.height - (place // across + 1) * step, step - 2, step - 2)
        art, tip = Portrait(cell.size, picture_of(card), card.colour), Tip(card.name, card.text)
        yield Piece(("perk", card.key), art, cell.centre, Layer.CARDS, lift=2, entrance=Entrance.POP, tip=tip)
