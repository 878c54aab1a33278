"""A player's own role, action cards and jobs."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from game.engine.wording import plural
from game.ui.card_table.furniture import PRIVATE
from game.ui.commands import SLOTS
from game.ui.geometry import Area, shifted
from game.ui.input.bindings import key_name
from game.ui.pieces import Choosable, Entrance, Key, Layer, Piece, Tip
from game.ui.render.colours import CREAM, INK, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import button, chip, label
from game.ui.widgets.cards import fan
from game.who_is_who.presenter import words
from game.who_is_who.rules import legal
from game.who_is_who.rules.actions import Discard, DropJob, Move, Play, ShowJob
from game.who_is_who.rules.cards import Card, Job
from game.who_is_who.rules.plans import covering, crews
from game.who_is_who.rules.state import Phase, Secrets
from game.who_is_who.scene.art import JobCard, RoleToken, action_card
from game.who_is_who.scene.board import ACTION_PILE, JOB_PILE
from game.who_is_who.scene.style import THEME, YELLOW

if TYPE_CHECKING:
    from game.who_is_who.scene.heist_scene import HeistScene

_ROLE = PRIVATE._replace(width=170)
_CARDS = PRIVATE.part(176, 20, 680, 250)
_JOBS = PRIVATE.part(868, 4, 404, 268)
_CARD = 168, 240
_TIPS = {"blank": "It meets no need.", "wanted": "Whoever holds it at the end loses. Play it on a job to be rid of it."}


def card_key(hand: tuple[Card, ...], place: int) -> Key:
    return "hand", hand[place], hand[:place].count(hand[place])


def hand(scene: "HeistScene", seat: int, mine: Secrets) -> Iterator[Piece]:
    role = "snitch" if mine.snitches else "gangster"
    goal = "Make four jobs fail." if mine.snitches else "Get five jobs done."
    whose = f"{scene.names[seat]}’s cards" if scene.hot_seat else "Only you see this"
    at = _ROLE.centre[0], _ROLE.y + 96
    yield Piece("role", RoleToken((136, 136), role), at, Layer.CARDS, lift=5, tip=Tip(role.title(), goal))
    yield label("role name", role.title(), _ROLE.part(0, 172, _ROLE.width, 38), Type(30, CREAM, Face.BLACK, shadow=2))
    yield label("role aside", whose, _ROLE.part(0, 210, _ROLE.width, 52), Type(20, PARCHMENT, top=True, shadow=1))
    yield from _cards(scene, seat, mine)
    for place, job in enumerate(mine.jobs):
        yield from _job(scene, seat, mine, job, _JOBS.part(place * 206, 0, 196, _JOBS.height))


def _choice(scene: "HeistScene", seat: int, mine: Secrets, action: Move, **more: Any) -> Choosable:
    return Choosable(
        partial(scene.play, action), legal.why_not(scene.view.table.board, mine, action, seat), sound="", **more
    )


def _cards(scene: "HeistScene", seat: int, mine: Secrets) -> Iterator[Piece]:
    board, moving = scene.view.table.board, scene.mover == seat and not scene.statement
    playing, discarding = moving and board.phase is Phase.PLAY, moving and mine.owes[:1] == ("discard",)
    held = tuple(scene.as_held(mine.hand))
    asked = board.plan.ask_of(seat) if playing and board.plan else None
    for place, (card, (at, angle)) in enumerate(zip(held, fan(len(held), _CARD[0], _CARDS), strict=True)):
        key, choice = card_key(held, place), None
        if playing or discarding:
            choice = _choice(
                scene, seat, mine, Play(card) if playing else Discard(card), shortcut=SLOTS[place], rise=14
            )
        fixer = " With the Fixer in the crew, one fills a gap." * (card == "blank" and "carl" in board.cast.characters)
        tip = (
            Tip(card.title(), _TIPS[card] + fixer)
            if card in _TIPS
            else Tip(card.title(), "It meets a job’s need for this skill.")
        )
        yield Piece(
            key,
            action_card(card, _CARD),
            at,
            Layer.CARDS,
            angle,
            lift=5,
            dim=bool(choice and choice.why_not),
            entrance=Entrance.DEAL,
            origin=shifted(at, 0, 60) if scene.hot_seat else ACTION_PILE,
            choice=choice,
            tip=tip,
            quiet=True,
        )
        if choice and not choice.why_not:
            verb = "Asked for" if card == asked else "Play" if playing else "Discard"
            tag = chip(
                f"{key_name(SLOTS[place])}  {verb}".strip(),
                Type(20, INK, Face.BLACK),
                YELLOW if card == asked else CREAM,
            )
            yield Piece((key, "tag"), tag, (0, -_CARD[1] / 2 + 2), Layer.EFFECTS, rides=key)


def _job(scene: "HeistScene", seat: int, mine: Secrets, job: Job, area: Area) -> Iterator[Piece]:
    board = scene.view.table.board
    leading = scene.mover == seat and board.phase is Phase.LEAD and not scene.statement
    text = f"It needs {words.cards(job.needs)}."
    if leading and board.talk:
        ways = sum(any(covering(board, job, crew)) for crew in crews(len(board.seats), len(job.needs)))
        text += f"\nBy the Claims, {plural(ways, 'crew') if ways else 'no crew'} could do it."
    at = area.centre[0], area.y + 112 + 24 * (not leading)
    origin = shifted(at, 0, 60) if scene.hot_seat else JOB_PILE
    yield Piece(
        ("own job", job.key),
        JobCard((190, 222), job),
        at,
        Layer.CARDS,
        lift=5,
        entrance=Entrance.DEAL,
        origin=origin,
        choice=_choice(scene, seat, mine, ShowJob(job.key), rise=6) if leading else None,
        tip=Tip(job.name, text),
        quiet=True,
    )
    if leading:
        lead, drop = (_choice(scene, seat, mine, action(job.key), tab=1) for action in (ShowJob, DropJob))
        yield button(("lead", job.key), "Lead", area.part(0, 224, 84, 46), lead, THEME._replace(button="#2a7a66"), 21)
        yield button(("drop", job.key), "Discard", area.part(88, 224, 108, 46), drop, THEME, 21)
