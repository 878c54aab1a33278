"""Cases with a story, confronting, hints, the casebook, and the notebook's theories."""

import json
from datetime import date, timedelta
from hashlib import sha256
from itertools import combinations

import msgspec
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game import IllegalAction, cli
from game.awkward_guests import box
from game.awkward_guests.presenter import banter, casebook, pressing
from game.awkward_guests.presenter.notes import Marks
from game.awkward_guests.rules import actions as act
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules import hints, voices
from game.awkward_guests.rules.case import LEVELS, Code
from game.awkward_guests.rules.cases.editions import TOPICS, edition_of
from game.awkward_guests.rules.cases.generator import make_case
from game.awkward_guests.rules.deduction import solver
from game.awkward_guests.rules.deduction.knowledge import verdicts
from game.awkward_guests.rules.state import Phase
from game.engine.rng import Stream
from game.engine.seating import read_seats
from game.referee.company import Company
from game.storage.host import Host
from game.ui.devices import clipboard
from tests.awkward_guests.staging import (
    ask,
    cards,
    dealt,
    do,
    holding,
    offers,
    right,
    to_closing,
    with_first,
    wrong,
)
from tests.awkward_guests.test_table import begin, having_read, seated
from tests.card_table import play_to_the_end
from tests.screen import faults, words, words_of
from tools.playing.awkward_guests import Detectives, accusing
from tools.studies import awkward_guests as study

# A released code keeps its case.
PINNED = {
    Code(2, 1, 3): "9627f683cf49",
    Code(2, 2, 1): "ff70b4e3cb4b",
    Code(2, 3, 2): "85ba978ee9f8",
    Code(2, 4, 3): "7655c3ff4874",
    Code(2, 5, 1): "423a05952997",
    Code(2, 6, 2): "74d46bae0002",
    Code(2, 7, 1): "a6cef0402b39",
}
CAUGHT = cards("pew at pew music; staff at pew boots; fogg alone fogg; staff either fogg boots ballroom")


def solo(told=CAUGHT, level=1):
    return with_first(dealt(1, level, edition="2"), told)


@pytest.mark.parametrize("code", PINNED, ids=str)
def test_ag45_pinned_codes_give_pinned_cases_with_one_answer_that_why_reaches(code):
    case = make_case(code.level, code.seed, 2)
    assert sha256(msgspec.json.encode(case)).hexdigest()[:12] == PINNED[code]
    assert (study.explained(case), len(set(case.statements))) == (True, 70)
    assert {case.cards[number - 1].speaker for number in case.lies} == set(case.truth.plotters)


@pytest.mark.parametrize("seed", [1, 2])
def test_ag39_the_checker_agrees_in_the_new_settings(seed):
    assert study.agrees(make_case(1, seed, 2), range(70))


@pytest.mark.parametrize("level", LEVELS)
def test_ag62_a_plotter_may_be_true_or_false_on_every_topic(level):
    told = [edition_of(Code(2, level, seed)).lies(True, Stream(seed)) for seed in range(400)]
    assert all(0.15 < sum(topic not in lies for lies in told) / 400 < 0.7 for topic in TOPICS)
    assert 0.15 < sum("room" not in lies for lies in told) / 400 < 0.5


