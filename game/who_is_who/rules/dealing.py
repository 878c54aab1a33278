"""The deal, and drawing from the piles (WW-1 to WW-9)."""

from game.engine.rng import Stream
from game.who_is_who.rules.cards import HAND, JOB_HAND, SKILLS, Box, Card, Character, Job, in_order
from game.who_is_who.rules.state import Board, Cast, Phase, Secrets, snitch_count
from game.who_is_who.rules.whole_state import State

_TOP_HALF = 18
# The action cards, without Wanted (WW-2).
_DECK: dict[Card, int] = {"lookout": 5, "shooting": 5, "driving": 5, "negotiation": 5, "blank": 15}


def deal(box: Box, seats: int, seed: int, *, talk: bool, house_rule: bool, first_role: str) -> State:
    snitches = _snitches(seats, Stream(seed, "roles"), first_role)
    cast = _cast(seats, Stream(seed, "characters"))
    chance = Stream(seed, "actions")
    deck = chance.shuffled(card for card, copies in _DECK.items() for _ in range(copies))
    deck.insert(chance.below(_TOP_HALF), "wanted")  # Wanted goes in the top half of the pile (WW-8).
    # Only jobs that suit the number of seats are used (WW-3).
    jobs = Stream(seed, "jobs").shuffled(job for job in box.jobs if seats > 4 or len(job.needs) == 3)
    secrets = [
        Secrets(
            snitches if seat in snitches else (),
            in_order(deck[seat : HAND * seats : seats]),
            tuple(jobs[seat : JOB_HAND * seats : seats]),
        )
        for seat in range(seats)
    ]
    actions, job_pile = tuple(deck[HAND * seats :]), tuple(jobs[JOB_HAND * seats :])
    # Carl with a K starts, if he is in play (WW-9).
    first = cast.characters.index("karl") if "karl" in cast.characters else Stream(seed, "first").below(seats)
    board = Board(Phase.SWAP, cast, talk, house_rule, first, (), ((),) * seats, len(actions), len(job_pile))
    return State(board, secrets, seed, actions, job_pile)


def _snitches(seats: int, chance: Stream, first_role: str) -> tuple[int, ...]:
    order = chance.shuffled(range(seats))
    if first_role != "random":
        order.sort(key=lambda seat: (seat == 0) != (first_role == "snitch"))
    return tuple(sorted(order[: snitch_count(seats)]))


def _cast(seats: int, chance: Stream) -> Cast:
    """Deal each seat a character and a partner (WW-4, WW-5)."""
    in_play: list[Character] = [*chance.shuffled(SKILLS), "carl", "karl"]
    return Cast(tuple(chance.shuffled(in_play[:seats])), tuple(chance.shuffled(range(seats))))


def draw_action(state: State) -> Card:
    """An empty pile is refilled from its discards (WW-7)."""
    board = state.board
    if not state.action_pile:
        state.action_pile = tuple(Stream(state.seed, "actions", board.turn).shuffled(board.action_discards))
        board.action_discards = ()
    card, state.action_pile = state.action_pile[0], state.action_pile[1:]
    board.action_pile = len(state.action_pile)
    return card


def draw_job(state: State) -> Job:
    board = state.board
    if not state.job_pile:
        state.job_pile = tuple(Stream(state.seed, "jobs", board.turn).shuffled(board.job_discards))
        board.job_discards = ()
    job, state.job_pile = state.job_pile[0], state.job_pile[1:]
    board.job_pile = len(state.job_pile)
    return job
