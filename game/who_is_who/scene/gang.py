"""The seats round the board: each with its character, partner, Claim and last words."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.ui.card_table.seats import CARD, SeatCard
from game.ui.geometry import shifted
from game.ui.pieces import Choosable, Entrance, Key, Layer, Piece, Tip
from game.ui.render.colours import CREAM, GLOW, INK, WHITE
from game.ui.render.fonts import Face, Type, measure
from game.ui.widgets.basic import chip
from game.ui.widgets.lines import line
from game.who_is_who.presenter import words
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.actions import Swap
from game.who_is_who.rules.cards import SKILLS
from game.who_is_who.rules.state import Board, Phase
from game.who_is_who.scene.art import pip
from game.who_is_who.scene.places import speech
from game.who_is_who.scene.style import FAILED, YELLOW

if TYPE_CHECKING:
    from game.who_is_who.scene.heist_scene import HeistScene

_TAG = Type(20, INK, Face.BLACK)
_ABILITIES = {
    "carl": "With {} in the crew, one Blank fills any one missing need.",
    "karl": "In a crew, {} sees the pile too, and gives a second Report.",
}


def seat_key(seat: int) -> Key:
    return "seat", seat


def gang(scene: "HeistScene") -> Iterator[Piece]:
    board, said = scene.view.table.board, _last_words(scene)
    crew = plan.crew if (plan := scene.plan) else ()
    buffed = board.cast.buffed(crew)
    claimed = board.talk and board.phase not in (Phase.SWAP, Phase.CLAIM)
    for seat in board.seats:
        place, key = scene.places[seat], seat_key(seat)
        character, partner = board.cast.characters[seat], board.cast.partners[seat]
        caption = (
            _partner_line(scene.names[partner] if partner != seat else "nobody")
            if character in SKILLS
            else words.CHARACTERS[character].split(", ")[1].title()
        )
        yield Piece(
            key,
            SeatCard(CARD, scene.players[seat], caption, seat in said),
            place.at,
            Layer.CARDS,
            place.tilt,
            lift=6,
            glow=GLOW * (seat in scene.awaited),
            entrance=Entrance.FADE,
            choice=_choice(scene, board, seat),
            tip=_tip(scene, board, seat),
        )
        yield Piece(
            (key, "character"),
            pip(character, 56),
            (66, 26),
            Layer.LIFTED,
            lift=2,
            glow=GLOW * (seat in buffed),
            rides=key,
        )
        for place_in_claim, skill in enumerate(board.claims[seat] or [None] * claimed):
            yield Piece(
                (key, "claim", place_in_claim),
                pip(skill, 42, "–"),
                (-80, -70 + 44 * place_in_claim),
                Layer.LIFTED,
                lift=2,
                rides=key,
            )
        tags = ["LEADER"] * (seat == board.leader and board.phase not in (Phase.SWAP, Phase.OVER)) + ["CREW"] * (
            seat in crew
        )
        tags += ["SWAP"] * (board.phase is Phase.SWAP and scene.mover not in (None, seat))
        if tags:
            art = chip(" · ".join(tags), _TAG, YELLOW if seat == board.leader else CREAM)
            yield Piece((key, "tag"), art, (0, -CARD[1] / 2 + 2), Layer.LIFTED, lift=2, rides=key)
        if seat in scene.known_snitches:
            yield Piece(
                (key, "snitch"), chip("SNITCH", Type(20, WHITE, Face.BLACK), FAILED), (-8, 34), Layer.LIFTED, rides=key
            )
        if seat in said:
            yield speech((key, "bubble"), said[seat], place)
        if character in SKILLS and partner != seat and (seat in buffed or scene.focus.key == key):
            yield from _tie(scene, seat, partner, lit=seat in buffed, raised=scene.focus.key == key)


def _partner_line(name: str) -> str:
    whole = f"×2 with {name}"
    return whole if measure(whole, Type(20))[0] < CARD[0] - 22 else f"×2: {name}"


def _tie(scene: "HeistScene", seat: int, partner: int, lit: bool, raised: bool) -> Iterator[Piece]:
    """A thread from a buff's owner to its partner. It shows with the buff, and crosses the board when pointed at."""
    start, end = scene.places[seat].at, shifted(scene.places[partner].at, 14, 14)
    for number, (art, at) in enumerate(
        line(start, end, "dashed" if lit else "dotted", YELLOW if lit else "#c8b088", (110, 110), head=False)
    ):
        yield Piece(("tie", seat, number), art, at, Layer.MARKS if raised else Layer.MAT, opacity=0.9 if lit else 0.5)


def _last_words(scene: "HeistScene") -> dict[int, str]:
    """A bubble stays until its speaker says something else, or the next crew is sent."""
    said: dict[int, str] = {}
    for event in reversed(scene.view.events[:]):
        if isinstance(event, ev.Sent):
            break
        if speech := words.speech(event, scene.names):
            said.setdefault(*speech)
    return said


def _choice(scene: "HeistScene", board: Board, seat: int) -> Choosable | None:
    mover = scene.mover
    if mover is None or scene.statement:
        return None
    if board.phase is Phase.SWAP and seat != mover:
        return Choosable(partial(scene.play, Swap(seat), mover), rise=6, sound="table/card")
    if board.phase is Phase.CREW and board.job and len(board.seats) > 3:
        full = seat not in scene.crew.crew and len(scene.crew.crew) == len(board.job.needs)
        why_not = "The crew is full. Choose one of them to let them off." if full else None
        return Choosable(partial(scene.crew.toggle, seat), why_not, rise=6, sound="table/token")
    return None


def _tip(scene: "HeistScene", board: Board, seat: int) -> Tip:
    character, player = board.cast.characters[seat], scene.players[seat]
    partner = scene.names[other] if (other := board.cast.partners[seat]) != seat else "a partner"
    ability = (
        _ABILITIES.get(character, "").format(player.name)
        or f"Every {character.title()} card counts twice when {player.name} and {partner} are both in the crew."
    )
    lines = [f"Plays {words.CHARACTERS[character]}. {ability}"]
    lines += [f"Claims {words.cards(board.claims[seat])}."] * (
        board.talk and board.phase not in (Phase.SWAP, Phase.CLAIM)
    )
    return Tip(player.described, "\n".join(lines))
