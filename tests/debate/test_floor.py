"""Who has the floor, and what may be said."""

from hypothesis import given
from hypothesis import strategies as st

from game.debate.floor import MOST_LAPS, PASS, Fact, Said, Say, Weight, open_floor, remarks, speak

WEIGHTS = {"stole": Weight(6), "delivered": Weight(0.8)}
THEFT, DELIVERY = Fact(2, "stole", 1), Fact(1, "delivered", 1)


def after(*says):
    floor, heard = open_floor((0, 1, 2, 3), (1, 2, 3), (THEFT, DELIVERY)), []
    for say in says:
        assert say in remarks(floor, WEIGHTS)
        floor, said = speak(floor, say)
        heard += said
    return floor, heard


def test_only_what_happened_can_be_cited_and_only_the_way_that_it_points():
    cited = {(say.kind, say.other, say.fact) for say in remarks(after()[0], WEIGHTS) if say.fact}
    assert cited == {("accuse", 2, THEFT), ("changed", 2, THEFT), ("vouch", 1, DELIVERY)}


def test_the_one_addressed_answers_at_once():
    floor, heard = after(Say("why", 3), Say("unsure"))
    assert (heard[-1], floor.queue) == (Said(3, "unsure", to=0), (1, 2))


def test_an_objection_to_an_accusation_speaks_for_the_accused():
    _, heard = after(Say("accuse", 2, THEFT), Say("defend"), Say("object"))
    assert heard[-1] == Said(1, "object", 2, False, to=0)


def test_silence_ends_it_after_two_laps_and_a_late_point_gives_everyone_another_say():
    assert after(*[PASS] * 8)[0] is None
    assert after(*[PASS] * 7, Say("vouch", 1))[0].queue == (0, 1, 2, 3)


@given(st.data())
def test_however_it_is_drawn_out_a_debate_ends(data):
    floor, turns = after()[0], 0
    while floor:
        floor, _ = speak(floor, data.draw(st.sampled_from(remarks(floor, WEIGHTS)[::-1])))
        turns += 1
        assert turns <= 2 * 4 * MOST_LAPS


def test_the_accused_may_object_for_itself():
    _, heard = after(Say("accuse", 2, THEFT), Say("object"))
    assert heard[-1] == Said(2, "object", to=0)


def test_a_leader_names_a_crew_first_and_hears_everyone_out():
    floor = open_floor((0, 1, 2, 3), (0, 1, 2, 3), (), [(0, 1, 2), (1, 2, 3)])
    assert floor.queue == (3, 0, 1, 2, 3)
    floor, _ = speak(floor, Say("decide", crew=(0, 1, 2)))
    floor, _ = speak(floor, Say("accuse", 3))
    assert (floor.queue, floor.owed) == ((1, 2, 3), None)
