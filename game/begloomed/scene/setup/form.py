"""The pages of Begloomed's set-up, and the run that they add up to."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.begloomed.box import descent_cards
from game.begloomed.rules import modes
from game.begloomed.rules.begloomed import Begloomed
from game.begloomed.scene.screens import descents_played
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
from game.ui.pieces import Choosable, Piece, Tip
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.requests import Typing
from game.ui.widgets.basic import Field, button, label, panel
from game.ui.widgets.rows import HEIGHT, explained_row, row_help, row_name, tabs

_PAGE = FORM.part(0, 68, FORM.width, FORM.height - 68)
_FOOT = _PAGE.part(0, 744, _PAGE.width, _PAGE.height - 744)
_PARTY = "Choose up to ten cards, for people or bots. More heroes meet more Glooms."
_DESCENT_PARTY = "Choose up to four cards, for people or bots. More heroes meet more Glooms."
_DESCENT_ROOMS = replace(
    modes.ROOMS,
    values=(
        Value("dealt", "Each sector’s own", "Every room was made for its sector."),
        Value("mixed", "Yours mixed in", "Each sector has up to two rooms that you drew."),
        Value("own", "Only yours", "Every room but the bosses’ is one that you drew."),
    ),
)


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
            for option in (
                modes.MODE,
                modes.START,
                modes.LEVELS,
                modes.CORRUPTION,
                modes.ROOMS,
                modes.DANGER,
                modes.RULES,
            )
        }
        self._typed = ""
        self._records = records.records_of(Begloomed.name)
        self._dangers = modes.DANGER.values[: descents_played.open_dangers(self._records)]
        self._taken["danger"] = str(min(int(self._taken["danger"]), len(self._dangers) - 1))
        if "danger" not in last and len(self._heroes.party) <= modes.DESCENT_HEROES:  # It has never been offered.
            self._taken["mode"] = "descent"

    @property
    def daily(self) -> bool:
        return self._taken["mode"] in modes.DAILIES

    @property
    def descent(self) -> bool:
        return self._taken["mode"] in modes.DESCENTS

    @property
    def sitting(self) -> Sitting:
        return self._heroes.sitting

    @property
    def options(self) -> dict[str, str]:
        unasked = {"rules": modes.RULES.default} if self.descent else {"danger": modes.DANGER.default}
        return self._taken | unasked | dict(zip(modes.HERO_KEYS, self._heroes.party, strict=False))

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
            daily, wins = modes.daily_hero(modes.daily_seed()) * self.daily, descents_played.best_wins(self._records)
            yield from self._heroes.layout(_PAGE._replace(height=736), daily, wins if self.descent else None)
            yield from self._foot()
        elif self._page == "The run":
            yield from self._run()
        else:
            yield from self._rooms.layout(_PAGE)

    def _foot(self) -> Iterator[Piece]:
        yield panel("foot", _FOOT)
        first, second = (_FOOT.part(36, 20 + 98 * place, _FOOT.width - 72, 98) for place in range(2))
        count = len(self._heroes.party)
        time = (
            "A run takes about an hour, and saves as you go."
            if self.descent
            else f"A level takes about {_minutes(count)} minutes."
        )
        party = _DESCENT_PARTY if self.descent else _PARTY
        together = self._heroes.together
        players = [(False, "Alone"), (True, "A party")]
        if self.descent and not self.daily and len(self._dangers) > 1:
            yield from self._danger_buttons(first)
        yield from explained_row("Heroes", first, players, together, self._gather, party if together else time)
        descents_first = sorted(modes.MODE.values, key=lambda value: value.text not in modes.DESCENTS)
        yield from self._row(
            replace(modes.MODE, values=tuple(descents_first)), second, self._daily_news() if self.daily else ""
        )

    def _danger_buttons(self, row: Area) -> Iterator[Piece]:
        """The danger is on the first page too, since a winner wants the next one at once."""
        danger = int(self._taken["danger"])
        tip = Tip(f"Danger {danger}", self._twists() or "No twists.")
        yield replace(
            label(
                "danger", f"Danger {danger}", row.part(row.width - 270, 0, 200, HEIGHT), Type(26, CREAM, Face.HEADING)
            ),
            tip=tip,
        )
        for step, text, x, why_not in (
            (-1, "−", 334, "It goes no lower."),
            (1, "+", 64, "Win at this danger to open the next."),
        ):
            allowed = danger + step in range(len(self._dangers))
            choice = Choosable(
                partial(self._take, "danger", str(danger + step)), None if allowed else why_not, repeats=True, tab=1
            )
            yield button(("danger", text), text, row.part(row.width - x, 0, 64, HEIGHT), choice, size=30)

    def _twists(self) -> str:
        return "\n".join(twist.text for twist in descent_cards().twists[: int(self._taken["danger"])])

    def _run(self) -> Iterator[Piece]:
        frame = _PAGE._replace(height=852)
        yield panel("options", frame)
        rows = [frame.part(36, 40 + 132 * place, frame.width - 72, 132) for place in range(6)]
        if self.daily:
            text = "The Daily is the same for everyone: level 6 from a deep start, in dealt rooms, from today’s seed."
            if self.descent:
                text = "The Daily Descent is the same for everyone: today’s hero and seed, at danger 1."
            yield label("daily", text, frame.inset(200, 200), Type(32, CREAM, Face.HEADING))
            return
        if self.descent:
            yield from self._row(_DESCENT_ROOMS, rows[0])
            yield from self._seed(rows[1])
            twists = self._twists().replace("\n", " ") or modes.DANGER.help
            yield from self._row(replace(modes.DANGER, values=self._dangers), rows[2]._replace(height=260), twists)
            return
        yield from self._row(self._starts(), rows[0])
        for option, area in zip((modes.LEVELS, modes.CORRUPTION, modes.ROOMS, modes.RULES), rows[1:], strict=False):
            yield from self._row(option, area)
        yield from self._seed(rows[5])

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
        field, caret = area.part(210, 0, 420, HEIGHT), self._scene.caret_in("seed")
        art = Field(field.size, self._typed or "Fresh each time" * (not caret), bool(self._typed), caret)
        seed = Typing("seed", lambda: self._typed, self._type, digits=True)
        yield Piece(
            "seed",
            art,
            field.centre,
            choice=Choosable(partial(self._scene.type_into, seed), tab=1, label=f"Seed: {art.text}"),
        )
        yield row_help(
            "Seed", area, "The same number gives the same maps, rooms and cards. Each run’s summary shows its own."
        )

    def _type(self, typed: str) -> str | None:
        if typed and not (typed.isascii() and typed.isdecimal() and len(typed) <= 20 and int(typed) < SEEDS):
            return f"A seed is a whole number from 0 to {SEEDS - 1}."
        self._typed = typed
        return None

    def _daily_news(self) -> str:
        seed = modes.daily_seed()
        if self.descent:
            streak = descents_played.streak(self._records, seed)
            tried = seed in descents_played.first_daily_tries(self._records)
            return f"Streak: {streak}. " + (
                "Further tries today are practice." if tried else "Win at the first try to add to it."
            )
        scores = (one.score for one in self._records if one.seed == seed)
        tries = [score for score in scores if score and score.first_try_only and not score.cast]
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
            self._taken["mode"] = "descent" if self.descent else "standard"

    def _take(self, key: str, value: str) -> None:
        self._taken[key] = value
        if self.daily:
            self._heroes.gather(False)
