"""A case as `lamplight case` prints it (AG-56, AG-57)."""

from game.awkward_guests.rules import voices
from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.case import LEVELS, Case
from game.awkward_guests.rules.setting import EXHIBITS, Setting
from game.awkward_guests.rules.wording import text

FORMAT = "lamplight-case-1"


def as_json(case: Case) -> dict[str, object]:
    truth, level = case.truth, LEVELS[case.level]
    return {
        "format": FORMAT,
        "code": str(case.code),
        "level": case.level,
        "seed": case.seed,
        "has_accomplice": level.has_accomplice,
        "points": level.points,
        "par": case.par,
        "manor": _manor(case.code.setting),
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
    } | ({"story": _story(case)} if case.edition > 1 else {})


def _story(case: Case) -> dict[str, object]:
    opening, ending = voices.opening(case.code), voices.ending(case)
    return {
        "title": opening.title,
        "occasion": opening.occasion,
        "opening": "\n\n".join(opening.scene),
        "confession": ending.confession,
        "accomplice": ending.helper or None,
        "epilogue": "\n\n".join(ending.epilogue),
    }


def _manor(setting: Setting) -> dict[str, object]:
    return {
        "name": setting.name,
        "victim": setting.household.victim.name,
        "scene": setting.scene,
        "rooms": [{"id": key, "name": room.name, "row": room.row} for key, room in setting.rooms.items()],
        "doors": setting.doors,
        "guests": [{"id": key, "name": guest.name, "motives": guest.motives} for key, guest in setting.guests.items()],
        "weapons": [
            {"id": key, "name": weapon.name, "room": weapon.room, "class": weapon.sort, "traces": weapon.traces}
            for key, weapon in setting.weapons.items()
        ],
        "exhibits": EXHIBITS,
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
