"""A person's choice while it is being put together. The rules hear of it only once it is whole."""

from dataclasses import dataclass, field

from game.awkward_guests.presenter.notes import Notes
from game.awkward_guests.rules import bargains, legal
from game.awkward_guests.rules.deduction.why import Line
from game.awkward_guests.rules.state import Numbers, Phase, Table
from game.engine.contract import View


@dataclass(slots=True)
class Draft:
    subjects: tuple[str, ...] = ()
    picked: Numbers = ()  # To offer, or to discard.
    payments: dict[int, Numbers] = field(default_factory=dict)
    laid: Numbers = ()  # For a confrontation.
    moment: object = None  # When this changes, the fields above are reset.
    # These last from turn to turn.
    answer: dict[str, str] = field(default_factory=dict)  # By part, such as "weapon".
    mark_undos: list[Notes] = field(default_factory=list)
    proof: Line | None = None  # The answer to a "Why?".
    just_received: bool = False  # The cards of a round's last turn are read before its token is asked for.

    @classmethod
    def usual(cls, view: View[Table], policy: bargains.Policy) -> "Draft":
        """A draft that is filled in with the usual choice, so that it takes one click."""
        board, mine = view.table.board, view.table.mine
        if mine is None or view.seat not in board.waiting:
            return cls()
        if board.solo:
            return cls(board.subjects)
        if board.phase is Phase.OFFER:
            return cls(picked=bargains.offer(view, policy))
        return cls(picked=bargains.discards(view.table) if legal.to_discard(board, mine) else ())

    def point_at(self, subject: str, pointers: int) -> None:
        """Add or remove a subject. If the inquiry is full, its oldest subject is dropped."""
        rest = tuple(one for one in self.subjects if one != subject)
        self.subjects = rest if subject in self.subjects else (*rest, subject)[-pointers:]

    def unpoint(self) -> None:
        self.subjects = self.subjects[:-1]

    def close_proof(self) -> None:
        self.proof = None

    def have_read(self) -> None:
        self.just_received = False

    def write(self, part: str, word: str) -> None:
        """Fill in one part of the answer. Changing the murderer clears the parts that depend on them."""
        if part == "murderer" and self.answer.get(part) != word:
            self.answer = {other: was for other, was in self.answer.items() if other != "motive" and was != word}
        self.answer[part] = word

    def pick(self, card: int) -> None:
        self.picked = tuple(one for one in self.picked if one != card) if card in self.picked else (*self.picked, card)

    def lay(self, card: int) -> None:
        """Lay a card or take it back. A third takes the second one's place."""
        self.laid = tuple(one for one in self.laid if one != card) if card in self.laid else (*self.laid[:1], card)

    def with_offer(self, view: View[Table], seat: int) -> dict[int, Numbers] | None:
        """The payments if this seat's offer is accepted too, or None if the hand cannot pay for them all."""
        seats = sorted([*self.payments, seat], key=lambda one: -view.table.board.bids[one].value)
        ways = (bargains.payments(view, seats, sparing) for sparing in (True, False))
        return next((paid for paid in ways if len(paid) == len(seats)), None)

    def weigh(self, view: View[Table], seat: int) -> None:
        """Accept a seat's offer, or withdraw that acceptance."""
        if self.payments.pop(seat, None) is None:
            self.payments = self.with_offer(view, seat) or self.payments

    def payee(self, card: int) -> int | None:
        return next((seat for seat, cards in self.payments.items() if card in cards), None)

    def redirect(self, card: int) -> None:
        """Assign a card to the next seat that is being paid, or return it to the hand."""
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
