"""Events as cues. Only what everyone saw makes a sound or takes time, so that no cue gives a secret away."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.awkward_guests.presenter import words
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.setting import short_name
from game.awkward_guests.scene.art import PersonCard, SolvingToken
from game.awkward_guests.scene.clues import ClueBack
from game.awkward_guests.scene.company import plate_area
from game.awkward_guests.scene.props import CaseProps
from game.awkward_guests.scene.subjects import DECK_AT, arrow
from game.engine.contract import Event
from game.ui.card_table.seats import Medal
from game.ui.card_table.spotlight import caption, lit
from game.ui.cues import Cue, Jolt, Put, Sound, Take, Wait, heard, toss
from game.ui.ecs.lights import dark
from game.ui.geometry import SCREEN, Point, in_a_row, shifted
from game.ui.pieces import Entrance
from game.ui.render.colours import BRASS, GLOW

_DARK, _WRONG = 0.92, "#ff8a70"


def story(props: CaseProps, events: Sequence[Event]) -> Iterator[Cue]:
    names = props.names

    def plate(seat: int) -> Point:
        return plate_area(seat, len(names)).centre

    for event in events:
        match event:
            case ev.Inquired(seat, subjects) if seat != props.presenter.view.seat:
                for subject in subjects:
                    yield Put(arrow(props.presenter.setting, subject))
                    yield from heard("table/token", 0.2)
            case ev.Confronted(guest, real):
                yield from _confrontation(guest, real)
            case ev.Bought() | ev.Hinted():
                yield Sound("awkward-guests/coins")
            case ev.Offered(bids) if bids:
                yield Sound("table/card")
            case ev.Drew(seat, cards):
                yield from _passed(cards, DECK_AT, plate(seat))
            case ev.Exchanged(seat, other, paid, got):
                yield from _passed(paid, plate(seat), plate(other))
                yield from _passed(got, plate(other), plate(seat))
            case ev.RoundBegan():
                yield Sound("awkward-guests/clock")
            case ev.Reshuffled():
                yield from heard("table/shuffle", 0.4)
            case ev.TokensShown(white):
                yield from _tokens(props, white, [one.seat for one in events if isinstance(one, ev.Eliminated)])
            case ev.Missed(seat):
                text = f"{names[seat]} is wrong" if len(names) > 1 else "That is not it"
                yield from _announce(text, "awkward-guests/wrong", _WRONG)
            case ev.Ended(winners):
                yield from _laurels(props, winners) if len(names) > 1 else ()
                yield from _announce(
                    words.ending(props.presenter.view.events, names),
                    "awkward-guests/solved" if winners else "awkward-guests/gong",
                )
            case ev.Tried(_, given) if len(names) == 1:
                yield from (Put(dark(_DARK)), Put(caption("spot words", "The household holds its breath…", 260, 64)))
                yield Put(
                    lit("spot", PersonCard((340, 430), given.murderer), shifted(SCREEN.centre, 0, -50), Entrance.POP)
                )
                yield from heard("awkward-guests/bell", 1.5)


def _confrontation(guest: str, real: bool) -> Iterator[Cue]:
    name, card = short_name(guest), PersonCard((340, 430), guest)
    yield from (Put(dark(_DARK)), Put(lit("spot", card, shifted(SCREEN.centre, 0, -50), Entrance.POP)))
    yield Put(caption("spot words", f"Explain this, {name}…", 260, 64))
    yield from heard("awkward-guests/clock", 1)
    yield Put(
        caption("spot words", f"{name} {'squirms!' if real else 'is unmoved'}", 260, 84, BRASS if real else _WRONG)
    )
    yield Sound("awkward-guests/bell" if real else "awkward-guests/wrong")
    for sway in (22, -18, 14, -10, 6, -3) * real:
        yield from (Jolt("spot", (sway, 0)), Wait(0.09))
    yield Wait(0.7 if real else 1.1)


def _passed(cards: int, start: Point, end: Point) -> Iterator[Cue]:
    for _ in range(cards):
        yield toss(ClueBack((62, 80)), shifted(start, 0, 30), shifted(end, 0, 30))
        yield from heard("table/card", 0.09)
    yield Wait(0.15)


def _tokens(props: CaseProps, white: Sequence[int], just_out: Sequence[int]) -> Iterator[Cue]:
    seats = [
        seat
        for seat in words.in_order(range(len(props.players)))
        if seat not in props.presenter.view.table.board.out or seat in just_out
    ]
    spots = {seat: shifted(SCREEN.centre, in_a_row(place, len(seats), 200), -20) for place, seat in enumerate(seats)}
    yield from (Put(dark(_DARK)), Put(caption("spot words", "Who will try to solve it?", 260, 64)))
    for seat, at in spots.items():
        yield Put(lit(("spot face", seat), Medal((130, 130), props.players[seat]), shifted(at, 0, -150)))
        yield Put(lit(("spot", seat), SolvingToken((150, 150), None), at, Entrance.POP, flips=True))
    yield from heard("awkward-guests/clock", 0.8)
    yield from (
        Put(lit(("spot", seat), SolvingToken((150, 150), seat in white), at, Entrance.POP, flips=True))
        for seat, at in spots.items()
    )
    yield Put(caption("spot words", "An accusation!" if white else "Nobody, yet", 260, 64))
    yield from heard("awkward-guests/bell", 1.7) if white else [Wait(0.9)]


def _laurels(props: CaseProps, winners: Sequence[int]) -> Iterator[Cue]:
    yield from (Take((kind, seat)) for kind in ("spot", "spot face") for seat in range(len(props.players)))
    side = min(380, 1700 // max(1, len(winners)))
    for place, seat in enumerate(words.in_order(winners)):
        at = shifted(SCREEN.centre, in_a_row(place, len(winners), side + 20), -60)
        yield Put(replace(lit(("winner", seat), Medal((side, side), props.players[seat]), at, Entrance.POP), glow=GLOW))


def _announce(text: str, sound: str, colour: str = BRASS) -> Iterator[Cue]:
    yield from (Put(dark(_DARK)), Put(caption("spot words", text, 260, 84, colour)))
    yield from heard(sound, 1.5)