def test_ag57_the_json_has_the_first_editions_keys_and_a_story(capsys):
    assert cli.main(["case", "--edition", "2", "--seed", "1"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert " ".join(printed) == "format code level seed has_accomplice points par manor cards solution truth story"
    assert (printed["code"], printed["manor"]["scene"]) == ("AG2-1-1", "wheelhouse")
    weapon = next(one["name"] for one in printed["manor"]["weapons"] if one["id"] == printed["solution"]["weapon"])
    assert weapon in printed["story"]["confession"]
    assert cli.main(["case", "--edition", "3"]) == 2


def test_ag64_a_real_clash_brings_two_free_cards_once_and_a_false_one_costs_four():
    match = solo()
    confronted, received = do(match, [act.Confront(1), act.Confront(2)])
    assert (confronted, match.state.board.points) == (ev.Confronted("pew", True), 70)
    assert ["pew" in match.state.card(number).subjects for number in received.cards] == [True, True]
    for card, reason in ((1, "cracked already"), (2, "a guest spoke"), (match.state.deck[0], "cannot be done")):
        with pytest.raises(IllegalAction, match=reason):
            match.apply(act.Confront(card))
    assert (do(match, [act.Confront(3), act.Confront(4)]), match.state.board.points) == (
        [ev.Confronted("fogg", False)],
        66,
    )


def test_the_first_edition_and_a_race_have_no_confronting_or_hints():
    for match in (with_first(dealt(1), CAUGHT), dealt(3, edition="2")):
        assert not any(isinstance(action, act.Confront | act.Hint) for action in match.legal_actions())


def test_ag65_hints_go_from_where_to_look_to_the_deduction():
    match, told = solo(), []
    while act.Hint("who") in match.legal_actions():
        match.apply(act.Hint("who"))
        told.append(pressing.advice(match.view(0).table, match.state.secrets[0].nudges[-1]))
    assert [len(one.cards) for one in told] == [0, 2, 2]
    assert ["Pew" in one.text for one in told] == [False, False, True]
    assert (told[2].proof().text, match.state.board.points) == ("Pew is the murderer.", 64)


@settings(max_examples=15)
@given(st.sampled_from([1, 4]), st.permutations(range(1, 71)), st.integers(0, 50), st.sampled_from(hints.QUESTIONS))
def test_ag65_a_hint_says_only_what_the_cards_that_were_read_settle(level, order, count, question):
    match = dealt(1, level, edition="2")
    match.state.secrets[0] = replace(match.state.secrets[0], read=tuple(order[:count]))
    while act.Hint(question) in match.legal_actions() and len(match.state.secrets[0].nudges) < 4:
        match.apply(act.Hint(question))
        table, nudge = match.view(0).table, match.state.secrets[0].nudges[-1]
        shown, mystery = pressing.advice(table, nudge).cards or tuple(table.cards.values()), table.board.mystery
        assert len(nudge.ask) == 2 or verdicts(solver.still_open(shown, mystery), mystery)[nudge.box] is nudge.true


def test_ag32_late_discards_wait_for_the_answers():
    match = to_closing(dealt(3, discards="after"))
    do(match, [act.Token(True), *map(act.Write, wrong(match)[:3])], 0)
    events = [event for seat in (1, 2) for event in match.apply(act.Token(False), seat)]
    assert (ev.Missed(0) in events, match.state.board.phase, match.waiting) == (True, Phase.DISCARD, (0, 2, 1))
    kept = match.state.secrets[0].hand[:3]
    for seat in match.waiting:
        do(match, map(act.Pick, match.state.secrets[seat].hand[3:]), seat)
    assert (match.state.board.round, match.state.secrets[0].hand[:3]) == (2, kept)


@pytest.mark.parametrize(
    ("short", "replayed", "stars"), [(0, False, 3), (1, False, 2), (10, False, 2), (11, False, 1), (0, True, 1)]
)
def test_ag66_stars_go_by_par(short, replayed, stars):
    match = dealt(1, edition="2")
    match.state.board.points = 70 - match.state.case.par - short
    do(match, map(act.Write, right(match)[:3]))
    assert casebook.stars(match.state, replayed) == stars


def test_ag66_the_named_cases_rise_and_no_two_share_an_occasion():
    codes = casebook.named_cases()
    assert [code.level for code in codes] == sorted([*LEVELS] * 3)
    assert len({voices.opening(code).occasion for code in codes}) == len(codes)
    week = [casebook.daily_case(date(2027, 1, 4) + timedelta(days)) for days in range(8)]
    assert ([code.level for code in week], len(set(week))) == ([1, 2, 3, 4, 5, 6, 7, 1], 8)


def test_a_named_case_is_opened_solved_starred_and_leads_to_the_next(drive):
    driver, (first, second, *_) = drive(), casebook.named_cases()
    for key in (("box", "awkward-guests"), "Casebook", ("case", str(first))):
        assert faults(driver) == []
        driver.click(key)
    begin(driver)
    case = make_case(first.level, first.seed, 2)
    assert words_of(driver, "par") == f"Par {70 - case.par}"
    for key in accusing(case.truth.answer):
        driver.click(key)
    driver.wait(1)
    for beat in ("Confession", "Epilogue", "The result"):
        driver.click(("beat", beat))
        assert faults(driver) == []
    driver.click("copy")
    assert (clipboard.pasted(), box.stars_won()) == (str(first), {str(first): 3})
    driver.click("Next case")
    begin(driver)
    assert words_of(driver, "story") == voices.opening(second).title


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "seats", "level"), [(1, "human", 4), (2, "human,normal,hard", 1), (2, "human", 1)])
def test_a_whole_case_by_mouse_with_no_page_clipped(drive, seed, seats, level):
    sitting = read_seats(seats)
    match = dealt(len(sitting.seats), level, edition="2", case=str(seed), discards="after", assistant="sleuth")
    driver = drive(Host.begin(match, sitting))
    assert faults(driver) == []
    begin(driver)
    pages = iter(["People", "Rooms", "Motives", "Map", "Weapons"] * 200)

    def check():
        if driver.has("notebook"):
            driver.click(("page", next(pages)))
        assert faults(driver) == []

    play_to_the_end(Detectives(driver), check)
    while driver.has("Next"):
        driver.click("Next")
        assert faults(driver) == []


