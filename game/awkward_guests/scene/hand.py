"""Along the bottom of the table: a player's hand, or in solo play the offers and the cards just bought."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.awkward_guests.presenter.lots import ShownLot, shown
from game.awkward_guests.presenter.pressing import reaction
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.setting import short_name
from game.awkward_guests.rules.state import Phase, Secrets
from game.awkward_guests.scene.clues import ClueBack, ClueCard, HeldLine, Retort, tip_of
from game.awkward_guests.scene.props import CaseProps
from game.awkward_guests.scene.style import HAND, OXBLOOD, THEME
from game.awkward_guests.scene.subjects import DECK_AT
from game.ui.card_table.seats import Medal
from game.ui.geometry import Area, Point, shifted
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.canvas import Art
from game.ui.render.colours import BRASS, CREAM, GLOW, INK, WHITE
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import button, chip, label, panel
from game.ui.widgets.cards import fan

_CARD = 200, 266
_BACK = 172, 190
_FACE_DOWN = Tip("Face down", "Its back shows who speaks, and about which subject.")
_SEALED = Tip("Sealed", "Only your first question after a purchase shows backs and prices.")
_HOW = (
    "At the gong, the murderer was alone in one of the two lower rows of rooms. They walked up to the {scene}, "
    "and took a weapon on the way.\nThe police and the staff never lie. Nor do innocent guests, so catch one out."
)
_AS_LINES, _ACROSS = range(7, 13), 3  # Hands of these sizes are laid in rows, since a narrow card has few words.


def hand(props: CaseProps, mine: Secrets) -> Iterator[Piece]:
    board = props.presenter.view.table.board
    if not board.solo:
        yield from _held(props, mine)
    elif board.lots:
        yield from _lots(props, shown(props.presenter.view))
    else:
        yield from _bought(props)


def _lots(props: CaseProps, lots: list[ShownLot]) -> Iterator[Piece]:
    table, step = props.presenter.view.table, _BACK[0] + 6
    x = HAND.centre[0] - (sum(len(lot.backs) for lot in lots) * step + 50 * (len(lots) - 1)) / 2
    for number, lot in enumerate(lots):
        area = Area(x, HAND.y + 6, len(lot.backs) * step, _BACK[1])
        id = f"buy/{number}"
        buy = props.choices.choosable(id, tab=None, sound="")
        for place, back in enumerate(lot.backs):
            key, at = ("back", table.board.subjects, number, place), (x + (place + 0.5) * step, area.centre[1])
            yield Piece(
                key,
                ClueBack(_BACK, back, table.board.place),
                at,
                Layer.CARDS,
                lift=4,
                dim=bool(buy and buy.why_not),
                entrance=Entrance.DEAL,
                origin=shifted(at, 0, 200),
                choice=buy,
                tip=_FACE_DOWN if back else _SEALED,
            )
        if buy:
            spot = Area(x + 2, area.bottom + 10, area.width - 4, 60)
            offer = button(("lot", number), props.choices[id].label, spot, replace(buy, tab=1), THEME)
            yield replace(offer, tip=Tip("", "Cards cost what they are worth, and three cost 1 less."))
        x += area.width + 50


def _bought(props: CaseProps) -> Iterator[Piece]:
    view, size = props.presenter.view, (396, _CARD[1])
    said = reaction(view)
    recent = view.events[-1:] if said else reversed(view.events)
    cards = next((one.cards for one in recent if isinstance(one, ev.Received)), ())
    if not (cards or said):
        yield panel("how", HAND.inset(0, 2), THEME)
        scene = short_name(view.table.board.setting.scene)
        yield label("how words", _HOW.format(scene=scene), HAND.inset(60, 30), Type(28, CREAM))
    spots = list(fan(len(cards) + bool(said), size[0], HAND))
    if said:
        art = Retort(size, said.guest, said.words, said.real)
        yield Piece("retort", art, spots.pop(0)[0], Layer.CARDS, lift=5, entrance=Entrance.POP)
    for number, (at, angle) in zip(cards, spots, strict=True):
        card = view.table.cards[number]
        yield Piece(
            ("card", number),
            ClueCard(size, card),
            at,
            Layer.CARDS,
            angle / 3,
            lift=5,
            entrance=Entrance.DEAL,
            origin=shifted(at, 0, 200),
            tip=tip_of(card),
        )


def _laid_out(cards: Sequence[Card]) -> Iterator[tuple[Art, Point, float]]:
    """Each card's look, place and angle."""
    if len(cards) in _AS_LINES:
        width, height = HAND.width / _ACROSS, HAND.height / -(-len(cards) // _ACROSS)
        for place, card in enumerate(cards):
            area = HAND.part(place % _ACROSS * width, place // _ACROSS * height, width - 4, height - 3)
            yield HeldLine(area.size, card), area.centre, 0
        return
    width = min(_CARD[0], HAND.width // max(1, len(cards)) - 4)
    for card, (at, angle) in zip(cards, fan(len(cards), width, HAND), strict=True):
        yield ClueCard((width, _CARD[1]), card), shifted(at, 0, 4), angle / 2


def _held(props: CaseProps, mine: Secrets) -> Iterator[Piece]:
    presenter, held = props.presenter, props.as_held(mine.hand)
    cards = [presenter.view.table.cards[number] for number in held]
    for number, card, (art, at, angle) in zip(held, cards, _laid_out(cards), strict=True):
        choice, tag = _use(props, number)
        yield Piece(
            ("card", number),
            art,
            shifted(at, 0, -10 * bool(tag and isinstance(art, ClueCard))),
            Layer.CARDS,
            0 if tag else angle,
            lift=5,
            glow=GLOW * bool(tag),
            dim=bool(choice and choice.why_not),
            entrance=Entrance.DEAL,
            origin=DECK_AT,
            quiet=True,
            choice=choice,
            tip=tip_of(card, presenter.seen_words(number)),
        )
        yield from _badges(props, number, art, tag)


def _badges(props: CaseProps, number: int, card: Art, tag: str) -> Iterator[Piece]:
    """What a card is chosen for, whether it is new, and who has seen it."""
    key, (width, height), reading = ("card", number), card.size, props.presenter.reading
    new, in_line = "NEW" * bool(reading and number in reading.new), isinstance(card, HeldLine)
    for name, text, ink, colour, down in (("tag", tag, INK, BRASS, 72), ("new", new, WHITE, OXBLOOD, 22)):
        if text and not (in_line and tag and name == "new"):
            art = chip(text, Type(20, ink, Face.BLACK), colour)
            corner = max(0, (width - art.size[0]) / 2), down - height / 2
            at = (38 - width / 2, 16 - height / 2) if in_line else corner
            yield Piece((key, name), art, at, Layer.EFFECTS, rides=key)
    for place, seat in enumerate(props.presenter.seen_by[number]):
        at = (
            (width / 2 - 22 - 8 * place, height / 2 - 16) if in_line else (24 - width / 2 + 16 * place, 76 - height / 2)
        )
        yield Piece((key, "seen", seat), Medal((34, 34), props.players[seat]), at, Layer.EFFECTS, rides=key)


def _use(props: CaseProps, number: int) -> tuple[Choosable | None, str]:
    """What choosing a card does, and the tag of one that is chosen."""
    phase, draft, id = props.presenter.board.phase, props.presenter.draft, f"card/{number}"
    choice = props.choices.choosable(id, repeats=True, tab=2 if phase is Phase.EXCHANGE else 1, rise=10, sound="")
    if not props.choices.selected(id):
        return choice, ""
    if (payee := draft.payee(number)) is not None:
        return choice, "PAY" if len(draft.payments) == 1 else props.names[payee]
    return choice, "OFFER" if phase is Phase.OFFER else "DROP"
