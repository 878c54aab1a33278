"""The program's one window."""

import os

import pygame

from game.engine.errors import Refusal
from game.storage.paths import ASSETS
from game.ui.geometry import Area, Lens, Point
from game.ui.render.colours import BRASS

SMALLEST = 960, 540
_DARK = "#1a100c"
_BARS = 96  # A centred window this much shorter than the desktop clears a taskbar and its own title bar.
_SCREENLESS = ("offscreen", "dummy")


class Window:
    def __init__(
        self, size: tuple[int, int] | None = None, remembered: tuple[int, int] | None = None, maximised: bool = False
    ) -> None:
        """Open the window. A remembered size may be from another screen, so it is used only if it fits."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        # Otherwise Ctrl-click on macOS would be a left click, and make a move.
        os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
        # A Linux desktop finds the window's icon by this name.
        for name in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
            os.environ.setdefault(name, "Lamplight")
        try:
            pygame.display.init()
            pygame.font.init()
            # SDL falls back on these in silence, and the player would wait for a window that never comes.
            if pygame.display.get_driver() in _SCREENLESS and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("no display was found")
            if remembered and fits_desktop(remembered):
                size = max(remembered[0], SMALLEST[0]), max(remembered[1], SMALLEST[1])
            self._window = pygame.Window("Lamplight", size or usual_size(), resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise Refusal(f"cannot open a window: {error}") from error
        self._window.minimum_size = SMALLEST
        self._full_screen = self._typing = self.maximised = False
        self.zoom = 1.0  # Above 1, the table is drawn that much larger than the window, which shows a part of it.
        self._enlarged, self._view = pygame.Surface((0, 0)), pygame.Rect()
        if maximised or not _leaves_room(self._window.size):
            self._window.maximize()
        self.surface.fill(_DARK)
        self.show()
        self._window.set_icon(pygame.image.load_sized_svg(ASSETS / "table/icon.svg", (128, 128)))
        pygame.key.stop_text_input()  # Or an input method pops up over the table.
        pygame.key.set_repeat(350, 70)

    @property
    def surface(self) -> pygame.Surface:
        real = self._window.get_surface()
        if self.zoom == 1:
            return real
        if (size := (round(real.width * self.zoom), round(real.height * self.zoom))) != self._enlarged.size:
            self._enlarged = pygame.Surface(size, 0, real)
            self._view = real.get_rect(center=self._enlarged.get_rect().center)
        return self._enlarged

    def scroll_to(self, point: Point, under_pointer: bool) -> bool:
        """Centre a point of an enlarged table, or put it where it would be unenlarged, which is where the pointer is.

        Returns whether the view moved.
        """
        table, before = self.surface, self._view.copy()
        x, y = Lens.of(table.size).to_pixels(point)
        self._view.center = round(x), round(y)
        if under_pointer:
            self._view.topleft = round(x - x / self.zoom), round(y - y / self.zoom)
        self._view.clamp_ip(table.get_rect())
        return self._view != before

    @property
    def in_view(self) -> Area | None:
        lens = Lens.of(self.surface.size)
        size = self._view.width / lens.scale, self._view.height / lens.scale
        return None if self.zoom == 1 else Area(*lens.to_screen(self._view.topleft), *size)

    def to_screen(self, position: Point) -> Point:
        """Convert a mouse position to design units. On a high-density screen the mouse counts in points, not pixels."""
        pixels, points = self.surface.size, self._window.size
        return Lens.of(pixels).to_screen((position[0] * pixels[0] / points[0], position[1] * pixels[1] / points[1]))

    def move_pointer(self, to: Point) -> None:
        """Move the mouse pointer, but only while it is over this window."""
        if pygame.mouse.get_focused():
            x, y = Lens.of(self._window.size).to_pixels(to)
            pygame.mouse.set_pos(round(x), round(y))

    @property
    def size(self) -> tuple[int, int] | None:
        """The window's size in the desktop's points, or None while it is full screen."""
        return None if self._full_screen else self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        if self.maximised:
            self._window.restore()
        self._window.size = size
        if not _leaves_room(size):
            self._window.maximize()

    def note(self, event: pygame.Event, was_minimised: bool) -> None:
        """Follow whether it is maximised. A window that comes back from the taskbar is "restored" as it was."""
        if event.type == pygame.WINDOWMAXIMIZED or (event.type == pygame.WINDOWRESTORED and not was_minimised):
            self.maximised = event.type == pygame.WINDOWMAXIMIZED

    def keep_awake(self, awake: bool) -> None:
        if awake == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not awake)

    def fill_screen(self, full_screen: bool) -> None:
        if full_screen != self._full_screen:
            self._full_screen = full_screen
            self._window.set_fullscreen(desktop=True) if full_screen else self._window.set_windowed()

    def take_text(self, typing: bool, near: Point) -> None:
        """An input method lists its candidates `near` the field."""
        if typing != self._typing:
            self._typing = typing
            pygame.key.set_text_input_rect((*Lens.of(self._window.size).to_pixels(near), 1, 24))
            pygame.key.start_text_input() if typing else pygame.key.stop_text_input()

    def show(self) -> None:
        if self.zoom != 1:
            self._window.get_surface().blit(self.surface, (0, 0), self._view)
            self._draw_scroll_bars(self._window.get_surface())
        self._window.flip()

    def _draw_scroll_bars(self, real: pygame.Surface) -> None:
        thick, (x, y, width, height) = real.height // 90, (side / self.zoom for side in self._view)
        for bar in ((x, real.height - thick, width, thick), (real.width - thick, y, thick, height)):
            pygame.draw.rect(real, BRASS, bar, border_radius=thick)
            pygame.draw.rect(real, _DARK, bar, 1, border_radius=thick)

    def close(self) -> None:
        self._window.destroy()


def desktop_size() -> tuple[int, int]:
    return pygame.display.get_desktop_sizes()[0]


def fits_desktop(size: tuple[int, int]) -> bool:
    return all(map(int.__le__, size, desktop_size()))


def _leaves_room(size: tuple[int, int]) -> bool:
    """Whether a window of this size clears the desktop's bars. One that does not is maximised instead."""
    return size[1] + _BARS <= desktop_size()[1]


def usual_size() -> tuple[int, int]:
    """Most of the desktop, and 1280x720 wherever that clears the taskbar. The smallest desktops are filled."""
    width, height = desktop_size()
    fitting = min(width / 16, (height - _BARS * (height > 720)) / 9)
    unit = int(min(fitting, max(80, min(width / 16, height / 9) * 0.85)))
    return 16 * unit, 9 * unit
