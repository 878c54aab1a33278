"""Tables with a known case and known hands."""

from msgspec.structs import replace

import game
from game.awkward_guests.rules import actions as act
from game.awkward_guests.rules import bargains, piles
from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.case import statements_of
from game.awkward_guests.rules.cases.generator import make_case
from game.awkward_guests.rules.setting import TOWERS, Mystery
from game.awkward_guests.rules.state import Phase

QUICK_SEED = 26  # On level 1, this case and the next are quick to make.
SEED = 3


def card(words):
    """From "speaker kind args...", such as "staff at pew boots"."""
    speaker, kind, *args = words.split()
    return Card(kind, speaker, tuple(args))


def cards(text):
    return [card(words) for words in text.split(";")]


def dealt(players=4, level=1, seed=1, **options):
    options = {"level": str(level), "case": str(SEED), "starter": "1", **options}
    return game.new_match("awkward-guests", players, seed, options)


def numbers(match, subject=None, value=None, without=()):
    """The case's cards that fit."""
    return [
        number
        for number, one in enumerate(match.state.case.cards, 1)
        if (subject is None or subject in one.subjects)
        and value in (None, one.value)
        and not set(without) & set(one.subjects)
    ]


def holding(match, *hands):
    """The first seats hold just these. The others hold nothing, and the rest is the deck."""
    state = match.state
    hands = [*map(tuple, hands), *[()] * (len(state.secrets) - len(hands))]
    state.secrets = [
        replace(own, hand=hand, read=tuple(dict.fromkeys(own.read + hand)))
        for own, hand in zip(state.secrets, hands, strict=True)
    ]
    state.deck = tuple(number for number in range(1, 71) if not any(number in hand for hand in hands))
    piles.count(state)
    return match


def do(match, steps, seat=None):
    return [event for step in steps for event in match.apply(step, seat)]


def ask(match, *subjects):
    return do(match, map(act.Point, subjects))


def offers(match, offered=None):
    return [
        event for seat in match.waiting for event in do(match, bargains.offering((offered or {}).get(seat, ())), seat)
    ]


def to_closing(match):
    while match.state.board.phase is Phase.INQUIRY:
        ask(match, *["victim", "observatory", "gallery", "clocks"][: match.state.board.pointers])
        offers(match)
    return match


def close(match, answers=None):
    """Those named write these answers, and the rest pick brown."""
    events = []
    for seat in match.waiting:
        answer = (answers or {}).get(seat)
        drops = (
            bargains.discards(match.view(seat).table)
            if match.state.board.phase is Phase.CLOSE and match.state.board.round < 20
            else ()
        )
        events += do(match, [act.Token(bool(answer)), *bargains.writing(answer or ()), *map(act.Pick, drops)], seat)
    return events


def right(match):
    return match.state.case.truth.answer


def wrong(match):
    return right(match)._replace(weapon="bust" if right(match).weapon != "bust" else "boa")


def mystery(accomplice=False):
    return Mystery(TOWERS, accomplice)


def with_first(match, told):
    """The case's first cards become these, and a solo player has read them."""
    state = match.state
    state.case = replace(state.case, statements=(*statements_of(told), *state.case.statements[len(told) :]))
    state.secrets[0] = replace(state.secrets[0], read=tuple(range(1, len(told) + 1)))
    state.deck = state.deck[len(told) :]
    return match


def some_cases():
    return [make_case(level, SEED) for level in range(1, 8)]
