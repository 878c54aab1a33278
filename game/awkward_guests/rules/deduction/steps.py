"""The plain reasoner's steps, short of supposing (AG-43)."""

from collections.abc import Callable, Iterable, Sequence

from game.awkward_guests.rules.cards import OF_ROUTES, OF_WEAPONS, Card
from game.awkward_guests.rules.deduction.knowledge import Fact
from game.awkward_guests.rules.deduction.sheet import Contradiction, Reason, Sheet, Topic

Obstacle = tuple[str, list[Card], list[Fact]]  # Why a guest was not alone in a room, and what shows it.


def work_through(sheet: Sheet, enough: Callable[[], bool] = lambda: False) -> None:
    """Repeat the deduction pass until it strikes nothing out. Raises Contradiction if the sheet cannot be right."""
    before = -1
    while before != len(sheet.struck_by):
        before = len(sheet.struck_by)
        once = _Pass(sheet)
        for part in (once.read, once.place, once.motives, once.alibis, once.ways):
            part()
            if enough():
                return


class _Pass:
    """One pass of deduction over the cards whose speakers are not suspected."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.setting = sheet, sheet.mystery.setting
        self.guests, self.weapons = self.setting.guests, self.setting.weapons
        doubted = {guest for plot in sheet.plots for guest in plot}
        self.believed = [card for card in sheet.cards if card.speaker not in doubted]
        self.counts = {card.args[0]: card for card in self.believed if card.kind == "count"}
        self.company = {guest: card for card in self.believed if card.kind == "together" for guest in card.args}

    def strike(
        self,
        topic: Topic,
        wrong: Callable[[Fact], object],
        reason: Reason,
        about: Sequence[str] = (),
        cards: Sequence[Card] = (),
        relies: Callable[[], Iterable[Fact]] = tuple,
    ) -> None:
        if facts := [fact for fact in self.sheet.open[topic] if wrong(fact)]:
            self.sheet.strike(facts, self.sheet.step(reason, about, cards, relies()))

    def fixed_in(self, room: str) -> list[str]:
        return [
            guest for guest in self.guests if len(rooms := self.sheet.open["at", guest]) == 1 and rooms[0][2] == room
        ]

    def placing(self, guests: Iterable[str]) -> list[Fact]:
        return [fact for guest in guests for fact in self.sheet.gone("at", guest)]

    def read(self) -> None:
        for card in self.believed:
            self._read(card)

    def _read(self, card: Card) -> None:
        if card.kind in ("at", "either"):
            self.strike(("at", card.args[0]), lambda fact: fact[2] not in card.args, "says", cards=[card])
        elif card.kind in OF_ROUTES:
            self.strike(("route",), lambda fact: not card.allows_route(fact[1:]), "says", cards=[card])
        elif card.kind in OF_WEAPONS:
            self.strike(("weapon",), lambda fact: not card.allows_weapon(fact[1]), "says", cards=[card])
        for guest, theme in card.false_motives:
            self.strike(("motive", guest), ("motive", guest, theme).__eq__, "says", cards=[card])

    def place(self) -> None:
        for card in self.believed:
            if card.kind == "together":
                self._together(card, *card.args)
                self._together(card, *card.args[::-1])
            elif card.kind == "alone":
                if company := self.company.get(card.args[0]):
                    raise Contradiction(self.sheet.step("at odds", (), [card, company]))
                self._alone(card.args[0], [card], [])
            elif card.kind == "count":
                self._count(card, card.args[0], int(card.args[1]))

    def _together(self, card: Card, guest: str, other: str) -> None:
        rooms = self.sheet.rooms(other)
        self.strike(
            ("at", guest), lambda fact: fact[2] not in rooms, "together", [other], [card], lambda: self.placing([other])
        )
        for room in rooms:
            if (count := self.counts.get(room)) and int(count.args[1]) == 1:
                self.strike(("at", guest), ("at", guest, room).__eq__, "too few", cards=[card, count])

    def _alone(self, guest: str, cards: list[Card], relies: list[Fact]) -> None:
        """Deduce from a guest having been alone. With no cards, the guest is the murderer, who always was."""
        for room in self.sheet.rooms(guest):
            fact = "at", guest, room
            if others := [other for other in self.fixed_in(room) if other != guest][:1]:
                self.sheet.strike([fact], self.sheet.step("taken", others, cards, [*relies, *self.placing(others)]))
            elif (count := self.counts.get(room)) and int(count.args[1]) > 1:
                self.sheet.strike([fact], self.sheet.step("crowded", (), [*cards, count], relies))
        if len(rooms := self.sheet.rooms(guest)) == 1:
            for other in (other for other in self.guests if other != guest):
                self.strike(
                    ("at", other),
                    ("at", other, *rooms).__eq__,
                    "keeps out",
                    [guest],
                    cards,
                    lambda: [*relies, *self.placing([guest])],
                )

    def _count(self, card: Card, room: str, heads: int) -> None:
        inside = self.fixed_in(room)[:heads]
        if len(inside) == heads:
            for guest in (guest for guest in self.guests if guest not in inside):
                self.strike(
                    ("at", guest), ("at", guest, room).__eq__, "full", inside, [card], lambda: self.placing(inside)
                )
        able = [guest for guest in self.guests if ("at", guest, room) not in self.sheet.struck_by]
        barred: list[Fact] = [("at", guest, room) for guest in self.guests if guest not in able]
        if len(able) < heads:
            raise Contradiction(self.sheet.step("needed", able, [card], barred))
        for guest in able if len(able) == heads else ():
            self.strike(("at", guest), lambda fact: fact[2] != room, "needed", able, [card], lambda: barred)

    def motives(self) -> None:
        first: dict[tuple[str, ...], Card] = {}
        for card in (card for card in self.believed if card.kind == "exhibit"):
            if (earlier := first.setdefault(card.args[:2], card)).args != card.args:
                self.strike(
                    ("motive", card.args[0]), ("motive", *card.args[:2]).__ne__, "proved", cards=[earlier, card]
                )
        if themes := {card.args[0]: card for card in self.believed if card.kind == "theme"}:
            for guest in self.guests:
                self._themes(guest, themes)

    def _themes(self, guest: str, themes: dict[str, Card]) -> None:
        sheet, motives = self.sheet, [fact[2] for fact in self.sheet.open["motive", guest]]
        cards = [themes[theme] for theme in motives if theme in themes]
        if len(cards) == len(motives):
            self.strike(
                ("plot",), lambda fact: guest in fact, "no motive", [guest], cards, lambda: sheet.gone("motive", guest)
            )
        elif cards and all(guest in plot for plot in sheet.plots):
            guilt = [fact for fact in sheet.gone("plot") if guest not in fact]
            self.strike(("motive", guest), lambda fact: fact[2] in themes, "plotters motive", (), cards, lambda: guilt)

    def _obstacle(self, guest: str, room: str) -> Obstacle | None:
        """What shows that this guest did not set out alone from this room."""
        if ("at", guest, room) in self.sheet.struck_by:
            return "elsewhere", [], [("at", guest, room)]
        if guest in self.company:
            return "company", [self.company[guest]], []
        if (count := self.counts.get(room)) and int(count.args[1]) != 1:
            return "count", [count], []
        others = [other for other in self.fixed_in(room) if other != guest][:1]
        return (others[0], [], self.placing(others)) if others else None

    def _blocked(self, room: str) -> Obstacle | None:
        if any(fact[1] == room for fact in self.sheet.open["route",]):
            return None
        return "blocked", [], [fact for fact in self.sheet.gone("route") if fact[1] == room]

    def alibis(self) -> None:
        for guest in dict.fromkeys(plot[0] for plot in self.sheet.plots):
            self._alibi(guest)
        (murderer, *others) = dict.fromkeys(plot[0] for plot in self.sheet.plots)
        if not others:
            guilt = [fact for fact in self.sheet.gone("plot") if fact[1] != murderer]
            self._alone(murderer, [], guilt)
            blocked = {room: found[2] for room in self.sheet.rooms(murderer) if (found := self._blocked(room))}
            relies = [*guilt, *(fact for facts in blocked.values() for fact in facts)]
            self.strike(("at", murderer), lambda fact: fact[2] in blocked, "murderers room", relies=lambda: relies)

    def _alibi(self, guest: str) -> None:
        if guest in self.company:
            self.strike(("plot",), lambda fact: fact[1] == guest, "alibi", [guest], [self.company[guest]])
            return
        about, cards, relies = [guest], list[Card](), list[Fact]()
        for room in self.sheet.rooms(guest):
            if (found := self._obstacle(guest, room) or self._blocked(room)) is None:
                return
            about += room, found[0]
            cards += found[1]
            relies += found[2]
        self.strike(
            ("plot",), lambda fact: fact[1] == guest, "alibi", about, cards, lambda: [*relies, *self.placing([guest])]
        )

    def ways(self) -> None:
        sheet = self.sheet
        self._starts()
        armed = {self.weapons[fact[1]].room for fact in sheet.open["weapon",]}
        if bare := [fact for fact in sheet.open["route",] if armed.isdisjoint(fact[1:])]:
            relies = [fact for fact in sheet.gone("weapon") if self.weapons[fact[1]].room not in armed]
            sheet.strike(
                bare, sheet.step("unarmed", [room for room in self.setting.rooms if room in armed], (), relies)
            )
        reached = {room for fact in sheet.open["route",] for room in fact[1:]}
        for room in (
            room for room in dict.fromkeys(weapon.room for weapon in self.weapons.values()) if room not in reached
        ):
            if there := [fact for fact in sheet.open["weapon",] if self.weapons[fact[1]].room == room]:
                sheet.strike(
                    there, sheet.step("off route", [room], (), (one for one in sheet.gone("route") if room in one))
                )

    def _starts(self) -> None:
        """Strike the routes that start where no suspect could have been alone."""
        sheet = self.sheet
        suspects = list(dict.fromkeys(plot[0] for plot in sheet.plots))
        for room in self.setting.starts:
            routes = [fact for fact in sheet.open["route",] if fact[1] == room]
            if not routes or not all(self._obstacle(guest, room) for guest in suspects):
                continue
            if (count := self.counts.get(room)) and int(count.args[1]) != 1:
                sheet.strike(routes, sheet.step("no start", [room], [count]))
                continue
            found = [one for guest in suspects if (one := self._obstacle(guest, room))]
            cards = list(dict.fromkeys(card for one in found for card in one[1]))
            cleared = [fact for fact in sheet.gone("plot") if fact[1] not in suspects]
            sheet.strike(
                routes,
                sheet.step(
                    "no start", [room, *suspects], cards, [*cleared, *(fact for one in found for fact in one[2])]
                ),
            )
