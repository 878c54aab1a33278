"""The end of a run: its score, its place in the records, and what it came to (BG-48)."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.begloomed.presenter.crawl_presenter import CrawlPresenter
from game.begloomed.presenter.questions import level_tally
from game.begloomed.presenter.words import last_blow
from game.begloomed.rules.state import Run
from game.begloomed.scene.art.cards import Portrait
from game.begloomed.scene.art.marks import Stat
from game.begloomed.scene.hud.hand import owned_face
from game.begloomed.scene.style import AMBER, CYAN, MIST, ROSE, THEME, drawing, picture_of
from game.storage import records
from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area, in_a_row
from game.ui.match.match_scene import MatchScene
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import button_row, label, panel, picture
from game.ui.widgets.cards import fan

_FRAME = Area(240, 40, 1440, 1000)
_TITLES = {"": "MAINFRAME PURGED", "fell": "SYSTEM CRASH", "retired": "LOGGED OFF"}


class Summary(Scene):
    overlay = True

    def __init__(self, crawl: MatchScene[CrawlPresenter]) -> None:
        super().__init__(crawl.stage)
        self._crawl, self._run = crawl, crawl.view.table.run
        self._standing = standing(crawl)
        self.input.guard.guard_all()

    def command(self, command: Command) -> None:
        if command is Command.BACK:
            self._crawl.pause()

    def layout(self) -> Iterator[Piece]:
        run, part = self._run, _FRAME.part
        yield panel("panel", _FRAME, THEME)
        yield picture(
            "picture", drawing("mat", "crash" if run.ending == "fell" else "gate-open"), part(50, 40, 400, 250)
        )
        colour = ROSE if run.ending == "fell" else AMBER
        yield label("title", _TITLES[run.ending], part(480, 36, 920, 80), Type(64, colour, Face.TECH, "left", shadow=3))
        yield label("how", self._how(), part(482, 116, 920, 66), Type(24, align="left", top=True))
        yield label("score", f"{run.score:,}", part(480, 186, 360, 110), Type(92, AMBER, Face.TECH, "left", shadow=4))
        yield label("standing", self._standing, part(850, 196, 550, 90), Type(26, CYAN, Face.BOLD, "left"))
        yield from _figures(run, part(70, 322, _FRAME.width - 140, 120))
        yield from self._party(part(60, 464, _FRAME.width - 120, 110))
        hand, weapons = part(60, 596, _FRAME.width - 120, 230), run.room.gear.weapons
        for weapon, (at, angle) in zip(weapons, fan(len(weapons), 144, hand), strict=True):
            face = owned_face(run.room, weapon, (144, 220))
            yield Piece(
                weapon.card.key, face, at, Layer.CARDS, angle, lift=4, entrance=Entrance.DEAL, origin=hand.centre
            )
        seed = f"Seed {self._crawl.seed}. Paste it at set-up for the same deal."
        yield label("seed", seed, part(60, 840, _FRAME.width - 120, 36), Type(22, MIST))
        ways_on = {"Copy seed": Choosable(partial(self.copy, str(self._crawl.seed)), tab=2), **self._crawl.ways_on()}
        text, last = ways_on.popitem()
        yield from button_row(ways_on | {text: replace(last, main=True)}, (_FRAME.centre[0], _FRAME.bottom - 68), THEME)

    def _how(self) -> str:
        if self._run.ending == "retired":
            return f"You left the Mainframe on level {self._run.level.number}."
        return (
            last_blow(self._crawl.view.events, self._crawl.names)
            if self._run.ending
            else level_tally(self._crawl.view.events).replace("\n", " ")
        )

    def _party(self, area: Area) -> Iterator[Piece]:
        heroes = self._run.room.heroes
        step = min(170, area.width / len(heroes))
        for seat, hero in enumerate(heroes):
            card, x = hero.card, area.centre[0] + in_a_row(seat, len(heroes), step)
            face = Portrait((80, 80), picture_of(card), card.colour, 1.6)
            yield Piece(("hero", seat), face, (x, area.y + 40), tip=Tip(card.name, card.text))
            name = Area.around((x, area.bottom - 12), (step + 4, 28))
            yield label(("name", seat), self._crawl.names[seat], name, Type(20, CREAM, Face.BOLD))


def _figures(run: Run, area: Area) -> Iterator[Piece]:
    tally = run.tally
    figures = (
        ("key", f"Level reached: {run.level.number}"),
        ("tick", f"Rooms completed: {tally.rooms}"),
        ("monster", f"Glooms purged: {tally.kills}"),
        ("wait", f"Rounds fought: {tally.rounds}"),
        ("damage", f"Hardest hit: {tally.hardest_hit}"),
        ("skull", f"Defeats: {tally.defeats}"),
    )
    for place, (icon, text) in enumerate(figures):
        cell = area.part(place % 3 * (area.width / 3 + 20), place // 3 * 60, area.width / 3 - 20, 48)
        yield Piece(
            ("figure", icon), Stat(cell.size, icon, f" {text}", Type(29, CREAM, Face.BOLD, "left")), cell.centre
        )


def standing(crawl: MatchScene[CrawlPresenter]) -> str:
    """Where the run stands among those like it."""
    kept = records.records_of(crawl.game)
    mine = next((record for record in kept if record.match == crawl.save_name), None)
    if mine is None or mine.score is None:
        return "This run is not in the records."
    league = records.leagues(kept).get(mine.score.league, [])
    if mine not in league:
        return "Only the day’s first try is recorded."
    place, best = league.index(mine) + 1, league[0].score
    assert best
    verdict = f"Place {place} of {len(league)}. The best is {best.points:,}."
    if not mine.points:
        verdict = f"No score this time. The best is {best.points:,}." if best.points else "No score yet."
    elif place == 1:
        verdict = "A new record!" if len(league) > 1 else "The score to beat."
    return f"{verdict}\n{mine.score.league}"
