"""People at Who is Who?, played by mouse alone or by keys alone. They decide as a Normal bot would."""

import pygame

import game
from game.engine.host import Host
from game.engine.sitting import read_seats
from game.table.cardtable.scene import GUARD
from game.table.pieces import Key
from game.who_is_who.bots.mobster import Mobster
from game.who_is_who.rules import actions as act
from game.who_is_who.rules import legal
from game.who_is_who.rules.cards import HAND, Card
from game.who_is_who.rules.state import Phase
from game.who_is_who.scene.hand import card_key
from game.who_is_who.scene.heist_scene import HeistScene
from tools.driver import Driver


def sit_down(seats: str, seed: int = 1, **options: str) -> Host:
    sitting = read_seats(seats)
    return Host.begin(game.new_match("who-is-who", len(sitting.seats), seed, options), sitting)


class People:
    def __init__(self, driver: Driver, by_keys: bool = False) -> None:
        scene = driver.loop.scenes[0]
        assert isinstance(scene, HeistScene)
        self.driver, self.scene = driver, scene
        self.clicks = 0
        self.looks: list[int] = []
        self._by_keys = by_keys

    @property
    def over(self) -> bool:
        return self.scene.view.table.board.phase is Phase.OVER

    @property
    def hand_overs(self) -> int:
        """Looks that go to someone other than the person who had the last."""
        return sum(seat != last for seat, last in zip(self.looks, [None, *self.looks], strict=False))

    def choose(self, key: Key) -> None:
        self.clicks += 1
        self.driver.wait(GUARD)
        if self._by_keys:
            self.driver.tab_to(key)
            self.driver.press(pygame.K_RETURN)
        else:
            self.driver.click(key)

    def go_on(self) -> None:
        """Do the one thing that the screen asks for, or let the bots have their moment."""
        scene = self.scene
        if scene.next_up is not None:
            self.looks.append(scene.next_up)
            self.choose("lift")
        elif self.driver.has("hide"):
            self.choose("hide")
        elif scene.mover is None:
            self.driver.wait(scene.bot_pause())
        else:
            for key in self._pieces(scene.mover):
                self.choose(key)

    def _pieces(self, seat: int) -> list[Key]:
        view = self.scene.view
        board, mine = view.table.board, view.table.mine
        if board.phase is Phase.SWAP:
            return [("seat", (seat + 1) % len(board.seats))]
        if board.phase is Phase.CREW:
            crew = [(seat + step) % len(board.seats) for step in range(3)] if len(board.seats) > 3 else []
            return [*(("seat", one) for one in crew), "send"]
        assert mine
        match action := Mobster("normal", 0).choose(view, legal.moves(board, mine, seat)):
            case act.ShowJob(job):
                return [("lead", job)]
            case act.DropJob(job):
                return [("drop", job)]
            case act.Play(card) | act.Discard(card):
                return [card_key(mine.hand, mine.hand.index(card))]
            case act.Claim(skills):
                return self._rows((*skills, None, None, None)[:HAND])
            case act.Report(tuple(pile)):
                return self._rows(pile)
        raise ValueError(f"a person is never asked for {action}")

    def _rows(self, cards: tuple[Card | None, ...]) -> list[Key]:
        statement = self.scene.statement
        assert statement
        wrong = [(row, card) for row, card in enumerate(cards) if statement.rows.get(row, "") != card]
        return [*(("say", row, statement.kinds.index(card)) for row, card in wrong), "say"]
