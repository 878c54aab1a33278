"""How a phone joins, as the table shows it: a QR code, an address, a code, and help if nobody gets in."""

from collections.abc import Iterator
from functools import partial

import pygame
import segno

from game.engine.errors import Refusal
from game.phones.addresses import local_addresses
from game.ui.ecs.scene import Open, Scene
from game.ui.geometry import Area
from game.ui.pieces import Choosable, Piece
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import BRASS, CREAM, PARCHMENT, WHITE
from game.ui.render.fonts import Face, Type
from game.ui.widgets.basic import button, label
from game.ui.widgets.menu import Menu

HELP_AFTER = 20  # Seconds with nobody in.
_CAUSES = (
    "Nobody getting in? Phones must be on this computer’s network, and guest Wi-Fi keeps them apart."
    " A firewall may be blocking Lamplight, or a VPN may be on, here or on the phone."
)
_PLAIN = "Join the same Wi-Fi as this computer. Nothing is installed, and no internet is needed."


class QrCode(Art, frozen=True):
    text: str

    def paint(self, canvas: Canvas) -> None:
        """Every module is a whole number of pixels, or a camera may not read it."""
        rows = list(segno.make_qr(self.text, error="m").matrix_iter(border=4))
        small = pygame.Surface((len(rows), len(rows)))
        small.fill(WHITE)
        for at in ((x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark):
            small.set_at(at, "black")
        canvas.fill(canvas.area, WHITE)
        canvas.paste(pygame.transform.scale_by(small, max(1, canvas.surface.width // len(rows))), canvas.area)


def invitation(scene: Scene, area: Area, needs_help: bool) -> Iterator[Piece]:
    phones = scene.stage.phones
    if not phones or not phones.server:
        words = "Give a seat to a phone, and the way to join appears here."
        yield label("no phones", words, area.inset(80, 200), Type(32, PARCHMENT))
        return
    code = Area.around((area.centre[0], area.y + 215), (430, 430))
    yield Piece("qr", QrCode(code.size, phones.invitation), code.centre, lift=4)
    yield label("or", "Scan it, or open this address and type the code.", area.part(0, 440, area.width, 36), Type(24))
    yield label("address", phones.server.host, area.part(0, 476, area.width, 62), Type(50, CREAM, Face.BLACK))
    yield label("code", " ".join(phones.door.code), area.part(0, 540, area.width, 90), Type(76, BRASS, Face.BLACK))
    style = Type(23, "#ffc890" if needs_help else PARCHMENT, top=True)
    yield label("causes", _CAUSES if needs_help else _PLAIN, area.part(0, 640, area.width, 96), style)
    others = [one for one in local_addresses() if one.ip != phones.server.ip]
    if others:
        items = {f"{one.ip} ({one.adapter})": partial(_move_to, scene, one.ip) for one in others}
        ask = Choosable(lambda: scene.stage.post(Open(Menu(scene.stage, "Listen at which address?", items))), tab=2)
        yield button("addresses", "Try another address", Area.around((area.centre[0], area.y + 772), (340, 58)), ask)


def _move_to(scene: Scene, ip: str) -> None:
    try:
        scene.stage.with_phones().open(ip)
    except Refusal as refusal:
        scene.refuse(str(refusal))
