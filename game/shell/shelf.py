"""The first screen: a box for each game in the catalog, and Continue."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game import catalog
from game.engine.errors import BadFile
from game.entry import Entry
from game.shell.boxes import GameBox, Plaque, described
from game.shell.props import SHELF_LAMP, props
from game.storage import evening, save_folder
from game.storage.save_file import Label
from game.ui.commands import Command
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import SCREEN, Area, in_a_row
from game.ui.input.bindings import with_key
from game.ui.pieces import Choosable, Entrance, Layer, Piece
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.requests import (
    Guide,
    OpenBox,
    OpenRecords,
    OpenRules,
    OpenSaves,
    OpenScoreboard,
    OpenSettings,
    Quit,
    Resume,
)
from game.ui.stage import Stage
from game.ui.widgets.basic import button, chip, label
from game.ui.widgets.menu import Menu

_MIDDLE = SCREEN.centre[0]
_BOX_Y = 530
_BOX_STEP = 440
_TILTS = (2, -1, 1, -2)
_MOST_NAMED = 3
_SETTLING = 0.5  # Seconds.


def _seats(seats: range) -> str:
    return f"{seats[0]}{f' to {seats[-1]}' * (len(seats) > 1)} seats, people or bots"


class Shelf(Scene):
    lamp = SHELF_LAMP

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._unloaded, self._load_at = list(catalog.GAMES), stage.now + _SETTLING
        self._look_again()

    def update(self) -> None:
        """Import the games while the player looks at the shelf, one in each idle frame."""
        if self._unloaded and self.stage.now > self._load_at and not self.moving:
            self._unloaded.pop(0).ui()

    def _look_again(self) -> None:
        self._troubles: list[BadFile] = []
        self._unfinished = (
            label
            for label in save_folder.unfinished(self._troubles.append)
            if Path(label.file) not in self.stage.bad_saves
        )
        self._offer_next()

    def _offer_next(self) -> None:
        """Continue offers the latest save that opens. Those that do not are named, and left alone."""
        self._latest = next(self._unfinished, None)
        game = self._latest and self._latest.game
        self._entry = next((entry for entry in catalog.GAMES if entry.about.name == game), catalog.GAMES[0])
        if self._troubles:
            lines = [str(trouble) for trouble in self._troubles[-_MOST_NAMED:]]
            more = [f"And {len(self._troubles) - _MOST_NAMED} more."] * (len(self._troubles) > _MOST_NAMED)
            self.say("\n".join(["A save could not be opened, and has been left as it is.", *lines, *more]))

    def layout(self) -> Iterator[Piece]:
        yield from props()
        yield label(
            "logo", "Lamplight", Area.around((_MIDDLE, 92), (800, 170)), Type(132, "#ffecc0", Face.TITLE, shadow=7)
        )
        yield label(
            "motto",
            "Four games. One table. Pull up a chair.",
            Area.around((_MIDDLE, 208), (700, 44)),
            Type(30, "#fff0d0", Face.ITALIC, shadow=2),
        )
        speech = with_key("Speech is on" if self.stage.voice.on else "Speech", Command.SPEECH)
        yield label("speech", speech, Area(1666, 14, 230, 36), Type(22, CREAM, align="right", shadow=2))
        zoom = min(1, len(_TILTS) / len(catalog.GAMES))
        for place, entry in enumerate(catalog.GAMES):
            yield from self._box(
                entry,
                _MIDDLE + in_a_row(place, len(catalog.GAMES), _BOX_STEP * zoom),
                _TILTS[place % len(_TILTS)],
                zoom,
            )
        yield self._plaque()
        post = self.stage.post
        listing = Choosable(lambda: post(OpenSaves(self._look_again)), tab=2)
        tonight = {"Scoreboard": Choosable(partial(post, OpenScoreboard()), tab=2)} if evening.so_far() else {}
        choices = {
            **tonight,
            "Saved matches": listing,
            "Records": Choosable(lambda: post(OpenRecords()), tab=2),
            "How to play": Choosable(self._ask_which_rules, shortcut=Command.RULES, tab=2),
            "Settings": Choosable(partial(post, OpenSettings()), tab=2),
            "Quit": Choosable(partial(post, Quit()), tab=2),
        }
        for place, (text, choice) in enumerate(choices.items()):
            yield button(
                text,
                text,
                Area.around((_MIDDLE + in_a_row(place, len(choices), 238), 1030), (224, 56)),
                choice,
                size=23,
            )

    def is_read_out(self, piece: Piece) -> bool:
        return piece.key in ("logo", "motto")

    def command(self, command: Command) -> None:
        """There is nothing behind the shelf for Esc to go back to."""

    def _ask_which_rules(self) -> None:
        books = {
            f"Rules: {entry.about.title}": partial(self.stage.post, OpenRules(entry.about.name))
            for entry in catalog.GAMES
        }
        guided = {
            f"Guided game: {entry.about.title}": partial(self.stage.post, Guide(entry.about.name))
            for entry in catalog.GAMES
        }
        self.stage.post(Open(Menu(self.stage, "How to play", guided | books)))

    def _box(self, entry: Entry, x: float, tilt: float, zoom: float) -> Iterator[Piece]:
        name = entry.about.name
        choice = Choosable(
            partial(self._open, entry),
            tab=1,
            rise=10,
            sound="table/open",
            label=f"{entry.about.title}, {_seats(entry.about.players)}",
        )
        yield Piece(
            ("box", name),
            GameBox.of(entry.box_art()),
            (x, _BOX_Y),
            Layer.CARDS,
            tilt,
            zoom,
            lift=14,
            entrance=Entrance.FADE,
            choice=choice,
        )
        words = _seats(entry.about.players)
        yield Piece(("tag", name), chip(words, Type(22, CREAM, Face.BOLD), "#2a1c1a", "#8a6a3a"), (x, 830), lift=2)

    def _plaque(self) -> Piece:
        entry, latest = self._entry, self._latest
        title, text = ("Continue", described(latest)) if latest else ("Play", f"Set up a game of {entry.about.title}")
        act = partial(self._resume, latest) if latest else partial(self._open, entry)
        art = Plaque((700, 110), title, text, entry.box_art().emblem)
        return Piece(
            "plaque",
            art,
            (_MIDDLE, 928),
            lift=8,
            glow="#a86a20",
            entrance=Entrance.FADE,
            choice=Choosable(act, main=True, sound="table/open"),
        )

    def _open(self, entry: Entry) -> None:
        self.stage.post(OpenBox(entry.about.name))

    def _resume(self, saved: Label) -> None:
        self.stage.post(Resume(Path(saved.file), partial(self._pass_over, Path(saved.file))))

    def _pass_over(self, path: Path, trouble: BadFile) -> None:
        self._troubles.append(trouble)
        self.stage.bad_saves.add(path)
        self._offer_next()
