"""Whole games, the notebook and hot-seat secrecy, through the real loop."""

import pygame
import pytest
from msgspec.structs import replace

from game.awkward_guests import box
from game.awkward_guests.presenter.notes import Marks
from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.actions import Point
from game.awkward_guests.rules.case import read_code
from game.awkward_guests.rules.cases.generator import make_case
from game.awkward_guests.rules.setting import TOWERS
from game.awkward_guests.rules.state import Phase
from game.engine.seating import read_seats
from game.storage.host import Host
from tests.awkward_guests.staging import (
    QUICK_SEED,
    SEED,
    ask,
    cards,
    close,
    dealt,
    holding,
    numbers,
    right,
    to_closing,
    with_first,
    wrong,
)
from tests.card_table import SMALL, film, play_to_the_end
from tests.screen import faults, pixels, type_in, words, words_of
from tools.playing.awkward_guests import Detectives, accusing
from tools.playing.people import sit_down

GAME = "awkward-guests"
FOUR_AND_BOTS = "human:Wolfeschlegelsteinhausen,human:Żółć,human:Νίκος,human:Жора,hard,easy,normal,random"
TABLES = {"solo": "human", "two": "human,human", "four": FOUR_AND_BOTS}
PAGES = ("Cards", "People", "Rooms", "Motives", "Map", "Weapons", "Notes", "Log")


def seated(drive, match, seats="human", **settings):
    return Detectives(drive(Host.begin(match, read_seats(seats)), **settings))


def having_read(drive, told, level=1, **options):
    """A solo table whose first cards are these."""
    return seated(drive, with_first(dealt(1, level, **options), told))


def begin(driver):
    """Wait for the case, and close its opening scene."""
    while not driver.has("begin"):
        driver.wait(0.1)
    driver.click("begin")


@pytest.mark.parametrize("seats", TABLES.values(), ids=TABLES)
def test_a_whole_game_by_mouse_with_nothing_clipped_and_always_a_prompt(drive, seats):
    driver = drive(sit_down(GAME, seats, 2, case=str(SEED), level="4" if seats == "human" else "1"))

    def check():
        assert faults(driver) == []
        assert words_of(driver, "prompt title")

    play_to_the_end(Detectives(driver), check)
    while driver.has("Next"):
        driver.click("Next")
        assert faults(driver) == []


@pytest.mark.parametrize("seats", TABLES.values(), ids=TABLES)
@pytest.mark.slow
def test_a_whole_game_by_keys_alone(drive, seats):
    people = Detectives(drive(sit_down(GAME, seats, 1, case=str(SEED), checking="book"), SMALL), by_keys=True)
    play_to_the_end(people)
    assert bool(people.looks) == (seats != "human")


def test_ag35_the_onlooker_and_a_seat_see_and_hear_the_same_whatever_the_others_hold(drive):
    def script(people, match):
        while match.state.board.phase is not Phase.CLOSE:
            if people.scene.presenter.mover is None:
                people.go_on()
            elif match.state.board.phase is Phase.INQUIRY:
                for key in (("subject", "victim"), ("subject", "clocks"), "ask"):
                    people.choose(key)
            else:
                people.choose("offer")

    reels = []
    for swapped in (False, True):
        match = dealt(3)
        quiet = numbers(match, without=["victim", "clocks"])
        others = [quiet[6:12], quiet[12:18]][:: -1 if swapped else 1]
        holding(match, quiet[:6], *others).state.deck = tuple(quiet[18:21] + quiet[21:27][:: -1 if swapped else 1])
        reels.append(film(drive, Detectives, match, "human,human,human", script))
    assert reels[0] == reels[1]
    assert len({frame[0] for frame in reels[0]}) > 30


