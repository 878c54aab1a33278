from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game import IllegalAction
from game.who_is_who.rules import actions as act
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.cards import SKILLS
from game.who_is_who.rules.debrief import truth_of
from game.who_is_who.rules.play import begin, snitches_of, wanted_by
from game.who_is_who.rules.state import Cast, Phase
from game.who_is_who.scene.style import drawing
from tests.common import of_kind, seeds
from tests.who_is_who.staging import JOBS, SIX, TABLE_A, board, cards, done, own, run, send, staged, tidy_up

seats = st.integers(3, 6)


def dealt(players, seed, **options):
    return game.new_match("who-is-who", players, seed, options)


def drop(match):
    return match.apply(act.DropJob(own(match, match.to_act).jobs[0].key))


@given(seats, seeds)
def test_ww1_one_snitch_or_two_who_know_each_other(players, seed):
    match = dealt(players, seed)
    snitches = snitches_of(match.state)
    assert len(snitches) == (1 if players < 5 else 2)
    assert all(match.view(seat).table.mine.snitches == snitches * (seat in snitches) for seat in range(players))


@given(seats, seeds)
def test_the_first_seat_may_pick_its_role(players, seed):
    assert 0 in snitches_of(dealt(players, seed, role="snitch").state)
    assert 0 not in snitches_of(dealt(players, seed, role="gangster").state)


def test_ww2_the_action_deck():
    state = dealt(4, 1).state
    deck = Counter([*state.action_pile, *(card for secrets in state.secrets for card in secrets.hand)])
    assert deck == {**dict.fromkeys(SKILLS, 5), "blank": 15, "wanted": 1}


def test_ww3_22_jobs_each_with_its_own_art_and_only_the_small_ones_for_small_tables():
    assert Counter(len(job.needs) for job in JOBS.values()) == {3: 16, 4: 6}
    assert len({drawing(key, "jobs").read_bytes() for key in JOBS}) == 22
    assert len({tuple(sorted(job.needs)) for job in JOBS.values()}) == 22
    assert {len(job.needs) for job in dealt(4, 1).state.job_pile} == {3}


@pytest.mark.parametrize(("players", "carls"), [(3, set()), (4, set()), (5, {"carl"}), (6, {"carl", "karl"})])
def test_ww4_characters_by_the_size_of_the_table(players, carls):
    casts = [set(board(dealt(players, seed)).cast.characters) for seed in range(30)]
    assert all(len(cast) == players and cast - set(SKILLS) == carls for cast in casts)
    assert set().union(*casts) >= set(SKILLS)


@given(seats, seeds)
def test_ww5_each_character_in_play_is_on_one_relationship_card(players, seed):
    assert sorted(board(dealt(players, seed)).cast.partners) == list(range(players))


@given(seats, seeds, st.randoms(use_true_random=False))
def test_ww6_one_clockwise_pass_of_swaps_leaves_nobody_with_their_own_card(players, seed, chance):
    match, swappers = dealt(players, seed), []
    while board(match).phase is Phase.SWAP:
        swappers.append(match.to_act)
        match.apply(chance.choice(match.legal_actions()))
    assert swappers == sorted(set(swappers))
    assert all(partner != seat for seat, partner in enumerate(board(match).cast.partners))


def test_ww6_example_5_one_swap_can_fix_two_seats():
    match = staged()
    board(match).phase, board(match).cast = Phase.SWAP, Cast(cards("DSLN"), (0, 1, 3, 2))
    begin(match.state, [])
    match.apply(act.Swap(1), 0)
    assert (board(match).cast.partners, board(match).phase) == ((1, 0, 3, 2), Phase.LEAD)


@pytest.mark.parametrize(("players", "piles"), [(4, (24, 8)), (6, (18, 10))])
def test_ww7_example_6_the_piles_after_the_deal(players, piles):
    match = dealt(players, 2)
    assert (board(match).action_pile, board(match).job_pile) == piles
    assert {(len(secrets.hand), len(secrets.jobs)) for secrets in match.state.secrets} == {(3, 2)}


def test_ww7_an_empty_pile_is_refilled_from_its_discards():
    match = staged(action_discards=cards("LLLL"), job_discards=(JOBS["crayfish-cartel"],))
    match.state.action_pile, match.state.job_pile = cards("N"), ()
    events = run(match, (0, 1, 2), "---")
    assert [event.drawn for event in of_kind(ev.Received, events)] == list(cards("NLL"))
    assert (board(match).action_pile, board(match).action_discards, own(match, 0).jobs[1].key) == (
        2,
        (),
        "crayfish-cartel",
    )


def test_ww8_wanted_starts_anywhere_in_the_top_half():
    states = [dealt(4, seed).state for seed in range(200)]
    assert {state.action_pile.index("wanted") for state in states if wanted_by(state) is None} == set(range(6))
    assert all(wanted_by(dealt(6, seed).state) is not None for seed in range(50))


