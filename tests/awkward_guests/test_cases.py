"""The generator, the cases that are kept ready, and `lamplight case`."""

import json
from collections import Counter
from hashlib import sha256
from statistics import mean

import msgspec
import pytest

from game import BadSetup, cli
from game.awkward_guests import box
from game.awkward_guests.rules.cards import OF_WEAPONS, WHEREABOUTS
from game.awkward_guests.rules.case import LEVELS, Code, read_code
from game.awkward_guests.rules.cases.draft import Draft
from game.awkward_guests.rules.cases.editions import edition_of
from game.awkward_guests.rules.cases.generator import make_case
from game.awkward_guests.rules.cases.truth import draw_truth
from game.awkward_guests.rules.deduction import reasoner, solver
from game.awkward_guests.rules.setting import TOWERS
from game.engine.rng import Stream
from game.engine.worker import Worker
from tests.awkward_guests.staging import QUICK_SEED, SEED, mystery, some_cases
from tools.studies import awkward_guests as study

# A released code keeps its case. If one of these changes, the change belongs in a new generator beside this one.
PINNED = {
    "AG1-1-3": "a5eec56026ee",
    "AG1-2-3": "6e036f28140c",
    "AG1-3-3": "941d9d0f7d78",
    "AG1-4-3": "235c5edff1b6",
    "AG1-5-3": "5fc2b13b2735",
    "AG1-6-3": "f04546f936d0",
    "AG1-7-3": "b7a4c3984bb6",
}


@pytest.fixture(params=LEVELS)
def case(request):
    return make_case(request.param, SEED)


def test_ag7_a_case_has_70_different_cards(case):
    assert len(set(case.cards)) == 70


def test_ag45_pinned_codes_give_pinned_cases(case):
    assert sha256(msgspec.json.encode(case)).hexdigest()[:12] == PINNED[str(case.code)]


def test_a_code_may_be_typed_loosely_and_a_wrong_one_is_named():
    assert read_code(" ag1 5–0042 ") == read_code("AG1-5-42") == (1, 5, 42)
    for typed in ("AG1-8-1", "AG3-1-1", "AG1-1-1000000000", "AG1-1-", "AG1-1-٣"):
        with pytest.raises(BadSetup, match="no case code"):
            read_code(typed)


def test_ag46_the_truth_obeys_the_world():
    for seed in range(60):
        truth = draw_truth(mystery(True), (3, 4), Stream(seed))
        heads = [truth.heads(room) for room in truth.rooms.values()]
        assert (truth.rooms[truth.plotters[0]], truth.heads(truth.route[0]), len(set(truth.plotters))) == (
            truth.route[0],
            1,
            2,
        )
        assert (heads.count(1) in (3, 4), TOWERS.weapons[truth.weapon].room in truth.route) == (True, True)
        exhibits = Counter(one[:2] for one in truth.exhibits)
        assert all(
            exhibits[key, t] == (3 if t == truth.motives[key] else 1)
            for key in TOWERS.guests
            for t in TOWERS.guests[key].motives
        )


def test_ag47_the_slots_and_the_lies_are_as_the_level_says(case):
    level, kinds = LEVELS[case.level], Counter(card.kind for card in case.cards)
    lies = [case.cards[number - 1] for number in case.lies]
    assert Counter(card.speaker for card in lies) == dict(zip(case.truth.plotters, level.lies, strict=True))
    assert any(card.kind == "at" and card.speaker == case.truth.plotters[0] for card in lies)
    fixed = {"exhibit": 18, "debunk": 6, "theme": 2, "count": 4, "not_class": 3, "deny": 2, "in_place": 5}
    by_level = {"at": 6 + level.exact_sightings, "crossed": level.crossed, "trace": sum(level.traces)}
    assert {kind: kinds[kind] for kind in fixed | by_level} == fixed | by_level
    assert len({motive for card in case.cards if card.kind == "debunk" for motive in card.false_motives}) == 12


def test_ag48_sly_lies_clash_with_no_one_card_and_decoys_remain(case):
    level, lies = LEVELS[case.level], [case.cards[number - 1] for number in case.lies]
    for lie, sure in ((lie, sure) for lie in lies for sure in case.cards if sure.reliable and level.sly):
        assert solver.placements_of(lie) & solver.placements_of(sure)
        assert solver.pairs_of(lie) & solver.pairs_of(sure)
    told = [card for card in case.cards if card.kind in OF_WEAPONS and card.speaker not in case.truth.plotters]
    assert sum(all(card.allows_weapon(weapon) for card in told) for weapon in TOWERS.weapons) > level.decoys


