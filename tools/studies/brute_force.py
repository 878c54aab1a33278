"""A slow check on the Awkward Guests solver. It shares no code with it: it reads a case's JSON, and tries worlds."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import Any

Json = dict[str, Any]
Found = tuple[str, str, str, str | None]  # Murderer, motive, weapon and accomplice.


def answers(case: Json, cards: Sequence[Json]) -> set[Found]:
    """Where guests were, how it was done, and why, meet only in the plot and the murderer's room."""
    manor = case["manor"]
    guests = [guest["id"] for guest in manor["guests"]]
    placings = set(_placings(manor, guests, cards))
    found = set()
    for plot in permutations(guests, 2 if case["has_accomplice"] else 1):
        believed = [card for card in cards if card["speaker"] not in plot]
        starts = {room for liars, guest, room in placings if guest == plot[0] and liars <= set(plot)}
        weapons = {
            weapon["id"]
            for start in starts
            for route in _routes(manor, [start])
            for weapon in manor["weapons"]
            if weapon["room"] in route and all(_true_of_deed(card, route, weapon) for card in believed)
        }
        for motives in _motives(manor, plot, believed) if weapons else ():
            found |= {(plot[0], motives[plot[0]], weapon, plot[1] if len(plot) > 1 else None) for weapon in weapons}
    return found


def _placings(manor: Json, guests: list[str], cards: Sequence[Json]) -> Iterator[tuple[frozenset[str], str, str]]:
    """For each placement and each guest who is alone in it: who must be lying, that guest, and their room."""
    rooms = [room["id"] for room in manor["rooms"] if room["row"] >= 2]
    told = [card for card in cards if card["kind"] in ("at", "either", "together", "alone", "count")]
    sure, said = [card for card in told if card["speaker"] == "staff"], [c for c in told if c["speaker"] != "staff"]
    for taken in product(rooms, repeat=len(guests)):
        where = dict(zip(guests, taken, strict=True))
        if all(_true_of_places(card, where, taken) for card in sure):
            liars = frozenset(card["speaker"] for card in said if not _true_of_places(card, where, taken))
            yield from ((liars, guest, room) for guest, room in where.items() if taken.count(room) == 1)


def _true_of_places(card: Json, where: dict[str, str], taken: tuple[str, ...]) -> bool:
    args = card["args"]
    match card["kind"]:
        case "at":
            return bool(where[args["guest"]] == args["room"])
        case "either":
            return where[args["guest"]] in args["rooms"]
        case "together":
            return len({where[guest] for guest in args["guests"]}) == 1
        case "alone":
            return taken.count(where[args["guest"]]) == 1
    return bool(taken.count(args["room"]) == args["n"])


def _routes(manor: Json, so_far: list[str]) -> Iterator[list[str]]:
    if so_far[-1] == manor["scene"]:
        yield so_far
    for below, above in manor["doors"]:
        if below == so_far[-1]:
            yield from _routes(manor, [*so_far, above])


def _true_of_deed(card: Json, route: list[str], weapon: Json) -> bool:
    args = card["args"]
    match card["kind"]:
        case "shut":
            return not any(route[step : step + 2] == args["door"] for step in range(len(route)))
        case "quiet":
            return args["room"] not in route
        case "crossed":
            return args["room"] in route
        case "in_place":
            return weapon["id"] not in args["weapons"]
        case "not_class":
            return bool(weapon["class"] != args["class"])
        case "trace":
            return bool((args["trace"] in weapon["traces"]) == args["present"])
    return True


def _motives(manor: Json, plot: tuple[str, ...], believed: Sequence[Json]) -> Iterator[dict[str, str]]:
    told = [card for card in believed if card["kind"] in ("exhibit", "deny", "debunk", "theme")]
    for themes in product(*(guest["motives"] for guest in manor["guests"])):
        true = {guest["id"]: theme for guest, theme in zip(manor["guests"], themes, strict=True)}
        idle: dict[tuple[str, str], set[int]] = {}
        for card in told:
            args = card["args"]
            if card["kind"] == "exhibit" and true[args["guest"]] != args["theme"]:
                idle.setdefault((args["guest"], args["theme"]), set()).add(args["n"])
        if all(len(numbers) == 1 for numbers in idle.values()) and all(_true_of_motives(c, true, plot) for c in told):
            yield true


def _true_of_motives(card: Json, true: dict[str, str], plot: tuple[str, ...]) -> bool:
    args = card["args"]
    match card["kind"]:
        case "deny":
            return bool(true[args["guest"]] != args["theme"])
        case "debunk":
            return all(true[guest] != theme for guest, theme in args["motives"])
        case "theme":
            return all(true[plotter] != args["theme"] for plotter in plot)
    return True
