"""The fixed list of files that a phone may fetch. No path from a request ever reaches the disk."""

from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro

from game.storage.paths import ASSETS, MAPS

PAGE = Path(__file__).with_name("page")
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def served_files() -> dict[str, Path]:
    """By the path in its address."""
    page = {f"/{file.relative_to(PAGE).as_posix()}": file for file in PAGE.rglob("*") if file.suffix in CONTENT_TYPES}
    art = {f"/art/{file.relative_to(ASSETS).as_posix()}": file for file in ASSETS.rglob("*.svg")}
    tiles = {f"/art/maps/{file.relative_to(MAPS).as_posix()}": file for file in MAPS.rglob("*.svg")}
    return {
        "/": PAGE / "index.html",
        "/fonts/body.ttf": Path(font_source_sans_pro.font_directory, "SourceSansPro-Semibold.ttf"),
        "/fonts/title.ttf": Path(font_source_serif_pro.font_directory, "SourceSerifPro-Black.ttf"),
        **page,
        **art,
        **tiles,
    }
