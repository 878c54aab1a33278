"""Each setting's files: its sizes, its plan, its pictures, and every line that its people speak."""

from collections import Counter
from itertools import combinations, product
from string import Formatter

import pygame
import pytest

from game.awkward_guests.presenter.words import art_of
from game.awkward_guests.rules import voices
from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.setting import EXHIBITS, HOMES, PLAN_WIDTH, SETTINGS, SORTS, TRACES, full_name
from game.awkward_guests.rules.wording import signer, template_of, text
from game.awkward_guests.scene.clues import ClueCard, Retort
from game.storage.paths import ASSETS
from game.ui.render.canvas import Canvas


@pytest.fixture(params=SETTINGS)
def setting(request):
    return SETTINGS[request.param]


def longest(keys, count=1):
    return sorted(keys, key=lambda key: -len(full_name(key)))[:count]


def wordiest_cards(setting):
    """One of each kind from each of its speakers, with the longest names."""
    (guest, other), (room, next_room) = longest(setting.guests, 2), longest(setting.starts, 2)
    rumours = [(key, theme) for key, one in setting.guests.items() for theme in one.motives]
    rumours.sort(key=lambda pair: -len(full_name(pair[0]) + setting.guests[pair[0]].motives[pair[1]] + pair[1]))
    door, weapons = max(setting.doors, key=lambda door: len("".join(map(full_name, door)))), longest(setting.weapons, 2)
    told = [
        *(("police", kind, longest(setting.ways)) for kind in ("quiet", "crossed")),
        ("police", "exhibit", (guest, "envy", "3")),
        ("police", "debunk", (*rumours[0], *rumours[1])),
        ("police", "theme", ("secret",)),
        *(("forensics", "not_class", (sort,)) for sort in SORTS),
        *(("forensics", "trace", ("fluff", found)) for found in ("present", "absent")),
        ("staff", "at", (guest, room)),
        ("staff", "either", (guest, room, next_room)),
        ("staff", "count", (room, "1")),
        ("staff", "in_place", weapons),
        ("staff", "shut", door),
    ]
    for key, one in setting.guests.items():
        about = other if key == guest else guest
        told += [(key, "at", (key, room)), (key, "together", (key, about)), (key, "alone", (key,)), (key, "shut", door)]
        told += [(key, "exhibit", (about, "envy", "3")), (key, "in_place", weapons[:1])]
        told += [(key, "deny", (key, max(one.motives, key=lambda theme: len(one.motives[theme]))))]
    return [Card(kind, speaker, tuple(args), setting.key) for speaker, kind, args in told]


def is_cut(art):
    pygame.font.init()
    canvas = Canvas(art.size, 2 / 3)
    canvas.draw = canvas.inlay = canvas.show = lambda *_: None  # Only the words matter here, and pictures are slow.
    art.paint(canvas)
    return any(one.cut for one in canvas.written)


def test_a_setting_has_the_printed_sizes_and_an_even_spread(setting):
    assert (len(setting.guests), len(setting.rooms), len(setting.doors), len(setting.weapons)) == (6, 11, 15, 20)
    assert Counter(theme for guest in setting.guests.values() for theme in guest.motives) == dict.fromkeys(EXHIBITS, 3)
    weapons = setting.weapons.values()
    assert Counter(weapon.sort for weapon in weapons) == dict.fromkeys(SORTS, 4)
    assert Counter(weapon.room for weapon in weapons) == dict.fromkeys(setting.ways, 2)
    assert Counter(frozenset(one.traces) for one in weapons) == dict.fromkeys(
        map(frozenset, combinations(TRACES, 2)), 2
    )
    assert len({(weapon.sort, *weapon.traces) for weapon in weapons}) == 20
    assert len({guest[0] for guest in setting.guests}) == 6  # A pencil mark is an initial.


def test_doors_are_just_where_rooms_of_neighbouring_rows_meet(setting):
    def shared(one, other):
        return min(one.left + one.width, other.left + other.width) - max(one.left, other.left)

    for (key, room), (above, other) in product(setting.rooms.items(), repeat=2):
        assert (above in room.leads_to) == (other.row == room.row - 1 and shared(room, other) >= 80)
        assert key == above or room.row != other.row or shared(room, other) <= 0
        assert 0 <= room.left < room.left + room.width <= PLAN_WIDTH


def test_no_two_settings_share_an_id_or_a_plan():
    assert len(HOMES) == len(SETTINGS) * (6 + 6 + 11 + 20)
    plans = {tuple(sorted((room.row, len(room.leads_to)) for room in one.rooms.values())) for one in SETTINGS.values()}
    assert len(plans) == len(SETTINGS)


def test_everything_has_its_picture_and_the_setting_its_music(setting):
    for key in (key for key, home in HOMES.items() if home is setting):
        room, size = setting.rooms.get(key), pygame.image.load(ASSETS / f"{art_of(key)}.svg").size
        assert size == ((room.width, 150) if room else (120, 120) if key in setting.weapons else (200, 220))
    assert (setting.folder / "music.ogg").is_file()


def test_ag63_each_speaker_has_six_wordings_of_each_kind_that_give_its_facts_and_fit_a_card(setting):
    for card in wordiest_cards(setting):
        kind, fields = template_of(card)
        lines = voices.voices(setting)[signer(card)][kind]
        assert len(set(lines)) == len(lines) >= 6
        needed = set(fields) - ({"guest"} if card.kind in ("at", "alone") and not card.reliable else set())
        for wording, line in enumerate(lines):
            assert {name for _, name, _, _ in Formatter().parse(line) if name} == needed, line
            worded = Card(card.kind, card.speaker, card.args, setting.key, wording)
            assert not is_cut(ClueCard((396, 266), worded)), text(worded)


def test_each_guest_can_squirm_scoff_and_confess_to_each_motive(setting):
    for key, guest in setting.guests.items():
        part, said = voices.stories(setting).guests[key], voices.voices(setting)[key]
        assert list(part.confessions) == list(part.helped) == list(said["rumours"]) == list(guest.motives)
        assert all("{weapon}" in one for one in part.confessions.values())
        assert not any(is_cut(Retort((396, 266), key, line, True)) for line in said["squirm"] + said["scoff"])
