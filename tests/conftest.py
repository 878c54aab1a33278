import gc
import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
gc.set_threshold(50_000)  # At the usual 700, collecting takes a good share of the run.

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run tests/reliability at its full size")


@pytest.fixture
def how_many(request):
    """Picks the quick count, or with --full the whole one."""
    return lambda quick, full: full if request.config.getoption("--full") else quick


@pytest.fixture(scope="session")
def art_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, art_cache):
    """No test touches the player's own files. They share one cache of art, which is slow to fill."""
    folder = tmp_path / "Åsa’s 家"
    monkeypatch.setenv("LAMPLIGHT_HOME", str(folder))
    monkeypatch.setenv("LAMPLIGHT_MAPS", "")
    monkeypatch.setattr("game.ui.render.raster_cache.cache_folder", lambda: art_cache)
    return folder


@pytest.fixture(autouse=True)
def pinned_deal(monkeypatch):
    """A match that is begun from set-up takes a fresh seed. In tests it is always the same one."""
    monkeypatch.setattr("secrets.randbelow", lambda _: 12)


@pytest.fixture
def drive():
    """Opens the real loop. Unless a test asks, nothing is animated, and large text has to fit its place."""
    from game.catalog import GAMES
    from game.storage.settings import Settings, save_settings
    from tools.playing.driver import Driver

    drivers = []

    def open_window(host=None, size=(1280, 720), **settings):
        pace, taught = settings.get("animation_speed") or 1000, tuple(entry.rules.name for entry in GAMES)
        usual = {"animation_speed": 0, "bot_pace": pace, "taught": taught, "text_scrolls": False}
        save_settings(Settings(**usual | settings))
        drivers.append(Driver(size, host))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        if driver.loop.scenes:
            driver.close()
