"""A bot's choices, carried out on the screen by mouse alone or by keys alone."""

from collections.abc import Callable

import game
from game.begloomed.rules import actions as act
from game.begloomed.rules import legal
from game.begloomed.rules.actions import Move
from game.begloomed.rules.forecast import ready_weapons
from game.begloomed.rules.shots import swept
from game.begloomed.rules.state import Run
from game.begloomed.rules.turns import within_grab
from game.begloomed.scene.crawl_scene import CrawlScene
from game.engine.seating import Seat, Sitting
from game.storage.host import Host
from game.ui.pieces import Key
from game.ui.widgets.dialog import Dialog
from tools.playing.driver import Driver

_MOST_ACTIONS = 50_000


def crawl_until(seed: int, ready: Callable[[Run], bool], **options: str) -> Host:
    """A saved solo match, played by Normal up to the first moment that is wanted."""
    host = Host.begin(game.new_match("begloomed", 1, seed, options), Sitting((Seat(),)))
    bot, match = game.new_bot("begloomed", "normal"), host.match
    while not ready(match.view(0).table.run):
        if match.actions > _MOST_ACTIONS:
            raise TimeoutError(f"seed {seed} never comes to that moment")
        host.play(bot.choose(match.view(0), match.legal_actions()), 0)
    return host


class MousePlayer:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        scene = driver.loop.scenes[0]
        assert isinstance(scene, CrawlScene)
        self.scene = scene
        self._bot = game.new_bot("begloomed", "normal")

    @property
    def run(self) -> Run:
        return self.scene.presenter.forecasts.run

    @property
    def _enemy(self) -> str:
        """In a room that scrolls, an enemy may be out of view, but its row never is."""
        return "row" if self.scene.room_camera.scrolls else "enemy"

    def choose(self, key: Key) -> None:
        self.driver.click(key)

    def move(self) -> None:
        """One action of the bot's. It fails if the screen does not let it be played."""
        beat = self.run.beat
        action = self._bot.choose(self.scene.view, legal.moves(self.scene.view.table.box, self.run))
        for key in self._pieces_for(action):
            self.choose(key)
        if isinstance(self.driver.scene, Dialog) and self.run.beat == beat:
            self.choose(self.driver.scene.question.answers[0].text)  # Yes, even if it is fatal.
        if self.run.beat == beat:
            raise AssertionError(f"{action} was not played")

    def _pieces_for(self, action: Move) -> list[Key]:
        room = self.run.room
        match action:
            case act.Enter(number):
                return [("map", self.run.level.number, number)]
            case act.Step(to):
                return [("square", to)]
            case act.Aim(enemy):
                many = next(one for one in ready_weapons(room) if one.card.targets > 1)
                return [("weapon", many.card.key), (self._enemy, enemy)]
            case act.UseAbility(at):
                enemy_there = at and room.enemy_at(at)
                return [
                    "ability",
                    *([(self._enemy, enemy_there.number)] if enemy_there else [("square", at)] * bool(at)),
                ]
            case act.Jump(to) if goto := room.gear.packed("goto"):
                return [("action", "goto", goto.copy), ("square", to)]
            case act.Interrupt() if interrupt := room.gear.packed("interrupt"):
                return [("action", "interrupt", interrupt.copy)]
            case act.Pick(option) if isinstance(self.driver.scene, Dialog):
                return [self.driver.scene.question.answers[option].text]
            case act.Lay():
                return ["first"]
            case act.Attack(weapon, target) if owned := room.gear.weapon(weapon):
                return [("weapon", weapon), (self._enemy, target or swept(room, owned)[0])]
            case act.Heal(card, patient):
                packed, asked = (
                    room.gear.packed(card),
                    self.scene.presenter.forecasts.heals(card) != [act.Heal(card, room.turn)],
                )
                return [("action", card, packed.copy) if packed else ("action", card), *[f"patient {patient}"] * asked]
            case act.EndTurn() | act.Leave():
                return ["second"]
            case act.Concede():
                return ["Concede"]
            case act.TryAgain():
                return ["Try again"]
            case act.Overclock(weapon) | act.Upgrade(str(weapon)):
                return [weapon]
            case act.Discard(card):
                return [f"card {[one.key for one in room.gear.pack].index(card)}"]
            case act.Grab(at):
                near = [item.at for item in room.items if item.at in within_grab(room)]
                return [f"card {near.index(at)}" if at else "Take nothing"]
        raise ValueError(f"Normal does not play {action}")


class KeyPlayer(MousePlayer):
    """Uses only Tab, the arrows and Enter, so it also shows that all can be reached without shortcuts."""

    def choose(self, key: Key) -> None:
        self.driver.enter_on(key)
