"""Maps that are built to cost time or memory, each with the cause that its refusal must name."""

import base64
import struct
import zlib
from collections.abc import Callable

import zstandard

TILESET = '<tileset firstgid="1" source="tiles.tsx"/>'


def a_map(body: str, size: int = 64, infinite: int = 0) -> str:
    return f'<map width="{size}" height="{size}" tilewidth="8" tileheight="8" infinite="{infinite}">{body}</map>'


def packed(data: bytes, compression: str = "zlib") -> str:
    return base64.b64encode(zlib.compress(data) if compression == "zlib" else zstandard.compress(data)).decode()


def layer(inside: str, compression: str = "zlib") -> str:
    return f'<layer name="Room"><data encoding="base64" compression="{compression}">{inside}</data></layer>'


def chunk(x: int, side: int = 16) -> str:
    return f'<chunk x="{x}" y="0" width="{side}" height="{side}">{packed(struct.pack("<I", 1) * 256)}</chunk>'


FLOOR = layer(packed(struct.pack("<I", 1) * 4096))
SHEET = '<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="a.png" width="{0}" height="{0}"/></tileset>'

HOSTILE: dict[str, tuple[Callable[[], str], str]] = {
    "zstd bomb": (lambda: a_map(TILESET + layer(packed(bytes(10**8), "zstd"), "zstd")), "'Room' is damaged"),
    "far chunk": (lambda: a_map(TILESET + layer(chunk(0) + chunk(4_000_000_000)), infinite=1), "spans 4000000016x16"),
    "huge chunk": (lambda: a_map(TILESET + layer(chunk(0, 10**9)), infinite=1), "far beyond 64x64"),
    "many chunks": (lambda: a_map(TILESET + layer(chunk(0) * 20_000), infinite=1), "far beyond 64x64"),
    "unpainted": (lambda: a_map(TILESET + layer(""), infinite=1), "nothing is painted"),
    "many tags": (lambda: a_map("<a/>" * 990_000), "holds far too much"),
    "many lists": (lambda: '{"layers":[' + "[]," * 1_300_000 + "[]]}", "holds far too much"),
    "deep json": (lambda: '{"layers":' + "[" * 200_000 + "]" * 200_000 + "}", "damaged"),
    "deep groups": (lambda: a_map("<group>" * 100_000 + "</group>" * 100_000), "over 64 layers"),
    "entities": (lambda: '<!DOCTYPE map [<!ENTITY a "aaaaaaaa">]>' + a_map("&a;"), "defines entities"),
    "many tilesets": (lambda: a_map(TILESET * 5000), "over 64 tilesets"),
    "many layers": (lambda: a_map(TILESET + FLOOR * 65), "over 64 layers"),
    "full layers": (lambda: a_map(TILESET + FLOOR * 64), "no start"),
    "many objects": (lambda: a_map("<objectgroup>" + "<object/>" * 4097 + "</objectgroup>"), "over 4096 objects"),
    "tiny tiles": (lambda: a_map(SHEET.format(3000)), "over 65536 tiles"),
    "huge image": (lambda: a_map(SHEET.format(9000)), "over 8192 px"),
    "many kinds": (
        lambda: a_map(
            SHEET.format(256)
            + "".join(layer(packed(struct.pack("<4096I", *range(n + 1, n + 4097)))) for n in range(0, 65536, 4096))
        ),
        "different tiles",
    ),
    "long word": (lambda: a_map("").replace("<map", f'<map orientation="{"x&#10;" * 500_000}"'), "Orthogonal"),
}
