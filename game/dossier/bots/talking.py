"""What a bot says, and how it votes."""

from collections import Counter

from game.dossier.bots.mind import Mind
from game.dossier.rules.cards import ENEMIES
from game.dossier.rules.legal import SUSPECTS

_FRAMES = {"easy": 0, "normal": 0.1, "hard": 0.2}


def says_found_it(mind: Mind) -> bool:
    found = mind.now.came_to(mind.seat)
    if not mind.enemy:
        return found
    if found:
        return not mind.is_runner and mind.strength != "easy"
    return mind.now.quiet and mind.roll() < _FRAMES[mind.strength]


def says_true(mind: Mind) -> bool:
    return mind.now.came_to(mind.board.claims_on(mind.seat)[0]) and not mind.is_runner


def suspects(mind: Mind) -> list[int]:
    return mind.ranked(mind.board.others(mind.seat), mind.suspicion)[:SUSPECTS]


def accused(mind: Mind) -> int:
    """Whom the bot accuses.

    A Hard Enemy accuses as an Agent would, even a friend, since naming a harmless seat is a tell.
    """
    others, blends_in = mind.board.others(mind.seat), mind.strength == "hard"
    if mind.mine.role == "infiltrator":
        agents = [seat for seat in others if blends_in or seat not in mind.mine.sleepers]
        return mind.ranked(agents or others, mind.tally.__getitem__)[0]
    return mind.ranked(others, mind.suspicion)[-1 if mind.enemy and not blends_in else 0]


def called(mind: Mind) -> int:
    """Whom the Spymaster calls a vote on. A last speaker who is not a suspect chooses among the suspects."""
    now, last = mind.now, mind.board.last_speaker
    said = None if last is None or last in now.suspects else now.remarks.get(last)
    return said.other if said and said.enemy and said.other in now.suspects else suspects(mind)[0]


def vote(mind: Mind) -> int:
    board, now = mind.board, mind.now
    enemies = len(ENEMIES) - sum(role in ENEMIES for role in board.out.values())
    if mind.enemy and 2 * enemies >= len(board.living):
        return board.spymaster
    if now.call is not None and now.call != mind.seat:
        return now.call
    own = now.remarks.get(mind.seat)
    if now.call == mind.seat and own and own.enemy:
        return own.other
    named = Counter(remark.other for remark in now.remarks.values() if remark.enemy and remark.other != mind.seat)
    return mind.ranked(list(named), named.__getitem__)[0] if named else accused(mind)
