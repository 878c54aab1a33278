"""Exact inference over who has which role, which card is live, and which seat was dealt it.

Weights have those three axes: 210 role assignments, 2 cards and 8 seats.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from game.dossier.bots.habits import Situation, habits, part_of, targets, trail_kind
from game.dossier.rules.cards import ENEMIES, LIVE_CARDS, ROLES, SEATS, SLEEPERS, Role, runner_of
from game.dossier.rules.record import Round, Turn
from game.dossier.rules.state import Secrets
from game.engine.match_cache import for_a_match

Weights = NDArray[np.float64]
Mask = NDArray[np.bool_]

_SLIP = 0.1  # How often anyone is taken to move at random.
_ENEMY_STYLES = {"normal": 0.75, "easy": 0.25}
_DIGITS = 9  # Sums differ in their last bits between machines, and a bot's choice must not.


class Belief:
    """One seat's weights for the round in play."""

    def __init__(self, rounds: Sequence[Round], seat: int, mine: Secrets) -> None:
        self._now, self._roles = rounds[-1], _roles(rounds[-1].spymaster)
        known = {seat: mine.role, **dict(zip(mine.sleepers, SLEEPERS, strict=False))}
        possible = self._fitting(known)
        prior = np.outer(possible, (1.0, 0.0))
        for past in rounds:
            if past.out:
                possible = possible & self._fitting(dict([past.out]))
            certain = possible[:, None, None] & _certain(past)
            weights = prior[:, :, None] * certain * _evidence(past, seat)
            if not weights.any():  # A person did what no bot would, such as keep the Dossier from the centre.
                weights = certain.astype(np.float64)
            self._weights = weights / weights.sum()
            prior = _after_sleep(self._weights, past, seat)

    def _fitting(self, roles: dict[int, Role]) -> Mask:
        return np.asarray((self._roles[:, list(roles)] == [ROLES.index(role) for role in roles.values()]).all(axis=1))

    @property
    def assignments(self) -> int:
        """How many role assignments are still possible."""
        return int(self._weights.any(axis=(1, 2)).sum())

    @property
    def worlds(self) -> dict[tuple[int, ...], float]:
        """The chance of each set of Enemies."""
        groups, places = _enemy_sets(self._now.spymaster)
        chances = np.bincount(places, self._weights.sum(axis=(1, 2)))
        return {group: chance for group, chance in zip(groups, map(_rounded, chances), strict=True) if chance}

    def chance_of(self, seat: int, *roles: Role) -> float:
        return _rounded((self._weights * _has(self._now.spymaster, seat, roles)).sum())

    def holds(self, seat: int, as_runner: bool = False) -> float:
        now = self._now
        weights = self._weights * _is_runner(now.spymaster, seat, now.lost_sleeper) if as_runner else self._weights
        return _rounded(weights[:, :, now.hands[seat]].sum())


def _rounded(chance: np.float64) -> float:
    return round(float(chance), _DIGITS)


@for_a_match()
def _roles(spymaster: int) -> NDArray[np.intp]:
    """Each assignment, as a place in ROLES for each seat."""
    others = [seat for seat in range(SEATS) if seat != spymaster]
    enemies = np.array(list(permutations(others, len(ENEMIES))))
    roles = np.full((len(enemies), SEATS), ROLES.index("agent"))
    roles[:, spymaster] = ROLES.index("spymaster")
    np.put_along_axis(roles, enemies, [[ROLES.index(role) for role in ENEMIES]], axis=1)
    return roles


@for_a_match()
def _enemy_sets(spymaster: int) -> tuple[list[tuple[int, ...]], NDArray[np.intp]]:
    """Every set of three Enemies, and which of them each assignment has."""
    is_enemy = np.isin(_roles(spymaster), [ROLES.index(role) for role in ENEMIES])
    rows, places = np.unique(is_enemy, axis=0, return_inverse=True)
    return [tuple(map(int, np.flatnonzero(row))) for row in rows], places.ravel()


@for_a_match()
def _has(spymaster: int, seat: int, roles: tuple[Role, ...]) -> Mask:
    return np.isin(_roles(spymaster)[:, seat], [ROLES.index(role) for role in roles])[:, None, None]


@for_a_match()
def _is_runner(spymaster: int, seat: int, lost: Role | None) -> Mask:
    return np.concatenate([_has(spymaster, seat, (runner_of(live, lost),)) for live in LIVE_CARDS], axis=1)


@cache
def _is_live(card: int) -> Mask:
    return np.equal(np.arange(SEATS), card)


def _runner_ends_with_it(now: Round, but: int | None = None) -> Mask:
    found = np.zeros((len(_roles(now.spymaster)), len(LIVE_CARDS), SEATS), np.bool_)
    for seat, card in now.hands.items():
        if seat != but:
            found[:, :, card] = _is_runner(now.spymaster, seat, now.lost_sleeper)[:, :, 0]
    return found


def _certain(now: Round) -> Mask:
    """The states that fit the cards seen, and the game going on."""
    fits = np.zeros((1, len(LIVE_CARDS), SEATS), np.bool_)
    for place, live in enumerate(LIVE_CARDS):
        for card in now.order if now.live_card in (None, live) else ():
            fits[0, place, card] = now.is_live(card) is not False
    if not now.turns_ended:
        return fits
    won = _runner_ends_with_it(now)
    won[:, LIVE_CARDS.index("dossier")] = False
    return fits & ~won


