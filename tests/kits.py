"""What each game's tests give the conformance suite: its cards, counted, and a redeal of its secrets."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from game.begloomed.rules.cards import is_key_code
from game.begloomed.rules.dealing import item_pile
from game.begloomed.rules.state import Phase
from game.engine.rng import Stream
from game.who_is_who.rules.cards import in_order
from game.who_is_who.rules.play import snitches_of


@dataclass(frozen=True)
class Kit:
    cards: Callable  # (content, state) to a Counter that never changes.
    redeal: Callable  # (state, seat, chance) to a state that differs only in what the seat cannot see.
    options: dict = field(default_factory=dict)
    variant: dict = field(default_factory=dict)  # Further options, for half of the seeds.


def _begloomed_cards(box, state):
    """Each card is found in exactly one place, or is one that the rules keep out of play."""
    run, hidden = state.run, state.hidden
    room, gear = run.room, run.room.gear
    in_room = run.phase in (Phase.ROOM, Phase.DEFEAT)
    cards = Counter(("damage", place) for place in hidden.damage)
    for place, card in enumerate(box.damage):
        cards["damage", place] += card.copies - (room.damage_left[place] if room.damage_left else 0)

    away = {number: visit for number, visit in hidden.visits.items() if not (in_room and number == run.level.at)}
    lying = [item.card for holder in (room, *(visit.room for visit in away.values())) for item in holder.items]
    elsewhere = replace(state, hidden=replace(hidden, visits=away))
    placed = [*gear.pack, *(weapon.card for weapon in gear.weapons), *lying]
    loot = placed + [card for card in item_pile(box, elsewhere) if card not in [item.card for item in room.items]]
    cards.update(card.key for card in loot if not is_key_code(card))
    cards.update(card.key for card in box.weapons if card not in loot and card.key not in hidden.new_weapons)
    if gear.memory == 6:
        cards["memory-bank"] = max(2, cards["memory-bank"])

    keys = Counter(card.key for card in (*gear.keys, *lying, room.boss_key) if card and is_key_code(card))
    keys.update(visit.room.boss_key.key for visit in away.values() if visit.room.boss_key)
    keys.update(box.key_codes[n].key for n, at in enumerate(run.level.key_rooms) if at not in run.level.entered)
    used = Counter(card.card for card in run.level.cards)
    cards.update(("map", number) for number in range(len(box.map)) for _ in range(max(1, used[number])))
    assert sum(row.count(mark) for row in room.rows for mark in "#Hl") in (0, 10)
    return cards + keys


def _begloomed_redeal(state, seat, chance):
    hidden = state.hidden
    visits = {at: replace(visit, alarm=tuple(chance.shuffled(visit.alarm))) for at, visit in hidden.visits.items()}
    damage = tuple(chance.shuffled(hidden.damage))
    return replace(state, hidden=replace(hidden, seed=chance.below(1 << 64), damage=damage, visits=visits))


def _high_card_cards(deck, state):
    return Counter([*state.shown, *state.pile, *(card for hand in state.hands for card in hand)])


def _high_card_redeal(state, seat, chance: Stream):
    others = [other for other in range(len(state.hands)) if other != seat]
    unseen = chance.shuffled([*state.pile, *(card for other in others for card in state.hands[other])])
    hands = [hand if other == seat else tuple(unseen.pop() for _ in hand) for other, hand in enumerate(state.hands)]
    votes = [v if other == seat or v is None else chance.below(len(hands)) for other, v in enumerate(state.votes)]
    lifted = state.lifted and (state.lifted if seat == len(state.shown) else hands[len(state.shown)][0])
    return replace(state, hands=tuple(hands), pile=tuple(unseen), votes=tuple(votes), lifted=lifted)


def _who_is_who_cards(box, state):
    board = state.board
    held = [card for own in state.secrets for card in (*own.hand, own.played, own.discard) if card]
    jobs = [
        *state.job_pile,
        *board.job_discards,
        *(job for own in state.secrets for job in own.jobs),
        *filter(None, [board.job]),
    ]
    assert len(set(jobs)) == len(jobs)
    assert (board.action_pile, board.job_pile) == (len(state.action_pile), len(state.job_pile))
    return Counter(
        [*held, *state.action_pile, *board.action_discards], jobs=len(jobs) + board.successes + board.failures
    )


def _who_is_who_redeal(state, seat, chance):
    others = [other for other in state.board.seats if other != seat]
    cards = [card for other in others for card in (*state.secrets[other].hand, state.secrets[other].played) if card]
    cards = chance.shuffled([*cards, *state.action_pile])
    jobs = chance.shuffled([*state.job_pile, *(job for other in others for job in state.secrets[other].jobs)])
    snitches = snitches_of(state)
    if seat not in snitches:
        snitches = tuple(sorted(chance.shuffled(others)[: len(snitches)]))
    secrets = list(state.secrets)
    for other in others:
        own = secrets[other]
        secrets[other] = replace(
            own,
            snitches=snitches * (other in snitches),
            hand=in_order(cards.pop() for _ in own.hand),
            jobs=tuple(jobs.pop() for _ in own.jobs),
            played=own.played and cards.pop(),
            draft=None,
            report=None,
            claim=None if own.claim is None else (),
        )
    return replace(state, secrets=secrets, seed=chance.below(1 << 64), action_pile=tuple(cards), job_pile=tuple(jobs))


def _dossier_cards(_, state):
    held = [own.card or "blank" for own in state.secrets]
    assert [own.card is None for own in state.secrets].count(True) <= len(state.board.out)
    return Counter([*held, state.centre, *(own.role for own in state.secrets)])


def _dossier_redeal(state, seat, chance):
    board, secrets = state.board, list(state.secrets)
    known = () if seat is None else (seat, *secrets[seat].sleepers)
    unknown = [other for other in board.living if other != board.spymaster and other not in known]
    roles = dict(zip(unknown, chance.shuffled(secrets[other].role for other in unknown), strict=True))
    others = [other for other in board.living if other != seat]
    for other, card in zip(others, chance.shuffled(secrets[other].card for other in others), strict=True):
        own = secrets[other]
        vote = None if own.vote is None else chance.pick(board.living)
        secrets[other] = replace(own, role=roles.get(other, own.role), card=card, held=(card,), swaps=False, vote=vote)
    return replace(state, secrets=secrets, centre=chance.pick(["dossier", "codes"]), seed=chance.below(1 << 64))


def _awkward_guests_cards(_, state):
    held = [card for own in state.secrets for card in own.hand]
    assert (state.board.deck, state.board.discards) == (len(state.deck), len(state.discards))
    return Counter([*held, *state.deck, *state.discards, *state.board.revealed])


def _awkward_guests_redeal(state, seat, chance):
    """Other seats get other cards, and every card that this one has not read says something else."""
    read = state.board.shown if seat is None else state.secrets[seat].read
    unread = [number for number in range(1, 71) if number not in read]
    swap = dict(zip(unread, chance.shuffled(unread), strict=True))
    statements = tuple(state.case.statements[swap.get(number, number) - 1] for number in range(1, 71))
    secrets = [
        own
        if other == seat
        else replace(own, hand=tuple(swap.get(card, card) for card in own.hand), picked=(), white=None, written=())
        for other, own in enumerate(state.secrets)
    ]
    story_shows = state.case.edition > 1  # Its setting and opening follow from its seed.
    case = replace(state.case, statements=statements, seed=state.case.seed if story_shows else chance.below(1000))
    return replace(
        state, secrets=secrets, case=case, deck=tuple(chance.shuffled(state.deck)), seed=chance.below(1 << 64)
    )


KITS = {
    "awkward-guests": Kit(
        _awkward_guests_cards,
        _awkward_guests_redeal,
        {"case": "3"},
        {"checking": "book", "level": "4", "edition": "2", "discards": "after"},
    ),
    "dossier": Kit(_dossier_cards, _dossier_redeal, {"last_speaker": "3"}, {"house_rule": "on", "debate": "on"}),
    "who-is-who": Kit(_who_is_who_cards, _who_is_who_redeal, {}, {"debate": "on", "short_fuse": "on"}),
    "begloomed": Kit(_begloomed_cards, _begloomed_redeal, {"levels": "2"}),
    "high-card": Kit(_high_card_cards, _high_card_redeal),
}
