"""Sets up a table of Who is Who?, to be played on through the real rules. Seats count from 0 here."""

from msgspec.structs import replace

import game
from game.who_is_who.bots.hands import spare_card, true_claim
from game.who_is_who.box import load_box
from game.who_is_who.rules import actions as act
from game.who_is_who.rules.cards import in_order
from game.who_is_who.rules.state import Cast, Phase

JOBS = {job.key: job for job in load_box().jobs}
NAMES = {
    "L": "lookout",
    "S": "shooting",
    "D": "driving",
    "N": "negotiation",
    "-": "blank",
    "W": "wanted",
    "C": "carl",
    "K": "karl",
    "?": None,
}
TABLE_A = "DSLN", (1, 2, 3, 0)
SIX = "DSLNCK", (1, 2, 3, 0, 5, 4)


def cards(letters):
    return tuple(NAMES[letter] for letter in letters)


def staged(cast=TABLE_A, hands=(), job="gang-war", snitches=(3,), talk=False, leader=0, **changes):
    """The leader holds `job`, and is about to choose. Claims are true."""
    characters, partners = cast
    match = game.new_match("who-is-who", len(characters), 1, {"talk": "on" if talk else "off"})
    state = match.state
    for seat, own in enumerate(state.secrets):
        hand = in_order(cards(hands[seat] if seat < len(hands) else "---"))
        jobs = (JOBS[job], *(other for other in own.jobs if other.key != job))[:2] if seat == leader else own.jobs
        state.secrets[seat] = replace(own, snitches=snitches * (seat in snitches), hand=hand, jobs=jobs, owes=())
    claims = tuple(true_claim(own.hand) * talk for own in state.secrets)
    state.board = replace(
        state.board,
        phase=Phase.LEAD,
        cast=Cast(cards(characters), partners),
        leader=leader,
        waiting=(leader,),
        claims=claims,
        **changes,
    )
    return match


def board(match):
    return match.state.board


def own(match, seat):
    return match.state.secrets[seat]


def send(match, crew, asks=""):
    match.apply(act.ShowJob(own(match, match.to_act).jobs[0].key))
    match.apply(act.Pick(crew))
    for seat, card in zip(crew, cards(asks), strict=False):
        if card:
            match.apply(act.Ask(seat, card))
    match.apply(act.Send())


def run(match, crew, pile, asks=""):
    """Each of the crew is handed the card that it is to play, if it lacks it. Returns the events of the plays."""
    send(match, crew, asks)
    events = []
    for seat, card in zip(crew, cards(pile), strict=True):
        if card not in own(match, seat).hand:
            match.state.secrets[seat] = replace(own(match, seat), hand=in_order((card, *own(match, seat).hand[1:])))
        events += match.apply(act.Play(card), seat)
    return events


def done(cast, job, crew, pile, **changes):
    match = staged(cast, job=job, **changes)
    run(match, crew, pile)
    return board(match).successes == 1


def tidy_up(match, reports=None):
    """Everyone does the plain thing after a job. Returns the events."""
    events = []
    while board(match).phase is Phase.AFTER:
        seat, mine = match.to_act, own(match, match.to_act)
        said = in_order(cards(reports[seat])) if reports and seat in reports else mine.pile
        plain = {
            "report": act.Report(said),
            "discard": act.Discard(spare_card(mine.hand)),
            "claim": act.Claim(true_claim(mine.hand)),
        }
        events += match.apply(plain[mine.owes[0]])
    return events


def choice(match, seat, strength="hard", seed=0):
    actions = match.rules.moves(match.state, seat)
    return game.new_bot("who-is-who", strength, seed).choose(match.view(seat), actions)
