"""What a scene says should be on the table."""

from collections.abc import Callable, Hashable
from enum import Enum, IntEnum, auto

from msgspec import Struct

from game.ui.commands import Command
from game.ui.geometry import Area, Camera, Point
from game.ui.render.canvas import Art

Key = Hashable


def kind_of(key: Key) -> Key:
    """The first word of a key, such as "enemy" for ("enemy", 3)."""
    return kind_of(key[0]) if isinstance(key, tuple) else key


class Layer(IntEnum):
    """Back to front. Within a layer, later pieces lie on top; standing ones go by their place."""

    MAT = auto()
    FLOOR = auto()
    COVER = auto()
    MARKS = auto()
    LINES = auto()
    STANDING = auto()
    BADGES = auto()
    PANELS = auto()
    CARDS = auto()
    LIFTED = auto()
    EFFECTS = auto()
    TIPS = auto()


class Entrance(Enum):
    """How a piece comes and goes."""

    AT_ONCE = auto()
    FADE = auto()
    POP = auto()
    DRIFT = auto()  # At once, but it moves slowly, as a lamp does.
    DEAL = auto()  # In turn, from its `origin`, with a sound.


class Choosable(Struct, frozen=True):
    """What choosing a piece does. With a `why_not` the piece is dim, and choosing it shows that reason."""

    act: Callable[[], object]
    why_not: str | None = None
    shortcut: Command | None = None
    main: bool = False  # Enter chooses it when nothing has the focus.
    repeats: bool = False  # A double click counts twice.
    steady: bool = False  # It is the same during and after an animation, so a press that skips one also chooses it.
    tab: int | None = 0  # Tab visits low numbers first. None is left to the arrows.
    rise: float = 0  # How far it lifts when pointed at.
    sound: str = "table/press"
    label: str = ""  # What it is called aloud, if its own words and its tooltip would not do.
    selected: bool = False
    meaning: str = ""  # For a piece that keeps its key while what it does changes.


class Tip(Struct, frozen=True):
    title: str
    text: str


class Piece(Struct, frozen=True):
    """One thing on the table.

    A new key comes in, a moved key glides, and changed art flips or swaps. Key a face-down card by its position, never
    by what it is, or an eye could follow it.
    """

    key: Key
    art: Art
    at: Point  # Its centre.
    layer: Layer = Layer.PANELS
    angle: float = 0
    zoom: float = 1
    opacity: float = 1
    lift: float = 0  # The height that its shadow shows. 0 casts none.
    glow: str = ""
    dim: bool = False
    on_mat: bool = False  # Placed in the mat's units, and seen through the camera.
    rides: Key | None = None  # Then `at` is measured from that piece, and follows it.
    entrance: Entrance = Entrance.AT_ONCE
    origin: Point | None = None
    quiet: bool = False  # Dealt with no sound, because whether it is new may be a secret.
    flips: bool = False
    choice: Choosable | None = None
    tip: Tip | None = None
    reach: Area | None = None  # Where it can be pointed at, from its centre, if not all over.
    read_out: bool = True  # False for a caption that its choices' labels repeat.
    parts: tuple[object, ...] = ()  # Components for a game's own systems.

    def area(self, camera: Camera | None = None) -> Area:
        """Where on the screen it can be pointed at. With no camera, a piece on the mat stays in the mat's units."""
        camera = camera if self.on_mat else None
        zoom = self.zoom * camera.zoom if camera else self.zoom
        x, y = camera.to_screen(self.at) if camera else self.at
        reach = self.reach or Area.around((0, 0), self.art.size)
        return Area(x + reach.x * zoom, y + reach.y * zoom, reach.width * zoom, reach.height * zoom)
