"""What crosses the network gives nothing away: not by its words, its size or its moment."""

import pytest
from msgspec import json
from msgspec.structs import replace

import game
from game import catalog
from game.dossier.presenter.pacing import NIGHT_SECONDS
from game.dossier.rules.state import Phase
from game.engine.match import Match
from game.engine.rng import Stream
from game.engine.seating import PHONE, Seat, Sitting
from game.phones.hands import Hands
from game.phones.messages import Choose, Dark
from game.referee.referee import Referee
from game.storage.host import Host
from tests.dossier.staging import quietly, staged, turns
from tests.kits import KITS
from tests.phones.table import NAMES, seated, until
from tests.secrecy import redealt

SEED = 987_654_321_012


def hands_of(match):
    entry, seats = catalog.find(match.setup.game), tuple(Seat(PHONE, name) for name in NAMES[: match.setup.players])
    return Hands(Referee(Host.unsaved(match, Sitting(seats)), entry.presenter(), entry.bot))


@pytest.mark.parametrize(
    ("name", "seats"), [("dossier", 8), ("who-is-who", 5), ("awkward-guests", 3), ("begloomed", 2)]
)
def test_two_matches_that_differ_only_in_secrets_send_a_seat_the_same_bytes(name, seats):
    match, chance, differed = game.new_match(name, seats, SEED, KITS[name].options), Stream(1, "twins"), 0
    for _ in range(40):
        seat = chance.below(seats)
        same = Match(match.rules, match.setup, match.state, match.log.events, actions=match.actions)  # No undo.
        twin = redealt(match, seat, chance)
        sent, twins = (json.encode(hands_of(one).message(seat)) for one in (same, twin))
        assert sent == twins
        assert str(SEED).encode() not in sent
        differed += twin.state != match.state
        for _ in range(3):
            if not match.outcome:
                match.apply(chance.pick(match.legal_actions()))
    assert differed > 10


def test_what_a_seat_does_in_secret_makes_no_traffic_for_another(drive):
    driver = drive()
    ann, ben = seated(driver, "awkward-guests", "phone,phone", case="3", starter="1")
    before = len(ben.received)
    for id in ("subject/victim", "mark/murderer/fogg"):
        revision = ann.prompt["revision"]
        ann.choose(id)
        until(driver, lambda revision=revision: ann.prompt["revision"] != revision, ann)
    ann.send("write", text="It was Ben.")
    until(driver, lambda: ann.prompt["notes"] == "It was Ben.", ann)
    ben.send("write", text="Mine.")
    until(driver, lambda: ben.prompt["notes"] == "Mine.", ben)
    assert len(ben.received) == before + 1


def test_in_the_sleeper_phase_every_phone_is_the_same_for_the_same_time():
    nights = []
    for swaps in (True, False):
        match = staged(dealt=6)
        match.state.secrets[5] = replace(match.state.secrets[5], swaps=swaps)
        hands, dark = hands_of(quietly(turns(match), (Phase.TALK_DONE,))), []
        for tenth in range(150):
            hands.tick(tenth / 10)
            hands.referee.tick(tenth / 10)
            messages = [hands.message(seat) for seat in range(8)]
            if any(isinstance(message, Dark) for message in messages):
                assert len(set(map(json.encode, messages))) == 1
                assert hands.take(5, Choose("switch", hands.referee.prompt(5).revision)) == ""
                dark.append(tenth)
        nights.append(dark)
    assert nights[0] == nights[1]
    assert len(nights[0]) == pytest.approx(10 * NIGHT_SECONDS, abs=1)