def test_a_double_click_never_lifts_the_curtain_and_a_resumed_match_opens_behind_it(drive):
    people = seated(drive, dealt(2), "human,human")
    driver, behind = people.driver, pixels(people.driver)
    lift = driver.pixel("lift")
    for key in ("lift", "Hide"):
        people.choose(key)
    for _ in range(2):
        driver.post(pygame.MOUSEBUTTONDOWN, pos=lift, button=1)
        driver.wait(0.2)
    assert people.scene.view.seat is None
    people.choose("lift")
    driver.close()
    driver = drive()
    driver.press(pygame.K_RETURN, pygame.K_RETURN)
    assert (driver.scene.view.seat, pixels(driver) == behind) == (None, True)


@pytest.mark.parametrize(("offers", "most"), [("standing", 2 * 4), ("hand", 4 * (4 + 2))])
def test_ag37_four_people_need_no_more_hand_overs_a_round_than_set_up_says(drive, offers, most):
    match = dealt(4, level=4, offers=offers)
    people = seated(drive, match, "human,human,human,human", size=SMALL)
    while match.state.board.round < 3:
        people.go_on()
    assert most < people.hand_overs <= 2 * most


def test_ag38_after_a_reveal_only_those_who_ask_get_a_look_and_the_cards_are_new(drive):
    match = to_closing(dealt(4, checking="book"))
    close(match, {3: wrong(match)})
    people = seated(drive, match, "human:Ann,human:Bo,human:Cy,hard")
    assert "Who wants another look?" in words(people.driver)
    for key in ("Peek", "Bo", "lift"):
        people.choose(key)
    assert set(match.state.board.revealed) <= set(people.scene.presenter.reading.new)
    for key in ("brown", "hide", "nobody"):
        people.choose(key)
    assert match.state.board.round == 2


def test_a_standing_policy_is_set_in_the_notebook_and_makes_the_offers(drive):
    match = dealt(3, offers="standing")
    on_pew = numbers(match, "pew", 1)[:2]
    people = seated(drive, holding(match, on_pew, [], []), "human,human,hard")
    for key in ("lift", ("page", "Offers"), ("policy", f"card/{on_pew[0]}")):
        people.choose(key)
    assert faults(people.driver) == []
    for key in (("subject", "music"), ("subject", "victim"), "ask"):
        people.choose(key)
    while people.scene.presenter.mover != 1:
        people.go_on()
    match.state.secrets[0] = replace(match.state.secrets[0], hand=tuple(on_pew))
    for key in (("subject", "pew"), ("subject", "victim"), "ask"):
        people.choose(key)
    people.driver.wait(1)
    assert (match.state.secrets[0].picked, people.scene.view.seat) == ((on_pew[1],), 1)


def test_an_offer_that_was_changed_stays_changed_after_the_menu(drive):
    match = dealt(3)
    offered = numbers(match, "pew", 2)[0]
    ask(holding(match, [], [offered]), "pew", "music")
    people = seated(drive, match, "hard,human,human")
    while people.scene.view.seat != 1:
        people.go_on()
    for key in (("card", offered), "menu", "Resume", "lift"):
        people.choose(key)
    assert words_of(people.driver, "offer") == "Offer nothing"


def test_after_the_last_exchange_of_a_round_a_stray_click_plays_no_token(drive):
    match = dealt(3, starter="3")
    holding(match, numbers(match, value=3, without=["pew"])[:1], numbers(match, "pew", 2)[:1])
    match.state.board.active, match.state.board.waiting = 0, (0,)
    people = seated(drive, match, "human,hard,hard")
    for key in (("subject", "pew"), ("subject", "music"), "ask"):
        people.choose(key)
    people.driver.wait(1)
    for key in (("bid", 1), "exchange", "go-on"):
        people.choose(key)
    assert (0 in match.waiting, people.driver.has("brown")) == (True, True)


def test_the_answer_sheet_keeps_what_was_written(drive):
    match = dealt(1)
    people = seated(drive, match)
    for key in (*accusing(right(match))[:-1], "back", "solve", "accuse"):
        people.choose(key)
    assert match.outcome.winners == (0,)


