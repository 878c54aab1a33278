"""A player's own role, action cards and jobs."""

from collections.abc import Iterator

from game.engine.wording import plural
from game.ui.card_table.furniture import PRIVATE
from game.ui.commands import SLOTS
from game.ui.geometry import Area, shifted
from game.ui.input.bindings import key_name
from game.ui.pieces import Entrance, Key, Layer, Piece, Tip
from game.ui.render.colours import CREAM, INK, PARCHMENT
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import button, chip, label
from game.ui.widgets.cards import fan
from game.who_is_who.presenter import words
from game.who_is_who.rules.cards import Card, Job
from game.who_is_who.rules.plans import covering, crews
from game.who_is_who.rules.state import Phase, Secrets
from game.who_is_who.scene.art import JobCard, RoleToken, action_card
from game.who_is_who.scene.board import ACTION_PILE, JOB_PILE
from game.who_is_who.scene.props import HeistProps
from game.who_is_who.scene.style import THEME, YELLOW

_ROLE = PRIVATE._replace(width=170)
_CARDS = PRIVATE.part(176, 20, 680, 250)
_JOBS = PRIVATE.part(868, 4, 404, 268)
_CARD = 168, 240


def card_key(hand: tuple[Card, ...], place: int) -> Key:
    return "hand", hand[place], hand[:place].count(hand[place])


def hand(props: HeistProps, seat: int, mine: Secrets) -> Iterator[Piece]:
    role, (title, goal) = "snitch" if mine.snitches else "gangster", words.role(mine, props.presenter.board)
    whose = f"{props.names[seat]}’s cards" if props.presenter.hot_seat else "Only you see this"
    at = _ROLE.centre[0], _ROLE.y + 96
    yield Piece("role", RoleToken((136, 136), role), at, Layer.CARDS, lift=5, tip=Tip(title, goal))
    yield label("role name", title, _ROLE.part(0, 172, _ROLE.width, 38), Type(30, CREAM, Face.BLACK, shadow=2))
    yield label("role aside", whose, _ROLE.part(0, 210, _ROLE.width, 52), Type(20, PARCHMENT, top=True, shadow=1))
    yield from _cards(props, seat, mine)
    for place, job in enumerate(mine.jobs):
        yield from _job(props, job, _JOBS.part(place * 206, 0, 196, _JOBS.height))


def _cards(props: HeistProps, seat: int, mine: Secrets) -> Iterator[Piece]:
    board = props.presenter.board
    playing, held = board.phase is Phase.PLAY, tuple(props.as_held(mine.hand))
    asked = board.plan.ask_of(seat) if playing and board.plan and seat in board.plan.crew else None
    for place, (card, (at, angle)) in enumerate(zip(held, fan(len(held), _CARD[0], _CARDS), strict=True)):
        key, tip = card_key(held, place), Tip(card.title(), words.card_help(card, board))
        use = f"play/{card}" if playing else f"discard/{card}"
        choice = props.choices.choosable(use, shortcut=SLOTS[place], rise=14, sound="")
        yield Piece(
            key,
            action_card(card, _CARD),
            at,
            Layer.CARDS,
            angle,
            lift=5,
            dim=bool(choice and choice.why_not),
            entrance=Entrance.DEAL,
            origin=shifted(at, 0, 60) if props.presenter.hot_seat else ACTION_PILE,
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


def _job(props: HeistProps, job: Job, area: Area) -> Iterator[Piece]:
    board = props.presenter.view.table.board
    leading = f"lead/{job.key}" in props.choices
    text = f"It needs {words.cards(job.needs)}."
    if leading and board.talk:
        ways = sum(any(covering(board, job, crew)) for crew in crews(len(board.seats), len(job.needs)))
        text += f"\nBy the Claims, {plural(ways, 'crew') if ways else 'no crew'} could do it."
    at = area.centre[0], area.y + 112 + 24 * (not leading)
    origin = shifted(at, 0, 60) if props.presenter.hot_seat else JOB_PILE
    yield Piece(
        ("own job", job.key),
        JobCard((190, 222), job),
        at,
        Layer.CARDS,
        lift=5,
        entrance=Entrance.DEAL,
        origin=origin,
        choice=props.choices.choosable(f"lead/{job.key}", rise=6, sound=""),
        tip=Tip(job.name, text),
        quiet=True,
    )
    lead, drop = (props.choices.choosable(f"{verb}/{job.key}", tab=1, sound="") for verb in ("lead", "drop"))
    if lead and drop:
        yield button(("lead", job.key), "Lead", area.part(0, 224, 84, 48), lead, THEME._replace(button="#2a7a66"), 21)
        yield button(("drop", job.key), "Discard", area.part(88, 224, 108, 48), drop, THEME, 21)
