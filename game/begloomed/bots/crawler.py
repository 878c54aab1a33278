"""One bot of any strength. It keeps nothing between choices."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.begloomed.bots import choosing, chores
from game.begloomed.bots.lookahead import look_ahead, one_step_ahead
from game.begloomed.bots.tactics import Deed, at_random, greedy
from game.begloomed.rules.actions import Aim, Attack, Concede, Enter, Lay, Move, Pick, Upgrade
from game.begloomed.rules.forecast import Shot, shots
from game.begloomed.rules.plans import ROOMY
from game.begloomed.rules.room import Room
from game.begloomed.rules.state import Phase, Run, Table
from game.engine.contract import View
from game.engine.rng import Stream


@dataclass(frozen=True, slots=True)
class Crawler:
    strength: str
    seed: int

    def choose(self, view: View[Table], actions: Sequence[Move]) -> Move:
        run = view.table.run
        if len(actions) == 1:
            return actions[0]
        if run.phase is Phase.FIREWALL:
            weapons = [action.weapon for action in actions if isinstance(action, Upgrade) and action.weapon]
            return Upgrade(chores.favourite(weapons)) if weapons else actions[0]
        if run.phase is Phase.LAYING:
            return Lay(None)
        if run.descent and run.phase is not Phase.ROOM:
            return self._between_rooms(run, actions)
        if run.room.aimed:
            return _finish_aiming(run.room, actions)
        deed = self._decide(run, may_concede=Concede() in actions and not run.descent)
        return deed.actions[0] if isinstance(deed, Shot) else deed

    def _between_rooms(self, run: Run, actions: Sequence[Move]) -> Move:
        chance, choices = Stream(self.seed, run.beat), [one for one in actions if isinstance(one, Enter | Pick)]
        if self.strength == "random":
            return chance.pick(choices)
        patch = chores.patch_up(run.room)
        return patch if patch and patch in actions else choosing.choose(run, choices, chance)

    def _decide(self, run: Run, may_concede: bool) -> Deed:
        room, chance = run.room, Stream(self.seed, run.beat)
        careless = self.strength == "random"
        if room.asking:
            return chores.answer(room)
        if room.quiet:
            return errand(run, careless)
        # Concede a fight that has made no progress for this many rounds (BG-55).
        if may_concede and room.stalled >= (150 if max(room.grid.width, room.grid.height) > ROOMY else 30):
            return Concede()
        if careless or (self.strength == "easy" and chance.below(4) == 0):
            return at_random(room, chance)
        if self.strength == "hard":
            return look_ahead(room)
        return one_step_ahead(room) if room.descent else greedy(room)


def errand(run: Run, careless: bool = False) -> Move:
    """The next thing to do on the map or in a quiet room."""
    room = run.room
    if not careless and (patch := chores.patch_up(room)):
        return patch
    if run.phase is Phase.MAP:
        return Enter(choosing.door(run) if run.descent else chores.next_room(run.level))
    return chores.fetch(room, chores.handy_item(room) if careless else chores.wanted_item(room))


def _finish_aiming(room: Room, actions: Sequence[Move]) -> Move:
    """Go on with the best many-target shot, leaving out the targets that are already chosen."""
    for shot in shots(room):
        rest = tuple(target for target in shot.targets if target not in room.aimed)
        if shot.weapon.card.targets > 1 and rest:
            action = Shot(shot.weapon, rest).actions[0]
            if action in actions:
                return action
    return next((action for action in actions if isinstance(action, Attack | Aim)), actions[0])