def test_a_payment_is_suggested_and_can_be_changed_but_never_left_short(drive):
    match = dealt(3)
    two, three = (numbers(match, value=value, without=["pew"])[0] for value in (2, 3))
    people = seated(drive, holding(match, [two, three], numbers(match, "pew", 2)[:1]), "human,hard,hard")
    for key in (("subject", "pew"), ("subject", "music"), "ask"):
        people.choose(key)
    people.driver.wait(1)
    for key in (("bid", 1), ("card", two)):
        people.choose(key)
    assert people.driver.piece("exchange").choice.why_not == "Björn is owed 2 more."
    for key in (("card", three), "exchange"):
        people.choose(key)
    assert ev.Received(1, (three,), 0, seen_by=(1, 0)) in match.log.events


@pytest.mark.parametrize("assistant", ["clerk", "sleuth"])
def test_ag41_any_of_70_cards_is_found_and_no_page_is_clipped(drive, assistant):
    told = make_case(5, SEED).cards
    driver = having_read(drive, told, 5, assistant=assistant).driver

    def listed():
        return {shown.art.card for key, shown in driver.scene.entities.pieces.items() if key[0] == "line"}

    found = set()
    for _ in range(5):
        found |= listed()
        assert faults(driver) == []
        driver.click(("leaf", "right"))
    assert found == set(told)
    driver.click(("voice", "staff"))
    for subject in TOWERS.subjects[::4]:
        driver.click(("filter", subject))
        assert listed() == {card for card in told if subject in card.subjects and card.speaker == "staff"}
    for page in PAGES:
        driver.click(("page", page))
        assert faults(driver) == []


def test_marks_go_round_can_be_undone_and_are_saved_with_the_notes_and_the_case(drive, monkeypatch):
    people = seated(drive, dealt(1))
    driver, key, seen = people.driver, ("murderer", "pew"), []
    driver.click(("page", "People"))
    for _ in range(4):
        driver.click(("box", *key))
        seen.append(people.scene.presenter.reading.marks(key).own)
    assert seen == ["no", "yes", "maybe", None]
    driver.press(pygame.K_z, pygame.K_z)
    for piece in (("page", "Notes"), "jotter"):
        driver.click(piece)
    type_in(driver, "Pew %s {0} Жx")
    driver.press(pygame.K_BACKSPACE, pygame.K_RETURN)
    driver.close()
    monkeypatch.setattr("game.awkward_guests.rules.awkward_guests.make_case", pytest.fail)
    driver = drive()
    driver.press(pygame.K_RETURN)
    reading = driver.scene.presenter.reading
    assert (reading.marks(key).own, reading.notes.text, "KILLER" in words(driver)) == ("yes", "Pew %s {0} Ж", True)


def test_ag42_the_clerk_copies_the_sleuth_deduces_and_neither_touches_a_players_mark(drive):
    people = having_read(drive, cards("staff at pew boots; pew at pew music"), assistant="off")

    def marks():
        return [people.scene.presenter.reading.marks(key) for key in (("at", "pew", "music"), ("murderer", "pew"))]

    for key in (("page", "People"), *[("box", "murderer", "pew")] * 3):
        people.choose(key)
    assert marks() == [Marks(), Marks("maybe")]
    for key in ("assistant", "The Clerk copies each card in"):
        people.choose(key)
    assert marks() == [Marks(None, None, False, (("pew", True),)), Marks("maybe")]
    for key in ("assistant", "The Sleuth marks all that follows", ("box", "murderer", "fogg")):
        people.choose(key)
    assert marks()[1] == Marks("maybe", True)
    assert ("Now suppose that Pew is innocent." in words(people.driver), faults(people.driver)) == (True, [])


