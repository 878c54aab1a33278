"""The seats round the board: each with its character, partner, Claim and last words."""

from collections.abc import Iterator

from game.ui.card_table import debating
from game.ui.card_table.seats import CARD, SeatCard
from game.ui.geometry import shifted
from game.ui.pieces import Choosable, Entrance, Key, Layer, Piece, Tip
from game.ui.render.colours import CREAM, GLOW, INK, WHITE
from game.ui.render.fonts import Face, Type, measure
from game.ui.widgets.basic import chip
from game.ui.widgets.lines import line
from game.who_is_who.presenter import words
from game.who_is_who.rules.cards import SKILLS
from game.who_is_who.rules.state import Board, Phase
from game.who_is_who.scene.art import pip
from game.who_is_who.scene.places import speech
from game.who_is_who.scene.props import HeistProps, places_of
from game.who_is_who.scene.style import FAILED, YELLOW

_TAG = Type(20, INK, Face.BLACK)
_ABILITIES = {
    "carl": "With {} in the crew, one Blank fills any one missing need.",
    "karl": "In a crew, {} sees the pile too, and gives a second Report.",
}


def seat_key(seat: int) -> Key:
    return "seat", seat


def gang(props: HeistProps) -> Iterator[Piece]:
    board, said, argument = props.presenter.board, props.presenter.bubbles, props.presenter.argument
    if board.phase is Phase.DEBATE:
        yield from debating.latest_arrow(argument, lambda seat: places_of(props)[seat].at, 140)
    crew = plan.crew if (plan := props.presenter.plan) else ()
    buffed = board.cast.buffed(crew)
    claimed = board.talk and board.phase not in (Phase.SWAP, Phase.CLAIM)
    for seat in board.seats:
        place, key = places_of(props)[seat], seat_key(seat)
        character, partner = board.cast.characters[seat], board.cast.partners[seat]
        caption = (
            _partner_line(props.names[partner] if partner != seat else "nobody")
            if character in SKILLS
            else words.CHARACTERS[character].split(", ")[1].title()
        )
        yield Piece(
            key,
            SeatCard(
                CARD,
                props.players[seat],
                caption,
                argument.face(seat) if argument.latest else "talking" * (seat in said),
            ),
            place.at,
            Layer.CARDS,
            place.tilt,
            lift=6,
            glow=GLOW * (seat in props.awaited),
            entrance=Entrance.FADE,
            choice=_choice(props, seat),
            tip=_tip(props, board, seat),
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
        tags += ["SWAP"] * (f"swap/{seat}" in props.choices)
        if tags:
            art = chip(" · ".join(tags), _TAG, YELLOW if seat == board.leader else CREAM)
            yield Piece((key, "tag"), art, (0, -CARD[1] / 2 + 2), Layer.LIFTED, lift=2, rides=key)
        if seat in props.presenter.known_snitches:
            yield Piece(
                (key, "snitch"), chip("SNITCH", Type(20, WHITE, Face.BLACK), FAILED), (-8, 34), Layer.LIFTED, rides=key
            )
        # The nearest seat is at the table's edge, and its speech is above it, so its stances lie at its corner.
        beside = (0, CARD[1] / 2 + 10) if place.at[1] < 900 else (CARD[0] / 2 + 60, -CARD[1] / 2 - 10)
        yield from debating.stances(props, argument, seat, shifted(place.at, *beside))
        if seat in said:
            yield speech((key, "bubble"), said[seat], place)
        if character in SKILLS and partner != seat and (seat in buffed or props.pointed == key):
            yield from _tie(props, seat, partner, lit=seat in buffed, raised=props.pointed == key)


def _partner_line(name: str) -> str:
    whole = f"×2 with {name}"
    return whole if measure(whole, Type(20))[0] < CARD[0] - 22 else f"×2: {name}"


def _tie(props: HeistProps, seat: int, partner: int, lit: bool, raised: bool) -> Iterator[Piece]:
    """A thread from a buff's owner to its partner. It shows with the buff, and crosses the board when pointed at."""
    start, end = places_of(props)[seat].at, shifted(places_of(props)[partner].at, 14, 14)
    for number, (art, at) in enumerate(
        line(start, end, "dashed" if lit else "dotted", YELLOW if lit else "#c8b088", (110, 110), head=False)
    ):
        yield Piece(("tie", seat, number), art, at, Layer.MARKS if raised else Layer.MAT, opacity=0.9 if lit else 0.5)


def _choice(props: HeistProps, seat: int) -> Choosable | None:
    swap = props.choices.choosable(f"swap/{seat}", rise=6, sound="table/card")
    return (
        swap or props.choices.choosable(f"crew/{seat}", rise=6, sound="table/token") or debating.speak_of(props, seat)
    )


def _tip(props: HeistProps, board: Board, seat: int) -> Tip:
    character, player = board.cast.characters[seat], props.players[seat]
    partner = props.names[other] if (other := board.cast.partners[seat]) != seat else "a partner"
    ability = (
        _ABILITIES.get(character, "").format(player.name)
        or f"Every {character.title()} card counts twice when {player.name} and {partner} are both in the crew."
    )
    lines = [f"Plays {words.CHARACTERS[character]}. {ability}"]
    lines += [f"Claims {words.cards(board.claims[seat])}."] * (
        board.talk and board.phase not in (Phase.SWAP, Phase.CLAIM)
    )
    return Tip(player.described, "\n".join(lines))
