"""The notebook as grids of boxes, and the choices that change it."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from msgspec.structs import replace

from game.awkward_guests.presenter.drafts import Draft
from game.awkward_guests.presenter.notes import ASSISTANTS, MARKS, Marks, Reading, name_of
from game.awkward_guests.presenter.words import art_of
from game.awkward_guests.rules.deduction.knowledge import Box
from game.awkward_guests.rules.deduction.sentences import claim
from game.awkward_guests.rules.deduction.why import Line, why
from game.awkward_guests.rules.setting import Mystery, short_name
from game.awkward_guests.rules.wording import quoted, signer, signer_name, text
from game.engine.match_cache import for_a_match
from game.engine.wording import capitalised
from game.referee.presenter import Effect, Offer, offer
from game.referee.prompt import Cell, Grid, Reason, Row

PAGE = "Notebook"
CAPS = (2, 3, 4, 6, 9, 12)
_HELPERS = "No assistant", "The Clerk copies each card in", "The Sleuth marks all that follows"
_SETTLED = {True: "yes", False: "no", None: ""}
_SIGNS = {"yes": "✓", "no": "✕", "maybe": "?"}

Page = tuple[str, tuple[str, ...], dict[str, list[Box]]]  # Its title, its columns, and each row's boxes.


@cache
def _pages(mystery: Mystery) -> list[Page]:
    setting = mystery.setting
    parts = ("plotter", "murderer") if mystery.accomplice else ("murderer",)
    motives: dict[str, list[Box]] = {
        f"{short_name(key)}: {theme}": [("motive", key, theme)]
        for key, one in setting.guests.items()
        for theme in one.motives
    }
    return [
        (
            "People",
            tuple(map(str.title, parts)),
            {short_name(one): [(part, one) for part in parts] for one in setting.guests},
        ),
        (
            "Rooms",
            tuple(map(short_name, setting.guests)),
            {short_name(room): [("at", one, room) for one in setting.guests] for room in setting.starts},
        ),
        ("Motives", ("True",), motives),
        ("Route", ("Crossed",), {short_name(room): [("room", room)] for room in setting.ways}),
        ("Doors", ("Used",), {" to ".join(map(short_name, door)): [("door", *door)] for door in setting.doors}),
        ("Weapons", ("Used",), {short_name(weapon): [("weapon", weapon)] for weapon in setting.weapons}),
    ]


def mark_id(box: Box) -> str:
    return f"mark/{name_of(box)}"


@cache
def _mark_labels(mystery: Mystery) -> dict[Box, tuple[str, str]]:
    boxes = (box for _, _, rows in _pages(mystery) for row in rows.values() for box in row)
    return {box: (mark_id(box), f"Mark whether {claim(box, True)}") for box in boxes}


@for_a_match(1024)  # A move changes few of a notebook's boxes.
def _cell(box: Box, marks: Marks, may_mark: bool) -> Cell:
    own, sleuth, _, pencil, _, clash = marks
    mark, said = own or _SETTLED[marks.settled], dict(pencil)
    hearsay = "".join(f" {short_name(guest)} says {_SETTLED[true]}." for guest, true in said.items())
    hearsay += " Cards that you believe clash here." * clash
    choice = f"why/{name_of(box)}" if sleuth is not None and not own else mark_id(box)
    sign = "!" * clash or _SIGNS.get(mark) or "".join(short_name(guest)[0] for guest, true in said.items() if true)
    tone = "own" if own else "sleuth" if sleuth is not None else "ink" if mark else "pencil"
    text = f"{capitalised(claim(box, True))}? {mark.title()}{'.' * bool(mark)}{hearsay}".strip()
    return Cell(text, choice if may_mark else None, sign, tone=tone)


def grids(reading: Reading, may_mark: bool) -> Iterator[Grid]:
    def cell(box: Box) -> Cell:
        return _cell(box, reading.marks(box), may_mark)

    for title, columns, rows in _pages(reading.mystery):
        lines = (Row(name, tuple(map(cell, boxes)), _row_art(title, boxes[0])) for name, boxes in rows.items())
        yield Grid(title, columns, tuple(lines), "boxes", PAGE)
    read = (Row(signer_name(card), (Cell(text(card)),), art_of(signer(card))) for card in reversed(reading.cards))
    yield Grid("Cards read", ("",), tuple(read), page=PAGE)


def _row_art(page: str, box: Box) -> str:
    return "" if page in ("Rooms", "Doors") else art_of(box[1])


def why_offer(reading: Reading, id: str) -> Offer | None:
    """Choosing a box that the Sleuth has marked asks for its proof."""
    box = next((box for box in reading.verdicts if id == f"why/{name_of(box)}"), None)
    if box is None:
        return None
    return offer(id, "Why?", Effect(work=partial(why, reading.cards, reading.mystery, box, reading.verdicts[box])))


def as_reason(line: Line) -> Reason:
    return Reason(line.text, tuple(map(as_reason, line.folded)))


def offers(reading: Reading, draft: Draft) -> Iterator[Offer]:
    notes = reading.notes

    def mark(box: Box) -> Effect:
        marks = dict(notes.marks)
        draft.mark_undos.append(notes)
        if following := MARKS[(MARKS.index(marks.pop(name_of(box), None)) + 1) % len(MARKS)]:
            marks[name_of(box)] = following
        return Effect(notes=replace(notes, marks=marks))

    def undo() -> Effect:
        before = draft.mark_undos.pop()
        return Effect(notes=replace(notes, marks=before.marks, theory=before.theory, firm=before.firm))

    for box, (id, label) in _mark_labels(reading.mystery).items():
        yield offer(id, label, partial(mark, box), selected=name_of(box) in notes.marks)
    why_not = None if draft.mark_undos else "There is no mark to take back."
    yield offer("undo", "Undo", undo, why_not)
    yield from _theories(reading, draft)
    for place, (assistant, label) in enumerate(zip(ASSISTANTS, _HELPERS, strict=True)):
        helped = replace(notes, assistant=assistant, most_help=max(place, notes.most_help))
        yield offer(f"assistant/{assistant}", label, Effect(notes=helped), selected=assistant == reading.assistant)


def _theories(reading: Reading, draft: Draft) -> Iterator[Offer]:
    """A theory, and every mark that is made while it stands, can be rubbed out together (AG-67)."""
    notes = reading.notes

    def change(**changes: object) -> Effect:
        draft.mark_undos.append(notes)
        return Effect(notes=replace(notes, **changes))

    if notes.theory:
        yield offer("rub-out", "Rub out", partial(change, marks=notes.firm, theory="", firm={}))
        yield offer("keep-theory", "Keep", partial(change, theory="", firm={}))
        return
    innocence = "plotter" if reading.accomplice else "murderer"
    for part, true in ((innocence, False), ("murderer", True)):
        for guest in reading.setting.guests:
            theory = claim(("murderer" if true else "plotter", guest), true)
            marks = notes.marks | {name_of((part, guest)): _SETTLED[true]}
            suppose = partial(change, marks=marks, theory=theory, firm=notes.marks)
            yield offer(f"suppose/{_SETTLED[true]}/{guest}", f"Suppose that {theory}", suppose)


def policy_offers(reading: Reading, hand: Sequence[int], others: dict[int, str]) -> Iterator[Offer]:
    """The standing policy by which the program offers a person's cards (AG-36)."""
    policy = reading.notes.policy

    def change(id: str, label: str, selected: bool, **changes: object) -> Offer:
        notes = replace(reading.notes, policy=replace(policy, **changes))
        return offer(f"policy/{id}", label, Effect(notes=notes), selected=selected)

    as_they_are = {card: policy.offers(card) for card in hand}
    yield change("offer-new", "Offer new cards", policy.offer_new, offer_new=True, marked=as_they_are)
    yield change("hold-new", "Hold new cards", not policy.offer_new, offer_new=False, marked=as_they_are)
    yield change("spare", "Leave out what they have seen", policy.spare_seen, spare_seen=not policy.spare_seen)
    for cap in CAPS:
        yield change(f"cap/{cap}", f"Offer at most {cap}", cap == policy.cap, cap=cap)
    for seat, name in others.items():
        refused = tuple(sorted({*policy.refused} ^ {seat}))
        yield change(f"seat/{seat}", f"Offer to {name}", seat not in policy.refused, refused=refused)
    for card, offered in as_they_are.items():
        label = f"Be willing to offer {quoted(reading.numbered[card])}"
        yield change(f"card/{card}", label, offered, marked=policy.marked | {card: not offered})
