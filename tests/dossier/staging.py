"""The worked examples' table. Seats count from 1 here, as they do in the rules."""

from msgspec.structs import replace

import game
from game.dossier.rules import actions as act
from game.dossier.rules import events as ev
from game.dossier.rules.rounds import set_up
from game.dossier.rules.state import DISCUSSION, Phase
from game.engine.match import Match

ROLES = ["spymaster", "agent", "agent", "agent", "agent", "sleeper-1", "sleeper-2", "infiltrator"]


def staged(turn=2, dealt=3, live="dossier", roles=ROLES, tokens=0, **options):
    """A first round with the Turn card at one seat, and the live card dealt to another."""
    fresh = game.new_match("dossier", 8, 1, options)
    board = fresh.state.board
    state, events = set_up(roles, 1, board.talk, board.sources, board.last_speaker)
    board = state.board
    board.turn_card, board.tokens = turn - 1, tokens
    board.to_move = board.clockwise(turn - 1)
    board.waiting = board.to_move[:1]
    state.centre = "codes" if live == "dossier" else "dossier"
    events = [event for event in events if not isinstance(event, ev.RoundBegan | ev.Dealt)]
    match = Match(fresh.rules, fresh.setup, state, [*events, ev.RoundBegan(1, board.to_move)])
    _hand_out(match, dealt)
    return match


def _hand_out(match, dealt):
    for seat in match.state.board.living:
        card = match.state.live if seat == dealt - 1 else "blank"
        match.state.secrets[seat] = replace(match.state.secrets[seat], card=card, held=(card,))
        match.log.add([ev.Dealt(seat, card, seen_by=(seat,))])


def redeal(match, dealt):
    """The same match, had the round that has just begun been dealt so."""
    events = match.log.events[: -len(match.state.board.living)]
    again = Match(match.rules, match.setup, match.state.copy(), events)
    _hand_out(again, dealt)
    return again


def turns(match, trades=None, until=None):
    """Play the round's turns, up to one seat's. Those not named pass."""
    while match.state.board.phase in (Phase.TRADE, Phase.HANDED):
        seat = match.to_act + 1
        if match.state.board.phase is Phase.HANDED:
            match.apply(act.Hush())
        elif seat == until:
            break
        else:
            match.apply(act.Trade(trades[seat] - 1) if seat in (trades or {}) else act.Pass())
    return match


def quietly(match, until):
    """Nobody says anything, and the narrator goes on."""
    while match.state.board.phase not in (*until, Phase.OVER):
        match.apply(match.legal_actions()[0])
    return match


def play_round(match, trades=None):
    """Up to the next deal, the discussion or the end."""
    return quietly(turns(match, trades), (Phase.TRADE, *DISCUSSION))


def vote(match, votes):
    quietly(match, (Phase.VOTE,))
    for seat, other in votes.items():
        match.apply(act.Vote(other - 1), seat - 1)
    return match


def vote_out(match, seat):
    living = [one + 1 for one in match.state.board.living]
    return vote(match, {one: seat if one != seat else next(n for n in living if n != seat) for one in living})


def without(seat, **options):
    """The second round, after the first put this seat out."""
    return quietly(vote_out(play_round(staged(dealt=1, **options)), seat), (Phase.TRADE,))


def hands(match):
    return [own.card for own in match.state.secrets]


def happened(match, kind, seat=None):
    return [event for event in match.view(seat and seat - 1).events if isinstance(event, kind)]
