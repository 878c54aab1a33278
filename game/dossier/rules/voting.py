"""The Voting phase. These change a fresh copy of the state, and add to its events."""

from collections import Counter

from msgspec.structs import replace

from game.debate.floor import DebateOpened, Say, open_floor, speak
from game.dossier.rules import events as ev
from game.dossier.rules.cards import SLEEPERS, Role
from game.dossier.rules.clues import facts_of
from game.dossier.rules.events import Events
from game.dossier.rules.record import rounds_of
from game.dossier.rules.rounds import end, wait_for
from game.dossier.rules.state import DISCUSSION, Board, Phase, State


def call_vote(board: Board, events: Events) -> None:
    """Open the discussion. With talk aloud there is no order of speakers, and everyone is waited for (DO-11)."""
    events.append(ev.VoteCalled())
    later = (board.spymaster, board.last_speaker) if board.talk else ()
    wait_for(board, Phase.ACCUSE, *(seat for seat in board.living if seat not in later))


def open_debate(state: State, events: Events) -> None:
    """The Spymaster speaks first, and a person who plays alone last (DO-24)."""
    board = state.board
    order = sorted(board.clockwise(board.spymaster), key=lambda seat: seat == board.last_speaker)
    facts = facts_of(rounds_of([*state.history, *events]))
    board.floor = open_floor(order, board.others(board.spymaster), facts)
    events += [ev.VoteCalled(), DebateOpened(board.round)]
    wait_for(board, Phase.DEBATE, order[0])


def debate(board: Board, say: Say, events: Events) -> None:
    assert board.floor
    floor, said = speak(board.floor, say)
    events += said
    if floor:
        board.floor = floor
        wait_for(board, Phase.DEBATE, floor.queue[0])
    else:
        events.append(ev.VoteOpened())
        wait_for(board, Phase.VOTE, *board.living)


def next_speaker(board: Board, seat: int, events: Events) -> None:
    board.waiting = tuple(other for other in board.waiting if other != seat)
    if board.waiting:
        return
    last = board.last_speaker
    speakers = {Phase.CALL: board.spymaster} if board.talk else {}
    if board.talk and last is not None and last in board.others(board.spymaster):
        speakers |= {Phase.SUSPECTS: board.spymaster, Phase.LAST_WORD: last}
    for phase in DISCUSSION[DISCUSSION.index(board.phase) + 1 :]:
        if phase in speakers:
            wait_for(board, phase, speakers[phase])
            return
    events.append(ev.VoteOpened())
    wait_for(board, Phase.VOTE, *board.living)


def vote(state: State, seat: int, other: int, events: Events) -> None:
    """Seal a vote. After the last one, count them and handle a tie (DO-12, DO-13)."""
    board = state.board
    state.secrets[seat] = replace(state.secrets[seat], vote=other)
    board.waiting = tuple(voter for voter in board.waiting if voter != seat)
    events.append(ev.Sealed(seat))
    if board.waiting:
        return
    votes = {voter: named for voter in board.living if (named := state.secrets[voter].vote) is not None}
    events.append(ev.Counted(votes))
    counts = Counter(votes.values())
    top = [named for named in board.living if counts[named] == max(counts.values())]
    choice = top if len(top) == 1 else [named for named in top if named != board.spymaster]
    if len(choice) == 1:
        eliminate(state, choice[0], events)
    else:
        board.tied = tuple(choice)
        wait_for(board, Phase.TIE, board.spymaster)


def eliminate(state: State, seat: int, events: Events) -> None:
    """Put a seat out and show its role.

    The Spymaster holds the live card, so a No Dossier leaves play (DO-14 to DO-16).
    """
    board, role = state.board, state.secrets[seat].role
    events.append(ev.Eliminated(seat, role))
    board.out, board.tied, board.tokens = board.out | {seat: role}, (), 0
    board.living = tuple(other for other in board.living if other != seat)
    if how := ending(list(board.out.values())):
        end(state, how, events)
        return
    state.secrets[seat] = replace(state.secrets[seat], card=None, held=(), vote=None)
    if role in SLEEPERS:
        infiltrator = next(other for other, own in enumerate(state.secrets) if own.role == "infiltrator")
        events.append(ev.Promoted(role, seen_by=(infiltrator,)))
    wait_for(board, Phase.VERDICT, board.spymaster)


def ending(out: list[Role]) -> ev.Ending | None:
    """Why the match is over, if it is (DO-20)."""
    if "spymaster" in out:
        return "spymaster"
    if "infiltrator" in out:
        return "infiltrator"
    return "sleepers" if all(sleeper in out for sleeper in SLEEPERS) else None
