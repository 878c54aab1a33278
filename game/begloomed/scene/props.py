"""What the parts of a crawl's screen are drawn from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.begloomed.bots.hints import Hint
from game.begloomed.presenter.aim import Aim
from game.begloomed.presenter.crawl_presenter import CrawlPresenter
from game.begloomed.presenter.forecast_cache import ForecastCache
from game.begloomed.scene.room_camera import RoomCamera
from game.ui.ecs.focus import Focus
from game.ui.match.choices import Choices


@dataclass(frozen=True, slots=True)
class Props:
    presenter: CrawlPresenter
    choices: Choices
    aim: Aim  # The draft's aim, together with what is being pointed at.
    room_camera: RoomCamera
    focus: Focus
    text_scale: float
    open_log: Callable[[], None]

    @property
    def forecasts(self) -> ForecastCache:
        return self.aim.forecasts

    @property
    def names(self) -> Sequence[str]:
        return self.presenter.names

    @property
    def hint(self) -> Hint | None:
        return self.presenter.draft.hint