def test_ag49_repair_makes_decks_hold_up_better_and_leaves_the_polices_motives_alone():
    def holds(draft):
        trials = Stream(0)
        return sum(draft.answers(trials.shuffled(range(70))[:56]) == 1 for _ in range(40))

    before = after = 0
    for seed in range(25):
        draft = Draft(
            mystery(), edition_of(Code(1, 2, seed)), draw_truth(mystery(), (3, 4), Stream(seed)), Stream(seed, "draft")
        )
        if draft.fill() and draft.is_sound():
            fixed = {card for card in draft.cards if card.speaker == "police" and card.kind not in ("quiet", "crossed")}
            before += holds(draft)
            draft.repair()
            after += holds(draft)
            assert fixed <= set(draft.cards)
    assert after > before > 0


def test_ag50_a_case_has_one_answer_with_any_card_lost_and_plain_reasoning_finds_it(case):
    assert all(
        solver.answers([one for one in case.cards if one != lost], case.code.mystery) == [case.truth.answer]
        for lost in case.cards
    )
    assert reasoner.answers(reasoner.reason(case.cards, case.code.mystery)) == [case.truth.answer]


def test_ag51_par_is_in_the_levels_band(case):
    assert case.par in LEVELS[case.level].par


def test_ag56_the_command_prints_one_object_with_just_these_keys(capsys):
    assert cli.main(["case", "--level", "4", "--seed", str(SEED)]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert " ".join(printed) == "format code level seed has_accomplice points par manor cards solution truth"
    assert (printed["format"], printed["code"], printed["points"]) == ("lamplight-case-1", "AG1-4-3", 75)
    assert " ".join(printed["manor"]) == "name victim scene rooms doors guests weapons exhibits"
    assert " ".join(printed["cards"][0]) == "id kind speaker args value subjects text"
    assert " ".join(printed["truth"]) == "rooms route motives exhibits lies"


@pytest.mark.parametrize("call", ["--level 8", "--level 0", "--level x", "--seed -1", "--seed 1000000000"])
def test_a_bad_level_or_seed_is_one_line_and_exit_2(call, capsys):
    assert cli.main(["case", *call.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)


def test_ag57_cards_are_in_order_and_lists_are_sorted(capsys):
    cli.main(["case", "--seed", str(SEED)])
    printed = json.loads(capsys.readouterr().out)
    assert [card["id"] for card in printed["cards"]] == list(range(1, 71))
    lists = [card["subjects"] for card in printed["cards"]] + [printed["truth"]["lies"]]
    lists += [
        value
        for card in printed["cards"]
        for key, value in card["args"].items()
        if isinstance(value, list) and key != "door"
    ]
    assert (all(one == sorted(one) for one in lists), printed["solution"]["accomplice"]) == (True, None)


def test_ag58_a_new_case_is_kept_ready_and_a_played_or_damaged_one_is_made_again(monkeypatch, home):
    monkeypatch.setattr("secrets.randbelow", lambda _: QUICK_SEED)
    monkeypatch.setattr(box, "LEVELS", {1: LEVELS[1]})

    def restock():
        chore = box.Restocking(Worker(inline=True), 1, 1)
        while chore():
            pass
        return box.in_stock(1, 1)

    first = restock()
    assert first == make_case(1, first.seed)
    box.enter(box.Entry(str(first.code)))
    assert box.in_stock(1, 1) is None
    second = restock()
    assert second.code != first.code
    (file,) = (home / "cache").glob("*.json")
    for damage in (b"", b"{}", file.read_bytes().replace(b'"pew"', b'"pow"')):
        file.write_bytes(damage)
        assert box.in_stock(1, 1) is None
    assert restock() == second


def test_a_casebook_that_is_cut_off_keeps_its_other_lines(home):
    box.enter(box.Entry("AG1-1-1"))
    with (home / "casebook.jsonl").open("ab") as file:
        file.write(b'\n{"code":"AG1-\xff')
    box.enter(box.Entry("AG1-1-2", 9, "off"))
    assert [entry.code for entry in box.casebook()] == ["AG1-1-1", "AG1-1-2"]


def test_ag59_nothing_but_its_words_marks_a_guest_out(case):
    for guest in TOWERS.guests:
        about = [card for card in case.cards if card.args[0] == guest]
        assert sum(card.speaker == guest for card in case.cards) == 4
        assert sum(card.kind == "exhibit" for card in about) == 3
        assert sum(card.speaker == "staff" and card.kind in WHEREABOUTS for card in about) == 1
    for card in case.cards:
        left = solver.answers([card], case.code.mystery)
        assert (len({one.murderer for one in left}) >= 5, len({one.weapon for one in left}) >= 6) == (True, True)


def test_ag60_most_steps_that_settle_the_plot_need_at_most_four_cards():
    assert mean(cards <= 4 for case in some_cases() for cards in study.chains(case)) >= 0.75
