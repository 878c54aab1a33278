"""The eight seats: portraits, the hat and the Turn card, what each is doing, and its last words."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.dossier.presenter import words
from game.dossier.rules import actions as act
from game.dossier.rules.cards import ENEMIES, SLEEPERS
from game.dossier.rules.state import DISCUSSION, Board, Phase
from game.dossier.scene.art import icon
from game.dossier.scene.choices import offer
from game.dossier.scene.style import ALARM, ALLY, ENEMY, ICE, NIGHT, THEME, drawing
from game.ui.card_table.seats import Medal, bubble, bubble_size
from game.ui.commands import SLOTS
from game.ui.geometry import Area, shifted
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.colours import BRASS, CREAM, GLOW, INK, WHITE
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import Picture, button, chip
from game.ui.widgets.rows import Tab

if TYPE_CHECKING:
    from game.dossier.scene.spy_scene import SpyScene

_MEDAL = 144, 144
_BUBBLE = 246
_SAYINGS = {Phase.REPORT: ("Found it", "Nothing"), Phase.ANSWER: ("True", "Lie")}


def spies(scene: "SpyScene") -> Iterator[Piece]:
    board = scene.view.table.board
    for seat, place in enumerate(scene.places):
        asked = board.phase in _SAYINGS and seat in scene.speakers
        said = None if asked or scene.pointed else scene.bubbles.get(seat)
        yield from _spy(scene, board, seat, talking=bool(said))
        if asked:
            yield from _sayings(scene, board, seat)
        elif said:
            towards = place.at[0] - place.speech[0], place.at[1] - place.speech[1]
            yield bubble(("bubble", seat), said, Area.around(place.speech, bubble_size(said, _BUBBLE)), towards)


def _spy(scene: "SpyScene", board: Board, seat: int, talking: bool) -> Iterator[Piece]:
    player, at = scene.players[seat], scene.places[seat].at
    lit = seat == scene.chosen or (scene.chosen is None and seat in scene.lit)
    choice, tip = _choice(scene, board, seat)
    yield Piece(
        ("seat", seat),
        Medal(_MEDAL, player, talking),
        at,
        Layer.CARDS,
        lift=7,
        glow=ALARM if seat == scene.chosen else GLOW * lit,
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
        token, tip = Picture((52, 52), drawing("turn")), Tip("Turn card", "The round starts here, and goes clockwise.")
        yield Piece("turn card", token, shifted(at, 72, 24), Layer.LIFTED, lift=3, entrance=Entrance.POP, tip=tip)
    if mark := scene.marks.get(seat):
        yield Piece(("marked", seat), icon(mark, 40), shifted(at, 66, -24), Layer.LIFTED, lift=2)
    if board.phase is Phase.ACCUSE and board.talk and scene.hot_seat and seat in scene.speakers:
        ready = Choosable(partial(scene.play, act.Ready(), seat), tab=1)
        yield button(("ready", seat), "Ready", Area.around(shifted(at, 0, 108), (130, 42)), ready, THEME, 22)
    elif status := _status(scene, board, seat):
        text, colour = status
        art = chip(
            text, Type(20, ICE if colour == NIGHT else WHITE, Face.BOLD), colour, ICE if colour == NIGHT else INK
        )
        yield Piece(("status", seat), art, shifted(at, 0, 106), Layer.LIFTED, lift=1)


def _status(scene: "SpyScene", board: Board, seat: int) -> tuple[str, str] | None:
    now, mine = scene.rounds[-1], scene.view.table.mine
    if role := scene.shown_roles.get(seat):
        return words.role(role), ENEMY if role in ENEMIES else ALLY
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


def _choice(scene: "SpyScene", board: Board, seat: int) -> tuple[Choosable | None, Tip]:
    player = scene.players[seat]
    title = player.described
    lines = [words.clue(clue) for clue in scene.clues if clue.seat == seat][:5]
    lines = lines or ["Everyone knows that this is the Spymaster." if seat == board.spymaster else "Nothing is known."]
    if offered := offer(scene, seat):
        verb, act_on, why_not = offered
        if board.phase is Phase.TRADE and seat in board.to_move and board.trail is None and seat != board.spymaster:
            lines.insert(0, "This seat has yet to move, so taking its card looks guilty.")
        choice = Choosable(act_on, why_not, SLOTS[seat], repeats=board.phase is Phase.VOTE, sound="table/token")
        return choice, Tip(title if why_not else f"{verb} {player.name}", "\n".join(lines))
    if scene.view.seat is None and seat in scene.sitting.people and scene.talk_of(seat):
        return Choosable(partial(scene.speak, seat), shortcut=SLOTS[seat], tab=5), Tip(
            title, "Choose your seat to speak."
        )
    return None, Tip(title, "\n".join(lines))


def _sayings(scene: "SpyScene", board: Board, seat: int) -> Iterator[Piece]:
    """A Report or an Answer, picked beside its speaker."""
    x, y = scene.places[seat].speech
    other = board.searches[seat] if board.phase is Phase.REPORT else board.claims_on(seat)[0]
    asks = f"{scene.names[seat]} reports" if board.phase is Phase.REPORT else f"{scene.names[seat]} answers"
    tip = Tip(
        "",
        f"{scene.names[seat]} traded with {scene.names[other]}."
        if board.phase is Phase.REPORT
        else f"{scene.names[other]} claims a find.",
    )
    yield Piece(("asked", seat), chip(asks, Type(20, CREAM, Face.BOLD), NIGHT, ICE), (x, y - 32), Layer.LIFTED)
    for side, (yes, text) in zip((-1, 1), zip((True, False), _SAYINGS[board.phase], strict=True), strict=True):
        choice = Choosable(partial(scene.draft_saying, seat, yes), tab=1, sound="table/token")
        art = Tab((120, 54), text, scene.sayings.get(seat) == yes)
        yield Piece(("say", seat, yes), art, (x + side * 59, y + 14), Layer.LIFTED, lift=3, choice=choice, tip=tip)
