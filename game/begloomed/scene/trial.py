"""Try this room: one fight in a room from Tiled, begun afresh whenever its file is saved."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.begloomed.bots.crawler import Crawler
from game.begloomed.box import load_box
from game.begloomed.rules import legal
from game.begloomed.rules.begloomed import Begloomed
from game.begloomed.rules.plans import suits
from game.begloomed.rules.state import Phase
from game.begloomed.rules.trial import as_arena
from game.begloomed.scene.crawl_scene import CrawlScene
from game.begloomed.scene.style import drawing
from game.begloomed.tiled.folder import Found, room_at
from game.engine.errors import BadFile
from game.engine.match import Match, deal_match
from game.engine.seating import Seat, Sitting
from game.engine.wording import sentence
from game.storage.host import Host
from game.ui.ecs.scene import Scene, Switch
from game.ui.requests import Pause, ToShelf
from game.ui.stage import Stage
from game.ui.widgets.dialog import Answer, Question

WATCH_EVERY = 0.5  # Seconds.
ALONE = Sitting((Seat(),))


class Trial(CrawlScene):
    """Raises BadFile if the room cannot be played."""

    def __init__(
        self,
        stage: Stage,
        path: Path,
        sitting: Sitting = ALONE,
        options: Mapping[str, str] | None = None,
        set_up: Scene | None = None,
    ) -> None:
        self._options = {**(options or {}), "mode": "standard", "danger": "0", "rules": "house"}
        self._set_up, self._back = set_up, Switch(set_up) if set_up else ToShelf(Begloomed.name)
        self._found, self._watched_at = room_at(path), stage.now
        super().__init__(stage, Host.unsaved(_dealt(self._found, len(sitting.seats), self._options), sitting))
        remarks = map(sentence, self._found.warnings)
        self.say(" ".join([f"Trying {path.name}. Save it in Tiled, and it reloads.", *remarks]))

    def watch(self, top: Scene) -> None:
        super().watch(top)
        if self.stage.now >= self._watched_at + WATCH_EVERY:
            self._watched_at = self.stage.now
            if (found := room_at(self._found.path)) is not self._found:
                self._found = found
                self._again(top)

    def ask_what_is_owed(self) -> None:
        run = self.view.table.run
        if run.phase is Phase.ROOM:
            super().ask_what_is_owed()
            return
        title, picture = ("SYSTEM CRASH", "crash") if run.phase is Phase.DEFEAT else ("ROOM COMPLETE", "gate-open")
        answers = [
            Answer("Back to set-up", partial(self.stage.post, self._back)),
            Answer("Deal it again", partial(self._again, self), main=True),
        ]
        text = "Change the room in Tiled and save it, and it starts again by itself."
        self.open_dialog(Question(title, text, answers, drawing("mat", picture), self.pause))

    def pause(self) -> None:
        back = partial(self.stage.post, self._back)
        self.stage.post(
            Pause(self.game, {"Deal it again": partial(self._again, self), "Back to set-up": back}, saved=False)
        )

    def _again(self, top: Scene) -> None:
        try:
            self.stage.post(Switch(Trial(self.stage, self._found.path, self.sitting, self._options, self._set_up)))
        except BadFile as refusal:
            top.refuse(f"{refusal}. You are still in the last room that worked.", seconds=60)


def _dealt(found: Found, heroes: int, options: Mapping[str, str]) -> Match:
    """A match in the room, played up to its first round."""
    plan = found.plan
    if plan is None:
        raise BadFile(f"{found.path.name}: {found.reason}")
    if not suits(plan, heroes):
        raise BadFile(f"{found.path.name}: there is too little floor for {heroes} heroes; paint more, or take fewer")
    box = replace(load_box(), rooms=(plan, replace(plan, boss="")), rooms_only=True)
    match, bot = deal_match(Begloomed(box), heroes, None, options), Crawler("normal", 0)
    match.state = as_arena(box, match.state, plan.boss)
    while match.state.run.phase is not Phase.ROOM:
        match.apply(bot.choose(match.view(0), legal.moves(box, match.state.run)))
    return match
