"""Every role and hand, turned over for a replay."""

from collections.abc import Iterator

from game.ui.card_table.furniture import PRIVATE
from game.ui.geometry import in_a_row
from game.ui.pieces import Layer, Piece, Tip
from game.ui.render.colours import CREAM
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import label, panel
from game.who_is_who.rules.whole_state import State
from game.who_is_who.scene.art import RoleToken, pip
from game.who_is_who.scene.board import last_pile
from game.who_is_who.scene.props import HeistProps
from game.who_is_who.scene.style import THEME


def face_up(props: HeistProps, state: State) -> Iterator[Piece]:
    if state.board.job is None:
        yield from last_pile(max(own.pile for own in state.secrets))
    width = PRIVATE.width / len(state.secrets)
    for seat, own in enumerate(state.secrets):
        area, role = PRIVATE.part(seat * width, 0, width - 6, PRIVATE.height), "snitch" if own.snitches else "gangster"
        x, jobs = area.centre[0], "\n".join(job.name for job in own.jobs)
        yield panel(("open hand", seat), area, THEME)
        title = f"{props.names[seat]}\n{role.title()}"
        yield Piece(("open role", seat), RoleToken((64, 64), role), (area.x + 42, area.y + 46), Layer.CARDS)
        yield label(
            ("open name", seat), title, area.part(78, 12, area.width - 82, 68), Type(23, CREAM, Face.BOLD, "left")
        )
        for place, card in enumerate(own.hand):
            at = x + in_a_row(place, len(own.hand), 48), area.y + 116
            yield Piece(("open card", seat, place), pip(card, 46), at, Layer.CARDS, tip=Tip("", card.title()))
        played = f"Played {own.played.title()}" if own.played else jobs
        yield label(("open jobs", seat), played, area.part(8, 152, area.width - 16, 110), Type(20))
