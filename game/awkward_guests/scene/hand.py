"""Along the bottom of the table: a player's hand, or in solo play the offers and the cards just bought."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.awkward_guests.rules import actions as act
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules import legal
from game.awkward_guests.rules.cards import matches
from game.awkward_guests.rules.state import Lot, Phase, Secrets
from game.awkward_guests.scene.clues import ClueBack, ClueCard, tip_of
from game.awkward_guests.scene.style import HAND, OXBLOOD, THEME
from game.awkward_guests.scene.subjects import DECK_AT
from game.engine.wording import plural
from game.ui.geometry import Area, shifted
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.colours import BRASS, CREAM, GLOW, INK, WHITE
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import button, chip, label, panel
from game.ui.widgets.cards import fan

if TYPE_CHECKING:
    from game.awkward_guests.scene.case_scene import CaseScene

_CARD = 200, 266
_BACK = 172, 190
_HOW = (
    "At the gong, the murderer was alone in one of the two lower rows of rooms. They walked up to the Observatory, "
    "and took a weapon on the way.\nThe police and the staff never lie. Nor do innocent guests, so catch one out."
)


def hand(scene: "CaseScene", mine: Secrets) -> Iterator[Piece]:
    board = scene.view.table.board
    if not board.solo:
        yield from _held(scene, mine)
    elif board.lots:
        yield from _lots(scene, board.lots)
    else:
        yield from _bought(scene)


def _lots(scene: "CaseScene", lots: tuple[Lot, ...]) -> Iterator[Piece]:
    table, step = scene.view.table, _BACK[0] + 6
    x = HAND.centre[0] - (sum(len(lot.backs) for lot in lots) * step + 50 * (len(lots) - 1)) / 2
    for number, lot in enumerate(lots):
        area = Area(x, HAND.y + 6, len(lot.backs) * step, _BACK[1])
        buy = Choosable(
            partial(scene.commit, [act.Buy(number)]), legal.why_not(table, act.Buy(number), 0), tab=None, sound=""
        )
        for place, back in enumerate(lot.backs):
            key, at = ("back", table.board.subjects, number, place), (x + (place + 0.5) * step, area.centre[1])
            yield Piece(
                key,
                ClueBack(_BACK, back),
                at,
                Layer.CARDS,
                lift=4,
                dim=bool(buy.why_not),
                entrance=Entrance.DEAL,
                origin=shifted(at, 0, 200),
                choice=buy,
                tip=Tip("Face down", "Its back shows who speaks, and about which subject."),
            )
        text = (
            f"Buy for {lot.price}" if len(lot.backs) == 1 else f"Buy {len(lot.backs)} for {plural(lot.price, 'point')}"
        )
        offer = button(
            ("lot", number),
            text,
            Area(x + 2, area.bottom + 10, area.width - 4, 60),
            Choosable(buy.act, buy.why_not, tab=1, sound=""),
            THEME,
        )
        yield replace(offer, tip=Tip("", "Cards cost what they are worth, and three cost 1 less."))
        x += area.width + 50


def _bought(scene: "CaseScene") -> Iterator[Piece]:
    cards = next((one.cards for one in reversed(scene.view.events) if isinstance(one, ev.Received)), ())
    if not cards:
        yield panel("how", HAND.inset(0, 2), THEME)
        yield label("how words", _HOW, HAND.inset(60, 30), Type(28, CREAM))
    for number, (at, angle) in zip(cards, fan(len(cards), 396, HAND), strict=True):
        card = scene.view.table.cards[number]
        yield Piece(
            ("card", number),
            ClueCard((396, _CARD[1]), card),
            at,
            Layer.CARDS,
            angle / 3,
            lift=5,
            entrance=Entrance.DEAL,
            origin=shifted(at, 0, 200),
            tip=tip_of(card),
        )


def _held(scene: "CaseScene", mine: Secrets) -> Iterator[Piece]:
    table, held = scene.view.table, scene.as_held(mine.hand)
    width = min(_CARD[0], HAND.width // max(1, len(held)) - 4)
    for number, (at, angle) in zip(held, fan(len(held), width, HAND), strict=True):
        card, key = table.cards[number], ("card", number)
        choice, tag = _use(scene, number)
        yield Piece(
            key,
            ClueCard((width, _CARD[1]), card),
            shifted(at, 0, 4 - 10 * bool(tag)),
            Layer.CARDS,
            0 if tag else angle / 2,
            lift=5,
            glow=GLOW * bool(tag),
            dim=bool(choice and choice.why_not),
            entrance=Entrance.DEAL,
            origin=DECK_AT,
            quiet=True,
            choice=choice,
            tip=tip_of(card),
        )
        new = "NEW" * bool(scene.reading and number in scene.reading.new)
        for name, text, ink, colour, down in (("tag", tag, INK, BRASS, 72), ("new", new, WHITE, OXBLOOD, 22)):
            if text:
                art = chip(text, Type(20, ink, Face.BLACK), colour)
                corner = max(0, (width - art.size[0]) / 2), down - _CARD[1] / 2
                yield Piece((key, name), art, corner, Layer.EFFECTS, rides=key)


def _use(scene: "CaseScene", number: int) -> tuple[Choosable | None, str]:
    """What choosing a card does, and the tag of one that is chosen."""
    table, draft = scene.view.table, scene.draft
    if table.mine is None or scene.mover is None:
        return None, ""
    pick, picked = partial(draft.pick, number), number in draft.picked
    if table.board.phase is Phase.OFFER:
        why_not = None if matches(table.cards[number], table.board.subjects) else "It does not match the inquiry."
        return Choosable(pick, why_not, repeats=True, tab=1, rise=10, sound=""), "OFFER" * picked
    if table.board.phase is Phase.EXCHANGE and draft.payments:
        payee = draft.payee(number)
        tag = "" if payee is None else "PAY" if len(draft.payments) == 1 else scene.names[payee]
        return Choosable(partial(draft.redirect, number), repeats=True, tab=2, rise=10, sound=""), tag
    if legal.to_discard(table.board, table.mine) and not scene.just_received:
        return Choosable(pick, repeats=True, tab=1, rise=10, sound=""), "DROP" * picked
    return None, ""
