"""Begloomed's box, as the shell shows it."""

from collections.abc import Sequence

from game.begloomed.box import check_cards, descent_cards, load_box
from game.begloomed.presenter.hazards import hazard_cards
from game.begloomed.scene.art import cards
from game.begloomed.scene.art.map_card import SIDE, MapCardFace
from game.begloomed.scene.crawl_scene import CrawlScene
from game.begloomed.scene.lesson import LESSON
from game.begloomed.scene.setup.form import CrawlForm
from game.begloomed.scene.trial import Trial
from game.storage.paths import ASSETS
from game.ui.match.game_ui import GameUi
from game.ui.render.canvas import Art


def _gallery() -> list[tuple[str, Sequence[Art]]]:
    box, more = load_box(), descent_cards()
    glooms = {card.key: card for sector in more.sectors for card in (*sector.monsters, sector.boss)}
    return [
        ("Heroes", [cards.hero_face(card) for card in box.heroes]),
        ("Weapons", [cards.weapon_face(card) for card in box.weapons]),
        ("Items and key codes", [cards.item_face(card) for card in box.items + box.key_codes]),
        ("Monsters and bosses", [cards.enemy_face(card) for card in box.monsters + box.bosses]),
        ("Damage cards", [cards.damage_face(card) for card in box.damage]),
        ("Room cards", [cards.room_face(card) for card in box.room]),
        ("Map cards", [MapCardFace((SIDE, SIDE), card.rows, special=card.special) for card in box.map]),
        ("The Descent’s weapons", [cards.weapon_face(card) for card in more.weapons if card not in box.weapons]),
        ("Abilities", [cards.ability_face(hero.ability) for hero in more.heroes if hero.ability]),
        ("Perks, mods and curses", [cards.perk_face(card) for card in more.perks]),
        ("The Descent’s Glooms", [cards.enemy_face(card) for card in glooms.values()]),
        ("Terrain", [cards.room_face(card) for card in hazard_cards()]),
    ]


GAME_UI = GameUi(
    blurb="Glooms have broken into the Mainframe. Fight down to the Core, and put them out.",
    credit="A card game by A. J. Bruner. This edition is unofficial.",
    rulebook=ASSETS / "begloomed/rules.md",
    usual_seats="human",
    form=CrawlForm,
    dropped=Trial,
    check_content=check_cards,
    gallery=_gallery,
    scene=CrawlScene,
    lesson=LESSON,
)
