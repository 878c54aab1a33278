"""A Descent from card to card and sector to sector (BG-71 to BG-73, BG-78 to BG-82)."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from game.begloomed.rules import crawl
from game.begloomed.rules.cards import Box, DescentBox, Twist
from game.begloomed.rules.dealing import nibbler
from game.begloomed.rules.descent.dilemmas import Dealer
from game.begloomed.rules.descent.gains import MOST_WEAPONS, receive
from game.begloomed.rules.descent.monsters import Muster
from game.begloomed.rules.descent.rooms import deal_site
from game.begloomed.rules.descent.sector_map import lay_sector
from game.begloomed.rules.descent_state import WALK_AWAY, Descent, Dilemma, Gain, Option
from game.begloomed.rules.events import Defeated, Events, FirewallOpened, Gained, LevelDealt
from game.begloomed.rules.level import Level
from game.begloomed.rules.plans import start_squares
from game.begloomed.rules.room import Gear, Hero, Room, Weapon
from game.begloomed.rules.state import Hidden, Mode, Phase, Run, State
from game.begloomed.rules.traits import together
from game.engine.rng import Stream

LIVES = 3
FIRST_BITS = 20
BOUNTY, BOSS_BOUNTY = 40, 25  # Bits.
SIDEARM = "ping"
POINTS = {"card": 50, "firewall": 500, "life": 300}


def set_out(box: Box, heroes: Sequence[str], seed: int, danger: int, mode: Mode) -> State:
    cards = _cards(box)
    twists, party = _sum_of(cards.twists[:danger]), [next(c for c in cards.heroes if c.key == key) for key in heroes]
    carried = list(dict.fromkeys([*(hero.weapon for hero in party), SIDEARM]))[:MOST_WEAPONS]
    weapons = tuple(Weapon(next(card for card in cards.weapons if card.key == key)) for key in carried)
    gear, mat = Gear(weapons, traits=twists.traits, bits=FIRST_BITS), box.mat_for(len(party))
    starts = start_squares(mat, len(party))
    figures = [Hero(card, at, card.health + gear.traits.max_health) for card, at in zip(party, starts, strict=True)]
    room = Room(mat.rows, starts, figures, gear, nibbler(box, 1, False), descent=True)
    level, descent = _next_sector(
        box, Descent(danger, twists, LIVES + twists.lives), cards.sectors[0].key, len(party), seed
    )
    return State(Run(Phase.MAP, level, room, False, None, mode=mode, descent=descent), Hidden(seed))


def enter(box: Box, state: State, number: int, events: Events) -> None:
    run, descent = state.run, _descent(state)
    site, (*earlier, here) = descent.sites[number], descent.route
    run.descent = replace(descent, time=descent.time - 1, route=(*earlier, (*here, site.kind)))
    if site.monsters:
        state.hidden.visits[number] = deal_site(box, state, _muster(box, descent, len(run.room.heroes)), number)
        crawl.enter(box, state, number, events)
        return
    run.level = replace(run.level, at=number, entered=(*run.level.entered, number), done=(*run.level.done, number))
    dealer = _dealer(box, state)
    dilemma = dealer.shop() if site.kind == "shop" else dealer.rest() if site.kind == "rest" else dealer.event()
    run.descent = replace(run.descent, events_met=(*descent.events_met, *filter(None, [dilemma.event])))
    _score(run, POINTS["card"])
    _ask(run, dilemma)


def reward(box: Box, state: State, events: Events) -> None:
    """The party has just left a room that it cleared."""
    run, dealer = state.run, _dealer(box, state)
    prize = _descent(state).sites[run.level.at].reward
    _drop_shields(run.room)
    _score(run, POINTS["card"])
    if prize == "bits":
        _give(run, Gain(bits=BOUNTY), events)
    else:
        _ask(run, dealer.weapons() if prize == "weapon" else dealer.perks())


def open_firewall(box: Box, state: State, events: Events) -> None:
    run, descent, room = state.run, _descent(state), state.run.room
    won = len(descent.sectors) == len(_cards(box).depths)
    crawl.finish_level(state, scars=descent.twists.scars)
    _drop_shields(room)
    points = _score(run, POINTS["firewall"] * run.level.number + POINTS["life"] * descent.lives * won)
    events.append(FirewallOpened(run.level.number, points, (points, 0, 0, 0)))
    if won:
        run.phase = Phase.OVER
        return
    dealer = _dealer(box, state)
    _give(run, Gain(bits=BOSS_BOUNTY), events)
    _ask(run, dealer.perks(), dealer.firewall())


def defeat(state: State, conceded: bool, events: Events) -> None:
    """A defeat spends a life, and the last one ends the run (BG-78)."""
    run, descent = state.run, _descent(state)
    run.descent = replace(descent, lives=descent.lives - 1)
    run.level = replace(run.level, defeats=run.level.defeats + 1)
    state.visit = replace(state.visit, defeats=state.visit.defeats + 1, shuffles=0)
    run.phase, run.ending = (Phase.DEFEAT, "") if run.descent.lives else (Phase.OVER, "fell")
    events.append(Defeated(conceded))


def pick(box: Box, state: State, place: int, events: Events) -> None:
    run, descent = state.run, _descent(state)
    dilemma, *later = descent.dilemmas
    option = dilemma.options[place]
    lucky = Stream(state.hidden.seed, run.level.number, run.level.at, "gamble").below(100) < option.odds
    gain = option.gain if lucky else option.otherwise
    if dilemma.kind == "shop" and option != WALK_AWAY:  # A shop stays open until it is left.
        later.insert(0, replace(dilemma, options=dilemma.options[:place] + dilemma.options[place + 1 :]))
    if gain.sector:
        run.level, run.descent = _next_sector(box, descent, gain.sector, len(run.room.heroes), state.hidden.seed)
        run.room.gear = replace(run.room.gear, keys=())
        events.append(LevelDealt(run.level.number))
    else:
        _give(run, gain, events, lucky if option.odds < 100 else None)
    if len(weapons := run.room.gear.weapons) > MOST_WEAPONS:
        later.insert(0, Dilemma("drop", tuple(Option(Gain(lost_weapon=weapon.card)) for weapon in weapons)))
    _ask(run, *later)


def _next_sector(box: Box, descent: Descent, key: str, heroes: int, seed: int) -> tuple[Level, Descent]:
    descent = replace(descent, sectors=(*descent.sectors, key), route=(*descent.route, ()))
    chance = Stream(seed, len(descent.sectors), key, "sector")
    level, sites, time = lay_sector(box, _muster(box, descent, heroes), heroes, chance)
    return level, replace(descent, sites=sites, time=time)


def _ask(run: Run, *dilemmas: Dilemma) -> None:
    assert run.descent
    run.descent, run.phase = replace(run.descent, dilemmas=dilemmas), Phase.DILEMMA if dilemmas else Phase.MAP


def _give(run: Run, gain: Gain, events: Events, lucky: bool | None = None) -> None:
    receive(run, gain)
    events.append(Gained(gain, lucky))


def _score(run: Run, points: int) -> int:
    """Each level of danger adds a fifth (BG-82)."""
    assert run.descent
    points += points * run.descent.danger // 5
    run.banked += points
    return points


def _drop_shields(room: Room) -> None:
    for hero in room.heroes:
        hero.shield, hero.uses, hero.sure = 0, 0, False


def _sum_of(twists: Sequence[Twist]) -> Twist:
    numbers = [name for name, value in asdict(Twist()).items() if isinstance(value, int)]
    total = replace(Twist(), **{name: sum(getattr(twist, name) for twist in twists) for name in numbers})
    return replace(total, traits=together(total.traits, *(twist.traits for twist in twists)))


def _dealer(box: Box, state: State) -> Dealer:
    level = state.run.level
    return Dealer(
        _cards(box), _descent(state), state.run.room, Stream(state.hidden.seed, level.number, level.at, "offers")
    )


def _muster(box: Box, descent: Descent, heroes: int) -> Muster:
    cards = _cards(box)
    return Muster(cards, cards.sector(descent.sectors[-1]), len(descent.sectors) - 1, heroes, descent.twists)


def _cards(box: Box) -> DescentBox:
    assert box.descent
    return box.descent


def _descent(state: State) -> Descent:
    assert state.run.descent
    return state.run.descent
