"""A case as `lamplight case` prints it (AG-56, AG-57)."""

from game.awkward_guests.rules import manor
from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.case import LEVELS, Case
from game.awkward_guests.rules.wording import text

FORMAT = "lamplight-case-1"


def as_json(case: Case) -> dict[str, object]:
    truth, level = case.truth, LEVELS[case.level]
    return {
        "format": FORMAT,
        "code": case.code,
        "level": case.level,
        "seed": case.seed,
        "has_accomplice": level.has_accomplice,
        "points": level.points,
        "par": case.par,
        "manor": _manor(),
        "cards": [
            {"id": number, "kind": card.kind, "speaker": card.speaker, "args": _named_args(card)}
            | {"value": card.value, "subjects": card.subjects, "text": text(card)}
            for number, card in enumerate(case.cards, 1)
        ],
        "solution": truth.answer._asdict(),
        "truth": {
            "rooms": truth.rooms,
            "route": truth.route,
            "motives": truth.motives,
            "exhibits": truth.exhibits,
            "lies": case.lies,
        },
    }


def _manor() -> dict[str, object]:
    return {
        "name": manor.MANOR,
        "victim": manor.VICTIM_NAME,
        "scene": manor.SCENE,
        "rooms": [{"id": key, "name": room.name, "row": room.row} for key, room in manor.ROOMS.items()],
        "doors": manor.DOORS,
        "guests": [{"id": key, "name": guest.name, "motives": guest.motives} for key, guest in manor.GUESTS.items()],
        "weapons": [
            {"id": key, "name": weapon.name, "room": weapon.room, "class": weapon.sort, "traces": weapon.traces}
            for key, weapon in manor.WEAPONS.items()
        ],
        "exhibits": manor.EXHIBITS,
    }


def _named_args(card: Card) -> dict[str, object]:
    first, *rest = card.args
    match card.kind:
        case "either":
            return {"guest": first, "rooms": rest}
        case "together" | "shut" | "in_place":
            return {{"together": "guests", "shut": "door", "in_place": "weapons"}[card.kind]: card.args}
        case "count":
            return {"room": first, "n": int(rest[0])}
        case "exhibit":
            return {"guest": first, "theme": rest[0], "n": int(rest[1])}
        case "debunk":
            return {"motives": card.false_motives}
        case "trace":
            return {"trace": first, "present": rest[0] == "present"}
    names = {"at": "guest room", "alone": "guest", "deny": "guest theme", "theme": "theme", "not_class": "class"}
    return dict(zip(names.get(card.kind, "room").split(), card.args, strict=True))
