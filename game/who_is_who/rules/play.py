"""One action, from the legal move to the moment when the next is owed (WW-6, WW-10 to WW-21)."""

from typing import Any, cast

from msgspec.structs import replace

from game.debate.floor import DebateOpened, Say, open_floor, speak
from game.engine.event_log import shown_to
from game.engine.rng import Stream
from game.who_is_who.rules import actions as act
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.actions import Move
from game.who_is_who.rules.cards import SKILLS, Card, Job, in_order, succeeds, without
from game.who_is_who.rules.clues import facts_of
from game.who_is_who.rules.dealing import draw_action, draw_job
from game.who_is_who.rules.events import Events
from game.who_is_who.rules.plans import crews
from game.who_is_who.rules.state import SUCCESSES, Phase, Plan
from game.who_is_who.rules.whole_state import State


def play(state: State, action: Move, seat: int) -> Events:
    """Apply an action and return its events. It changes the state in place, so pass it a copy."""
    events: Events = []
    board, mine = state.board, state.secrets[seat]
    match action:
        case act.Swap(other):
            _swap(state, seat, other, events)
        case act.DropJob(key):
            board.job_discards += (job := _take_job(state, seat, key),)
            board.idle += 1
            events.append(ev.JobDropped(seat, job))
            _draw_job(state, events)
            _pass_the_lead(state, events)
        case act.ShowJob(key):
            board.phase, board.job = Phase.CREW, _take_job(state, seat, key)
            events.append(ev.JobShown(seat, board.job))
            if board.debate:
                _open_debate(state, events)
        case Say():
            _debate(state, action, events)
        case act.Pick(crew):
            assert board.job
            odds = board.cast.odds(board.job, crew, board.hired)
            _note(state, seat, draft=Plan(seat, board.job, crew, (None,) * len(crew), odds, board.forced))
        case act.Ask(other, card):
            assert mine.draft
            asks = tuple(card if one == other else mine.draft.ask_of(one) for one in mine.draft.crew)
            _note(state, seat, draft=replace(mine.draft, asks=asks))
        case act.Send():
            _send(state, events)
        case act.Play(card):
            _play(state, seat, card, events)
        case act.Claim(skills) if board.phase not in (Phase.CLAIM, Phase.AFTER):
            _claim(state, seat, skills, events)
        case act.Report() | act.Discard() | act.Claim():
            _seal(state, seat, action, events)
        case _:
            _remark(state, seat, action, events)
    remember(state, events)
    return events


def remember(state: State, events: Events) -> None:
    if state.board.debate:
        state.history += cast(tuple[ev.Happening, ...], tuple(shown_to(None, events)))


def _open_debate(state: State, events: Events) -> None:
    """The leader has the last word (WW-24)."""
    board = state.board
    assert board.job
    leader, *others = _clockwise(state, tuple(board.seats))
    choice = crews(len(board.seats), len(board.job.needs))
    board.floor = open_floor([*others, leader], board.seats, facts_of([*state.history, *events]), choice)
    board.phase, board.waiting = Phase.DEBATE, board.floor.queue[:1]
    events.append(DebateOpened(board.successes + board.failures + 1))


def _debate(state: State, say: Say, events: Events) -> None:
    board = state.board
    assert board.floor
    floor, said = speak(board.floor, say)
    events += said
    if floor:
        board.floor, board.waiting = floor, floor.queue[:1]
    else:
        board.phase, board.waiting = Phase.CREW, (board.leader,)


def _note(state: State, seat: int, **changes: Any) -> None:
    state.secrets[seat] = replace(state.secrets[seat], **changes)


def _clockwise(state: State, seats: tuple[int, ...]) -> tuple[int, ...]:
    board = state.board
    return tuple(sorted(set(seats), key=lambda seat: (seat - board.leader) % len(board.seats)))


def begin(state: State, events: Events) -> None:
    """The first seat that holds its own character must swap (WW-6). After that, Claims."""
    board = state.board
    board.waiting = tuple(seat for seat in board.seats if board.cast.partners[seat] == seat)[:1]
    if board.waiting:
        return
    if not board.talk:
        _begin_turn(state, events)
        return
    board.phase, board.waiting = Phase.CLAIM, tuple(board.seats)
    for seat in board.seats:
        _note(state, seat, owes=("claim",))


def _swap(state: State, seat: int, other: int, events: Events) -> None:
    partners = list(state.board.cast.partners)
    partners[seat], partners[other] = partners[other], partners[seat]
    state.board.cast = replace(state.board.cast, partners=tuple(partners))
    events.append(ev.Swapped(seat, other))
    begin(state, events)


def _begin_turn(state: State, events: Events) -> None:
    board = state.board
    board.phase, board.waiting = Phase.LEAD, (board.leader,)
    # The Hired Hand brings one random skill (WW-23).
    board.hired = Stream(state.seed, "hired", board.turn).pick(SKILLS) if board.house_rule else None
    events.append(ev.TurnBegan(board.leader, board.hired, board.forced))


def _pass_the_lead(state: State, events: Events) -> None:
    board = state.board
    board.leader, board.turn, board.judged = (board.leader + 1) % len(board.seats), board.turn + 1, ()
    _begin_turn(state, events)


def _take_job(state: State, seat: int, key: str) -> Job:
    jobs = state.secrets[seat].jobs
    _note(state, seat, jobs=tuple(job for job in jobs if job.key != key))
    return next(job for job in jobs if job.key == key)


def _draw_job(state: State, events: Events) -> None:
    leader, job = state.board.leader, draw_job(state)
    _note(state, leader, jobs=(*state.secrets[leader].jobs, job))
    events.append(ev.JobDrawn(leader, job, seen_by=(leader,)))


