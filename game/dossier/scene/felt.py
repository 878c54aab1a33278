"""The mat: the face-down cards, the centre, and the arrows of trades and votes."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.dossier.rules.state import DISCUSSION, Board, Phase
from game.dossier.scene.art import Mat, Pointer, card_icon, role_card
from game.dossier.scene.props import SpyProps, places_of
from game.dossier.scene.style import ALARM, CENTRE, ENEMY, ICE, LIVE, MAT, NIGHT, Place, drawing
from game.engine.wording import plural
from game.ui.geometry import Area, Point, between, shifted
from game.ui.pieces import Choosable, Entrance, Key, Layer, Piece, Tip
from game.ui.render.colours import CREAM, GLOW, INK, WHITE
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import Picture, chip
from game.ui.widgets.lines import Stroke, line

FOLDER = Picture((66, 85), drawing("folder"))
_CENTRE_CARD = Tip(
    "The centre card", "It began as the Launch Codes. A swap in the dark leaves the Dossier here instead."
)


def felt(props: SpyProps, seconds_left: int | None, clock: Choosable, paused: bool) -> Iterator[Piece]:
    board, now, places = props.presenter.view.table.board, props.presenter.rounds[-1], places_of(props)
    votes = now.votes or props.presenter.draft.pointed
    yield Piece("mat", Mat(MAT.size), CENTRE, Layer.MAT, lift=5)
    yield from _centre(props, board, seconds_left, clock, paused)
    for seat, place in enumerate(places):
        if seat in props.presenter.shown_roles:
            art = role_card(props.presenter.shown_roles[seat], (74, 92))
            yield Piece(("shown role", seat), art, place.folder, Layer.CARDS, lift=3, entrance=Entrance.POP)
        elif not votes and board.phase not in (*DISCUSSION, Phase.VOTE):
            yield _to_trade_for(folder(seat, place, GLOW * (seat == board.trail)), props, seat)
    if votes and board.phase is not Phase.OVER:
        for voter, named in votes.items():
            yield from ballot(voter, named, places, hand=voter not in props.presenter.shown_roles)
        yield from (tally(seat, count, places) for seat, count in Counter(votes.values()).items())
    elif board.phase not in (*DISCUSSION, Phase.VOTE, Phase.OVER):
        yield from _trades(props, board)


def folder(seat: int, place: Place, glow: str = "") -> Piece:
    """A face-down card. It is keyed by its seat, and looks the same for every card."""
    return Piece(("folder", seat), FOLDER, place.folder, Layer.CARDS, lift=3, glow=glow)


def _to_trade_for(piece: Piece, props: SpyProps, seat: int) -> Piece:
    """Make a folder choosable for a trade, as its owner's portrait is."""
    if (id := f"trade/{seat}") not in props.choices:
        return piece
    trade = props.choices.choosable(id, tab=None, sound="table/token")
    return replace(piece, choice=trade, tip=Tip("", props.choices[id].label))


def _centre(props: SpyProps, board: Board, left: int | None, clock: Choosable, paused: bool) -> Iterator[Piece]:
    if left is None:
        safe = Picture((160, 120), drawing("safe"))
        yield Piece("safe", safe, shifted(CENTRE, 0, -8), Layer.FLOOR, 3, lift=6, glow="#7a2010", tip=_CENTRE_CARD)
        if any(now.swapped or now.live_card == "codes" for now in props.presenter.rounds):
            art = chip("The Codes are out", Type(22, WHITE, Face.BLACK), ENEMY, CREAM)
            yield Piece("codes out", art, shifted(CENTRE, 0, 30), Layer.BADGES, 4, lift=3)
    else:
        face, tip = Picture((130, 143), drawing("clock")), Tip("The clock", "Choose it to pause it, or to add time.")
        yield Piece("clock", face, shifted(CENTRE, 0, -20), Layer.CARDS, lift=6, choice=clock, tip=tip)
        art = chip(
            f"{left // 60}:{left % 60:02}{' paused' * paused}",
            Type(26, WHITE, Face.BLACK),
            ALARM if left <= 15 else NIGHT,
        )
        yield Piece("time", art, shifted(CENTRE, 0, -10), Layer.CARDS)
    if board.sources > 1:
        yield from (source(place, place < board.tokens) for place in range(board.sources))