def test_ww9_carl_with_a_k_starts_or_else_anyone_and_turns_go_clockwise():
    assert all((table := board(dealt(6, seed))).cast.characters[table.leader] == "karl" for seed in range(20))
    assert {board(dealt(4, seed)).leader for seed in range(30)} == {0, 1, 2, 3}
    match = staged(leader=2)
    assert [drop(match) and match.to_act for _ in range(3)] == [3, 0, 1]


def test_ww10_a_discarded_job_lies_face_up_and_is_replaced():
    match = staged()
    top = match.state.job_pile[0]
    drop(match)
    assert (board(match).job_discards, own(match, 0).jobs[1]) == ((JOBS["gang-war"],), top)


def test_ww11_example_7_a_round_of_discards_forces_a_job():
    match = staged()
    for _ in range(4):
        drop(match)
    with pytest.raises(IllegalAction, match="forced"):
        drop(match)
    run(match, (0, 1, 2), "---")
    tidy_up(match)
    assert of_kind(ev.JobDropped, drop(match))[0].seat == 1


@pytest.mark.parametrize(("job", "sizes"), [("gang-war", {3: 20}), ("stealing-the-vasa", {3: 20, 4: 15})])
def test_ww12_example_3_any_crew_of_the_right_size_with_or_without_the_leader(job, sizes):
    match = staged(SIX, job=job)
    match.apply(act.ShowJob(job))
    assert Counter(len(action.crew) for action in match.legal_actions()) == sizes
    for crew in ((0, 1), (0, 1, 2, 3, 4), (0, 0, 1)):
        with pytest.raises(IllegalAction, match="crew of 3"):
            match.apply(act.Pick(crew))


def test_ww13_the_crew_play_one_sealed_card_each_in_any_order():
    ends = []
    for order in permutations((1, 2, 3)):
        match = staged(hands=["---", "SS-", "S-W", "D--"])
        send(match, (1, 2, 3))
        assert match.legal_actions(2) == list(map(act.Play, cards("S-W")))
        for seat in order:
            assert match.legal_actions(0) == []
            match.apply(act.Play(own(match, seat).hand[0]), seat)
        ends.append(match.state)
    assert all(end == ends[0] for end in ends)


def test_ww14_only_the_leader_sees_the_pile_even_from_home_and_in_no_telling_order():
    match = staged()
    run(match, (1, 2, 3), "-DS")
    assert [match.view(seat).table.mine.pile for seat in range(4)] == [cards("SD-"), (), (), ()]
    assert [len(of_kind(ev.PileSeen, match.view(seat).events)) for seat in (0, 1, None)] == [1, 0, 0]


@pytest.mark.parametrize(
    ("crew", "pile", "success"), [((0, 1, 2), "SD-", True), ((0, 1, 3), "SD-", False), ((0, 1, 2), "SDW", True)]
)
def test_ww15_example_1_a_buff_needs_its_owner_and_the_owners_partner(crew, pile, success):
    assert done(TABLE_A, "gang-war", crew, pile) is success


@pytest.mark.parametrize(("pile", "success"), [("DNN", True), ("DDN", False)])
def test_ww15_example_3_only_the_drivers_buff(pile, success):
    assert done(SIX, "stealing-the-vasa", (0, 1, 5), pile) is success


def test_ww15_several_buffs_work_at_once():
    assert done(SIX, "night-train-to-abisko", (0, 1, 2), "-DS")


@pytest.mark.parametrize(("pile", "success"), [("LS-", True), ("L--", False), ("LSW", False)])
def test_ww16_example_2_carl_makes_one_blank_fill_one_gap(pile, success):
    assert done(SIX, "uppsala-bank-job", (1, 3, 4), pile) is success


def test_ww16_the_witness_sees_the_pile_and_reports_after_hearing_the_leader():
    match = staged(SIX, talk=True)
    run(match, (1, 2, 5), "SD-")
    assert (match.waiting, own(match, 5).pile) == ((0, 1, 2), cards("SD-"))
    match.apply(act.Report(None), 0)
    assert [len(of_kind(ev.Whispered, match.view(seat).events)) for seat in (5, 1)] == [1, 0]
    assert [event.seat for event in of_kind(ev.Reported, tidy_up(match))] == [0, 5]


def test_ww17_the_result_is_true_whatever_the_leader_reports():
    match = staged(talk=True)
    run(match, (0, 1, 3), "S--")
    tidy_up(match, {0: "SSD"})
    seen = match.view(None).events
    assert (of_kind(ev.Resolved, seen), of_kind(ev.Reported, seen)) == (
        [ev.Resolved(False)],
        [ev.Reported(0, cards("SSD"))],
    )


