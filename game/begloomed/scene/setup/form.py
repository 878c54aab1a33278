"""The pages of Begloomed's set-up, and the run that they add up to."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.begloomed.rules import modes
from game.begloomed.rules.begloomed import Begloomed
from game.begloomed.scene.screens.codex import Codex
from game.begloomed.scene.setup.heroes import Heroes
from game.begloomed.scene.setup.rooms import Rooms
from game.begloomed.scene.style import THEME
from game.engine.options import Option, Value
from game.engine.rng import SEEDS
from game.engine.seating import Sitting
from game.storage import records
from game.storage.settings import Settings
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area
from game.ui.match.game_ui import FORM
from game.ui.pieces import Choosable, Piece
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.requests import Typing
from game.ui.widgets.basic import Field, button, label, panel
from game.ui.widgets.rows import HEIGHT, explained_row, row_help, row_name, tabs

_PAGE = FORM.part(0, 68, FORM.width, FORM.height - 68)
_FOOT = _PAGE.part(0, 744, _PAGE.width, _PAGE.height - 744)
_PARTY = "Choose up to ten cards, for people or bots. More heroes meet more Glooms."


def _minutes(heroes: int) -> int:
    """A level's length, by the estimate in docs/balance.md."""
    return 20 if heroes == 1 else 25 if heroes <= 4 else 5 * (heroes + 2)


class CrawlForm:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._page = scene, "Heroes"
        last = scene.stage.settings.last_options(Begloomed.name, modes.OPTIONS)
        self._heroes = Heroes(scene, [last[key] for key in modes.HERO_KEYS if key in last])
        self._rooms = Rooms(scene, lambda: (self.sitting, self.options))
        self._taken = {
            option.key: last.get(option.key, option.default)
            for option in (modes.MODE, modes.START, modes.LEVELS, modes.CORRUPTION, modes.ROOMS)
        }
        self._typed = ""
        self._records = records.records_of(Begloomed.name)

    @property
    def daily(self) -> bool:
        return self._taken["mode"] == "daily"

    @property
    def sitting(self) -> Sitting:
        return self._heroes.sitting

    @property
    def options(self) -> dict[str, str]:
        return self._taken | dict(zip(modes.HERO_KEYS, self._heroes.party, strict=False))

    @property
    def seed(self) -> int | None:
        return int(self._typed) if self._typed and not self.daily else None

    def remembered(self, settings: Settings) -> Settings:
        return replace(settings.with_options(Begloomed.name, self.options), party=self.sitting.seats)

    def update(self) -> None:
        self._rooms.watch()

    def layout(self) -> Iterator[Piece]:
        refused = f"  ({count} refused)" if (count := self._rooms.refused) else ""
        pages = [("Heroes", "Heroes"), ("The run", "The run"), ("Rooms", f"Your rooms{refused}")]
        yield from tabs("page", FORM.part(0, 0, FORM.width - 260, 58), pages, self._page, self._turn_to)
        codex = Choosable(lambda: self._scene.stage.post(Open(Codex(self._scene.stage))), tab=1, sound="table/page")
        yield button("codex", "Codex", FORM.part(FORM.width - 230, 0, 230, 58), codex, THEME)
        if self._page == "Heroes":
            yield from self._heroes.layout(
                _PAGE._replace(height=736), modes.daily_hero(modes.daily_seed()) * self.daily
            )
            yield from self._foot()
        elif self._page == "The run":
            yield from self._run()
        else:
            yield from self._rooms.layout(_PAGE)

    def _foot(self) -> Iterator[Piece]:
        yield panel("foot", _FOOT)
        first, second = (_FOOT.part(36, 20 + 98 * place, _FOOT.width - 72, 98) for place in range(2))
        count = len(self._heroes.party)
        time = f"A level takes about {_minutes(count)} minutes."
        together = self._heroes.together
        players = [(False, "Alone"), (True, "A party")]
        yield from explained_row(
            "Heroes", first, players, together, self._gather, f"{_PARTY * together} {time}".strip()
        )
        yield from self._row(modes.MODE, second, self._daily_news() if self.daily else "")

    def _run(self) -> Iterator[Piece]:
        frame = _PAGE._replace(height=720)
        yield panel("options", frame)
        rows = [frame.part(36, 40 + 132 * place, frame.width - 72, 132) for place in range(5)]
        if self.daily:
            text = "The Daily is the same for everyone: level 6 from a deep start, in dealt rooms, from today’s seed."
            yield label("daily", text, frame.inset(200, 200), Type(32, CREAM, Face.HEADING))
            return
        yield from self._row(self._starts(), rows[0])
        for option, area in zip((modes.LEVELS, modes.CORRUPTION, modes.ROOMS), rows[1:], strict=False):
            yield from self._row(option, area)
        yield from self._seed(rows[4])

    def _row(self, option: Option, area: Area, help: str = "") -> Iterator[Piece]:
        taken = self._taken[option.key]
        values = [(value.text, value.label) for value in option.values]
        take = partial(self._take, option.key)
        yield from explained_row(option.label, area, values, taken, take, help or option.help_for(taken))

    def _starts(self) -> Option:
        """Any level that a run has reached, from 4 up (BG-46). One button steps through them."""
        reached = max((record.score.facts.get("level", 1) for record in self._records if record.score), default=1)
        named, taken = [value.text for value in modes.START.values], self._taken["start"]
        levels = [
            text for level in range(modes.FIRST_DEEP, min(reached, 1000) + 1) if (text := str(level)) not in named
        ]
        if not levels:
            return modes.START
        shown = [taken, levels[levels.index(taken) - 1]] if taken in levels else levels[-1:]
        reachable = tuple(Value(level, f"Level {level}") for level in dict.fromkeys(shown))
        return Option("start", "Start", modes.START.help, modes.START.values + reachable)

    def _seed(self, area: Area) -> Iterator[Piece]:
        yield row_name("Seed", area)
        field, typing = area.part(210, 0, 420, HEIGHT), self._scene.is_typing_into("seed")
        art = Field(field.size, self._typed or "Fresh each time" * (not typing), bool(self._typed), typing)
        seed = Typing("seed", lambda: self._typed, self._type, digits=True)
        yield Piece("seed", art, field.centre, choice=Choosable(partial(self._scene.type_into, seed), tab=1))
        yield row_help(
            "Seed", area, "The same number gives the same maps, rooms and cards. Each run’s summary shows its own."
        )

    def _type(self, letters: str, erase: bool) -> str | None:
        typed = self._typed[: -1 if erase else None] + letters
        if typed and not (typed.isascii() and typed.isdecimal() and len(typed) <= 20 and int(typed) < SEEDS):
            return f"A seed is a whole number from 0 to {SEEDS - 1}."
        self._typed = typed
        return None

    def _daily_news(self) -> str:
        seed = modes.daily_seed()
        tries = [one.score for one in self._records if one.seed == seed and one.score and one.score.first_try_only]
        if tries:
            return (
                f"Today’s first try stands at {tries[0].points:,}. Further tries are practice. It changes at 00:00 UTC."
            )
        return "Level 6 with one life, and the same deal for everyone today. Your first try is recorded."

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _gather(self, together: bool) -> None:
        self._heroes.gather(together)
        if together and self.daily:
            self._taken["mode"] = "standard"

    def _take(self, key: str, value: str) -> None:
        self._taken[key] = value
        if self.daily:
            self._heroes.gather(False)
