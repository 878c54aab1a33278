"""What the parts of a crawl's screen are drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.begloomed.bots.hints import Hint
from game.begloomed.presenter.aim import Aim
from game.begloomed.presenter.crawl_presenter import CrawlPresenter
from game.begloomed.presenter.forecast_cache import ForecastCache
from game.begloomed.scene.places import Places
from game.begloomed.scene.room_camera import RoomCamera
from game.begloomed.scene.squares import Squares
from game.ui.ecs.focus import Focus
from game.ui.match.choices import Choices


@dataclass(frozen=True, slots=True)
class Props:
    presenter: CrawlPresenter
    choices: Choices
    aim: Aim  # The draft's aim, together with what is being pointed at.
    places: Places
    room_camera: RoomCamera
    focus: Focus
    rounds_ended_unasked: int

    @property
    def forecasts(self) -> ForecastCache:
        return self.aim.forecasts

    @property
    def squares(self) -> Squares:
        return self.room_camera.squares

    @property
    def names(self) -> Sequence[str]:
        return self.presenter.names

    @property
    def hint(self) -> Hint | None:
        return self.presenter.draft.hint