def test_ww18_cards_are_dealt_back_draws_go_from_the_leader_and_discards_show_together():
    match = staged(leader=2)
    match.state.action_pile = cards("LSDNN")
    received = of_kind(ev.Received, run(match, (0, 1, 3), "SDN"))
    assert [(event.seat, event.drawn) for event in received] == list(zip((3, 0, 1), cards("LSD"), strict=True))
    assert sorted(event.back for event in received) == sorted(cards("SDN"))
    assert match.apply(act.Discard("blank"), 0) + match.apply(act.Discard("driving"), 1) == []
    assert [event.seat for event in of_kind(ev.Discarded, match.apply(act.Discard("blank"), 3))] == [3, 0, 1]
    assert {(len(secrets.hand), len(secrets.jobs)) for secrets in match.state.secrets} == {(3, 2)}


def test_ww18_example_8_wanted_cannot_be_discarded():
    match = staged(hands=["LW-"])
    match.state.action_pile = cards("SSS")
    run(match, (0, 1, 2), "---")
    assert match.legal_actions(0) == list(map(act.Discard, cards("LS-")))
    with pytest.raises(IllegalAction, match="never be discarded"):
        match.apply(act.Discard("wanted"), 0)


def test_ww19_a_played_wanted_may_go_to_any_of_the_crew_even_back():
    holders = set()
    for turn in range(20):
        match = staged(hands=["W--"], turn=turn)
        match.state.action_pile = cards("LLL")
        run(match, (0, 1, 2), "W--")
        holders.add(wanted_by(match.state))
    assert holders == {0, 1, 2}


@pytest.mark.parametrize(
    ("score", "pile", "side"), [({"successes": 4}, "SD-", "gangsters"), ({"failures": 3}, "---", "snitches")]
)
def test_ww20_five_successes_or_four_failures_end_it_with_no_draw(score, pile, side):
    match = staged(**score)
    assert [event.drawn for event in of_kind(ev.Received, run(match, (0, 1, 2), pile))] == [None] * 3
    assert match.outcome.side == side


def test_ww21_example_9_whoever_holds_wanted_loses():
    matches = [staged(successes=4, turn=turn) for turn in range(12)]
    match = next(match for match in matches if run(match, (0, 1, 2), "SDW") and wanted_by(match.state) == 1)
    assert (match.outcome.winners, match.outcome.sides) == ((0, 2), ("gangsters",) * 3 + ("snitches",))


def test_ww21_if_a_lone_snitch_wins_holding_wanted_nobody_wins():
    match = staged(hands=["---", "---", "---", "W--"], failures=3)
    run(match, (0, 1, 2), "---")
    assert (match.outcome.side, match.outcome.winners) == ("snitches", ())


def test_ww22_anyone_may_talk_unasked_and_it_holds_nothing_up():
    match = staged(talk=True)
    for aside in (act.Judge(0, True), act.Claim(cards("LLL"))):
        match.apply(aside, 2)
    assert (match.waiting, board(match).claims[2]) == ((0,), cards("LLL"))
    for refused, reason in ((act.Judge(1, False), "once a turn"), (act.Protest(True), "last crew")):
        with pytest.raises(IllegalAction, match=reason):
            match.apply(refused, 2)
    send(match, (0, 1, 2))
    assert act.Claim(()) not in match.legal_actions(3)
    with pytest.raises(IllegalAction, match="aloud"):
        staged().apply(act.Judge(0, True), 2)


@pytest.mark.parametrize(("hired", "success"), [("shooting", True), ("lookout", False), (None, False)])
def test_ww23_example_4_the_hired_hand_is_one_more_card_and_buffs_double_it(hired, success):
    assert done(("DSL", (1, 2, 0)), "gang-war", (0, 1, 2), "D--", snitches=(2,), hired=hired) is success


def test_ww23_a_skill_is_shown_each_turn_only_under_the_house_rule():
    for house_rule, shown in ((True, set(SKILLS)), (False, {None})):
        matches = [staged(house_rule=house_rule, turn=turn) for turn in range(30)]
        assert {drop(match) and board(match).hired for match in matches} == shown


def test_the_debrief_tells_lies_from_broken_asks_and_wrong_guesses():
    match = staged(hands=["S--", "D--", "L--", "S--"], talk=True)
    hands = [ev.Dealt(seat, own(match, seat).snitches, own(match, seat).hand) for seat in range(4)]
    logged = len(match.log.events)
    match.apply(act.Claim(cards("SD")), 3)
    run(match, (0, 1, 3), "SD-", asks="SDS")
    tidy_up(match, {0: "S--"})
    for seat, remark in {
        3: act.Protest(True),
        0: act.Judge(1, True),
        1: act.Protest(True),
        2: act.Judge(3, True),
    }.items():
        match.apply(remark, seat)
    match.apply(act.Judge(2, True), 3)
    truth = truth_of([*hands, *match.log.events[logged:]])
    assert [(truth.count(seat, "Lie"), truth.count(seat, "Wrong")) for seat in range(4)] == [
        (1, 1),
        (0, 0),
        (0, 0),
        (3, 0),
    ]
    assert [truth.heists[0].broke_ask(seat) for seat in range(4)] == [False, False, False, True]
