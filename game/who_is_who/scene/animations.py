"""Events as cues. Only what everyone saw makes a sound or takes time, so that no cue gives a secret away."""

from collections.abc import Iterator, Sequence

from game.debate.floor import Said
from game.engine.contract import Event
from game.ui.card_table.furniture import prompt_panel
from game.ui.card_table.spotlight import caption, lit
from game.ui.cues import Cue, Flash, Fly, Put, Sound, Take, Wait, heard, toss
from game.ui.ecs.lights import dark
from game.ui.geometry import SCREEN, shifted
from game.ui.pieces import Entrance, Layer, Piece
from game.ui.widgets.basic import Picture
from game.who_is_who.presenter import words
from game.who_is_who.rules import events as ev
from game.who_is_who.rules.state import Board, Table
from game.who_is_who.scene import board
from game.who_is_who.scene.art import Back, JobCard, RoleToken, action_card
from game.who_is_who.scene.hand import card_key
from game.who_is_who.scene.places import Place
from game.who_is_who.scene.style import THEME, YELLOW, drawing


def story(table: Table, events: Sequence[Event], places: Sequence[Place]) -> Iterator[Cue]:
    before = table.board
    for event in events:
        match event:
            case ev.Swapped(seat, other):
                yield toss(Back(board.SMALL), places[seat].at, places[other].at)
                yield toss(Back(board.SMALL), places[other].at, places[seat].at)
                yield from heard("table/card", 0.4)
            case ev.JobDropped(seat, job):
                yield toss(JobCard((190, 222), job), places[seat].at, board.JOB_DISCARDS, 0.9)
                yield from heard("table/card", 0.5)
            case ev.JobShown():
                yield Sound("who-is-who/job")
            case ev.Sent():
                yield Sound("table/token")
            case ev.Played(_, card) if table.mine:  # Only a person alone at the screen still has a hand on show.
                keys = [card_key(table.mine.hand, place) for place in range(len(table.mine.hand))]
                yield from (Take((key, "tag")) for key in keys)
                yield Take(keys[len(keys) - 1 - table.mine.hand[::-1].index(card)])
            case ev.Laid(seat) if before.plan:
                yield Put(board.laid_card(before.plan.crew.index(seat), places[seat].at))
                yield Put(board.cards_in(before.plan, len(before.waiting) - 1))
                yield Wait(0.2)
            case ev.Resolved(success):
                yield from _resolved(before, success, places)
            case ev.Discarded(seat, card):
                yield toss(action_card(card, (104, 144)), places[seat].at, board.ACTION_DISCARDS, 0.6)
                yield from heard("table/card", 0.12)
            case ev.Reported() | ev.Protested() | ev.Judged() | ev.Claimed() | Said():
                yield Sound("table/bubble")
            case ev.Ended(gangsters_won):
                token = RoleToken((380, 380), "gangster" if gangsters_won else "snitch")
                yield Wait(0.5)  # For the cards that are still in the air.
                yield Put(dark(0.9))
                yield Put(lit("spot", token, shifted(SCREEN.centre, 0, -70), Entrance.POP))
                yield Put(caption("spot words", words.winners(event), 220, 100, YELLOW))
                yield from heard("who-is-who/finale", 2)


def _resolved(before: Board, success: bool, places: Sequence[Place]) -> Iterator[Cue]:
    """The job's animation: the cards are gathered and shuffled, the result is shown, and they are dealt back."""
    assert before.plan
    crew = before.plan.crew
    yield from map(Put, prompt_panel("The cards are in", "Was it enough?", THEME))
    yield Wait(0.15)
    yield from (Fly(board.laid_key(place), board.JOB_AT, 0.14, 20) for place in range(len(crew)))
    yield from heard("table/shuffle", 0.3)
    yield from heard("who-is-who/reveal", 0.6)
    yield from (Take(board.laid_key(place)) for place in range(len(crew)))
    stamp = Piece(None, Picture((220, 220), drawing("done" if success else "failed")), board.JOB_AT, Layer.EFFECTS)
    yield Flash(stamp, 1.2, growth=1.15)
    yield from heard("who-is-who/success" if success else "who-is-who/failure", 0.8)
    for seat in crew:
        yield toss(Back(board.SMALL), board.JOB_AT, places[seat].at)
        yield from heard("table/card", 0.07)
