"""A player's own role and card. They lie in the same places, and make the same sounds, for every role."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.dossier.presenter import words
from game.dossier.rules import actions as act
from game.dossier.rules.legal import has_switch
from game.dossier.rules.state import Secrets
from game.dossier.scene.art import CARD, InformationCard, Strip, role_card
from game.dossier.scene.style import LIVE, PRIVATE
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.colours import INK
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import chip

if TYPE_CHECKING:
    from game.dossier.scene.spy_scene import SpyScene

_STRIP = PRIVATE.part(4, CARD[1] + 10, PRIVATE.width - 8, 52)
_Y = PRIVATE.y + CARD[1] / 2 + 2


def secrets(scene: "SpyScene", seat: int, mine: Secrets) -> Iterator[Piece]:
    board = scene.view.table.board
    tip = Tip("Your role", "Only you may see it." if mine.role != "spymaster" else "Everyone knows it.")
    yield Piece("role", role_card(mine.role), (PRIVATE.x + 118, _Y), Layer.CARDS, 1.5, lift=6, tip=tip)
    if mine.card:
        yield Piece(
            ("held", board.round, len(mine.held)),
            InformationCard(CARD, mine.card),
            (PRIVATE.right - 120, _Y),
            Layer.CARDS,
            -1.5,
            lift=6,
            entrance=Entrance.DEAL,
            origin=scene.places[seat].folder,
            quiet=True,
            tip=Tip("Your card", f"This round you have held: {', '.join(words.CARDS[card] for card in mine.held)}."),
        )
    if has_switch(board, mine) and not scene.has_swapped:
        yield _switch(scene, "Swap when I can", mine.swaps, act.SetSwap(not mine.swaps))
    elif seat == board.spymaster and board.talk:
        yield _switch(scene, "Call out my cards", board.desk, act.SetDesk(not board.desk))
    else:
        yield Piece("reminder", Strip(_STRIP.size, _reminder(scene, mine)), _STRIP.centre)
    if mine.sleepers and board.lost_sleeper:
        tag = chip(f"Now {words.role(board.lost_sleeper)}", Type(22, INK, Face.BLACK), LIVE)
        yield Piece("promoted", tag, (PRIVATE.x + 118, PRIVATE.y + 150), Layer.LIFTED)


def _switch(scene: "SpyScene", text: str, on: bool, action: act.Move) -> Piece:
    art = Strip(_STRIP.size, f"{text}: {'on' if on else 'off'}", on)
    return Piece("switch", art, _STRIP.centre, choice=Choosable(partial(scene.play, action), tab=4, sound=""))


def _reminder(scene: "SpyScene", mine: Secrets) -> str:
    if mine.card is None:
        return "You are out, but share your side’s fate."
    if scene.has_swapped:
        return "You let the Codes out, for Sleeper 2."
    if mine.sleepers and scene.view.table.board.lost_sleeper:
        return "End a round with the Codes, and you win."
    if mine.sleepers:
        return "{} is Sleeper 1. {} is Sleeper 2.".format(*(scene.names[seat] for seat in mine.sleepers))
    seen = next((now for now in reversed(scene.rounds) if now.live_card), None)
    if seen and seen.live_card:
        return f"In round {seen.number} the live card was {words.CARDS[seen.live_card]}."
    return "The live card began as the Dossier."
