"""Events as cues: each shot, hit, step and death moves and sounds."""

from collections.abc import Iterable, Iterator, Sequence

from game.begloomed.rules import events as ev
from game.begloomed.rules.cards import Plan, WeaponCard, is_key_code
from game.begloomed.rules.grid import Square, heading
from game.begloomed.rules.room import Enemy, Room
from game.begloomed.scene.board import figures
from game.begloomed.scene.hud import hand, party, roster, status
from game.begloomed.scene.style import AMBER, CYAN, MAT, MINT, MIST, NIGHT, THREAT, centre, drawing, icon
from game.engine.contract import Event
from game.ui.cues import Cue, Flash, Fly, Jolt, Put, Sound, Take, Wait
from game.ui.geometry import Point, shifted
from game.ui.pieces import Key, Layer, Piece
from game.ui.render.canvas import Art
from game.ui.render.colours import CREAM, lighter
from game.ui.render.fonts import Face, Type, measure
from game.ui.widgets.basic import Label, Picture
from game.ui.widgets.lines import stretch

STEP = 0.16
BEAT = 0.22  # Between one enemy and the next.


class Story:
    """Turns events into cues. It follows them on a copy of the room, to know where each piece is at each moment."""

    def __init__(self, before: Room, on_mat: bool, names: Sequence[str], plan: Plan) -> None:
        self._names, self._plan = names, plan
        self._on_mat = on_mat
        self._room = before.copy()
        self._listed = list(self._room.enemies)  # As the roster shows them until the story ends.
        self._beat = BEAT * min(1, 4 / max(1, len(before.enemies)))

    def tell(self, events: Iterable[Event]) -> Iterator[Cue]:
        for event in events:
            for cue in (*self._of_heroes(event), *self._of_enemies(event), *self._of_the_room(event)):
                if self._on_mat or not (isinstance(cue, Flash) and cue.piece.on_mat):
                    yield cue

    def _of_heroes(self, event: Event) -> Iterator[Cue]:
        room = self._room
        match event:
            case ev.Stepped(seat, to, how):
                room.heroes[seat].at = to
                yield Sound("begloomed/jump" if how == "jump" else "begloomed/step")
                yield Fly(
                    figures.hero_key(seat),
                    figures.standing_on(to),
                    STEP * (1 + (how == "jump")),
                    70 if how == "jump" else 8,
                )
            case ev.Fired(seat, weapon, card, targets):
                yield Take("drawn")
                yield Put(hand.drawn_card(card))
                yield _float(f"{card.name} {card.face}", shifted(centre(room.heroes[seat].at), 0, -112), CREAM, 26)
                yield from self._shot(seat, weapon, [self._enemy(number).at for number in targets])
            case ev.HeroHurt(seat, amount, health, shield):
                hero = room.heroes[seat]
                lost, hero.health, hero.shield = hero.health - health, health, shield
                yield Sound("begloomed/hurt" if lost else "begloomed/block")
                yield from _struck(figures.hero_key(seat), hero.at, amount, THREAT if lost else CYAN)
                yield Jolt("portrait" if seat == room.turn else ("party", seat), (-5, 0))
                yield from map(Put, self._health(seat))
            case ev.HeroHealed(seat, amount, health):
                room.heroes[seat].health = health
                yield from _healed(room.heroes[seat].at, amount)
                yield from map(Put, self._health(seat))
                yield Wait(0.25)
            case ev.Shielded(seat, shield):
                room.heroes[seat].shield = shield
                yield Flash(
                    _effect(Picture((70, 70), icon("shield")), figures.chest(room.heroes[seat].at)), 0.6, growth=1.8
                )
            case ev.Took(_, card, at):
                yield Take(figures.item_key(at))
                yield Sound("begloomed/key" if is_key_code(card) else "begloomed/pickup")
                yield _float(f"{card.name}{' key code' * is_key_code(card)}", shifted(centre(at), 0, -100), AMBER, 28)
                yield Wait(0.5 if is_key_code(card) else 0.15)
            case ev.Used() | ev.Discarded():
                yield Sound("table/card")
            case ev.Boosted():
                yield Sound("begloomed/pickup")

    def _health(self, seat: int) -> Iterator[Piece]:
        room = self._room
        if seat == room.turn:
            yield from status.health(room, seat)
        if len(room.heroes) > 1:
            yield party.tile(room, seat, self._names[seat])
            yield from figures.hero_badges(room, seat) if self._on_mat else ()

    def _shot(self, seat: int, weapon: WeaponCard, targets: list[Square]) -> Iterator[Cue]:
        at = self._room.heroes[seat].at
        muzzle = figures.muzzle(at, targets[0])
        yield Put(figures.hero(self._room, seat, targets[0]))
        yield Wait(0.14)
        yield Sound(f"begloomed/{weapon.key}")
        yield Jolt(figures.hero_key(seat), _along(targets[0], at, 9))
        yield Flash(_effect(Picture((70, 70), drawing("effects", "burst")), muzzle), 0.16, growth=1.4)
        yield from (_bolt(muzzle, figures.chest(target), lighter(weapon.colour, 0.35)) for target in targets)
        yield Wait(0.12)

    def _of_enemies(self, event: Event) -> Iterator[Cue]:
        room = self._room
        match event:
            case ev.Arrived(number, card, at, how) if how != "dealt":
                room.enemies.append(enemy := Enemy(number, card, at, card.health))
                if how == "alarm":
                    yield Sound("begloomed/alarm")
                    yield _banner("ALARM", AMBER)
                    yield Wait(0.35)
                yield Sound("begloomed/spawn")
                yield from map(Put, figures.enemy(room, enemy))
                yield Wait(0.25)
            case ev.Arrived(_, card) if card.boss:
                yield Sound("begloomed/boss")
                yield _banner(card.name.upper(), THREAT, 2)
            case ev.EnemyHurt(number, amount, health):
                enemy = self._enemy(number)
                enemy.health = health
                yield Sound("begloomed/hit" if amount else "begloomed/block")
                yield from self._updated(enemy)
                yield from _struck(figures.enemy_key(number), enemy.at, amount, AMBER if amount else MIST)
                yield Wait(0.07)
            case ev.EnemyHealed(number, amount, health):
                enemy = self._enemy(number)
                enemy.health = health
                yield from _healed(enemy.at, amount)
                yield from self._updated(enemy)
                yield Wait(self._beat)
            case ev.EnemyMoved(number, to):
                enemy = self._enemy(number)
                enemy.at = to
                yield Sound("begloomed/scuttle")
                yield Fly(figures.enemy_key(number), figures.enemy_place(room, enemy), min(STEP, self._beat), 8)
            case ev.EnemyAttacked(number, seat, _, attacks):
                at, victim = self._enemy(number).at, room.heroes[seat].at
                for _ in range(attacks):
                    yield Wait(self._beat / attacks)
                    yield Sound("begloomed/bite")
                    yield Jolt(figures.enemy_key(number), _along(at, victim, 22))
                    yield _bolt(figures.chest(at), figures.chest(victim), THREAT)
                yield Wait(0.08)
            case ev.EnemyWaited(number, True):
                yield Take((figures.enemy_key(number), "stun"))
                yield Jolt(figures.enemy_key(number), (6, 0))
                yield Wait(self._beat / 2)
            case ev.Marked(number, squares):
                enemy = self._enemy(number)
                enemy.mark = squares
                yield Sound("begloomed/mark")
                yield Jolt(figures.enemy_key(number), (0, -12))
                yield from map(Put, figures.marks(enemy))
                yield Wait(self._beat)
            case ev.Blasted(number, squares):
                yield Sound("begloomed/blast")
                yield from (Take(figures.mark_key(number, square)) for square in squares)
                fire = Picture((96, 96), drawing("effects", "blast"))
                yield from (
                    Flash(_effect(fire, centre(square)), 0.34) for square in squares if square in room.grid.steps
                )
                yield Wait(self._beat)
            case ev.Stunned(number):
                enemy = self._enemy(number)
                yield from (Take(figures.mark_key(number, square)) for square in enemy.mark)
                enemy.stunned = True
                yield Sound("begloomed/stun")
                yield from self._updated(enemy)
                yield Wait(0.08)
            case ev.Died(number):
                enemy = self._enemy(number)
                yield Wait(0.12)
                yield Sound("begloomed/death")
                yield from map(Put, roster.purged(self._listed, enemy) if enemy in self._listed else ())
                yield from map(Take, figures.enemy_keys(number))
                yield from (Take(figures.mark_key(number, square)) for square in enemy.mark)
                yield Flash(
                    _effect(Picture((100, 100), drawing("effects", "blast")), figures.chest(enemy.at)), 0.35, growth=1.5
                )
                yield Wait(0.12)

    def _of_the_room(self, event: Event) -> Iterator[Cue]:
        match event:
            case ev.LevelDealt() | ev.Shuffled():
                yield Sound("table/shuffle")
            case ev.Entered() | ev.RoomReset():
                yield Sound("begloomed/door")
                if isinstance(event, ev.Entered) and self._plan.idea:
                    yield _banner(self._plan.name.upper(), CYAN, 1.8, up=150)
            case ev.EnemiesActed():
                yield Wait(0.12)
            case ev.Cleared():
                yield Sound("begloomed/clear")
                yield _banner("ROOM QUIET", CYAN)
                yield Wait(0.45)
            case ev.Left():
                yield Wait(0.25)
                yield Sound("table/card")
            case ev.Defeated():
                yield Wait(0.3)
                yield Sound("begloomed/defeat")
                yield Wait(0.6)
            case ev.FirewallOpened():
                yield Sound("begloomed/firewall")
                yield _banner("FIREWALL OPEN", AMBER, 1.3)
                yield Wait(1.1)

    def _enemy(self, number: int) -> Enemy:
        enemy = self._room.enemy(number)
        assert enemy
        return enemy

    def _updated(self, enemy: Enemy) -> Iterator[Cue]:
        _, *badges = figures.enemy(self._room, enemy)
        yield from map(Put, badges)
        if enemy in self._listed:
            yield from map(Put, roster.health(self._listed, enemy))


