"""The end of a Descent: the route, the build, and what ended it (BG-82)."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.begloomed.presenter.crawl_presenter import CrawlPresenter
from game.begloomed.presenter.doors import SITES
from game.begloomed.presenter.words import last_blow
from game.begloomed.rules import modes
from game.begloomed.scene.art.cards import Portrait
from game.begloomed.scene.hud.hand import owned_face, weapon_tip
from game.begloomed.scene.screens import descents_played
from game.begloomed.scene.screens.summary import standing
from game.begloomed.scene.style import AMBER, CYAN, HEADING, MIST, ROSE, THEME, drawing, icon, picture_of
from game.engine.wording import listed
from game.storage import records
from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area
from game.ui.match.match_scene import MatchScene
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import button_row, label, panel, picture

_FRAME = Area(160, 24, 1600, 1032)
_TITLES = {"": "THE GLOOM IS LIFTED", "fell": "SYSTEM CRASH", "retired": "LOGGED OFF"}
_ENDING = (
    "The Gloom comes apart, and one by one the lamps come on, all the way up to the Cache."
    " Somewhere far above, someone stops swearing at a screen."
)
_ICONS = {"fight": "monster"}


class DescentSummary(Scene):
    overlay = True

    def __init__(self, crawl: MatchScene[CrawlPresenter]) -> None:
        super().__init__(crawl.stage)
        table = crawl.view.table
        assert table.run.descent and table.box.descent
        self._crawl, self._run, self._descent, self._cards = crawl, table.run, table.run.descent, table.box.descent
        self._records = records.records_of(crawl.game)
        self._standing = f"{standing(crawl).splitlines()[0]}\n{self._progress()}"
        self.input.guard.guard_all()
        if not self._run.ending:
            self.stage.play("begloomed/victory")

    def command(self, command: Command) -> None:
        if command is Command.BACK:
            self._crawl.pause()

    def layout(self) -> Iterator[Piece]:
        run, part = self._run, _FRAME.part
        yield panel("panel", _FRAME, THEME)
        scene = drawing("mat", "crash") if run.ending else drawing("events", "victory")
        yield picture("picture", scene, part(50, 36, 440, 248))
        title = Type(60, ROSE if run.ending == "fell" else AMBER, Face.TECH, "left", shadow=3)
        yield label("title", _TITLES[run.ending], part(520, 30, 1040, 76), title)
        yield label("how", self._how(), part(522, 108, 1030, 70), Type(26, align="left", top=True))
        yield label("score", f"{run.score:,}", part(520, 184, 330, 100), Type(84, AMBER, Face.TECH, "left", shadow=4))
        yield label("standing", self._standing, part(860, 190, 700, 90), Type(26, CYAN, Face.BOLD, "left"))
        yield from self._route(part(50, 304, 700, 540))
        yield from self._build(part(800, 304, 750, 540))
        yield label("result", self.result(), part(50, 862, _FRAME.width - 100, 40), Type(23, MIST))
        copies = {"Copy result": self.result(), "Copy seed": str(self._crawl.seed)}
        ways_on = {text: Choosable(partial(self.copy, copied), tab=2) for text, copied in copies.items()}
        ways_on |= self._crawl.ways_on()
        text, last = ways_on.popitem()
        yield from button_row(ways_on | {text: replace(last, main=True)}, (_FRAME.centre[0], _FRAME.bottom - 68), THEME)

    def result(self) -> str:
        run, descent = self._run, self._descent
        which = (
            f"Daily Descent {self._crawl.seed}"
            if run.mode == "daily-descent"
            else f"Descent, danger {descent.danger}, seed {self._crawl.seed}"
        )
        place = self._cards.sector(descent.sectors[-1]).name
        end = {"": f"won, lives left: {descent.lives}", "fell": f"fell in {place}", "retired": f"left in {place}"}[
            run.ending
        ]
        return (
            f"Lamplight · {which} · {listed([hero.card.name for hero in run.room.heroes])} {end} · {run.score:,} points"
        )

    def _how(self) -> str:
        if self._run.ending == "retired":
            return "You climbed back out, and left the Glooms to it."
        return last_blow(self._crawl.view.events, self._crawl.names) if self._run.ending else _ENDING

    def _progress(self) -> str:
        if self._run.mode == "daily-descent":
            return f"Daily streak: {descents_played.streak(self._records, modes.daily_seed())}"
        danger = self._descent.danger
        if self._run.ending or danger == len(self._cards.twists):
            return f"Danger {danger}"
        return f"Danger {danger + 1} is open: {self._cards.twists[danger].text}"

    def _route(self, area: Area) -> Iterator[Piece]:
        yield label("route", "THE ROUTE", area._replace(height=34), HEADING)
        for depth, (key, stops) in enumerate(zip(self._descent.sectors, self._descent.route, strict=True)):
            sector, row = self._cards.sector(key), area.part(0, 44 + depth * 124, area.width, 112)
            yield picture(("vista", depth), picture_of(sector), row._replace(width=200))
            name = Type(26, sector.colour, Face.TECH, "left")
            yield label(("sector", depth), sector.name.upper(), row.part(216, 4, row.width - 216, 36), name)
            for place, kind in enumerate(stops):
                file = picture_of(sector.boss) if kind == "boss" else icon(_ICONS.get(kind, kind))
                yield picture(
                    ("stop", depth, place), file, row.part(216 + 60 * place, 48, 54, 54), Tip("", SITES[kind][0])
                )

    def _build(self, area: Area) -> Iterator[Piece]:
        room = self._run.room
        yield label("build", "THE BUILD", area._replace(height=34), HEADING)
        for place, weapon in enumerate(room.gear.weapons[:4]):
            card = area.part(place * 188, 44, 180, 236)
            face, tip = replace(owned_face(room, weapon, card.size), text=""), weapon_tip(room, weapon)
            yield Piece(("weapon", place), face, card.centre, Layer.CARDS, lift=4, entrance=Entrance.FADE, tip=tip)
        perks = [*room.gear.perks, *(mod for weapon in room.gear.weapons for mod in weapon.mods)]
        for place, perk in enumerate(perks[:27]):
            cell = area.part(place % 9 * 83, 298 + place // 9 * 83, 76, 76)
            art = Portrait(cell.size, picture_of(perk), perk.colour)
            yield Piece(("perk", perk.key), art, cell.centre, lift=2, tip=Tip(perk.name, perk.text))
