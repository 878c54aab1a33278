from collections import Counter

from game.begloomed.rules.modes import HEROES
from game.begloomed.scene.style import picture_of
from tests.begloomed.staging import BOX


def test_the_box_holds_120_cards():
    piles = BOX.room, BOX.weapons, BOX.items, BOX.key_codes, BOX.monsters, BOX.bosses, BOX.heroes, BOX.damage
    assert [len(BOX.map)] + [sum(card.copies for card in pile) for pile in piles] == [18, 16, 8, 17, 3, 24, 4, 10, 20]
    assert [card.key for card in BOX.heroes] == HEROES
    assert Counter((card.halls, card.special) for card in BOX.map) == {
        ((0, 2), ""): 1,
        ((0, 2), "armoury"): 1,
        ((0, 1), ""): 2,
        ((0, 1), "clinic"): 1,
        ((0, 1), "vault"): 1,
        ((0, 1, 2), ""): 6,
        ((0, 1, 2, 3), ""): 3,
        ((0,), "armoury"): 1,
        ((0,), "clinic"): 1,
        ((0,), "vault"): 1,
    }


def test_each_card_has_art_of_its_own():
    cards = (*BOX.weapons, *BOX.items, *BOX.key_codes, *BOX.monsters, *BOX.bosses, *BOX.heroes, *BOX.damage)
    assert len({picture_of(card).read_bytes() for card in cards}) == len(cards)
    assert len({card.rows for card in BOX.map}) == 18
    assert len({tile.image for tile in BOX.pieces}) == 4


def test_the_numbers_on_the_cards():
    assert {c.key: (c.targets, c.nearest, c.farthest, c.damage) for c in BOX.weapons} == {
        "ping": (1, 1, 3, 3),
        "shredder": (1, 1, 1, 7),
        "fork": (3, 1, 2, 4),
        "traceroute": (1, 5, 6, 5),
        "zip-bomb": (1, 3, 3, 4),
        "ejector": (1, 1, 2, 4),
        "breakpoint": (1, 2, 4, 2),
        "broadcast": (0, 2, 4, 3),
    }
    assert {
        c.key: (c.from_level, c.health, c.attacks, c.damage, c.range, c.armour) for c in BOX.monsters + BOX.bosses
    } == {
        "nibbler": (1, 6, 1, 3, 1, 0),
        "spammer": (1, 5, 2, 1, 3, 0),
        "snoop": (1, 4, 1, 2, 5, 0),
        "time-bomb": (1, 6, 1, 5, 5, 0),
        "popup": (1, 4, 1, 3, 1, 0),
        "trojan": (2, 9, 1, 4, 1, 1),
        "scanline": (2, 7, 1, 6, 6, 0),
        "phisher": (2, 7, 1, 2, 5, 0),
        "worm": (3, 7, 1, 3, 3, 0),
        "rootkit": (4, 8, 1, 2, 4, 0),
        "kernel-panic": (1, 32, 3, 2, 6, 0),
        "zero-day": (1, 18, 1, 3, 4, 0),
        "botmother": (1, 26, 1, 2, 3, 0),
        "deadlock": (1, 18, 2, 3, 1, 1),
    }
    assert [card.health for card in BOX.heroes] == [20, 18, 18, 16, 22, 20, 20, 22, 20, 26]