def _after_sleep(weights: Weights, now: Round, me: int) -> Weights:
    """Apply the Sleeper phase to every state (DO-17). A seat knows whether it swapped the cards itself."""
    dossier, codes = weights[:, 0], weights[:, 1].sum(axis=1)
    swaps = (_runner_ends_with_it(now, but=me)[:, 0] | now.swapped) & now.slept
    return np.stack([(dossier * ~swaps).sum(axis=1), codes + (dossier * swaps).sum(axis=1)], axis=1)


def _evidence(now: Round, me: int) -> Weights:
    product = np.ones((len(_roles(now.spymaster)), len(LIVE_CARDS), SEATS))
    for seat, factor in _factors_by_seat(_Public(now)).items():
        if seat != me:
            product *= factor
    return product


class _Public:
    """A round as a cache's key. Its factors depend only on what everyone saw, so all seats share them."""

    def __init__(self, now: Round) -> None:
        self.now = now
        said = (now.reports, now.answers, now.votes)
        remarks = tuple(remark for remark in now.remarks.values() if not remark.debated)
        self._key = (
            now.order,
            now.spymaster,
            now.lost_sleeper,
            now.quiet,
            *now.turns,
            *now.boasts,
            remarks,
            *(tuple(one.items()) for one in said),
        )

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Public) and self._key == other._key


@for_a_match(24)
def _factors_by_seat(public: _Public) -> dict[int, Weights]:
    products: dict[int, Weights] = {}
    for seat, factor in _factors(public.now):
        if seat != public.now.spymaster:
            products[seat] = products[seat] * factor if seat in products else factor
    return products


def _factors(now: Round) -> Iterator[tuple[int, Weights]]:
    """Each thing that a seat did or said, and how likely that was in each state."""
    spymaster = now.spymaster

    def enemy(seat: int) -> Mask:
        return _has(spymaster, seat, ENEMIES)

    def honesty(seat: int, true: Mask) -> tuple[int, Weights]:
        return seat, np.where(enemy(seat), 0.5, np.where(true, 0.95, 0.05))

    for turn in now.turns:
        if turn.seat != spymaster:
            chances = _move_chances(now.order, spymaster, now.lost_sleeper, turn.seat, turn.other, turn.trail)
            roles = _roles(spymaster)
            by_state = chances[roles[:, turn.seat], roles[:, turn.seat if turn.other is None else turn.other]]
            yield turn.seat, by_state[:, :, _is_live(turn.had).astype(np.intp)]
        if turn.seat in now.reports:
            found = _chance_of_found_it(now, turn)
            yield turn.seat, found if now.reports[turn.seat] else 1 - found
        if turn.seat in now.answers and turn.other is not None:
            yield honesty(turn.other, _is_live(turn.got) == now.answers[turn.seat])
    for seat, card in now.boasts:
        yield honesty(seat, _is_live(card))
    for seat, other, accuses, _ in (remark for remark in now.remarks.values() if not remark.debated):
        shields = _has(spymaster, seat, ("infiltrator",)) & _has(spymaster, other, SLEEPERS) & accuses
        yield seat, np.where(enemy(seat), np.where(shields, 0.5, 1), np.where(enemy(other) == accuses, 1.3, 0.7))
    for seat, other in now.votes.items():
        if other == spymaster:
            yield seat, np.where(enemy(seat), 1, 0.02)


def _chance_of_found_it(now: Round, turn: Turn) -> Weights:
    truly = np.where(_is_runner(now.spymaster, turn.seat, now.lost_sleeper), 0.1, 0.95)
    falsely = np.where(_has(now.spymaster, turn.seat, ENEMIES) & now.quiet, 0.1, 0.02)
    return np.where(_is_live(turn.got), truly, falsely)


@for_a_match(4096)
def _move_chances(
    order: tuple[int, ...], spymaster: int, lost: Role | None, seat: int, other: int | None, trail: int | None
) -> Weights:
    """The chance of one move, by the mover's role, its target's, the live card, and whether the mover holds it."""
    chances = np.zeros((len(ROLES), len(ROLES), len(LIVE_CARDS), 2))
    turns_after = len(order) - 1 - order.index(seat)
    for row, role in enumerate(ROLES):
        for column, live in enumerate(LIVE_CARDS):
            part, runner = part_of(role, live, lost), ROLES.index(runner_of(live, lost))
            for holds in (False, True):
                situation = Situation(part, live, holds, trail_kind(trail, spymaster), turns_after)
                chance = chances[row, :, column, int(holds)]
                for style, share in _ENEMY_STYLES.items():
                    trades = 0.0
                    for habit, often in habits(style, situation).items():
                        seats = targets(habit, order, seat, spymaster, trail)
                        trades += often if seats or habit == "runner" else 0
                        if other in seats:
                            chance += share * often / len(seats)
                        elif habit == "runner" and other is not None:
                            chance[runner] += share * often
                    if other is None:
                        chance += share * (1 - trades)
    return (1 - _SLIP) * chances + _SLIP / len(order)
