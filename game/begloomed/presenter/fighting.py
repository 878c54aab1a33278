"""The choices in a fight: weapons, targets, shots, and the ways to end a round (BG-52)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.begloomed.presenter import questions
from game.begloomed.presenter.aim import Aim
from game.begloomed.presenter.draft import Draft
from game.begloomed.rules import forecast, legal
from game.begloomed.rules.actions import Concede, EndTurn, Flee, Move, TryAgain, UseAbility
from game.begloomed.rules.state import Phase
from game.engine.errors import IllegalAction
from game.engine.wording import listed
from game.referee.presenter import Effect, Errand, Offer, offer, playing


def weapons(draft: Draft) -> Iterator[Offer]:
    """Choosing the chosen weapon again hands the choice back to the ranking."""
    forecasts, room = draft.aim.forecasts, draft.aim.forecasts.room
    for weapon in room.gear.weapons:
        key, chosen = weapon.card.key, weapon.card.key == draft.aim.weapon
        why_not = forecasts.waiting or legal.barred(room, "attack") or legal.why_not_weapon(room, weapon)
        act = partial(draft.choose_weapon, None if chosen else key)
        yield offer(f"weapon/{key}", f"Use {weapon.card.name}", act, why_not, selected=chosen)


def shots(draft: Draft) -> Iterator[Offer]:
    aim = draft.aim
    for enemy in aim.forecasts.room.enemies:
        number, name = enemy.number, f"{enemy.card.name} {enemy.number}"
        yield offer(f"aim/{number}", f"Aim at {name}", partial(draft.aim_at, number), selected=number == aim.target)
        if aim.tool == "targets":
            pick = partial(_pick, draft, number)
            yield offer(f"enemy/{number}", f"Include {name} in the shot", pick, selected=number in aim.picked)
        elif aim.tool == "ability":
            use = playing(aim.forecasts.room.turn, UseAbility(enemy.at))
            yield offer(f"enemy/{number}", f"Use the ability on {name}", use)
        else:
            yield offer(f"enemy/{number}", f"Fire at {name}", partial(_fire_at, draft, number))
    yield offer("fire", "Fire", partial(_fire, draft, aim), aim.why_not_fire, main=aim.next_step == "fire")
    if aim.tool == "targets":
        yield offer("targets", "Cancel", partial(draft.consider, tool="", picked=()), selected=True)
    elif aim.preview and aim.preview.shot.weapon.card.targets > 1:
        yield offer("targets", "Targets", partial(_start_picking, draft, aim.preview.shot))


def round_ends(draft: Draft, names: Sequence[str]) -> Iterator[Offer]:
    aim, forecasts = draft.aim, draft.aim.forecasts
    label, end = "End round" if forecasts.room.is_last_turn else "End turn", partial(_unless_fatal, draft, names)
    yield offer("end-turn", label, partial(end, EndTurn()), forecasts.why_not(EndTurn()), main=aim.next_step == "end")
    if not forecasts.room.descent:
        yield offer("flee", "Flee", partial(end, Flee()), forecasts.why_not(Flee()))
    question = questions.concede(forecasts.run, Effect(errand=_concede(forecasts.room.turn)))
    yield offer("concede", "Concede", partial(draft.ask, question))


def _start_picking(draft: Draft, shot: forecast.Shot) -> Effect:
    draft.consider(tool="targets", weapon=shot.weapon.card.key, picked=shot.targets)
    return Effect(remark="Choose an enemy to add it or drop it, and then Fire.")


def _pick(draft: Draft, number: int) -> None:
    aim = draft.aim
    weapon = aim.forecasts.room.gear.weapon(aim.weapon or "")
    assert weapon
    if number in aim.picked:
        draft.consider(picked=tuple(other for other in aim.picked if other != number))
    elif aim.forecasts.previews(number):
        draft.consider(picked=(*aim.picked, number)[-weapon.card.targets :])
    else:
        raise IllegalAction("A wall hides that enemy.")


def _fire_at(draft: Draft, number: int) -> Effect | None:
    return _fire(draft, replace(draft.aim, target=number, on_enemy=True, tool=""))


def _fire(draft: Draft, aim: Aim) -> Effect | None:
    if aim.why_not_fire or aim.preview is None:
        raise IllegalAction(aim.why_not_fire)
    box, room, shot = aim.forecasts.box, aim.forecasts.room, aim.preview.shot
    effect = playing(room.turn, *shot.actions)
    if fatal := forecast.fatal_cards(box, room, shot):
        draft.ask(questions.fatal_shot(fatal, aim.preview.cards, effect))
        return None
    return effect


def _unless_fatal(draft: Draft, names: Sequence[str], action: Move) -> Effect | None:
    room, future = draft.aim.forecasts.room, draft.aim.forecasts.round_end()
    effect, falling = playing(room.turn, action), [seat for seat, _ in room.standing if future.fatal_to(seat)]
    if falling and (room.is_last_turn or action == Flee()):
        who = "you" if len(room.heroes) == 1 else listed([names[seat] for seat in falling])
        draft.ask(questions.fatal_round(sum(map(future.harm_to, falling)), who, effect))
        return None
    return effect


def _concede(seat: int) -> Errand:
    """The player has just read the terms, so the room resets with no second question."""
    run = (yield seat, Concede()).table.run
    if run.phase is Phase.DEFEAT:
        yield run.room.turn, TryAgain()
