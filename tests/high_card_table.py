"""High Card on the card table: all that a fifth game needs besides its rules. docs/adding-a-game.md explains it."""

from pathlib import Path

from game.engine.match import deal_match
from game.engine.seating import read_seats
from game.referee.pacing import Pacing
from game.referee.presenter import Presenter, offer, playing
from game.referee.prompt import LogLine
from game.ui.box_art import COVER, BoxArt
from game.ui.card_table import furniture
from game.ui.card_table.debrief import Debrief
from game.ui.card_table.ledger import Cell, Page
from game.ui.card_table.scene import CardTableScene
from game.ui.card_table.seats import CARD, SeatCard
from game.ui.cues import heard
from game.ui.match.game_ui import GameUi
from game.ui.match.tutorial import Do, Lesson, Tell
from game.ui.pieces import Entrance, Layer, Piece
from game.ui.render.canvas import Art
from game.ui.render.colours import INK
from game.ui.render.fonts import Type
from game.ui.widgets.basic import TABLE_THEME, Paper
from tests.high_card import HIGH_CARD, Guesser, HighCard, Laid, Lay, Lift, Vote


class Card(Art, frozen=True):
    text: str

    def paint(self, canvas):
        canvas.show(Paper(self.size), canvas.area)
        canvas.text(self.text, canvas.area.inset(10), Type(60, INK))


def place_of(seat):
    return 280 + 330 * seat, 200


class HighCardPacing(Pacing):
    def is_step(self, view, action):
        return isinstance(action, Lift)


class HighCardPresenter(Presenter):
    pacing = HighCardPacing

    def current_draft(self, before):
        return None  # Every choice here is made in one press.

    def instruction(self):
        return "High Card", "Show a card. Then vote for whoever still holds the highest."

    def offers(self):
        table, mover = self.view.table, self.mover
        if mover is not None and len(table.shown) < len(self.names):
            for card in table.hand:
                yield offer(f"show/{card}", f"Show the {card}", playing(mover, Lift(card), Lay()))
        elif mover is not None:
            for seat, name in enumerate(self.names):
                yield offer(f"vote/{seat}", f"Vote for {name}", playing(mover, Vote(seat)))

    def log_of(self, events):
        laid = (event for event in events if isinstance(event, Laid))
        return [LogLine.of(event, f"{self.names[event.seat]} shows {event.card}.") for event in laid]


class HighCardScene(CardTableScene):
    theme = TABLE_THEME

    def __init__(self, stage, host):
        super().__init__(stage, host, HighCardPresenter, Guesser)

    def table_pieces(self, props):
        table, choices = props.presenter.view.table, props.choices
        for seat, player in enumerate(props.players):
            vote = choices.choosable(f"vote/{seat}")
            yield Piece(("seat", seat), SeatCard(CARD, player, ""), place_of(seat), choice=vote)
        for seat, card in enumerate(table.shown):
            at = place_of(seat)[0], 470
            yield Piece(("shown", seat), Card((120, 170), str(card)), at, entrance=Entrance.DEAL, origin=place_of(seat))
        for place, card in enumerate(table.hand):
            show, at = choices.choosable(f"show/{card}", rise=14), (780 + 200 * place, 930)
            yield Piece(("hand", place), Card((160, 230), str(card)), at, Layer.CARDS, choice=show)

    def cues_for(self, before, events):
        return heard("table/card", 0.3)

    def face_up(self, state):
        for seat, hand in enumerate(state.hands):
            yield Piece(("held", seat), Card((200, 100), " ".join(map(str, hand))), (place_of(seat)[0], 680))

    def debrief(self, everything):
        rows = [[Cell(str(hand[0]))] for hand in everything.table.hands]
        return Debrief(self, [Page("Hands", "The cards that were kept", "", {"Kept": 1}, rows)])


BOX_ART = BoxArt(Card(COVER, "High Card"), "#306050", "A GUESS · 1 MIN", Card((84, 84), "12"))
LESSON = Lesson(
    lambda: deal_match(HighCard(HIGH_CARD.content({})), 2, 1, {}),
    read_seats("human,normal"),
    furniture.LOG,
    (Do("Show a card.", ("hand", 0)), Tell("Next, guess who kept the highest.")),
)
GAME_UI = GameUi(
    blurb="Who kept the highest card?",
    credit="",
    rulebook=Path(__file__).with_name("high_card.md"),
    usual_seats="human,normal,normal",
    gallery=list,
    scene=HighCardScene,
    lesson=LESSON,
)
ON_THE_SHELF = HIGH_CARD._replace(presenter=lambda: HighCardPresenter, box_art=lambda: BOX_ART, ui=lambda: GAME_UI)