def source(place: int, gained: bool) -> Piece:
    return Piece(
        ("source", place, gained),
        Picture((48, 48), drawing("source")),
        shifted(CENTRE, (place - 1) * 54, 84),
        Layer.FLOOR,
        opacity=1 if gained else 0.25,
        lift=3 * gained,
        entrance=Entrance.POP,
        tip=Tip("Sources", "The Spymaster gains one by ending a round with the live card. The third calls a vote."),
    )


def _trades(props: SpyProps, board: Board) -> Iterator[Piece]:
    now, places = props.presenter.rounds[-1], places_of(props)
    trades = [(turn, turn.other) for turn in now.turns if turn.other is not None]
    speaking = {*props.presenter.bubbles, *props.presenter.movers * (board.phase in (Phase.REPORT, Phase.ANSWER))}
    # Keep the arrows' numbers off the speech bubbles.
    taken = [Area.around(places[seat].speech, (270, 120)) for seat in speaking]
    for number, (turn, other) in enumerate(trades, 1):
        live = now.is_live(turn.had) or now.is_live(turn.got)
        start, end = _lane(places[turn.seat].folder, places[other].folder)
        yield from _arrow(("trade", number), start, end, "dashed" if live else "dotted", LIVE if live else ICE)
        text = f"{props.names[turn.seat]} traded with {props.names[other]}." + " The live card moved." * bool(live)
        art = chip(str(number), Type(20, INK, Face.BLACK), LIVE if live else ICE)
        length = round(math.dist(start, end))
        spots = (between(start, end, along / length) for along in range(min(96, length // 2), length - 70, 20))
        if at := next((spot for spot in spots if not any(area.holds(spot) for area in taken)), None):
            taken.append(Area.around(at, (64, 64)))
            yield Piece((("trade", number), "number"), art, at, Layer.BADGES, lift=1, tip=Tip("", text))
    if now.live is not None and (card := now.live_card):
        holder = now.holder(now.live)
        known = "Everyone knows" if holder == board.trail else "You can tell"
        tip = Tip("The trail" * (holder == board.trail), f"{known} that {props.names[holder]} holds the live card.")
        at, glow = shifted(places[holder].at, -56, -34), GLOW * (holder == board.trail)
        yield Piece(("live", holder), card_icon(card, 70), at, Layer.LIFTED, 10, lift=4, glow=glow, tip=tip)
    match props.pointed:
        case ("seat" | "folder", int(other)) if f"trade/{other}" in props.choices:
            yield from _arrow("aim", *_lane(places[board.waiting[0]].folder, places[other].folder), "solid", LIVE)


def _lane(start: Point, end: Point) -> tuple[Point, Point]:
    """An arrow's two ends, shifted to its right so that a trade and its reverse can both be seen."""
    length = math.dist(start, end)
    across, down = 13 * (start[1] - end[1]) / length, 13 * (end[0] - start[0]) / length
    return shifted(start, across, down), shifted(end, across, down)


def _arrow(key: Key, start: Point, end: Point, stroke: Stroke, colour: str, gap: float = 52) -> Iterator[Piece]:
    for part, (art, at) in enumerate(line(start, end, stroke, colour, (gap, gap))):
        yield Piece((key, part), art, at, Layer.LINES)


def ballot(voter: int, named: int, places: Sequence[Place], hand: bool = True) -> Iterator[Piece]:
    start, end = places[voter].folder, places[named].folder
    leftward, turn = end[0] < start[0], math.degrees(math.atan2(start[1] - end[1], end[0] - start[0]))
    yield from _arrow(("ballot", voter), *_lane(start, end), "dashed", "#ff8a70", 58)
    if hand:
        art, angle = Pointer((104, 57), leftward), round(turn + 180 * leftward)
        yield Piece((("ballot", voter), "hand"), art, start, Layer.CARDS, angle, lift=5, entrance=Entrance.POP)


def tally(seat: int, count: int, places: Sequence[Place]) -> Piece:
    art = chip(plural(count, "vote"), Type(26, CREAM, Face.BLACK), ENEMY, CREAM)
    return Piece(("tally", seat), art, shifted(places[seat].at, 0, -66), Layer.EFFECTS, lift=4, entrance=Entrance.POP)