def _send(state: State, events: Events) -> None:
    board = state.board
    plan = state.secrets[board.leader].draft
    assert plan
    for seat in board.seats:
        _note(state, seat, draft=None, pile=())
    board.phase, board.plan, board.idle, board.protested = Phase.PLAY, plan, 0, ()
    board.waiting = plan.crew
    events.append(ev.Sent(plan))


def _play(state: State, seat: int, card: Card, events: Events) -> None:
    """Lay a card face down. After the crew's last, resolve the job (WW-13)."""
    board = state.board
    _note(state, seat, played=card, hand=without(state.secrets[seat].hand, [card]))
    board.waiting = tuple(other for other in board.waiting if other != seat)
    events += [ev.Played(seat, card, seen_by=(seat,)), ev.Laid(seat)]
    if not board.waiting:
        _resolve(state, events)


def _resolve(state: State, events: Events) -> None:
    """Decide the job, show the pile to those who may look, and deal it back (WW-14, WW-17, WW-18, WW-20)."""
    board, plan = state.board, state.board.plan
    assert plan
    pile = in_order(card for seat in plan.crew if (card := state.secrets[seat].played))
    success, lookers = succeeds(plan.odds, pile), board.cast.lookers(board.leader, plan.crew)
    board.job, board.successes, board.failures = None, board.successes + success, board.failures + (not success)
    events += [ev.Resolved(success), ev.PileSeen(pile, seen_by=lookers)]
    over = board.successes == SUCCESSES or board.failures == board.fuse

    dealt_back = Stream(state.seed, "deal back", board.turn).shuffled(pile)
    for seat, back in zip(_clockwise(state, plan.crew), dealt_back, strict=True):
        drawn = None if over else draw_action(state)
        _note(state, seat, played=None, hand=in_order(filter(None, (*state.secrets[seat].hand, back, drawn))))
        events.append(ev.Received(seat, back, drawn, seen_by=(seat,)))
    if over:
        board.phase = Phase.OVER
        events.append(ev.Ended(success, snitches_of(state), wanted_by(state)))
        return

    _draw_job(state, events)
    for seat in board.seats:
        owed = {"report": board.talk and seat in lookers, "discard": seat in plan.crew}
        owed["claim"] = board.talk and seat in plan.crew
        _note(state, seat, pile=pile * (seat in lookers), owes=tuple(what for what, due in owed.items() if due))
    board.phase = Phase.AFTER
    board.waiting = _still_owing(state)


def snitches_of(state: State) -> tuple[int, ...]:
    return max(secrets.snitches for secrets in state.secrets)


def wanted_by(state: State) -> int | None:
    return next((seat for seat, secrets in enumerate(state.secrets) if "wanted" in secrets.hand), None)


def _still_owing(state: State) -> tuple[int, ...]:
    """The seats that still owe a step after a job. The Witness reports after the leader."""
    owes = [secrets.owes for secrets in state.secrets]
    leader = state.board.leader
    held = "report" in owes[leader]
    return _clockwise(
        state, tuple(s for s, due in enumerate(owes) if due and (s == leader or not (held and "report" in due)))
    )


def _seal(state: State, seat: int, action: act.Report | act.Discard | act.Claim, events: Events) -> None:
    """Reports, discards and Claims stay sealed, and appear together (WW-18)."""
    board, mine = state.board, state.secrets[seat]
    match action:
        case act.Report(pile):
            _note(state, seat, report=pile)
            if seat == board.leader and board.plan:
                events.append(ev.Whispered(seat, pile, seen_by=board.cast.lookers(seat, board.plan.crew)))
        case act.Discard(card):
            _note(state, seat, discard=card, hand=without(mine.hand, [card]))
        case act.Claim(skills):
            _note(state, seat, claim=skills)
    _note(state, seat, owes=mine.owes[1:])
    board.waiting = _still_owing(state)
    if not board.waiting:
        _unseal(state, events)


def _unseal(state: State, events: Events) -> None:
    board, secrets = state.board, state.secrets
    if board.plan and board.talk:
        events += [
            ev.Reported(seat, secrets[seat].report) for seat in board.cast.lookers(board.leader, board.plan.crew)
        ]
    for seat in _clockwise(state, tuple(board.seats)):
        if card := secrets[seat].discard:
            board.action_discards += (card,)
            events.append(ev.Discarded(seat, card))
        if (skills := secrets[seat].claim) is not None:
            _claim(state, seat, skills, events)
        elif board.debate:  # Those who stayed home repeat theirs (WW-24).
            _claim(state, seat, board.claims[seat], events)
        _note(state, seat, report=None, discard=None, claim=None)
    if board.phase is Phase.CLAIM:
        _begin_turn(state, events)
    elif board.talk:
        board.phase, board.waiting = Phase.TALK, tuple(board.seats)
    else:
        _pass_the_lead(state, events)


def _claim(state: State, seat: int, skills: tuple[Card, ...], events: Events) -> None:
    claims = state.board.claims
    state.board.claims = (*claims[:seat], skills, *claims[seat + 1 :])
    events.append(ev.Claimed(seat, skills))


def _remark(state: State, seat: int, action: Move, events: Events) -> None:
    board = state.board
    if isinstance(action, act.Protest):
        board.protested = tuple(sorted((*board.protested, seat)))
        events.append(ev.Protested(seat, action.kept))
    elif isinstance(action, act.Judge):
        board.judged = tuple(sorted((*board.judged, seat)))
        events.append(ev.Judged(seat, action.seat, action.snitch))
    if board.phase is Phase.TALK and seat in board.waiting:
        board.waiting = tuple(other for other in board.waiting if other != seat)
        if not board.waiting:
            _pass_the_lead(state, events)