def _along(start: Square, end: Square, length: float) -> Point:
    across, down = heading(start, end)
    return across * length, down * length


def _effect(art: Art, at: Point) -> Piece:
    return Piece(None, art, at, Layer.EFFECTS, on_mat=True)


def _bolt(start: Point, end: Point, colour: str) -> Flash:
    piece = _effect(stretch(start, end, 70, "bolt", colour), start)
    return Flash(piece, 0.2, drift=(end[0] - start[0], end[1] - start[1]))


def _words(text: str, colour: str, size: float) -> Label:
    style = Type(size, colour, Face.TECH, outline=NIGHT)
    width, height = measure(text, style)
    return Label((width + 24, height + 20), text, style)


def _float(text: str, at: Point, colour: str, size: float) -> Flash:
    art = _words(text, colour, size)
    return Flash(_effect(art, (max(at[0], art.size[0] / 2 - 20), max(at[1], -20))), 0.9, drift=(0, -36))


def _banner(text: str, colour: str, seconds: float = 0.9, up: float = 0) -> Flash:
    return Flash(
        Piece(None, _words(text, colour, 72), shifted(MAT.centre, 0, -up), Layer.EFFECTS), seconds, drift=(0, -26)
    )


def _struck(key: Key, square: Square, amount: int, colour: str) -> Iterator[Cue]:
    if amount:
        yield Jolt(key, (8, -3))
        yield Flash(_effect(Picture((90, 90), drawing("effects", "burst")), figures.chest(square)), 0.2, growth=1.3)
    yield _float(f"−{amount}" if amount else "0", shifted(centre(square), 0, -56), colour, 50)


def _healed(square: Square, amount: int) -> Iterator[Cue]:
    yield Sound("begloomed/heal")
    yield Flash(_effect(Picture((100, 100), drawing("effects", "sparkle")), figures.chest(square)), 0.6, drift=(0, -24))
    yield _float(f"+{amount}", shifted(centre(square), 0, -64), MINT, 46)
