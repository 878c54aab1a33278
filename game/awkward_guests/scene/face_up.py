"""The solution and every hand, turned over for a replay."""

from collections.abc import Iterator

from game.awkward_guests.rules.state import State
from game.awkward_guests.rules.wording import signer
from game.awkward_guests.scene import beats
from game.awkward_guests.scene.art import token
from game.awkward_guests.scene.clues import tip_of
from game.awkward_guests.scene.props import CaseProps
from game.awkward_guests.scene.style import HAND, THEME
from game.ui.pieces import Layer, Piece
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import label, panel

_ACROSS = 4


def face_up(props: CaseProps, state: State) -> Iterator[Piece]:
    """A card is shown by its speaker, and is read by pointing at it."""
    yield panel("solution", HAND, THEME)
    truth = HAND.part(20, 8, HAND.width - 40, 70)
    yield label("solution words", beats.summary(state.case), truth, Type(26, face=Face.ITALIC))
    width = (HAND.width - 30) / _ACROSS
    for seat, own in enumerate(state.secrets):
        down, across = divmod(seat, _ACROSS)
        area = HAND.part(20 + across * width, 84 + down * 90, width - 12, 86)
        cards = own.read[-24:] if state.board.solo else own.hand
        step = min(48, ((HAND.width - 40 if state.board.solo else area.width) - 46) / max(1, len(cards) - 1))
        yield label(
            ("open name", seat), props.names[seat], area._replace(height=30), Type(22, CREAM, Face.BOLD, "left")
        )
        for place, card in enumerate(map(state.card, cards)):
            at = area.x + 23 + place * step, area.y + 58
            yield Piece(("open card", seat, place), token(signer(card), 46), at, Layer.CARDS, tip=tip_of(card))