def test_ag55_the_reconstruction_tells_the_truth_and_shows_the_code_last(drive):
    match = dealt(1, 4)
    people, case, pages = seated(drive, match, animation_speed=250), match.state.case, []
    for key in accusing(right(match)):
        people.choose(key)
    people.driver.wait(1)
    while people.driver.has("Next"):
        pages.append(words(people.driver))
        people.choose("Next")
    assert (len(pages), "7 of the 70 cards were lies" in pages[4], "cards prove it" in pages[5]) == (8, True, True)
    assert (any(str(case.code) in page for page in pages), str(case.code) in words(people.driver)) == (False, True)
    assert all(part in words(people.driver) for part in ("Your score is 75,", f"par is {75 - case.par}."))
    assert box.casebook() == [box.Entry(str(case.code), 75, "clerk", 3)]


def test_set_up_opens_a_new_case_each_time_and_a_typed_code_sets_no_record_when_replayed(drive, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: QUICK_SEED)
    driver, codes = drive(), []
    for _ in range(2):
        for key in (("box", GAME), "start"):
            driver.click(key)
        begin(driver)
        codes.append(box.casebook()[-1].code)
        for key in ("menu", "To the shelf"):
            driver.click(key)
    assert [read_code(code).setting.key for code in codes] == ["towers", "liner"]
    for key in (("box", GAME), "Casebook", "Case code", "open"):
        driver.click(key)
    assert "no case code" in words(driver)
    type_in(driver, codes[0].lower())
    driver.press(pygame.K_RETURN)
    begin(driver)
    assert driver.scene.presenter.reading.notes.replayed


def test_the_wait_for_a_case_keeps_drawing_and_can_be_cancelled(drive, monkeypatch):
    monkeypatch.setattr(box, "_stint", lambda _, so_far: so_far)
    driver = drive()
    for key in (("box", GAME), ("Seats", 8), ("People", 5)):
        driver.click(key)
    assert ("up to 50 by hand, or 10" in words(driver), faults(driver)) == (True, [])
    driver.click("start")
    drawn = driver.loop.frames_drawn
    driver.wait(0.5)
    assert driver.loop.frames_drawn > drawn
    driver.press(pygame.K_ESCAPE)
    assert (driver.has("start"), box.casebook()) == (True, [])


def test_a_player_who_is_barred_is_told_so_instead_of_being_asked_to_solve(drive):
    match = to_closing(dealt(3))
    close(match, {0: wrong(match)})
    people = seated(drive, to_closing(match), "human,normal,normal")
    assert "you cannot solve in this one" in words_of(people.driver, "prompt text")


def test_a_visit_reopens_on_its_own_page_with_the_hand_as_it_lay(drive):
    people = seated(drive, dealt(3), "human:Ann,human:Bo,human:Cy")

    def visit(name, *keys):
        for key in ("Peek", name, "lift", *keys):
            people.choose(key)
        seen = people.scene.bookmark.page, people.scene.screen.as_held(people.scene.view.table.mine.hand)
        people.choose("hide")
        return seen

    first = visit("Bo", ("page", "Rooms"))
    assert (first[0], visit("Cy")[0], visit("Bo")) == ("Rooms", "Cards", first)


def test_ag13_only_one_question_between_purchases_shows_backs_and_prices(drive):
    people = seated(drive, dealt(1, case="0"))

    def offers(*subjects):
        for subject in subjects:
            people.scene.referee.play(Point(subject), 0)
        people.driver.wait(1)
        assert faults(people.driver) == []
        backs = [piece.art for key, piece in people.scene.entities.pieces.items() if key[0] == "back"]
        labels = [words_of(people.driver, ("lot", place)) for place in range(3)]
        return backs, labels, people.scene.referee.prompt(0).cards

    first = offers("pew", "boots")
    sealed = [offers(guest, room) for guest in ("pew", "fogg") for room in ("library", "music")]
    assert all(one == sealed[0] != first for one in sealed)
    assert offers("boots", "pew")[1] == first[1]
    people.choose(("lot", 0))
    assert offers("pew", "library")[:2] != sealed[0][:2]


def test_ag11_no_subject_says_no_more_before_any_card_is_read(drive):
    match = dealt(1)
    match.state.board.exhausted = ("music",)
    assert "No more" not in words(seated(drive, match).driver)