def test_confronting_and_hints_by_mouse(drive):
    match = solo()
    driver = seated(drive, match).driver
    begin(driver)
    driver.press(pygame.K_h)
    for _ in range(3):
        driver.click(("hint", "who"))
        driver.wait(0.5)
        assert faults(driver) == []
    driver.click(("proof", "who"))
    assert "Now suppose that Pew is innocent." in words(driver)
    for _ in range(2):
        driver.click("close")
    for key in ("confront", ("lay", 2), ("lay", 1)):
        driver.click(key)
    assert (words_of(driver, "put it"), faults(driver)) == ("Confront Pew", [])
    driver.click("put it")
    assert ("Pew squirms" in words(driver), faults(driver)) == (True, [])


def test_ag67_a_theory_inks_a_guests_words_shows_a_clash_and_is_rubbed_out_with_its_marks(drive):
    people = having_read(drive, CAUGHT)

    def marks(*key):
        return people.scene.presenter.reading.marks(key)

    for key in (
        ("page", "Rooms"),
        ("box", "at", "quill", "music"),
        "spread",
        "suppose",
        "Suppose that Pew is innocent",
    ):
        people.choose(key)
    people.choose(("box", "at", "fogg", "boots"))
    assert (marks("at", "pew", "music").clash, marks("at", "fogg", "boots").supposed, faults(people.driver)) == (
        True,
        True,
        [],
    )
    people.choose("rub-out")
    assert [marks("at", "fogg", "boots"), marks("at", "quill", "music")] == [Marks(), Marks("no")]
    assert marks("at", "pew", "music").pencil == (("pew", True),)


@pytest.mark.parametrize("count", [7, 12])
def test_a_large_hand_keeps_its_words_and_shows_who_has_seen_a_card(drive, count):
    match = holding(dealt(3), range(1, count + 1))
    match.log.add([ev.Received(0, (1,), 2, seen_by=(0, 2))])
    driver = seated(drive, match, "human,hard,easy").driver
    assert all(len(words_of(driver, ("card", number)).split()) > 3 for number in range(1, count + 1))
    assert [driver.has((("card", card), "seen", seat)) for card, seat in ((1, 2), (1, 1), (2, 2))] == [
        True,
        False,
        False,
    ]
    assert ("Hard" in words_of(driver, ("plate", 1)), [one for one in faults(driver) if one.startswith("cut")]) == (
        True,
        [],
    )


def test_bots_pass_a_remark_now_and_then_and_every_seat_hears_the_same():
    company, heard = Company(("A", "B", "C"), ("", "hard", "easy"), {}, (), (0, 1, 2), ()), []
    for subjects in list(combinations(dealt(3).state.board.setting.subjects, 2))[:40]:
        match = dealt(3, starter="2")
        ask(match, *subjects)
        (said,) = {banter.remark(match.view(seat), company) for seat in (None, 0, 1, 2)}
        heard += [said] * bool(said)
    assert (2 < len(heard) < 20, {seat for seat, _ in heard}) == (True, {1})


def test_seats_offers_and_tokens_are_listed_in_the_order_of_the_plates(drive):
    match = dealt(4)
    about = [number for number, card in enumerate(match.state.case.cards, 1) if "pew" in card.subjects]
    ask(holding(match, range(60, 66), about[:1], about[1:2], about[2:3]), "pew", "victim")
    offers(match, {seat: [about[seat - 1]] for seat in (1, 2, 3)})
    people = seated(drive, match, "human:Ann,hard,hard,hard")
    plates = sorted((1, 2, 3), key=lambda seat: people.driver.piece(("plate", seat)).at)
    bids = sorted((1, 2, 3), key=lambda seat: people.driver.piece(("bid", seat)).at[::-1])
    logged = people.scene.presenter.log[-1].text
    assert plates == bids == sorted((1, 2, 3), key=lambda seat: logged.index(people.scene.names[seat]))
