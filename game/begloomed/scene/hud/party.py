"""The party's tiles, above the enemies: who is up, who has acted, and how each is faring (BG-45)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.begloomed.rules.actions import HandOver
from game.begloomed.rules.room import Room
from game.begloomed.scene.art.party import PartyTile
from game.begloomed.scene.places import Places
from game.begloomed.scene.props import Props
from game.begloomed.scene.style import AMBER, picture_of
from game.ui.geometry import Area
from game.ui.pieces import Piece, Tip

_ROW = 64


def _shape(heroes: int) -> tuple[int, int]:
    down = (heroes > 1) + (heroes > 4)
    return -(-heroes // max(1, down)), down


def below_party(places: Places, heroes: int) -> Area:
    taken = _ROW * _shape(heroes)[1]
    return places.roster.part(0, taken, places.roster.width, places.roster.height - taken)


def tile(places: Places, room: Room, seat: int, name: str, incoming: int = 0) -> Piece:
    across, hero = _shape(len(room.heroes))[0], room.heroes[seat]
    width = (places.roster.width + 4) // across
    area = places.roster.part(seat % across * width, seat // across * _ROW, width - 4, _ROW - 4)
    standing = "fallen" if not hero.health else "up" if seat == room.turn else "done" if hero.done else "waiting"
    most, losing = max(hero.health, room.max_health(hero)), max(0, incoming - hero.shield)
    art = PartyTile(area.size, picture_of(hero.card), hero.card.colour, name, hero.health, most, losing, standing)
    return Piece(("party", seat), art, area.centre, lift=2, glow=AMBER * (standing == "up"))


def party(props: Props) -> Iterator[Piece]:
    forecasts, names = props.forecasts, props.names
    if len(forecasts.room.heroes) == 1:
        return
    for seat, hero in enumerate(forecasts.room.heroes):
        strength, incoming = props.presenter.company.strengths[seat], props.aim.future.harm_to(seat)
        title = " · ".join(dict.fromkeys([names[seat], hero.card.name]))
        lines = [
            hero.card.text,
            f"Health {hero.health} of {forecasts.room.max_health(hero)}"
            + f", shield {hero.shield}" * bool(hero.shield),
            f"{incoming} damage incoming" * bool(incoming),
            "Choose it to let this hero go next." * (not forecasts.why_not(HandOver(seat))),
        ]
        yield replace(
            tile(props.places, forecasts.room, seat, names[seat], incoming),
            choice=props.choices.choosable(f"hand-over/{seat}", tab=7, sound="table/token"),
            tip=Tip(title + f" · {strength.title()} bot" * bool(strength), "\n".join(filter(None, lines))),
        )
