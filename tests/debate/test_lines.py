"""Remarks in words."""

import re

from game.debate.cast import character
from game.debate.floor import Fact, Said
from game.debate.lines import Voices, _read
from game.engine.names import STAND_INS
from game.referee.company import Company

ACCUSATION = Said(0, "accuse", 1, True, Fact(1, "confessed", 2))


def spoken(*remarks):
    voices = Voices("who-is-who", Company(STAND_INS[:8], ("hard",) * 8, {}, (), tuple(range(8))), 0)
    return [voices.spoken(said) for said in remarks]


def test_a_fact_is_spelt_out_once_and_again_for_whoever_asks_why():
    first, second, _, asked = spoken(ACCUSATION, ACCUSATION, Said(2, "why", 0), ACCUSATION)
    spelt_out = [any(word in line for word in ("Ask", "asked", "another card")) for line in (first, second, asked)]
    assert spelt_out == [True, False, True]
    assert "job\xa02" in second


def test_an_admitted_guess_is_challenged_as_a_guess():
    guess, why, lines = Said(0, "accuse", 1, True), Said(2, "why", 0), _read("table/voices.toml")[character(2).key]
    _, of_a_guess, _, of_evidence = spoken(guess, why, ACCUSATION, why)
    assert of_a_guess.replace(STAND_INS[0], "{name}") in lines["why_bare"]
    assert of_evidence.replace(STAND_INS[0], "{name}") in lines["why"]


def test_every_objection_reads_well_of_oneself():
    for line in spoken(*(Said(seat, "object", to=(seat + 1) % 8) for seat in range(8) for _ in range(5))):
        assert re.search(r"\bme\b", line)
        assert not re.search(r"[“.!?:] me\b|^me\b", line)
