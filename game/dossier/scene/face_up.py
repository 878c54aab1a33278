"""Every role and folder, turned over for a replay."""

from collections.abc import Iterator

from game.dossier.presenter import words
from game.dossier.rules.cards import ENEMIES
from game.dossier.rules.state import State
from game.dossier.scene.art import card_icon
from game.dossier.scene.props import SpyProps, places_of
from game.dossier.scene.style import ALLY, CENTRE, ENEMY
from game.ui.geometry import shifted
from game.ui.pieces import Layer, Piece, Tip
from game.ui.render.colours import GLOW, WHITE
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import chip


def face_up(props: SpyProps, state: State) -> Iterator[Piece]:
    for seat, (place, own) in enumerate(zip(places_of(props), state.secrets, strict=True)):
        art = chip(words.role(own.role), Type(20, WHITE, Face.BOLD), ENEMY if own.role in ENEMIES else ALLY)
        yield Piece(("status", seat), art, shifted(place.at, 0, 106), Layer.LIFTED, lift=1)
        if own.card and seat not in props.presenter.shown_roles:
            tip, glow = Tip("", f"{props.names[seat]} holds {words.CARDS[own.card]}."), GLOW * (own.card != "blank")
            yield Piece(
                ("folder", seat), card_icon(own.card, 66), place.folder, Layer.CARDS, lift=3, glow=glow, tip=tip
            )
    tip = Tip("The centre card", f"It is {words.CARDS[state.centre]}.")
    yield Piece("centre card", card_icon(state.centre, 66), shifted(CENTRE, 0, -8), Layer.CARDS, lift=3, tip=tip)
