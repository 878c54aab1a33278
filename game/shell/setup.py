"""The set-up screen, with a game's box beside its form."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.errors import Refusal
from game.engine.match import checked_setup
from game.entry import Entry
from game.shell import starting
from game.shell.boxes import GameBox
from game.shell.options_form import OptionsForm
from game.storage.paths import ASSETS
from game.ui.commands import Command
from game.ui.ecs.scene import Open, Scene, Switch
from game.ui.geometry import Area
from game.ui.match.game_ui import Form, Start
from game.ui.pieces import Choosable, Entrance, Layer, Piece
from game.ui.render.colours import PARCHMENT
from game.ui.render.fonts import Type
from game.ui.requests import ChangeSettings, OpenRules, ToShelf
from game.ui.stage import Stage
from game.ui.widgets.basic import button, label
from game.ui.widgets.dialog import Answer, Dialog, Question

_BOX = 300, 350


class SetUp(Scene):
    def __init__(self, stage: Stage, entry: Entry) -> None:
        super().__init__(stage)
        self._entry = entry
        self._ui = entry.ui()
        self.form: Form = self._ui.form(self) if self._ui.form else OptionsForm(self, entry)
        if self._ui.opened:
            self._ui.opened(stage)

    def update(self) -> None:
        self.form.update()
        if self._entry.about.name not in self.stage.settings.taught and not self.moving:
            self._offer_lesson()

    def _offer_lesson(self) -> None:
        """Offer the guided game, the first time that a game's box is opened."""
        stage, rules = self.stage, self._entry.rules
        answers = (
            Answer("I know how to play"),
            Answer("Guided game", partial(starting.guide, stage, rules.name), main=True),
        )
        text = "A guided game shows you how in about three minutes."
        question = Question(f"New to {rules.title.rstrip('?')}?", text, answers, ASSETS / "table/coach.svg")
        taught = replace(stage.settings, taught=(*stage.settings.taught, rules.name))
        stage.post(ChangeSettings(taught), Open(Dialog(stage, question)))

    def layout(self) -> Iterator[Piece]:
        ui, name = self._ui, self._entry.about.name
        yield Piece(
            "box",
            GameBox.of(self._entry.box_art()),
            _BOX,
            Layer.LIFTED,
            3,
            zoom=1.08,
            lift=12,
            entrance=Entrance.DEAL,
            origin=(960, 530),
        )
        yield label("blurb", ui.blurb, Area(60, 658, 490, 104), Type(26, shadow=2))
        yield label("credit", ui.credit, Area(40, 766, 530, 78), Type(20, PARCHMENT, shadow=1))
        usual, *others = ui.starts.items() if ui.starts else [("Start", None)]
        start = Choosable(partial(self._start, usual[1]), main=True, sound="")
        yield button("start", usual[0], Area(60, 850, 490 - 190 * len(others), 104), start, size=44)
        for place, (text, other) in enumerate(others):
            yield button(
                text,
                text,
                Area(374 - 190 * place, 850, 176, 104),
                Choosable(partial(self._start, other), tab=2),
                size=28,
            )
        back = Choosable(partial(self.stage.post, ToShelf()), shortcut=Command.BACK, tab=2)
        rules = Choosable(partial(self.stage.post, OpenRules(name)), shortcut=Command.RULES, tab=2)
        yield button("back", "Back", Area(60, 972, 146, 60), back)
        yield button("rules", "Rules", Area(214, 972, 156, 60), rules)
        guided = Choosable(partial(starting.guide, self.stage, name), tab=2)
        yield button("guided", "Guided game", Area(378, 972, 172, 60), guided)

        yield from self.form.layout()

    def _start(self, start: Start | None) -> None:
        sitting, stage, rules = self.form.sitting, self.stage, self._entry.rules
        try:
            setup = checked_setup(rules, len(sitting.seats), self.form.seed, self.form.options)
            scene = starting.new_table(stage, setup.game, sitting, setup.options, None if start else setup.seed, start)
            stage.post(Open(scene) if scene.overlay else Switch(scene))
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        stage.post(ChangeSettings(self.form.remembered(stage.settings)))
