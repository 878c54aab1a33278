"""Checks that a seat sees no more than the rules allow.

Who may see each event is written out here from the rulebooks. It never reads an event's own `seen_by`.
"""

from msgspec.structs import asdict

from game.begloomed.rules import events as begloomed
from game.engine.match import Match
from game.who_is_who.rules.events import Sent
from tests.kits import KITS


def _own_seat(event, match):
    return {event.seat}


def _those_who_see_the_pile(event, match):
    """The leader, and the Witness if he went."""
    place = next(place for place, other in enumerate(match.log.events) if other is event)
    plan = next(one.plan for one in reversed(match.log.events[:place]) if isinstance(one, Sent))
    return {plan.leader, *(seat for seat in plan.crew if match.state.board.cast.characters[seat] == "karl")}


def _with_roles(*roles):
    return lambda event, match: {seat for seat, own in enumerate(match.state.secrets) if own.role in roles}


# Each private event, and the seats that may see it.
PRIVATE = {
    "begloomed": {},
    "awkward-guests": {"Received": lambda event, _: {event.seat, event.giver}, "Sealed": _own_seat, "Tried": _own_seat},
    "dossier": {
        **dict.fromkeys(("Briefed", "Dealt", "Swapped"), _own_seat),
        "Exchanged": lambda event, _: {event.seat, event.other},
        "SwapSet": _with_roles("sleeper-1", "infiltrator"),
        "Promoted": _with_roles("infiltrator"),
    },
    "who-is-who": {
        **dict.fromkeys(("Dealt", "JobDrawn", "Played", "Received"), _own_seat),
        **dict.fromkeys(("PileSeen", "Whispered"), _those_who_see_the_pile),
    },
    "high-card": {
        "Dealt": lambda event, match: {[one is event for one in match.log.events].index(True)},
        "Winked": lambda event, _: {event.seat, event.at},
    },
}
# Each public event, and all that it may tell.
_PUBLIC = {
    "awkward-guests": """Bought cards price, RoundBegan number starter, Inquired seat subjects, Offered bids,
        Drew seat cards, Exchanged seat other paid got, Declined seat, TokensShown white, Missed seat,
        Eliminated seat cards, Reshuffled cards, Ended winners, Confronted guest real, Hinted question""",
    "dossier": """HatWorn seat, RoundBegan number order, Traded seat other, Passed seat, DeskSet on,
        DeskCalled seat gave got, Requested seat other, HasIt seat, TurnsEnded, DeskReported held,
        Reported seat other found, Answered seat finder true, Shown seat card, SourceGained tokens needed, VoteCalled,
        Judged seat other enemy, Suspected seats, VoteOpened, Sealed seat, Counted votes, TieBroken seat,
        Eliminated seat role, Slept, Ended how roles, DebateOpened when, Said seat kind other against fact crew to""",
    "who-is-who": """Swapped seat other, Claimed seat skills, TurnBegan leader hired forced, JobDropped seat job,
        JobShown seat job, Sent plan, Laid seat, Resolved success, Reported seat pile, Discarded seat card,
        Protested seat kept, Judged seat other snitch, Ended gangsters_won snitches wanted, DebateOpened when,
        Said seat kind other against fact crew to""",
    "high-card": "Laid seat card, Voted seat, Counted votes",
}
PUBLIC = {
    name: {kind: set(fields) for kind, *fields in map(str.split, told.split(","))} for name, told in _PUBLIC.items()
}
# Begloomed's players share everything, but the order of the Damage deck is nobody's to know.
PUBLIC["begloomed"] = {kind.__name__: set(kind.__struct_fields__) for kind in begloomed.Happening.__args__}
PUBLIC["begloomed"]["Shuffled"] = set()


def check_log(match, seat):
    name = match.setup.game
    for event in match.view(seat).events:
        kind = type(event).__name__
        if audience := PRIVATE[name].get(kind):
            assert seat is not None and seat in audience(event, match), f"leak: seat {seat} sees {event}"
        else:
            assert kind in PUBLIC[name], f"leak: nothing says that all may see {event}"
            assert set(asdict(event)) - {"seen_by"} <= PUBLIC[name][kind], f"leak: {event} tells too much"


def redealt(match, seat, chance):
    """The same match, with all that the seat cannot know dealt afresh. Its log holds only what the seat saw."""
    state = KITS[match.setup.game].redeal(match.state, seat, chance)
    return Match(match.rules, match.setup, state, match.view(seat).events, actions=match.actions)


def check_table(match, seat, chance):
    """Returns whether the redeal changed anything."""
    twin = redealt(match, seat, chance)
    assert twin.view(seat).table == match.view(seat).table, f"leak: seat {seat}'s table depends on a secret"
    assert seat is None or twin.legal_actions(seat) == match.legal_actions(seat), "leak: so do its moves"
    return twin.state != match.state
