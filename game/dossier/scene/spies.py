"""The eight seats: portraits, the hat and the Turn card, what each is doing, and its last words."""

from collections.abc import Callable, Iterator
from functools import partial

from game.dossier.presenter import words
from game.dossier.presenter.spy_presenter import SAYINGS
from game.dossier.rules.cards import ENEMIES, SLEEPERS
from game.dossier.rules.state import DISCUSSION, Board, Phase
from game.dossier.scene.props import SpyProps, choice_at, places_of
from game.dossier.scene.style import ALARM, ALLY, ENEMY, ICE, NIGHT, THEME, drawing
from game.ui.card_table import debating
from game.ui.card_table.case_board import token
from game.ui.card_table.seats import Medal, bubble, bubble_size
from game.ui.commands import SLOTS
from game.ui.geometry import Area, shifted
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.colours import BRASS, CREAM, GLOW, INK, WHITE
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import Picture, button, chip
from game.ui.widgets.rows import Tab

_MEDAL = 144, 144
_BUBBLE = 246


def spies(props: SpyProps, speak: Callable[[int], object]) -> Iterator[Piece]:
    board, argument = props.presenter.board, props.presenter.argument
    if board.phase is Phase.DEBATE:
        yield from debating.latest_arrow(argument, lambda seat: places_of(props)[seat].at, 96)
    for seat, place in enumerate(places_of(props)):
        asked = board.phase in SAYINGS and seat in props.presenter.movers
        said = None if asked or props.presenter.draft.pointed else props.presenter.bubbles.get(seat)
        yield from _spy(props, board, seat, argument.face(seat) if argument.latest else "talking" * bool(said), speak)
        yield from debating.stances(props, argument, seat, shifted(place.at, 0, -76))
        if asked:
            yield from _sayings(props, board, seat)
        elif said:
            towards = place.at[0] - place.speech[0], place.at[1] - place.speech[1]
            yield bubble(("bubble", seat), said, Area.around(place.speech, bubble_size(said, _BUBBLE)), towards)


def _spy(props: SpyProps, board: Board, seat: int, face: str, speak: Callable[[int], object]) -> Iterator[Piece]:
    player, at = props.players[seat], places_of(props)[seat].at
    lit = seat == props.presenter.draft.vote or (props.presenter.draft.vote is None and seat in props.awaited)
    choice, tip = _choice(props, board, seat, speak)
    yield Piece(
        ("seat", seat),
        Medal(_MEDAL, player, face),
        at,
        Layer.CARDS,
        lift=7,
        glow=ALARM if seat == props.presenter.draft.vote else GLOW * lit,
        dim=seat in board.out,
        choice=choice,
        tip=tip,
    )
    name = chip(player.name, Type(23, INK, Face.HEADING), "#a8a0a0" if seat in board.out else BRASS if lit else CREAM)
    yield Piece(("name", seat), name, shifted(at, 0, 72), Layer.LIFTED, lift=2)
    number = chip(str(seat + 1), Type(20, CREAM, Face.BLACK), NIGHT, ICE)
    yield Piece(("number", seat), number, shifted(at, -68, 30), Layer.LIFTED)
    if seat == board.spymaster:
        hat = Picture((128, 80), drawing("hat"))
        yield Piece("hat", hat, shifted(at, 10, -54), Layer.LIFTED, -12, lift=4, entrance=Entrance.POP)
    if seat == board.turn_card:
        card, tip = Picture((52, 52), drawing("turn")), Tip("Turn card", "The round starts here, and goes clockwise.")
        yield Piece("turn card", card, shifted(at, 72, 24), Layer.LIFTED, lift=3, entrance=Entrance.POP, tip=tip)
    if mark := props.presenter.notes.marks.get(seat):
        yield Piece(("marked", seat), token(mark, 40), shifted(at, 66, -24), Layer.LIFTED, lift=2)
    if ready := props.choices.choosable(f"ready/{seat}", tab=1):
        yield button(("ready", seat), "Ready", Area.around(shifted(at, 0, 108), (130, 42)), ready, THEME, 22)
    elif status := _status(props, board, seat):
        text, colour = status
        art = chip(
            text, Type(20, ICE if colour == NIGHT else WHITE, Face.BOLD), colour, ICE if colour == NIGHT else INK
        )
        yield Piece(("status", seat), art, shifted(at, 0, 106), Layer.LIFTED, lift=1)


