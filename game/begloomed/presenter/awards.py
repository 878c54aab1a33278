"""What a finished run offers to the evening's awards."""

from collections.abc import Iterator, Sequence

from game.begloomed.rules import events as ev
from game.engine.contract import Event
from game.storage.evening import Feat


def feats(events: Sequence[Event], names: Sequence[str]) -> Iterator[Feat]:
    shot, taken = None, [0] * len(names)
    best: dict[int, tuple[int, str]] = {}
    for event in events:
        match event:
            case ev.Fired():
                shot = event
            case ev.EnemyHurt(enemy, amount) if shot and enemy in shot.targets:
                best[shot.seat] = max((amount, shot.weapon.name), best.get(shot.seat, (0, "")))
            case ev.HeroHurt(seat, amount):
                shot, taken[seat] = None, taken[seat] + amount
    for seat, (amount, weapon) in best.items():
        yield Feat("Heaviest blow", names[seat], amount, f"dealt {amount} with one shot of {weapon}")
    for name, harm in zip(names, taken, strict=True):
        yield from [Feat("Human shield", name, harm, f"took {harm} damage for the party")] * bool(harm)
