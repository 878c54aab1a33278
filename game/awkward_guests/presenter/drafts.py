"""A person's choice while it is being put together. The rules hear of it only once it is whole."""

from dataclasses import dataclass, field

from game.awkward_guests.presenter.notes import Mark
from game.awkward_guests.rules import bargains, legal
from game.awkward_guests.rules.state import Numbers, Phase, Table
from game.engine.contract import View


@dataclass(slots=True)
class Draft:
    subjects: tuple[str, ...] = ()
    picked: Numbers = ()  # To offer, or to discard.
    payments: dict[int, Numbers] = field(default_factory=dict)
    moment: object = None  # When this changes, the three above are begun afresh.
    # These last from turn to turn.
    answer: dict[str, str] = field(default_factory=dict)  # By part, such as "weapon".
    mark_undos: list[dict[str, Mark]] = field(default_factory=list)
    just_received: bool = False  # The cards of a round's last turn are read before its token is asked for.

    @classmethod
    def usual(cls, view: View[Table], policy: bargains.Policy) -> "Draft":
        """What most would do, so that it takes one click."""
        board, mine = view.table.board, view.table.mine
        if mine is None or view.seat not in board.waiting:
            return cls()
        if board.solo:
            return cls(board.subjects)
        if board.phase is Phase.OFFER:
            return cls(picked=bargains.offer(view, policy))
        return cls(picked=bargains.discards(view.table) if legal.to_discard(board, mine) else ())

    def point_at(self, subject: str, pointers: int) -> None:
        """With every arrow in use, the oldest moves."""
        rest = tuple(one for one in self.subjects if one != subject)
        self.subjects = rest if subject in self.subjects else (*rest, subject)[-pointers:]

    def unpoint(self) -> None:
        self.subjects = self.subjects[:-1]

    def have_read(self) -> None:
        self.just_received = False

    def write(self, part: str, word: str) -> None:
        """A new murderer has other motives, and cannot also be the accomplice."""
        if part == "murderer" and self.answer.get(part) != word:
            self.answer = {other: was for other, was in self.answer.items() if other != "motive" and was != word}
        self.answer[part] = word

    def pick(self, card: int) -> None:
        self.picked = tuple(one for one in self.picked if one != card) if card in self.picked else (*self.picked, card)

    def with_offer(self, view: View[Table], seat: int) -> dict[int, Numbers] | None:
        """Payments for this offer too, if the hand can make them."""
        seats = sorted([*self.payments, seat], key=lambda one: -view.table.board.bids[one].value)
        ways = (bargains.payments(view, seats, sparing) for sparing in (True, False))
        return next((paid for paid in ways if len(paid) == len(seats)), None)

    def weigh(self, view: View[Table], seat: int) -> None:
        """Accept an offer, or think better of it."""
        if self.payments.pop(seat, None) is None:
            self.payments = self.with_offer(view, seat) or self.payments

    def payee(self, card: int) -> int | None:
        return next((seat for seat, cards in self.payments.items() if card in cards), None)

    def redirect(self, card: int) -> None:
        """To the next seat that is being paid, or back to the hand."""
        seats = [*self.payments, None]
        was = self.payee(card)
        now = seats[(seats.index(was) + 1) % len(seats)]
        self.payments = {
            seat: (*(one for one in cards if one != card), *[card] * (seat == now))
            for seat, cards in self.payments.items()
        }

    def shortfall(self, table: Table) -> dict[int, int]:
        owed = {
            seat: table.board.bids[seat].value - legal.value_of(table, cards) for seat, cards in self.payments.items()
        }
        return {seat: short for seat, short in owed.items() if short > 0}
