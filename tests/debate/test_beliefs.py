"""How a bot listens."""

from msgspec.structs import replace

from game.debate.arguing import Arguer
from game.debate.beliefs import Beliefs, Case
from game.debate.cast import character
from game.debate.floor import DebateOpened, Fact, Said, Say, Weight, open_floor

WEIGHTS = {"stole": Weight(6), "sat": Weight(1.2)}
THEFT, IDLING = Fact(2, "stole", 1), Fact(2, "sat", 1)
EVEN = {(1,): 1.0, (2,): 1.0, (3,): 1.0}


def hearing(*said, worlds=EVEN, misses=False):
    """Seat 0's beliefs. Unless it `misses` them, it has seen the facts for itself."""
    case = Case(0, worlds, (THEFT, IDLING), WEIGHTS, [DebateOpened(1), *said])
    return Beliefs(case, character(0), "random", 1, notices_all=not misses)


def accusing(fact, speaker=1):
    return Said(speaker, "accuse", 2, True, fact)


def test_better_evidence_moves_a_bot_more():
    silence, *words = (
        hearing(*said).suspicion(2) for said in ([], *([accusing(one)] for one in (None, IDLING, THEFT)))
    )
    assert silence < words[0] < words[1] < words[2]


def test_evidence_that_it_had_missed_moves_it_most():
    def moved(misses):
        return hearing(accusing(THEFT), misses=misses).suspicion(2) - hearing(misses=misses).suspicion(2)

    assert moved(True) > 2 * moved(False) > 0


def test_a_speaker_whom_it_distrusts_moves_it_less():
    worlds = {(1,): 0.1, (2,): 1.0, (3,): 4.0}
    trusted, distrusted = (hearing(accusing(THEFT, speaker), worlds=worlds).suspicion(2) for speaker in (1, 3))
    assert trusted > distrusted


def test_a_bot_says_so_when_it_changes_its_mind():
    floor, worlds = replace(open_floor((0, 1, 2, 3), (1, 2, 3), (THEFT,)), lap=3), EVEN | {(3,): 1.3}
    before = Said(0, "accuse", 3, True)
    assert Arguer(hearing(before, worlds=worlds), floor).change_of_mind().kind == "pass"
    change = Arguer(hearing(before, accusing(THEFT), worlds=worlds), floor).change_of_mind()
    assert change == Say("changed", 2, THEFT)


def test_one_hunch_is_forgiven_and_a_second_is_held_against_the_speaker():
    once, twice = (hearing(*[accusing(None)] * times).suspicion(1) for times in (1, 2))
    assert abs(once - 1 / 3) < 0.01 < twice - once


def test_holding_up_a_vote_with_no_evidence_turns_it_on_the_speaker():
    floor, worlds = replace(open_floor((0, 1, 2, 3), (1, 2, 3), (THEFT,)), lap=3), EVEN | {(3,): 1.3}
    assert [Arguer(hearing(accusing(fact), worlds=worlds), floor).prime_suspect() for fact in (None, THEFT)] == [1, 2]
