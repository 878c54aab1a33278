"""A bot's turn in the Trading phase."""

from game.dossier.bots.habits import Habit, Situation, habits, part_of, targets, trail_kind
from game.dossier.bots.mind import Mind
from game.dossier.rules import legal
from game.dossier.rules.actions import Move, Pass, Trade
from game.dossier.rules.cards import ENEMIES, LIVE_CARDS

_TRUSTED = 0.35  # Allies do as a seat asks if it is less likely than this to be an Enemy.


def take_turn(mind: Mind) -> Move:
    if mind.enemy and mind.strength == "easy" and not mind.dice.below(3):
        return mind.dice.pick(legal.moves(mind.board, mind.seat))
    other = _spymasters_target(mind) if mind.seat == mind.board.spymaster else _target(mind)
    return Pass() if other is None else Trade(other)


def _spymasters_target(mind: Mind) -> int | None:
    if mind.mine.card != "blank":
        return None
    if mind.board.trail is not None:
        return mind.board.trail
    return next((boast.seat for boast in mind.now.boasts if boast.seat != mind.seat), _pick(mind, "search"))


def _target(mind: Mind) -> int | None:
    board, live = mind.board, mind.now.live_card or "dossier"
    part, trail = part_of(mind.mine.role, live, board.lost_sleeper), trail_kind(board.trail, board.spymaster)
    situation = Situation(part, live, mind.mine.card != "blank", trail, len(board.to_move) - 1)
    roll = mind.roll()
    for habit, chance in habits(mind.strength, situation).items():
        if (roll := roll - chance) < 0:
            return mind.mine.sleepers[LIVE_CARDS.index(live)] if habit == "runner" else _pick(mind, habit)
    return None


def _pick(mind: Mind, habit: Habit) -> int | None:
    board = mind.board
    seats = targets(habit, mind.now.order, mind.seat, board.spymaster, board.trail)
    if habit in ("search", "grab"):
        seats = [seat for seat in seats if seat not in mind.mine.sleepers]
    if not seats:
        return None
    if mind.enemy or habit != "search":
        return mind.dice.pick(seats)
    for asker, wanted in mind.now.requests.items():
        if wanted != mind.seat and _trusts(mind, asker):
            return wanted
    if mind.strength == "easy":
        return mind.ranked(seats, mind.tally.__getitem__)[0]
    if mind.strength == "hard":
        return mind.ranked(seats, lambda seat: mind.belief.holds(seat, as_runner=mind.seat != board.spymaster))[0]
    return mind.dice.pick(seats)


def _trusts(mind: Mind, seat: int) -> bool:
    if seat == mind.board.spymaster:
        return True
    return mind.strength != "easy" and mind.belief.chance_of(seat, *ENEMIES) < _TRUSTED
