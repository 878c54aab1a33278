"""The codex: each card that has been met lies face up, and the rest face down."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from game.begloomed.box import descent_cards, load_cards, our_rooms, sector_rooms
from game.begloomed.presenter.hazards import hazard_cards
from game.begloomed.rules.cards import Card, EnemyCard
from game.begloomed.scene.art import cards
from game.begloomed.scene.art.room_card import RoomCard, Unmet
from game.begloomed.scene.screens.cards_met import CardsMet
from game.begloomed.scene.style import AMBER, MIST, THEME
from game.ui.commands import Command
from game.ui.ecs.scene import Scene
from game.ui.geometry import Area, in_a_row
from game.ui.pieces import Choosable, Entrance, Layer, Piece, Tip
from game.ui.render.canvas import Art
from game.ui.render.fonts import Face, Type
from game.ui.requests import Close
from game.ui.stage import Stage
from game.ui.widgets.basic import button, label, panel
from game.ui.widgets.rows import Pager, tabs

_FRAME = Area(40, 30, 1840, 1020)
_CARDS = _FRAME.part(30, 200, _FRAME.width - 60, 690)
_A_PAGE = 16

Entry = tuple[str, Art, Tip, str]  # Its name in the codex, its face, its tip, and where to look for it.


def _entries(found: Sequence[Card], face: Callable[[Any], Art], where: str) -> list[Entry]:
    def clue(card: Card) -> str:
        if isinstance(card, EnemyCard) and card.from_level > 1:
            return f"It roams from level {card.from_level}."
        return where

    return [(card.key, face(card), Tip(card.name, card.text), clue(card)) for card in found]


def _pages() -> dict[str, list[Entry]]:
    box, more = load_cards(), descent_cards()
    plans = [
        *(found.plan for found in our_rooms() if found.plan),
        *(plan for one in more.sectors for plan in sector_rooms(one.key)),
    ]
    glooms = {
        card.key: card
        for card in (*(card for one in more.sectors for card in (*one.monsters, one.boss)), *box.monsters, *box.bosses)
    }
    abilities = [hero.ability for hero in more.heroes if hero.ability]
    return {
        "Glooms": _entries(
            sorted(glooms.values(), key=lambda card: card.boss), cards.enemy_face, "It lurks in some room."
        ),
        "Weapons": _entries(more.weapons, cards.weapon_face, "Armouries deal weapons."),
        "Perks": _entries(more.perks, cards.perk_face, "Take it in a Descent."),
        "Items": _entries((*box.items, more.loot[0], *box.key_codes), cards.item_face, "It lies in some room."),
        "Heroes": _entries(box.heroes, cards.hero_face, "Take this hero on a run.")
        + _entries(abilities, cards.ability_face, "Take its hero on a Descent."),
        "Places": _entries((*more.sectors, *more.events), cards.scene_face, "It is somewhere in the Descent.")
        + _entries(hazard_cards(), cards.room_face, "Some sector has it."),
        "Rooms": [
            (
                plan.name,
                RoomCard.of(plan),
                Tip(plan.name, plan.idea),
                "It is in a Descent, or among the hand-made rooms.",
            )
            for plan in plans
        ],
    }


class Codex(Scene):
    overlay = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._days, self._pages = CardsMet().days, _pages()
        self._turn_to(next(iter(self._pages)))

    def layout(self) -> Iterator[Piece]:
        yield panel("panel", _FRAME, THEME)
        yield label("title", "CODEX", _FRAME.part(40, 26, 400, 70), Type(56, AMBER, Face.TECH, "left", shadow=3))
        everything = [entry for page in self._pages.values() for entry in page]
        total = f"{self._count(everything)} met so far"
        yield label("total", total, _FRAME.part(1200, 36, 600, 50), Type(30, MIST, Face.TECH, "right"))
        names = [(name, f"{name}  {self._count(page)}") for name, page in self._pages.items()]
        yield from tabs("page", _FRAME.part(30, 120, _FRAME.width - 52, 58), names, self._page, self._turn_to)
        yield from self._cards(self._pager.of(self._pages[self._page]))
        yield from self._pager.buttons(len(self._pages[self._page]), (_FRAME.x + 340, _FRAME.bottom - 66))
        close = Choosable(partial(self.stage.post, Close()), shortcut=Command.BACK, main=True, tab=2)
        yield button("close", "Close", Area.around((_FRAME.centre[0], _FRAME.bottom - 66), (300, 68)), close, THEME, 28)

    def _count(self, entries: Sequence[Entry]) -> str:
        return f"{sum(name in self._days for name, *_ in entries)} / {len(entries)}"

    def _cards(self, entries: Sequence[Entry]) -> Iterator[Piece]:
        across = -(-len(entries) // 2)
        step = min(250, _CARDS.width / across)
        for place, (name, face, tip, clue) in enumerate(entries):
            line, column = divmod(place, across)
            at = _CARDS.centre[0] + in_a_row(column, across, step), _CARDS.y + (line + 0.5) * _CARDS.height / 2
            if day := self._days.get(name):
                tip = Tip(tip.title, f"{tip.text}\nFirst met on {day.day} {day:%B %Y}.".strip())
            else:
                face, tip = Unmet(face.size), Tip("Not met yet", clue)
            yield Piece(("card", name), face, at, Layer.CARDS, lift=4, entrance=Entrance.FADE, tip=tip)

    def _turn_to(self, page: str) -> None:
        self._page, self._pager = page, Pager(_A_PAGE)
