"""The secrecy checks can fail: each leak that is planted here is caught."""

import pytest
from msgspec import defstruct
from msgspec.structs import replace

from game import api, catalog
from game.engine.contract import Event
from game.engine.rng import Stream
from tests.common import GAMES
from tests.kits import KITS
from tests.reliability.test_matches import check_secrets
from tests.secrecy import PRIVATE


def play_and_check(name):
    players = {"awkward-guests": 3, "who-is-who": 6}.get(name)
    for seed in range(40):
        match, chance = api.new_match(name, players, seed, KITS[name].options), Stream(seed, "leak")
        while match.outcome is None and match.actions < 250:
            match.apply(chance.pick(match.legal_actions(seat := chance.pick(match.waiting))), seat)
            check_secrets(match, chance)


def plant(monkeypatch, name, change):
    rules = catalog.find_rules(name)
    for method in ("deal", "apply"):

        def leaking(*arguments, honest=getattr(rules, method)):  # noqa: B008
            state, events = honest(*arguments)
            return state, [change(event, state) for event in events]

        monkeypatch.setattr(rules, method, leaking)


@pytest.mark.parametrize(("name", "kind"), [(name, kind) for name in GAMES for kind in PRIVATE[name]])
def test_a_private_event_that_is_made_public_is_caught(monkeypatch, name, kind):
    plant(monkeypatch, name, lambda event, _: replace(event, seen_by=None) if type(event).__name__ == kind else event)
    with pytest.raises(AssertionError, match=f"leak: seat .* sees {kind}"):
        play_and_check(name)


@pytest.mark.parametrize(
    ("name", "kind"),
    [("begloomed", "Fired"), ("awkward-guests", "Drew"), ("dossier", "Traded"), ("who-is-who", "Laid")],
)
def test_a_public_event_that_carries_a_secret_is_caught(monkeypatch, name, kind):
    telling = defstruct(kind, [("secret", object)], bases=(Event,), frozen=True)
    plant(monkeypatch, name, lambda event, state: telling(state) if type(event).__name__ == kind else event)
    with pytest.raises(AssertionError, match="tells too much"):
        play_and_check(name)


@pytest.mark.parametrize(
    ("name", "secret"),
    [
        ("begloomed", lambda state: state.hidden.damage[:1]),
        ("awkward-guests", lambda state: state.secrets[1].hand),
        ("dossier", lambda state: [own.role for own in state.secrets]),
        ("who-is-who", lambda state: state.secrets[1].snitches),
    ],
)
def test_a_table_that_shows_a_secret_is_caught(monkeypatch, name, secret):
    rules = catalog.find_rules(name)
    match = api.new_match(name, 3 if name == "awkward-guests" else None, 1, KITS[name].options)
    match.apply(match.legal_actions()[0])
    honest = rules.table
    monkeypatch.setattr(rules, "table", lambda self, state, seat: (honest(self, state, seat), secret(state)))
    monkeypatch.setattr(rules, "moves", lambda *_: [])
    with pytest.raises(AssertionError, match="table depends on a secret"):
        for number in range(20):
            check_secrets(match, Stream(number, "leak"))
