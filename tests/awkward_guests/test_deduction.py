"""The world's rules as the solver knows them, the plain reasoner, and "Why?"."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.awkward_guests.rules.cases.generator import make_case
from game.awkward_guests.rules.deduction import knowledge, reasoner, solver
from game.awkward_guests.rules.deduction.why import proof, unfolded, why
from game.awkward_guests.rules.setting import TOWERS
from tests.awkward_guests.staging import SEED, card, cards, mystery
from tools.studies.awkward_guests import agrees

PARTS = st.tuples(st.sampled_from([1, 3, 4, 5]), st.permutations(range(70)), st.integers(0, 70))


def settled(text, accomplice=False):
    return knowledge.verdicts(solver.still_open(cards(text), mystery(accomplice)), mystery(accomplice))


def test_ag1_there_are_6_plots_or_30_with_an_accomplice():
    assert [len(solver.fits([], mystery(accomplice))) for accomplice in (False, True)] == [6, 30]
    assert solver.count_answers([], mystery(False)) == 6 * 3 * 20


def test_ag2_only_a_plotter_lies_and_a_plotters_word_cannot_be_reversed():
    found = settled("staff at pew boots; pew at pew music; pew in_place mallet")
    assert (found["murderer", "pew"], ("weapon", "mallet") in found) == (True, False)


def test_ag3_the_murderer_was_alone_but_the_accomplice_may_have_had_company():
    found = settled("staff at pew boots; staff at fogg boots; pew alone pew", accomplice=True)
    assert (found["murderer", "pew"], found["plotter", "pew"]) == (False, True)


def test_ag4_the_weapon_lies_on_one_of_16_routes_up_from_the_murderers_room():
    assert (len(TOWERS.doors), len(TOWERS.routes)) == (15, 16)
    assert all([TOWERS.rooms[room].row for room in route] == list(range(len(route)))[::-1] for route in TOWERS.routes)
    told = cards("staff at pew stuffed; pew at pew music")
    assert {one.weapon for one in solver.answers(told, mystery(False))} == {
        "swordfish",
        "mothballs",
        "blunderbuss",
        "sabre",
    }


def test_ag5_one_exhibit_proves_nothing_and_two_different_ones_prove_the_motive():
    assert settled("police exhibit pew envy 1; fogg exhibit pew envy 1") == {}
    assert settled("police exhibit pew envy 1; police exhibit pew envy 3")["motive", "pew", "envy"]


@pytest.mark.parametrize(
    ("words", "value", "subjects"),
    [
        ("pew at pew boots", 2, "boots pew"),
        ("staff at pew boots", 3, "boots pew"),
        ("staff either pew boots music", 2, "boots music pew"),
        ("pew together fogg pew", 2, "fogg pew"),
        ("pew alone pew", 1, "pew"),
        ("staff count boots 0", 2, "boots"),
        ("fogg exhibit pew envy 1", 1, "fogg pew"),
        ("pew deny pew envy", 1, "pew"),
        ("police debunk fogg love pew envy", 2, "fogg pew"),
        ("police theme envy", 3, "dither pew quill"),
        ("pew shut boots fernery", 1, "boots fernery pew"),
        ("police quiet clocks", 2, "clocks"),
        ("police crossed clocks", 3, "clocks"),
        ("pew in_place boa", 1, "ballroom pew"),
        ("staff in_place boa ink", 2, "ballroom library"),
        ("forensics not_class cord", 1, "victim"),
        ("forensics trace oil present", 3, "observatory"),
        ("forensics trace oil absent", 2, "observatory"),
    ],
)
def test_ag8_each_kind_of_card_has_its_value_and_subjects(words, value, subjects):
    assert (card(words).value, card(words).subjects, len(TOWERS.subjects)) == (value, tuple(subjects.split()), 18)


@pytest.mark.parametrize("level", [1, 3, 5, 7])
def test_ag39_the_brute_force_checker_agrees_on_a_whole_case(level):
    assert agrees(make_case(level, SEED), range(70))


@settings(max_examples=6)
@given(st.sampled_from([1, 4]), st.permutations(range(70)), st.integers(15, 60))
def test_ag40_the_brute_force_checker_agrees_on_parts_of_decks(level, order, count):
    assert agrees(make_case(level, SEED), order[:count])


@given(PARTS)
def test_ag43_the_plain_reasoner_never_strikes_what_the_solver_allows(part):
    level, order, count = part
    case = make_case(level, SEED)
    some = [case.cards[number] for number in order[:count]]
    assert (
        solver.still_open(some, mystery(level > 3))
        <= reasoner.reason(some, mystery(level > 3)).facts
        <= reasoner.reason(some, mystery(level > 3), True).facts
    )
    assert case.truth.answer in solver.answers(some, mystery(level > 3))


def test_only_a_full_reasoner_supposes_that_two_guests_are_both_innocent():
    clash = cards("staff count fernery 1; pew at pew fernery; quill at quill fernery")
    assert (
        len(reasoner.reason(clash, mystery(True)).plots)
        == 18
        < len(reasoner.reason(clash, mystery(True), dabbling=True).plots)
    )


def test_ag44_why_gives_just_the_cards_that_matter_and_a_sentence_a_step():
    told = cards(
        "police quiet library; staff at pew boots; forensics not_class cord; pew at pew music; staff shut boots fernery"
    )
    answer = why(told, mystery(False), ("weapon", "tonic"), False)
    assert set(answer.cards) == {told[1], told[3], told[4]}
    text = " ".join(line.text for line in unfolded(answer.folded))
    assert "he was in the Music Room. That rules out the Boot Room, the last room left for Pew." in text
    assert text.endswith(
        "No open route passes through the Fernery. That rules out the Slug Tonic. So the weapon is not the Slug Tonic."
    )


@settings(max_examples=10)
@given(PARTS, st.randoms(use_true_random=False))
def test_every_why_is_plain_sentences_from_cards_that_settle_the_mark(part, chance):
    level, order, count = part
    some, accomplice = [make_case(level, SEED).cards[number] for number in order[:count]], level > 3
    marks = list(knowledge.verdicts(solver.still_open(some, mystery(accomplice)), mystery(accomplice)).items())
    for box, true in chance.sample(marks, min(12, len(marks))):
        answer = why(some, mystery(accomplice), box, true)
        assert (
            knowledge.verdicts(solver.still_open(answer.cards, mystery(accomplice)), mystery(accomplice)).get(box)
            is true
        )
        for line in unfolded([answer]):
            assert re.fullmatch(r"[A-Z][^_{}\[\]]*[a-z)]\.", line.text)
            assert not re.search(r"  | \.|\.\.|None|the the| (in|or|and) ?[,.]", line.text)


def test_why_says_how_a_shut_door_closes_a_way_further_down():
    answer = why(cards("staff shut gallery observatory"), mystery(False), ("door", "scullery", "library"), False)
    assert [line.text for line in answer.folded] == [
        "Tweeny says that nobody went from the Gallery to the Observatory."
        " No route is left through the Gallery or the Library.",
        "The only route that goes that way is Scullery, then Library, then Gallery, and it is closed.",
        "So the murderer did not go from the Scullery to the Library.",
    ]


def test_where_the_plain_steps_fall_short_why_goes_through_the_plots():
    """Three guests need three rooms of their own, and have only two between them."""
    alone = "; ".join(f"{guest} alone {guest}; staff either {guest} boots music" for guest in ("fogg", "pew", "quill"))
    lines = unfolded(why(cards(alone), mystery(False), ("murderer", "bilge"), False).folded)
    assert "It fails if Bilge is the murderer." in [line.text for line in lines]
    assert lines[-1].text == "So Bilge is not the murderer."


def test_a_proof_has_no_card_to_spare():
    case = make_case(4, SEED)
    needed = proof(case.cards, case.code.mystery, case.truth.answer).cards
    assert solver.answers(needed, mystery(True)) == [case.truth.answer]
    assert all(solver.count_answers([one for one in needed if one != lost], mystery(True)) > 1 for lost in needed)
