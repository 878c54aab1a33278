"""Sets up any moment of a crawl from a picture, to be played on through the real rules."""

from msgspec.structs import replace

import game
from game.begloomed.box import box_for, descent_cards, load_box
from game.begloomed.rules.actions import Enter
from game.begloomed.rules.descent.gains import receive
from game.begloomed.rules.descent_state import Gain
from game.begloomed.rules.events import Arrived
from game.begloomed.rules.room import Enemy, Gear, Hero, Lying, Room, Weapon
from game.begloomed.rules.soundness import all_cards
from game.begloomed.rules.terrain import GROUND
from game.begloomed.rules.traits import Traits
from game.begloomed.rules.turns import start_fight
from game.engine.match import Match

BOX = load_box()
DESCENT = {"mode": "descent", "rooms": "dealt"}
CARDS = {card.key: card for card in (*BOX.weapons, *BOX.items, *BOX.key_codes, *BOX.monsters, *BOX.bosses, *BOX.heroes)}
MORE = descent_cards()
FACES = [card.face for card in BOX.damage]
DUMMY = replace(CARDS["nibbler"], name="Dummy", health=30, damage=0)
ALL_WEAPONS = " ".join(card.key for card in BOX.weapons)


def card(key, **changes):
    return replace(DUMMY if key == "dummy" else CARDS[key], **changes)


def staged(picture, enemies=(), items=(), heroes=("mainstay",), weapons="ping", pack=(), deck="0", alarms=(), **room):
    """In the picture, @, & and % are the heroes, digits are enemies and a to e are items.

    Enemies and items are keys or cards. `deck` is the top of the Damage deck, whose rest is 0s.
    """
    rows = picture.split()
    marks = {mark: (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row)}
    match = game.new_match("begloomed", len(heroes), seed=1)
    match.apply(Enter(match.state.run.level.start))
    state = match.state.copy()
    cards = [card(one) if isinstance(one, str) else one for one in enemies]
    party = [Hero(CARDS[key], marks[mark], CARDS[key].health) for key, mark in zip(heroes, "@&%", strict=False)]
    top = [FACES.index(face.replace("-", "−").replace("x", "×")) for face in deck.split()]
    state.hidden.damage = (*top, *[FACES.index("0")] * 8)
    state.run.room = Room(
        rows=tuple("".join(mark if mark in GROUND else "." for mark in row) for row in rows),
        starts=tuple(hero.at for hero in party),
        heroes=party,
        gear=Gear(
            tuple(Weapon(CARDS[key]) for key in weapons.split()),
            tuple(card(key, copy=copy) for copy, key in enumerate(pack)),
        ),
        nibbler=CARDS["nibbler"],
        enemies=[Enemy(n, one, marks[str(n)], one.health) for n, one in enumerate(cards, 1)],
        items=tuple(Lying(marks[mark], card(key)) for mark, key in zip("abcde", items, strict=False)),
        arrived=len(cards),
        alarms=len(alarms),
        damage_left=tuple(state.hidden.damage.count(place) for place in range(len(FACES))),
        **room,
    )
    start_fight(state.run.room)
    dealt = [Arrived(enemy.number, enemy.card, enemy.at, "dealt") for enemy in state.run.room.enemies]
    state.visit = replace(state.visit, room=state.run.room.copy(), alarm=tuple(map(card, alarms)))
    return as_special(Match(match.rules, match.setup, state, dealt), "")


def descending(picture, enemies=(), hero="mainstay", weapons="ping", perks="", mods="", deck="0", items=(), **changes):
    """The same, in the first room of a Descent. `mods` go on the first weapon. The hero has no trait of their own."""
    cards = {one.key: one for one in (*CARDS.values(), *all_cards(box_for(DESCENT)))}
    cards |= {one.key: one for sector in MORE.sectors for one in (*sector.monsters, sector.boss)}
    figures = [cards[one] if one in cards else card(one) if isinstance(one, str) else one for one in enemies]
    drawn = staged(picture, figures, heroes=("mainstay",), deck=deck).state
    match = game.new_match("begloomed", 1, 1, DESCENT | {"hero": hero})
    match.apply(match.legal_actions()[0])
    state, marks = match.state.copy(), "".join(picture.split())
    old, here = state.run.room, drawn.run.room
    width = len(here.rows[0])
    here.heroes[0].card = replace(old.hero.card, traits=Traits(), health=20)
    here.heroes[0].health = 20
    here.gear = Gear(tuple(Weapon(cards[key]) for key in weapons.split()), bits=old.gear.bits)
    here.items = tuple(
        Lying(divmod(marks.index(m), width)[::-1], cards[key]) for m, key in zip("ab", items, strict=False)
    )
    state.run.room = replace(
        here, **{"descent": True, "boss_key": old.boss_key, "plan": old.plan, "alarm_every": 4, **changes}
    )
    state.hidden.damage = drawn.hidden.damage
    for key in f"{perks} {mods}".split():
        receive(state.run, Gain(perk=cards[key], onto=state.run.room.gear.weapons[0].card))
    state.visit = replace(state.visit, room=state.run.room.copy(), alarm=state.run.room.wave[:1])
    dealt = [Arrived(enemy.number, enemy.card, enemy.at, "dealt") for enemy in here.enemies]
    return Match(match.rules, match.setup, state, dealt)


def room(match):
    return match.state.run.room


def hero(match, seat=0):
    return room(match).heroes[seat]


def healths(match):
    return [enemy.health for enemy in room(match).enemies]


def places(match):
    return [enemy.at for enemy in room(match).enemies]


def do(match, *actions):
    return [event for action in actions for event in match.apply(action)]


def with_level(match, **changes):
    match.state.run.level = replace(match.state.run.level, **changes)
    return match


def as_special(match, special):
    return with_level(match, cards=tuple(replace(laid, special=special) for laid in match.state.run.level.cards))


def crawl(match, strength="normal", until=lambda run: False, most=3000):
    """Gives the run before each of a bot's actions, with the action and its events."""
    bot = game.new_bot("begloomed", strength)
    for _ in range(most):
        if match.outcome or until(run := match.state.run):
            return
        action = bot.choose(match.view(match.to_act), match.legal_actions())
        yield run, action, match.apply(action)


def played_until(until, seed=1, strength="normal", **options):
    match = game.new_match("begloomed", 1, seed, options)
    list(crawl(match, strength, until))
    assert until(match.state.run)
    return match
