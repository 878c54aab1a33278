"""A player's own role and card. They lie in the same places, and make the same sounds, for every role."""

from collections.abc import Iterator

from game.dossier.presenter import words
from game.dossier.rules.state import Secrets
from game.dossier.scene.art import CARD, InformationCard, Strip, role_card
from game.dossier.scene.props import SpyProps, places_of
from game.dossier.scene.style import LIVE, PRIVATE
from game.ui.pieces import Entrance, Layer, Piece, Tip
from game.ui.render.colours import INK
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import chip

_STRIP = PRIVATE.part(4, CARD[1] + 10, PRIVATE.width - 8, 52)
_Y = PRIVATE.y + CARD[1] / 2 + 2


def secrets(props: SpyProps, seat: int, mine: Secrets) -> Iterator[Piece]:
    board = props.presenter.view.table.board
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
            origin=places_of(props)[seat].folder,
            quiet=True,
            tip=Tip("Your card", words.held(mine)),
        )
    if "switch" in props.choices:
        switch = props.choices["switch"]
        art = Strip(_STRIP.size, f"{switch.label}: {'on' if switch.selected else 'off'}", switch.selected)
        yield Piece("switch", art, _STRIP.centre, choice=props.choices.choosable("switch", tab=4, sound=""))
    else:
        yield Piece("reminder", Strip(_STRIP.size, props.presenter.reminder), _STRIP.centre)
    if mine.sleepers and board.lost_sleeper:
        tag = chip(f"Now {words.role(board.lost_sleeper)}", Type(22, INK, Face.BLACK), LIVE)
        yield Piece("promoted", tag, (PRIVATE.x + 118, PRIVATE.y + 150), Layer.LIFTED)
