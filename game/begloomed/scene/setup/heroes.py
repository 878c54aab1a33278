"""Choosing a hero, or gathering a party of people and bots (BG-5)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.begloomed.about import ABOUT
from game.begloomed.box import descent_cards, load_cards
from game.begloomed.rules import modes
from game.begloomed.rules.cards import HeroCard
from game.begloomed.scene.art.cards import hero_face
from game.begloomed.scene.style import NIGHT, icon
from game.engine.seating import HUMAN, PLAYERS, Seat, Sitting
from game.storage import evening
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area, Point
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.colours import BRASS, CREAM, GLOW, INK
from game.ui.render.fonts import Face, Type
from game.ui.render.names import why_not_name
from game.ui.requests import Typing
from game.ui.widgets.basic import BOT_THEME, PERSON_THEME, Field, button, chip
from game.ui.widgets.menu import Menu

_ACROSS = 5
_TILTS = (1.5, -1, 0.8, -1.6)


class Heroes:
    def __init__(self, scene: Scene, last_party: Sequence[str]) -> None:
        self._scene = scene
        self._last_time = list(scene.stage.settings.party)
        self._seats = dict(zip((hero for hero in last_party if hero in modes.HEROES), self._last_time, strict=False))
        if company := evening.company_for(ABOUT.name)[: modes.DESCENT_HEROES]:
            heroes = dict.fromkeys([*self._seats, *modes.HEROES])
            self._seats, self._last_time = dict(zip(heroes, company, strict=False)), company
        self._seats = self._seats or {modes.HEROES[0]: self._newcomer(0)}
        self.together = False
        self.gather(len(self._seats) > 1)

    @property
    def party(self) -> list[str]:
        return list(self._seats)

    @property
    def sitting(self) -> Sitting:
        return Sitting(tuple(self._seats.values()))

    def gather(self, together: bool) -> None:
        self.together, first = together, self.party[0]
        if not together:
            self._seats = {first: replace(self._seats[first], player=HUMAN)}
        elif len(self._seats) == 1:
            self._choose(next(hero for hero in modes.HEROES if hero != first))

    def layout(self, area: Area, daily: str, wins: Mapping[str, int] | None) -> Iterator[Piece]:
        """`wins` is the highest danger that each hero has won at, if the run is to be a Descent."""
        for place, card in enumerate((load_cards() if wins is None else descent_cards()).heroes):
            line, column = divmod(place, _ACROSS)
            at = area.x + (column + 0.5) * area.width / _ACROSS, area.y + 160 + line * area.height / 2
            key, taken = ("hero", card.key), card.key == daily if daily else card.key in self._seats
            why_not = "The date picks the Daily’s hero." if daily and not taken else None
            if wins is not None and self.together and not taken and len(self._seats) >= modes.DESCENT_HEROES:
                why_not = "A Descent is for four heroes at most."
            act = partial(self._choose, self.party[0] if daily else card.key)
            yield Piece(
                key,
                hero_face(card),
                at,
                Layer.CARDS,
                0 if taken else _TILTS[place % len(_TILTS)],
                lift=8 if taken else 4,
                glow=GLOW * taken,
                dim=bool(why_not) or (self.together and not taken),
                entrance=Entrance.DEAL,
                origin=(300, 350),
                choice=Choosable(
                    act, why_not, repeats=not self.together, tab=1, rise=8, sound="table/card", selected=taken
                ),
                tip=Tip(card.ability.name, card.ability.text) if card.ability else None,
            )
            if wins and card.key in wins:
                medal = chip(str(wins[card.key]), Type(22, CREAM, Face.BLACK), NIGHT, BRASS, icon("elite"))
                yield Piece((key, "won"), medal, (64, -20), Layer.EFFECTS, rides=key)
            if taken:
                tag = "TODAY’S" if daily else str(self.party.index(card.key) + 1) if self.together else "CHOSEN"
                place_on_card = (-86, -92) if self.together else (0, -154)
                art = chip(tag, Type(22, INK, Face.BLACK), BRASS)
                yield Piece((key, "chosen"), art, place_on_card, Layer.EFFECTS, rides=key)
                sitter = self._sitter(self.party[0] if daily else card.key, card, (at[0], at[1] + 180))
                yield replace(sitter, layer=Layer.CARDS)

    def _sitter(self, hero: str, card: HeroCard, at: Point) -> Piece:
        seat, area, key = self._seats[hero], Area.around(at, (212, 50)), ("sitter", hero)
        if (caret := self._scene.caret_in(key)) or not self.together:
            art = Field(area.size, seat.name or "Your name" * (not caret), bool(seat.name), caret)
            tip = None if caret else Tip("", "Type a name for the records, if you like.")
            return Piece(key, art, at, choice=Choosable(partial(self._name, hero), tab=1), tip=tip)
        ask = Choosable(partial(self._ask_who_plays, card), tab=1)
        text = PLAYERS[seat.player] if seat.player != HUMAN or not seat.name else seat.name
        return button(key, text, area, ask, BOT_THEME if seat.is_bot else PERSON_THEME, 23)

    def _newcomer(self, number: int) -> Seat:
        return self._last_time[number] if number < len(self._last_time) else Seat(HUMAN if number < 2 else "normal")

    def _choose(self, hero: str) -> None:
        if not self.together:
            self._seats = {hero: self.sitting.seats[0]}
        elif hero not in self._seats:
            self._seats[hero] = self._newcomer(len(self._seats))
        elif len(self._seats) > 1:
            del self._seats[hero]

    def _ask_who_plays(self, card: HeroCard) -> None:
        items: dict[str, Callable[[], object]] = {"A person, by name…": partial(self._name, card.key)}
        items |= {text: partial(self._change, card.key, player=who, name="") for who, text in PLAYERS.items()}
        self._scene.stage.post(Open(Menu(self._scene.stage, f"Who plays {card.name}?", items)))

    def _name(self, hero: str) -> None:
        def type_name(name: str) -> str | None:
            if not (why_not := why_not_name(name)):
                self._change(hero, name=name.lstrip())
            return why_not

        self._change(hero, player=HUMAN)
        self._scene.type_into(Typing(("sitter", hero), lambda: self._seats[hero].name, type_name))

    def _change(self, hero: str, **changes: object) -> None:
        self._seats[hero] = replace(self._seats[hero], **changes)
