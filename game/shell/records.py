"""Records: how each player has fared at each game, and the best scores or the latest matches."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, count, groupby
from operator import attrgetter

from game import catalog
from game.engine.contract import Challenge
from game.engine.names import tidied
from game.engine.seating import Sitting
from game.engine.wording import capitalised, listed
from game.shell.pause_menu import done_button, headed_panel
from game.storage import records
from game.storage.records import Record
from game.ui.ecs.scene import Scene
from game.ui.geometry import SCREEN, Area
from game.ui.pieces import Piece
from game.ui.render.colours import INK, RUBRIC
from game.ui.render.font import letters_of
from game.ui.render.fonts import Face, Type
from game.ui.render.names import showable
from game.ui.stage import Stage
from game.ui.widgets.basic import Paper, label
from game.ui.widgets.rows import Pager, tabs

_FRAME = Area.around(SCREEN.centre, (1720, 1020))
_LEFT, _RIGHT = (_FRAME.part(40 + 830 * side, 186, 810, 650) for side in range(2))
_LINES = 11
_LONGEST_NAME = 32
_BEST = 3  # How many scores to show for each league.

Line = tuple[str, str, bool]  # A label, its figure, and whether the line is a heading.


def _people(record: Record) -> dict[int, str]:
    """Each person's whole name, as it was typed."""
    people = Sitting(record.seats).people
    return {
        seat: tidied(record.seats[seat].name) or ("You" if len(people) == 1 else f"Seat {seat + 1}") for seat in people
    }


def _labels(kept: Sequence[Record]) -> dict[str, str]:
    """How to show each name. Two people stay apart even if the fonts can draw neither name."""
    labels: dict[str, str] = {}
    for name in dict.fromkeys(name for record in kept for name in _people(record).values()):
        shown = "".join(letters_of(showable(name))[:_LONGEST_NAME])
        numbered = (f"{shown or 'Player'} {number}" for number in count(2 if shown else 1))
        labels[name] = next(one for one in chain([shown], numbered) if one and one not in labels.values())
    return labels


def _players(kept: Sequence[Record]) -> list[Line]:
    played, won, best = defaultdict[str, Counter[str]](Counter), Counter[tuple[str, str]](), Counter[str]()
    labels = _labels(kept)
    for record in kept:
        for seat, typed in _people(record).items():
            name, side = labels[typed], "".join(record.sides[seat : seat + 1])
            played[name][side] += 1
            won[name, side] += seat in record.winners
            best[name] = max(best[name], record.points)
    lines: list[Line] = []
    for name, sides in sorted(played.items(), key=lambda player: -player[1].total()):
        lines.append((name, f"{sides.total()} played" + f", best {best[name]:,}" * bool(best[name]), True))
        lines += [
            (f"With the {side}", f"won {won[name, side]} of {sides[side]}", False) for side in sorted(sides) if side
        ]
    return lines


def _scores(kept: Sequence[Record]) -> Mapping[str, Sequence[tuple[str, int]]]:
    labels = _labels(kept)

    def who(record: Record) -> str:
        names = [labels[name] for name in _people(record).values()]
        facts = [f"{fact} {figure}" for fact, figure in (record.score.facts if record.score else {}).items()]
        facts[:0] = map(capitalised, record.score.cast if record.score else ())
        return ", ".join([listed(names) if len(names) < 3 else f"{names[0]} and others", *facts])

    return {
        league: [(who(record), record.points) for record in table]
        for league, table in records.leagues(list(kept)).items()
    }


def _best(leagues: Mapping[str, Sequence[tuple[str, int]]]) -> list[Line]:
    lines: list[Line] = []
    for league, scores in leagues.items():
        lines += [(league, "", True), *((who, f"{points:,}", False) for who, points in scores[:_BEST])]
    return lines


def _latest(kept: Sequence[Record]) -> list[Line]:
    def verdict(record: Record) -> str:
        return (
            f"The {record.sides[record.winners[0]]} won"
            if set(record.winners[:1]) & set(range(len(record.sides)))
            else "Nobody won"
        )

    return [(f"{one.day.day} {one.day:%B %Y}, {len(one.seats)} seats", verdict(one), False) for one in reversed(kept)]


def _challenges(challenges: Sequence[Challenge], won: Collection[str]) -> list[Line]:
    lines: list[Line] = []
    for side, group in groupby(challenges, attrgetter("side")):
        lines.append((f"With the {side}", "", True))
        lines += [(one.text, one.title if one.title in won else "–", False) for one in group]
    return lines


class Records(Scene):
    overlay = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._turn_to(catalog.GAMES[0].rules.name)

    def _turn_to(self, game: str) -> None:
        stored = records.records_of(game)
        kept = [record for record in stored if record.counts]
        own_scores = catalog.find(game).ui().best_scores
        best = _best(own_scores() if own_scores else _scores(stored))
        self._game, self._pager = game, Pager(_LINES)
        self._sheets = {"Players": _players(kept), "Best scores" if best else "Latest matches": best or _latest(kept)}
        if challenges := catalog.find(game).rules.challenges:
            won = records.titles_won(game)
            latest = [("Latest matches", "", True), *_latest(kept)] if kept else []
            tally = f"Challenges: {sum(one.title in won for one in challenges)} of {len(challenges)}"
            self._sheets = {"Players": _players(kept) + latest, tally: _challenges(challenges, won)}

    def layout(self) -> Iterator[Piece]:
        yield from headed_panel("Records", _FRAME)
        pages = [(entry.about.name, entry.about.title) for entry in catalog.GAMES]
        yield from tabs("page", _FRAME.part(164, 108, 1400, 58), pages, self._game, self._turn_to)
        longest = max(map(len, self._sheets.values()))
        shown = self._pager.of(range(longest))
        for (title, lines), area in zip(self._sheets.items(), (_LEFT, _RIGHT), strict=True):
            yield from _sheet(title, [lines[number] for number in shown if number < len(lines)], area, bool(lines))
        yield from self._pager.buttons(longest, (_FRAME.centre[0], _LEFT.bottom + 40))
        yield done_button(self.stage, _FRAME)


def _sheet(title: str, lines: Sequence[Line], area: Area, any_at_all: bool) -> Iterator[Piece]:
    inside = area.inset(34, 22)
    yield Piece((title, "paper"), Paper(area.size), area.centre, lift=3)
    yield label((title, "title"), title, inside._replace(height=46), Type(34, RUBRIC, Face.HEADING, "left"))
    if not any_at_all:
        yield label((title, "none"), "Nothing yet. Play a match to its end.", inside, Type(26, "#6a5a50"))
    for place, (what, figure, heading) in enumerate(lines):
        line, face = inside.part(0, 56 + place * 50, inside.width, 46), Face.BLACK if heading else Face.BODY
        left = 546 if len(figure) < 16 else 486  # Where the figure's room begins.
        yield label(
            (title, place),
            what,
            line.part(20 * (not heading), 0, left - 26 if figure else 720, 46),
            Type(26, INK, face, "left"),
        )
        yield label(
            (title, place, "figure"), figure, line.part(left, 0, line.width - left, 46), Type(26, INK, face, "right")
        )
