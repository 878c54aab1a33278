"""The form for a Claim or a Report: a place for each card that is spoken of, and under them the cards to name."""

from collections.abc import Iterator

from game.ui.commands import SLOTS
from game.ui.geometry import Area, in_a_row
from game.ui.input.bindings import key_name
from game.ui.pieces import Layer, Piece, Tip
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import CREAM, GLOW, INK
from game.ui.render.fonts import Face, Type
from game.ui.render.shapes import Line, box, stitched
from game.ui.widgets.basic import Panel, chip, label
from game.who_is_who.presenter.drafts import Statement
from game.who_is_who.rules.cards import Card
from game.who_is_who.scene.art import action_card, pip
from game.who_is_who.scene.props import HeistProps
from game.who_is_who.scene.style import BLUE, BOARD, YELLOW

_PLACE, _OPTION = (150, 196), (158, 128)
_HEADING = Type(26, CREAM, Face.BLACK)


class Gap(Art, frozen=True):
    """A place with no card in it."""

    text: str

    def paint(self, canvas: Canvas) -> None:
        edge = canvas.area.inset(3)
        canvas.draw(box(edge, "#12305a", 12), stitched(edge, 12, Line(CREAM, 2.5), 16))
        canvas.text(self.text, edge.inset(8), Type(26, CREAM, Face.BLACK))


class Option(Art, frozen=True):
    kind: Card | None

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.draw(box(canvas.area.inset(1.5), CREAM, 12, Line(INK, 2.5)))
        canvas.show(pip(self.kind, 78, "–"), Area.around((width / 2, 49), (78, 78)))
        canvas.text(_name(self.kind), Area(4, height - 38, width - 8, 32), Type(23, INK, Face.BLACK))


def _name(kind: Card | None) -> str:
    return kind.title() if kind else "No skill"


def statement_form(props: HeistProps, statement: Statement) -> Iterator[Piece]:
    yield Piece("form", Panel(BOARD.size, BLUE, YELLOW), BOARD.centre, Layer.MAT, lift=6)
    title = "You say that your three cards are:" if statement.is_claim else "You say that the pile was:"
    yield label("form title", title, BOARD.part(0, 14, BOARD.width, 38), _HEADING)
    yield from _places(props, statement)
    verb = "Change" if statement.cursor in statement.rows else "Choose"
    yield label("form step", f"{verb} card {statement.cursor + 1}:", BOARD.part(0, 290, BOARD.width, 38), _HEADING)
    for column, kind in enumerate(statement.kinds):
        at = BOARD.centre[0] + in_a_row(column, len(statement.kinds), _OPTION[0] + 10), BOARD.bottom - 86
        choice = props.choices.choosable(
            f"state/{kind or 'none'}", shortcut=SLOTS[column], repeats=True, tab=1, rise=6, sound="table/token"
        )
        tip = None if kind else Tip("", "A Blank, or Wanted.")
        yield Piece(("say", kind), Option(_OPTION, kind), at, Layer.CARDS, lift=3, choice=choice, tip=tip)
        if key := key_name(SLOTS[column]):
            cap = chip(key, Type(20, CREAM, Face.BOLD), INK)
            yield Piece(
                ("say", kind, "key"),
                cap,
                (20 - _OPTION[0] / 2, 20 - _OPTION[1] / 2),
                Layer.EFFECTS,
                rides=("say", kind),
            )
    if not statement.is_claim:
        yield from _facts(props)


def _places(props: HeistProps, statement: Statement) -> Iterator[Piece]:
    for row in range(statement.size):
        kind, chosen = statement.rows.get(row), row == statement.cursor
        art = action_card(kind, _PLACE) if kind else Gap(_PLACE, "No skill" if row in statement.rows else "?")
        at = BOARD.centre[0] + in_a_row(row, statement.size, _PLACE[0] + 10), BOARD.y + 160
        choice = props.choices.choosable(f"place/{row}", repeats=True, tab=None, sound="table/tick")
        yield Piece(("place", row), art, at, Layer.CARDS, lift=4, glow=GLOW * chosen, choice=choice)
        tag = chip(f"Card {row + 1}", Type(20, INK, Face.BLACK), YELLOW if chosen else CREAM)
        yield Piece(("place", row, "tag"), tag, (at[0], at[1] + _PLACE[1] / 2 + 10), Layer.LIFTED)


def _facts(props: HeistProps) -> Iterator[Piece]:
    """The form covers the board, so a Report repeats what the board showed."""
    mine, plan, style = props.presenter.view.table.mine, props.presenter.board.plan, Type(21, CREAM, top=True)
    assert mine and plan
    asked = [card.title() for card in plan.asks if card] or ["Anything"]
    outcome = "The job was done." if props.presenter.record.runs[-1].success else "The job failed."
    yield label("form saw", "YOU SAW", BOARD.part(14, 70, 176, 28), style)
    for place, card in enumerate(mine.pile):
        at = BOARD.x + 70 + 64 * (place % 2), BOARD.y + 134 + 66 * (place // 2)
        yield Piece(("seen", place), pip(card, 60), at, Layer.CARDS, lift=2, tip=Tip("", card.title()))
    yield label(
        "form asks", "\n".join(["ASKED FOR", *asked, outcome]), BOARD.part(BOARD.width - 190, 70, 176, 200), style
    )