def _status(props: SpyProps, board: Board, seat: int) -> tuple[str, str] | None:
    now, mine = props.presenter.rounds[-1], props.presenter.view.table.mine
    if role := props.presenter.shown_roles.get(seat):
        return words.role(role), ENEMY if role in ENEMIES else ALLY
    if props.choices.selected(f"guess/{seat}"):
        return "Named", ENEMY
    if board.phase in (*DISCUSSION, Phase.VOTE):
        if seat == now.call:
            return "Called", ENEMY
        if seat in now.suspects and now.call is None:
            return "Suspect", "#a85a10"
    if mine and seat in mine.sleepers:
        return words.role(SLEEPERS[mine.sleepers.index(seat)]), "#6a2a5a"
    if board.phase is Phase.VOTE and seat not in board.waiting:
        return "Voted", NIGHT
    if board.phase in (Phase.TRADE, Phase.HANDED) and (turn := now.turn_of(seat)):
        return "Passed" if turn.other is None else "Traded", NIGHT
    return ("Spymaster", "#7a5410") if seat == board.spymaster else None


def _choice(props: SpyProps, board: Board, seat: int, speak: Callable[[int], object]) -> tuple[Choosable | None, Tip]:
    player = props.players[seat]
    title = player.described
    lines = [words.clue(clue) for clue in props.presenter.clues if clue.seat == seat][:5]
    lines = lines or ["Everyone knows that this is the Spymaster." if seat == board.spymaster else "Nothing is known."]
    if offered := choice_at(props, seat):
        if board.phase is Phase.TRADE and seat in board.to_move and board.trail is None and seat != board.spymaster:
            lines.insert(0, "This seat has yet to move, so taking its card looks guilty.")
        choice = props.choices.choosable(
            offered.id, shortcut=SLOTS[seat], repeats=board.phase is Phase.VOTE, sound="table/token"
        )
        return choice, Tip(title if offered.why_not else offered.label, "\n".join(lines))
    if remarks := debating.speak_of(props, seat):
        return remarks, Tip(title, "\n".join(lines))
    if props.presenter.view.seat is None and props.choices.under(f"talk/{seat}"):
        return Choosable(partial(speak, seat), shortcut=SLOTS[seat], tab=5), Tip(title, "Choose your seat to speak.")
    return None, Tip(title, "\n".join(lines))


def _sayings(props: SpyProps, board: Board, seat: int) -> Iterator[Piece]:
    """A Report or an Answer, picked beside its speaker."""
    x, y = places_of(props)[seat].speech
    other = board.searches[seat] if board.phase is Phase.REPORT else board.claims_on(seat)[0]
    question = "Did {other} have it?" if board.phase is Phase.REPORT else "Is {other} right?"
    asks = question.format(other=props.names[other])
    tip = Tip(
        "",
        f"{props.names[seat]} traded with {props.names[other]}."
        if board.phase is Phase.REPORT
        else f"{props.names[other]} claims a find.",
    )
    yield Piece(("asked", seat), chip(asks, Type(20, CREAM, Face.BOLD), NIGHT, ICE), (x, y - 32), Layer.LIFTED)
    for side, (yes, text) in zip((-1, 1), zip((True, False), SAYINGS[board.phase], strict=True), strict=True):
        id = f"saying/{seat}/{'yes' if yes else 'no'}"
        art, choice = (
            Tab((120, 54), text, props.choices.selected(id)),
            props.choices.choosable(id, tab=1, sound="table/token"),
        )
        yield Piece(("say", seat, yes), art, (x + side * 59, y + 14), Layer.LIFTED, lift=3, choice=choice, tip=tip)
