"""Events as cues: each shot, hit, step and death moves and sounds."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.begloomed.rules import events as ev
from game.begloomed.rules.cards import Plan, WeaponCard, is_key_code
from game.begloomed.rules.descent_state import Gain
from game.begloomed.rules.grid import Square, around, heading
from game.begloomed.rules.room import Enemy, Room
from game.begloomed.rules.terrain import CAPACITOR, FLOOR, GROUND, Sight
from game.begloomed.scene import effects
from game.begloomed.scene.board import figures
from game.begloomed.scene.board.debris import scraps
from game.begloomed.scene.hud import hand, party, roster, status
from game.begloomed.scene.places import Places
from game.begloomed.scene.squares import Squares
from game.begloomed.scene.style import AMBER, CYAN, MINT, MIST, THREAT, drawing, icon, picture_of, tile
from game.engine.contract import Event
from game.ui.cues import Cue, Flash, Fly, Freeze, Jolt, Put, Sound, Take, Wait
from game.ui.geometry import Area, Point, shifted
from game.ui.pieces import Key, Piece
from game.ui.render.colours import CREAM, lighter

STEP = 0.16
BEAT = 0.22  # Between one enemy and the next.


class Setting(NamedTuple):
    places: Places
    roster: Area
    squares: Squares
    names: Sequence[str]
    lively: bool  # Otherwise there are no wind-ups, freezes, sparks or flying parts.


class Story:
    """Turns events into cues. It follows them on a copy of the room, to know where each piece is at each moment."""

    def __init__(self, before: Room, on_mat: bool, plan: Plan, setting: Setting) -> None:
        self._plan, self._setting, self._squares, self._on_mat = plan, setting, setting.squares, on_mat
        self._room = before.copy()
        self._listed = list(self._room.enemies)  # As the roster shows them until the story ends.
        self._beat = BEAT * min(1, 4 / max(1, len(before.enemies)))
        self._striker = before.hero.at  # Where the latest blow came from.
        self._last_hit, self._alarmed = before.hero.at, False

    def tell(self, events: Iterable[Event]) -> Iterator[Cue]:
        for event in events:
            for cue in (
                *self._of_heroes(event),
                *self._of_enemies(event),
                *self._of_the_room(event),
                *self._of_a_descent(event),
            ):
                if self._on_mat or not (isinstance(cue, Flash | Put) and cue.piece.on_mat):
                    yield cue

    def _of_heroes(self, event: Event) -> Iterator[Cue]:
        room = self._room
        match event:
            case ev.Stepped(seat, to, how):
                room.heroes[seat].at, jump = to, how == "jump"
                yield Sound("begloomed/jump" if jump else "begloomed/belt" if how == "carried" else "begloomed/step")
                yield Fly(figures.hero_key(seat), self._chest(to), STEP * (1 + jump), 50 if jump else 5)
            case ev.Fired(seat, weapon, card, targets):
                yield Put(hand.drawn_card(self._setting.places, card))
                yield self._rising(f"{card.name} {card.face}", room.heroes[seat].at, CREAM, 28, up=44)
                yield from self._shot(seat, weapon, [self._enemy(number).at for number in targets])
            case ev.HeroHurt(seat, amount, health, shield):
                hero = room.heroes[seat]
                lost, hero.health, hero.shield = hero.health - health, health, shield
                yield Sound("begloomed/hurt" if lost else "begloomed/block")
                yield Jolt("portrait" if seat == room.turn else ("party", seat), (-5, 0))
                yield from map(Put, self._health(seat))
                yield from self._struck(figures.hero_key(seat), hero.at, amount, THREAT if lost else CYAN)
            case ev.HeroHealed(seat, amount, health):
                room.heroes[seat].health = health
                yield from self._healed(room.heroes[seat].at, amount)
                yield from map(Put, self._health(seat))
                yield Wait(0.25)
            case ev.Shielded(seat, shield):
                room.heroes[seat].shield = shield
                yield effects.burst(icon("shield"), self._chest(room.heroes[seat].at), 44, 0.6, growth=1.8)
            case ev.Took(_, card, at):
                yield Take(figures.item_key(at))
                yield Sound(
                    "begloomed/key"
                    if is_key_code(card)
                    else "begloomed/bits"
                    if card.traits.bits
                    else "begloomed/pickup"
                )
                yield self._rising(f"{card.name}{' key code' * is_key_code(card)}", at, AMBER, 30, up=44)
                yield Wait(0.5 if is_key_code(card) else 0.15)
            case ev.Used() | ev.Discarded():
                yield Sound("table/card")
            case ev.Boosted():
                yield Sound("begloomed/pickup")

    def _health(self, seat: int) -> Iterator[Piece]:
        room, places = self._room, self._setting.places
        if seat == room.turn:
            yield from status.health(places.hero, room, seat)
        if len(room.heroes) > 1:
            yield party.tile(places, room, seat, self._setting.names[seat])
        yield from figures.hero_badges(self._squares, room, seat)

    def _shot(self, seat: int, weapon: WeaponCard, targets: list[Square]) -> Iterator[Cue]:
        at = self._striker = self._room.heroes[seat].at
        muzzle, colour = figures.muzzle(self._squares, at, targets[0]), lighter(weapon.colour, 0.35)
        yield Put(figures.hero(self._squares, self._room, seat, targets[0]))
        yield Wait(0.08)
        yield Sound(f"begloomed/{weapon.key}")
        yield Jolt(figures.hero_key(seat), _along(targets[0], at, 8))
        yield effects.burst(drawing("effects", "burst"), muzzle, 44, 0.16, "#a09060", 1.4)
        yield from (effects.bolt(muzzle, self._chest(target), colour) for target in targets)
        yield Wait(0.12)

    def _of_enemies(self, event: Event) -> Iterator[Cue]:
        room, squares = self._room, self._squares
        match event:
            case ev.Arrived(number, card, at, how) if how != "dealt":
                room.enemies.append(enemy := Enemy(number, card, at, card.health))
                if how == "alarm" and not self._alarmed:
                    self._alarmed = True
                    yield from (Sound("begloomed/alarm"), effects.flood(squares.centre(at), "#b02010", 0.9))
                    yield from (effects.banner("ALARM", AMBER), Wait(0.35))
                yield Sound("begloomed/spawn")
                yield from map(Put, figures.enemy(squares, room, enemy))
                yield Wait(0.25)
            case ev.Arrived(_, card) if card.boss:
                yield Sound("begloomed/boss")
                yield effects.banner(card.name.upper(), THREAT, 2)
            case ev.EnemyHurt(number, _, _, "fall"):
                self._enemy(number).health = 0
                yield Sound("begloomed/fall")
            case ev.EnemyHurt(number, amount, health, cause):
                enemy = self._enemy(number)
                enemy.health = health
                if cause in ("arc", "pierce"):
                    yield effects.bolt(self._chest(self._last_hit), self._chest(enemy.at), CYAN)
                elif cause in ("burn", "scorch"):
                    yield from (
                        Sound("begloomed/burn"),
                        effects.burst(icon("burn"), self._chest(enemy.at), 44, 0.4, "#a04010"),
                    )
                self._last_hit = enemy.at
                yield Sound("begloomed/hit" if amount else "begloomed/block")
                yield from self._updated(enemy)
                yield from self._struck(figures.enemy_key(number), enemy.at, amount, AMBER if amount else MIST)
            case ev.EnemyHealed(number, amount, health):
                enemy = self._enemy(number)
                enemy.health = health
                yield from self._healed(enemy.at, amount)
                yield from self._updated(enemy)
                yield Wait(self._beat)
            case ev.EnemyMoved(number, to):
                enemy = self._enemy(number)
                enemy.at = to
                yield Sound("begloomed/scuttle")
                yield Fly(figures.enemy_key(number), self._body(enemy).centre, min(STEP, self._beat), 5)
            case ev.EnemyAttacked(number, seat, _, attacks):
                yield from self._attack(self._enemy(number), room.heroes[seat].at, attacks)
            case ev.EnemyWaited(number, True):
                yield Jolt(figures.enemy_key(number), (4, 0))
                yield Wait(self._beat / 2)
            case ev.Marked(number, marked):
                enemy = self._enemy(number)
                enemy.mark = marked
                yield Sound("begloomed/mark")
                yield Jolt(figures.enemy_key(number), (0, -8))
                yield from map(Put, figures.marks(squares, enemy))
                yield Wait(self._beat)
            case ev.Blasted(number, blasted):
                self._striker = self._enemy(number).at
                yield Sound("begloomed/blast")
                yield from (Take(figures.mark_key(number, square)) for square in blasted)
                yield from (effects.explosion(squares.centre(one)) for one in blasted if one in room.grid.steps)
                yield Wait(self._beat / 2)
            case ev.Stunned(number):
                enemy = self._enemy(number)
                yield from (Take(figures.mark_key(number, square)) for square in enemy.mark)
                yield Sound("begloomed/stun")
                yield effects.burst(icon("stun"), self._chest(enemy.at), 36, 0.5, growth=1.5)
                yield Wait(0.08)
            case ev.Died(number):
                yield from self._death(self._enemy(number))

    def _attack(self, enemy: Enemy, victim: Square, attacks: int) -> Iterator[Cue]:
        """It rears back, and then lunges."""
        key, home, self._striker = figures.enemy_key(enemy.number), self._body(enemy).centre, enemy.at
        back = shifted(home, *_along(victim, enemy.at, 9))
        for _ in range(attacks):
            wind_up = self._beat * 0.7 / attacks
            yield Fly(key, back, wind_up) if self._setting.lively else Wait(wind_up)
            yield from (Fly(key, home, 0.01, waited_for=False), Jolt(key, _along(enemy.at, victim, 16)))
            yield from (Sound("begloomed/bite"), effects.bolt(home, self._chest(victim), THREAT))
        yield Wait(0.06)

    def _death(self, enemy: Enemy) -> Iterator[Cue]:
        yield from (Wait(0.05), Sound("begloomed/death"))
        yield from map(Take, figures.enemy_keys(enemy.number))
        yield from (Take(figures.mark_key(enemy.number, square)) for square in enemy.mark)
        if enemy.at not in self._room.grid.steps:
            yield from (effects.sinking(enemy.card, self._body(enemy), 30), Wait(0.3))
            return
        if self._setting.lively:
            yield from effects.falling_apart(enemy.card, self._body(enemy))
        yield Put(scraps(self._squares, enemy.number, enemy.card.colour, enemy.at))
        yield Wait(0.5 if enemy.card.boss else 0.16)

    def _of_the_room(self, event: Event) -> Iterator[Cue]:
        match event:
            case ev.LevelDealt() | ev.Shuffled():
                yield Sound("table/shuffle")
            case ev.Entered() | ev.RoomReset():
                yield Sound("begloomed/door")
                if isinstance(event, ev.Entered) and self._plan.idea:
                    yield effects.banner(self._plan.name.upper(), CYAN, 1.8, up=150)
            case ev.EnemiesActed():
                yield Wait(0.08)
            case ev.Cleared():
                yield from (Sound("begloomed/clear"), effects.banner("ROOM QUIET", CYAN), Wait(0.45))
            case ev.Left():
                yield from (Wait(0.25), Sound("table/card"))
            case ev.Defeated():
                yield from (Wait(0.3), Sound("begloomed/defeat"), Wait(0.6))
            case ev.FirewallOpened():
                yield from (Sound("begloomed/firewall"), effects.banner("FIREWALL OPEN", AMBER, 1.3), Wait(1.1))

    def _of_a_descent(self, event: Event) -> Iterator[Cue]:
        room, squares = self._room, self._squares
        match event:
            case ev.Sighted(number, card, at, health):
                room.enemies.append(enemy := Enemy(number, card, at, health))
                yield from map(Put, figures.enemy(squares, room, enemy))
                yield Wait(0.12)
            case ev.GroundChanged(at, was, now):
                yield from self._ground_changed(at, was, now)
            case ev.Ignited(number) | ev.Exposed(number):
                sign = icon("burn" if isinstance(event, ev.Ignited) else "exposed")
                yield effects.burst(sign, self._chest(self._enemy(number).at), 36, 0.5, growth=1.5)
            case ev.Transformed(number, card):
                yield from (
                    Sound("begloomed/phase"),
                    effects.flood(squares.centre(self._enemy(number).at), "#a01050", 1.2),
                )
                yield from (Take(figures.mark_key(number, square)) for square in self._enemy(number).mark)
                yield from (effects.banner(f"{card.name.upper()} CHANGES", THREAT, 1.6), Wait(0.8))
            case ev.Routed(number):
                enemy = self._enemy(number)
                yield from map(Take, figures.enemy_keys(number))
                yield from (Take(figures.mark_key(number, square)) for square in enemy.mark)
                yield from (Sound("begloomed/rout"), effects.sinking(enemy.card, self._body(enemy), -90))
                yield from (self._rising("Runs off", enemy.at, CREAM, 30), Wait(0.5))
            case ev.Robbed(number, bits):
                yield from (Sound("begloomed/bits"), self._rising(f"Steals {bits}", self._enemy(number).at, AMBER, 30))
            case ev.AbilityUsed(seat, ability):
                at = self._striker = room.heroes[seat].at
                yield from (
                    Sound("begloomed/ability"),
                    effects.burst(picture_of(ability), self._chest(at), 70, 0.6, "#108090", 2),
                )
                yield Wait(0.25)
            case ev.Refunded(seat, what):
                yield self._rising(
                    "Action back" if what == "action" else "Free step", room.heroes[seat].at, CYAN, 28, up=60
                )
            case ev.Gained(gain) if gain != Gain():
                yield Sound("begloomed/bits" if gain.bits else "begloomed/perk")
            case ev.Laid():
                yield Sound("table/card")

    def _ground_changed(self, at: Square, was: str, now: str) -> Iterator[Cue]:
        centre = self._squares.centre(at)
        if now != FLOOR:
            yield from (Sound("begloomed/mark"), effects.burst(tile(GROUND[now].kind), centre, 80, 0.5, "#a04010", 1))
            return
        yield Take(("cover", at))
        if was == CAPACITOR:
            self._striker = at
            yield from (Wait(0.1), Sound("begloomed/blast"))
            yield from (
                effects.explosion(self._squares.centre(one))
                for one in around(at)
                if self._room.grid.height_of(one) < Sight.BLOCKED
            )
        else:
            yield Sound("begloomed/glass")
            yield from effects.sparks(centre, (0, 1), "#c8f4ff")
        yield Wait(0.12)

    def _enemy(self, number: int) -> Enemy:
        enemy = self._room.enemy(number)
        assert enemy
        return enemy

    def _body(self, enemy: Enemy) -> Area:
        """The dead stay in this copy of the room, but take up no place in it."""
        room = self._room.copy()
        room.enemies = [one for one in self._room.enemies if one.health or one is enemy]
        return figures.spot_of(self._squares, room, enemy).body

    def _chest(self, square: Square) -> Point:
        return figures.chest(self._squares, square)

    def _updated(self, enemy: Enemy) -> Iterator[Cue]:
        _, health, *_ = figures.enemy(self._squares, self._room, enemy)
        yield from map(Put, [health, *roster.updated(self._setting.roster, self._listed, enemy)])

    def _rising(self, text: str, square: Square, colour: str, size: float, up: float = 20) -> Flash:
        return effects.rising(text, shifted(self._chest(square), 0, -up), colour, size, self._squares.zoom)

    def _struck(self, key: Key, square: Square, amount: int, colour: str) -> Iterator[Cue]:
        """A recoil away from the blow, sparks, and a freeze that is longer for a harder hit."""
        away, at = _along(self._striker, square, 1), self._chest(square)
        yield self._rising(f"−{amount}" if amount else "0", square, colour, 56)
        if amount:
            yield Jolt(key, (away[0] * 9, away[1] * 9 - 2))
            yield effects.burst(drawing("effects", "burst"), at, 56, 0.2, "#806030")
        if amount and self._setting.lively:
            yield from effects.sparks(at, away, colour)
            yield Freeze(min(0.1, 0.04 + 0.006 * amount))

    def _healed(self, square: Square, amount: int) -> Iterator[Cue]:
        yield Sound("begloomed/heal")
        yield effects.burst(drawing("effects", "sparkle"), self._chest(square), 66, 0.6, "#108050", 1)
        yield self._rising(f"+{amount}", square, MINT, 50)


def _along(start: Square, end: Square, length: float) -> Point:
    across, down = heading(start, end)
    return across * length, down * length
