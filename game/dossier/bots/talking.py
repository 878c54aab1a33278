"""What a bot says, and how it votes."""

from collections import Counter

from game.debate.arguing import Arguer
from game.debate.floor import Say
from game.dossier.bots.mind import Mind
from game.dossier.rules.cards import ENEMIES
from game.dossier.rules.legal import SUSPECTS

_OWNS_UP = 0.2  # How often a runner confirms a find. If only Agents did, that would clear them.
_FRAMES = {"easy": 0, "normal": 0.3, "hard": 0.35}


def says_found_it(mind: Mind) -> bool:
    found = mind.now.came_to(mind.seat)
    if not mind.enemy:
        return found
    if found:
        return not mind.is_runner and mind.strength != "easy"
    return mind.now.quiet and mind.roll() < 2 * mind.character.bluff * _FRAMES[mind.strength]


def answer(mind: Mind) -> bool | None:
    """None is silence. Only a taste for bluffing makes an Enemy deny a true find."""
    true = mind.now.came_to(mind.board.claims_on(mind.seat)[0])
    if true and mind.is_runner:
        roll = mind.roll()
        return False if roll < 0.4 * mind.character.bluff else True if roll > 1 - _OWNS_UP else None
    return None if true and mind.roll() > mind.character.chatter * (0.4 if mind.enemy else 1) else true


def suspects(mind: Mind) -> list[int]:
    return mind.ranked(mind.board.others(mind.seat), mind.suspicion)[:SUSPECTS]


def accused(mind: Mind) -> int:
    """An Enemy accuses from its cover, even a friend, since naming a harmless seat would give it away."""
    return suspects(mind)[0]


def in_debate(mind: Mind) -> Say:
    assert mind.board.floor
    return Arguer(mind.cover, mind.board.floor).say(_last_word)


def _last_word(arguer: Arguer) -> Say:
    """Every bot says how it will vote, and says so again if that changes."""
    return Say("decide", arguer.prime_suspect()) if arguer.named is None else arguer.change_of_mind()


def says_it_has_it(mind: Mind) -> bool:
    """An Enemy that cannot use the card speaks up as an Agent would."""
    return mind.mine.card != "blank" and not mind.is_runner and not (mind.enemy and mind.strength == "easy")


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
    if board.debate:
        return now.named[mind.seat] if mind.seat in now.named else accused(mind)
    if now.call is not None and now.call != mind.seat:
        return now.call
    own = now.remarks.get(mind.seat)
    if now.call == mind.seat and own and own.enemy:
        return own.other
    named = Counter(remark.other for remark in now.remarks.values() if remark.enemy and remark.other != mind.seat)
    return mind.ranked(list(named), named.__getitem__)[0] if named else accused(mind)
