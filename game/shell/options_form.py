"""The set-up form that is made from a game's seats and options."""

from collections.abc import Iterator, Mapping
from functools import partial

from msgspec.structs import replace

from game.engine.seating import Seat, Sitting, read_seats
from game.entry import Entry
from game.shell.seat_form import Seating
from game.storage import evening
from game.storage.settings import Settings
from game.ui.ecs.scene import Scene
from game.ui.match.game_ui import FORM, Offer
from game.ui.pieces import Piece
from game.ui.widgets.basic import panel
from game.ui.widgets.rows import explained_row


class OptionsForm:
    seed = None

    def __init__(self, scene: Scene, entry: Entry) -> None:
        self._rules, self._ui = entry.rules, entry.ui()
        self._taken = scene.stage.settings.last_options(entry.about.name, entry.rules.options)
        self._seating = Seating(scene, entry.about.players, self._first_seats(scene.stage.settings))

    def _first_seats(self, settings: Settings) -> tuple[Seat, ...]:
        """The seats that set-up begins with: this evening's people or last time's, and the usual bots."""
        usual = read_seats(self._ui.usual_seats).seats
        if company := evening.company_for(self._rules.name):
            return (*company, *usual[len(company) :])
        if not settings.seats:
            return usual
        if settings.last_game in ("", self._rules.name):
            return settings.seats
        count = max(len(usual), max(Sitting(settings.seats).people, default=0) + 1)
        return (*settings.seats, *usual[len(settings.seats) :])[:count]

    @property
    def sitting(self) -> Sitting:
        return self._seating.sitting

    @property
    def offers(self) -> Mapping[str, Offer]:
        if self._ui.offers:
            return self._ui.offers(self.sitting)
        return {option.key: Offer(option.default) for option in self._rules.options}

    @property
    def options(self) -> dict[str, str]:
        return {
            key: taken if (taken := self._taken.get(key)) and taken in (offer.values or [taken]) else offer.value
            for key, offer in self.offers.items()
        }

    def remembered(self, settings: Settings) -> Settings:
        name = self._rules.name
        return replace(settings.with_options(name, self._taken), seats=self.sitting.seats, last_game=name)

    def update(self) -> None:
        """Nothing here changes by itself."""

    def layout(self) -> Iterator[Piece]:
        yield from self._seating.layout(FORM)
        offers, chosen, top = self.offers, self.options, self._seating.height + 14
        shown = [option for option in self._rules.options if option.key in offers and offers[option.key].shown]
        frame = FORM.part(0, top, FORM.width, min(FORM.height - top, 40 + 112 * len(shown)))
        if shown:
            yield panel("options", frame)
        step = (frame.height - 40) / max(1, len(shown))
        for place, option in enumerate(shown):
            offer, taken = offers[option.key], chosen[option.key]
            labels = {value.text: value.label for value in option.values}
            values = [(text, labels[text]) for text in offer.values or labels]
            area, take = frame.part(36, 28 + place * step, frame.width - 72, step), partial(self._take, option.key)
            yield from explained_row(option.label, area, values, taken, take, offer.help or option.help_for(taken))

    def _take(self, key: str, value: str) -> None:
        self._taken[key] = value
