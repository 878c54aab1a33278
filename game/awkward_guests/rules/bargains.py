"""What to offer, pay and discard. Bots decide by these, and people are offered them as defaults."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from game.awkward_guests.rules import actions as act
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.cards import matches
from game.awkward_guests.rules.legal import value_of
from game.awkward_guests.rules.state import KEPT, Numbers, Table
from game.engine.contract import View


class Policy(Struct, frozen=True, omit_defaults=True):
    """A standing policy: which cards the program offers on a person's behalf (AG-36)."""

    offer_new: bool = True
    marked: dict[int, bool] = {}  # Offer or Hold, for single cards.
    cap: int = 6
    refused: tuple[int, ...] = ()
    spare_seen: bool = True  # Leave out what the asker is known to have seen.

    def offers(self, card: int) -> bool:
        return self.marked.get(card, self.offer_new)


def known_to(view: View[Table], seat: int) -> set[int]:
    """The cards that passed between the viewer and this seat, or were shown to all (AG-52)."""
    passed = (one.cards for one in view.events if isinstance(one, ev.Received) and seat in (one.seat, one.giver))
    return {*view.table.board.shown, *(card for cards in passed for card in cards)}


def offer(view: View[Table], policy: Policy) -> Numbers:
    table, asker = view.table, view.table.board.active
    assert table.mine
    seen = known_to(view, asker) if policy.spare_seen else set()
    chosen: list[int] = []
    for card in sorted(table.mine.hand, key=lambda card: (-table.cards[card].value, card)):
        willing = asker not in policy.refused and policy.offers(card) and card not in seen
        if (
            willing
            and matches(table.cards[card], table.board.subjects)
            and value_of(table, [*chosen, card]) <= policy.cap
        ):
            chosen.append(card)
    return tuple(chosen)


def payment(table: Table, spare: Iterable[int], due: int, seen: set[int] | None = None) -> Numbers | None:
    """The cheapest cards that pay what is due. Cards that the payee has already `seen` are preferred."""
    # For each total value: how much of it is new to the payee, and the cards.
    ways: dict[int, tuple[int, Numbers]] = {0: (0, ())}
    for card in spare:
        value = table.cards[card].value
        for total, (news, cards) in [way for way in ways.items() if way[0] < due]:
            way = news + value * (seen is not None and card not in seen), (*cards, card)
            if total + value not in ways or (way[0], len(way[1])) < (
                ways[total + value][0],
                len(ways[total + value][1]),
            ):
                ways[total + value] = way
    enough = [(news, total, cards) for total, (news, cards) in ways.items() if total >= due]
    return min(enough)[2] if enough else None


def payments(view: View[Table], seats: Iterable[int], sparing: bool) -> dict[int, Numbers]:
    """The cards to pay each of these seats, in order. A seat that the hand can no longer pay is left out."""
    table, paid = view.table, dict[int, Numbers]()
    assert table.mine
    for seat in seats:
        spare = [card for card in table.mine.hand if not any(card in cards for cards in paid.values())]
        if cards := payment(table, spare, table.board.bids[seat].value, known_to(view, seat) if sparing else None):
            paid[seat] = cards
    return paid


def discards(table: Table) -> Numbers:
    """The cards to discard at the end of a round: those of lowest value (AG-54)."""
    assert table.mine
    return tuple(sorted(table.mine.hand, key=lambda card: table.cards[card].value)[:-KEPT])


def offering(cards: Iterable[int]) -> list[act.Move]:
    return [*map(act.Pick, cards), act.Done()]


def paying(paid: Mapping[int, Sequence[int]]) -> list[act.Move]:
    steps: list[act.Move] = []
    for seat, cards in paid.items():
        steps += [act.Accept(seat), *map(act.Pick, cards)]
    return [*steps, act.Done()]


def writing(answer: Iterable[str | None]) -> list[act.Move]:
    return [act.Write(word) for word in answer if word]
