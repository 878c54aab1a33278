"""The set-up screen, made from a game's options."""

from collections.abc import Iterator, Mapping
from functools import partial

from msgspec.structs import replace

from game import catalog
from game.catalog import Entry
from game.engine.errors import Refusal
from game.engine.host import Host
from game.engine.match import checked_setup
from game.engine.options import Option, Value
from game.engine.sitting import Seat, Sitting, read_seats
from game.shell.boxes import GameBox
from game.shell.seating import Seating
from game.table.commands import Command
from game.table.edition import Offer, Start
from game.table.geometry import Area
from game.table.paint.canvas import Art
from game.table.paint.colours import BRASS, GLOW, INK, PARCHMENT
from game.table.paint.fonts import Face, Type
from game.table.pieces import Choice, Entrance, Layer, Piece
from game.table.rows import HEIGHT, row
from game.table.scene import Scene
from game.table.stage import ChangeSettings, Open, OpenRules, Stage, Switch, ToShelf
from game.table.widgets import button, chip, label, panel

_BOX = 300, 350
_CARDS = Area(610, 84, 1270, 660)
_OPTIONS = Area(640, 770, 1210, 280)
_BY_SEATS = Area(620, 24, 1270, 1036)
_ACROSS = 5


class SetUp(Scene):
    def __init__(self, stage: Stage, entry: Entry) -> None:
        super().__init__(stage)
        self._entry = entry
        self._edition = entry.edition()
        self._taken: dict[str, str] = {}
        self._seated = self._edition.seats[-1] > 1
        self._seating = Seating(self, self._edition.seats, self._first_seats())
        if self._edition.opened:
            self._edition.opened(stage)

    def _first_seats(self) -> tuple[Seat, ...]:
        """Last time's people. Another game's bots are not brought along, beyond this one's usual table."""
        usual, settings = read_seats(self._edition.usual_seats).seats, self.stage.settings
        if not self._seated or not settings.seats:
            return usual
        if settings.last_game in ("", self._entry.rules.name):
            return settings.seats
        count = max(len(usual), max(Sitting(settings.seats).people, default=0) + 1)
        return (*settings.seats, *usual[len(settings.seats) :])[:count]

    @property
    def offers(self) -> Mapping[str, Offer]:
        if self._edition.offers:
            return self._edition.offers(self._seating.sitting)
        return {option.key: Offer(option.default) for option in self._entry.rules.options}

    @property
    def chosen(self) -> dict[str, str]:
        return {
            key: taken if (taken := self._taken.get(key)) and taken in (offer.values or [taken]) else offer.value
            for key, offer in self.offers.items()
        }

    def layout(self) -> Iterator[Piece]:
        edition, name = self._edition, self._entry.rules.name
        yield Piece(
            "box",
            GameBox.of(edition),
            _BOX,
            Layer.LIFTED,
            3,
            zoom=1.08,
            lift=12,
            entrance=Entrance.DEAL,
            origin=(960, 530),
        )
        yield label("blurb", edition.blurb, Area(60, 658, 490, 104), Type(26, shadow=2))
        yield label("credit", edition.credit, Area(40, 766, 530, 78), Type(20, PARCHMENT, shadow=1))
        usual, *others = edition.starts.items() if edition.starts else [("Start", None)]
        start = Choice(partial(self._start, usual[1]), main=True, sound="")
        yield button("start", usual[0], Area(60, 850, 490 - 190 * len(others), 104), start, size=44)
        for place, (text, other) in enumerate(others):
            yield button(
                text, text, Area(374 - 190 * place, 850, 176, 104), Choice(partial(self._start, other), tab=2), size=28
            )
        back = Choice(partial(self.stage.post, ToShelf()), shortcut=Command.BACK, tab=2)
        rules = Choice(partial(self.stage.post, OpenRules(name)), shortcut=Command.RULES, tab=2)
        yield button("back", "Back", Area(60, 972, 210, 60), back)
        yield button("rules", "How to play", Area(284, 972, 266, 60), rules)

        if self._seated:
            yield from self._seating.layout(_BY_SEATS)
        plain, shown = [], [key for key, offer in self.offers.items() if offer.shown]
        for option in (option for option in self._entry.rules.options if option.key in shown):
            cards = [edition.option_card(option.key, value.text) for value in option.values]
            if all(cards):
                yield from self._cards(option, [card for card in cards if card])
            else:
                plain.append(option)
        yield from self._rows(plain)

    def _cards(self, option: Option, cards: list[Art]) -> Iterator[Piece]:
        yield label(
            "cards",
            f"Choose your {option.label.lower()}",
            Area(_CARDS.x, 20, _CARDS.width, 54),
            Type(40, face=Face.TITLE, shadow=3),
        )
        down = -(-len(cards) // _ACROSS)
        for place, (value, card) in enumerate(zip(option.values, cards, strict=True)):
            line, column = divmod(place, _ACROSS)
            at = (_CARDS.x + (column + 0.5) * _CARDS.width / _ACROSS, _CARDS.y + (line + 0.5) * _CARDS.height / down)
            key, taken = (option.key, value.text), self.chosen[option.key] == value.text
            choice = Choice(
                partial(self._take, option.key, value.text), repeats=True, tab=1, rise=8, sound="table/card"
            )
            yield Piece(
                key,
                card,
                at,
                Layer.CARDS,
                0 if taken else (1.5, -1, 0.8, -1.6)[place % 4],
                zoom=1.05 if taken else 1,
                lift=10 if taken else 4,
                glow=GLOW * taken,
                entrance=Entrance.DEAL,
                origin=_BOX,
                choice=choice,
            )
            if taken:
                tag = chip("CHOSEN", Type(20, INK, Face.BLACK), BRASS)
                yield Piece((option.key, "chosen"), tag, (0, card.size[1] / 2 + 12), Layer.EFFECTS, rides=key)

    def _rows(self, options: list[Option]) -> Iterator[Piece]:
        frame = _OPTIONS
        if self._seated:
            top = self._seating.height + 14
            frame = _BY_SEATS.part(0, top, _BY_SEATS.width, min(_BY_SEATS.height - top, 40 + 112 * len(options)))
        if options:
            yield panel("options", frame)
        step = (frame.height - 40) / max(1, len(options))
        for place, option in enumerate(options):
            area = frame.part(36, 28 + place * step, frame.width - 72, step)
            values = [(value.text, value.label) for value in self._values(option)]
            yield from row(option.label, area, values, self.chosen[option.key], partial(self._take, option.key))
            yield label(
                (option.key, "help"),
                self.offers[option.key].help
                or next((one.help for one in option.values if one.text == self.chosen[option.key]), "")
                or option.help,
                area.part(214, HEIGHT + 2, area.width - 214, 32),
                Type(22, PARCHMENT, align="left"),
            )

    def _values(self, option: Option) -> list[Value]:
        offered = self.offers[option.key].values
        return [value for value in option.values if not offered or value.text in offered]

    def _take(self, key: str, value: str) -> None:
        self._taken[key] = value

    def _start(self, start: Start | None) -> None:
        sitting, stage, rules = self._seating.sitting, self.stage, self._entry.rules
        try:
            setup = checked_setup(rules, len(sitting.seats), None, self.chosen)
            if start:
                stage.post(Open(start(stage, sitting, setup.options, None)))
            else:
                match = catalog.new_match(setup.game, setup.players, setup.seed, setup.options)
                stage.post(Switch(self._edition.scene(stage, Host.begin(match, sitting))))
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        if self._seated:
            stage.post(ChangeSettings(replace(stage.settings, seats=sitting.seats, last_game=setup.game)))
