"""Events as cues. Only what everyone saw makes a sound or takes time, so that no cue gives a secret away."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from game.debate.floor import Said
from game.dossier.presenter import words
from game.dossier.presenter.pacing import NIGHT, NIGHT_SECONDS
from game.dossier.rules import events as ev
from game.dossier.rules.cards import ENEMIES, Role
from game.dossier.scene import felt
from game.dossier.scene.art import Back, InformationCard, role_card
from game.dossier.scene.props import SpyProps, places_of
from game.dossier.scene.style import CENTRE, ICE, LIVE, THEME, drawing
from game.engine.contract import Event
from game.ui.card_table.furniture import prompt_panel
from game.ui.card_table.seats import Medal
from game.ui.card_table.spotlight import caption, lit
from game.ui.cues import Cue, Fly, Jolt, Put, Sound, Take, Wait, heard
from game.ui.ecs.lights import dark
from game.ui.geometry import SCREEN, shifted
from game.ui.pieces import Entrance, Key, kind_of
from game.ui.render.canvas import Art
from game.ui.widgets.basic import Picture

_COUNT_FROM = 15
_BIG = 384, 493
_STAGE = SCREEN.centre
_RED = "#ff8a70"
_LIT = ("dark", "spot", "spot face", "spot words", "spot aside", "spot count")


def story(props: SpyProps, events: Sequence[Event], on_screen: Collection[Key]) -> Iterator[Cue]:
    names, places = props.names, places_of(props)
    for event in events:
        match event:
            case ev.Traded(seat, other):
                yield from _clear(on_screen, "live", "aim")
                yield Sound("dossier/slide")
                yield Fly(("folder", seat), places[other].folder, 0.42, 46, waited_for=False)
                yield Fly(("folder", other), places[seat].folder, 0.42, -46)
            case ev.Passed(seat):
                yield Sound("table/token")
                yield Jolt(("folder", seat), (0, 8))
            case ev.Shown(seat, card):
                winning = seat != props.presenter.view.table.board.spymaster
                holding = f"{names[seat]} has {words.CARDS[card]}"
                yield Put(dark(0.88, "#2a0404") if winning else dark(0.8))
                yield from _turned_over(
                    InformationCard(_BIG, card),
                    "dossier/codes" if winning else "dossier/slide",
                    1.6 if winning else 0.35,
                )
                yield Put(caption("spot words", holding, 330, 60, _RED if winning else LIVE))
                yield from heard("dossier/alarm" if card == "codes" else "dossier/found", 1.1)
                yield from _lamp_up()
            case ev.SourceGained(tokens):
                yield Put(felt.source(tokens - 1, True))
                yield from heard("dossier/stamp", 0.6)
            case ev.Slept():
                yield from _night()
            case ev.RoundBegan(_, order):
                yield from _shuffle(props, order, on_screen)
            case ev.VoteOpened() if props.presenter.by_pointing:
                yield from _three_two_one()
            case ev.Sealed() if not props.presenter.by_pointing:
                yield from heard("table/card", 0.05)
            case ev.Counted(votes):
                yield from _count(props, votes, on_screen)
            case ev.Eliminated(seat, role):
                yield from _unmask(props, seat, role)
            case ev.Ended(how):
                title, text = words.ENDINGS[how]
                yield from map(
                    Put,
                    (dark(0.85), caption("spot words", title, -40, 120, LIVE), caption("spot aside", text, 70, 40)),
                )
                yield from heard("dossier/finale", 2)
            case (
                ev.DeskCalled()
                | ev.DeskReported()
                | ev.Requested()
                | ev.HasIt()
                | ev.Reported()
                | ev.Answered()
                | ev.Judged()
                | Said()
                | ev.Suspected()
            ):
                yield Sound("table/bubble")


def _clear(on_screen: Collection[Key], *kinds: str) -> list[Cue]:
    return [Take(key) for key in on_screen if kind_of(key) in kinds]


def _lamp_up() -> Iterator[Cue]:
    yield from map(Take, _LIT)
    yield Wait(0.2)


def _turned_over(face: Art, sound: str, hold: float) -> Iterator[Cue]:
    yield Put(lit("spot", Back(_BIG), entrance=Entrance.POP, flips=True))
    yield from heard(sound, hold)
    yield Put(lit("spot", face, entrance=Entrance.POP, flips=True))
    yield Wait(0.22)


def _night() -> Iterator[Cue]:
    """The Sleeper phase. It takes no argument, so it cannot differ by what happens in the dark."""
    yield from (Sound("table/lamp"), Put(dark(0.97)), Sound("dossier/night"))
    yield Put(lit("spot", Picture((200, 220), drawing("lamp-off")), shifted(_STAGE, 0, -330)))
    yield Put(caption("spot aside", NIGHT, 130, 40, ICE))
    for count in range(_COUNT_FROM, 0, -1):
        yield Put(caption("spot count", str(count), 270, 110, "#5a8a98"))
        if count == _COUNT_FROM - 3:
            yield Put(lit("spot face", Picture((560, 192), drawing("eyes")), shifted(_STAGE, 0, -60)))
        elif count == 2:
            yield Take("spot face")
        yield Wait(NIGHT_SECONDS / _COUNT_FROM)
    yield Sound("table/lamp")
    yield from _lamp_up()


def _shuffle(props: SpyProps, seats: Sequence[int], on_screen: Collection[Key]) -> Iterator[Cue]:
    yield from _clear(on_screen, "trade", "live", "bubble", "ballot", "tally")
    yield from (Put(felt.folder(seat, places_of(props)[seat])) for seat in seats)
    yield from (Fly(("folder", seat), shifted(CENTRE, 0, -110), 0.28, waited_for=False) for seat in seats)
    yield Wait(0.28)
    yield from (Jolt(("folder", seat), (30 * (-1) ** seat, 0)) for seat in seats)
    yield from heard("table/shuffle", 0.35)
    for seat in seats:
        yield Fly(("folder", seat), places_of(props)[seat].folder, 0.28, 20, waited_for=False)
        yield from heard("table/card", 0.06)
    yield Wait(0.25)


def _three_two_one() -> Iterator[Cue]:
    yield from (Put(dark(0.75)), Put(caption("spot aside", "Everyone, get ready to point at one seat.", -200, 48)))
    for count in "321":
        yield Put(caption("spot words", count, 0, 220, LIVE))
        yield from heard("dossier/beat", 0.9)
    yield Put(caption("spot words", "Point!", 0, 220, _RED))
    yield from heard("dossier/stamp", 1)


def _count(props: SpyProps, votes: dict[int, int], on_screen: Collection[Key]) -> Iterator[Cue]:
    """Show the votes one at a time, more slowly toward the end. Votes that are already on the screen are skipped."""
    yield from _clear(on_screen, "bubble", "folder", "status", "awaited", "vote")
    yield from map(Put, prompt_panel("The votes are in", "The most votes puts a seat out.", THEME))
    slow = not props.presenter.by_pointing
    yield from heard("dossier/beat", 0.9 * slow)
    counts = Counter[int]()
    for place, (voter, named) in enumerate(votes.items()):
        counts[named] += 1
        yield from map(Put, felt.ballot(voter, named, places_of(props)))
        if slow or counts[named] == list(votes.values()).count(named):
            yield from (Put(felt.tally(named, counts[named], places_of(props))), Jolt(("seat", named), (0, 10)))
        yield from heard("dossier/stamp", (0.3 + 0.04 * place) * slow)
    yield Wait(0.7)


def _unmask(props: SpyProps, seat: int, role: Role) -> Iterator[Cue]:
    name, enemy = props.names[seat], role in ENEMIES
    yield from (
        Put(dark(0.9)),
        Put(lit("spot face", Medal((190, 190), props.players[seat]), shifted(_STAGE, 0, -380))),
    )
    yield Put(caption("spot words", f"{name} was…", 330, 64))
    yield from _turned_over(role_card(role, _BIG), "dossier/heartbeat", 1.9)
    yield Put(caption("spot words", f"{name} was {words.a_role(role)}", 330, 64, _RED if enemy else ICE))
    yield from heard("dossier/unmasked" if enemy else "dossier/innocent", 1.7)
    yield from _lamp_up()
