"""Dealings with the desktop: its file manager, and the console that a windowed program lacks."""

import ctypes
import os
import sys
from pathlib import Path


def show_folder(folder: Path) -> bool:
    """Open a folder in the file manager. Returns whether there was one."""
    import subprocess  # Slow to import, so not at every start.

    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, folder], stdout=quiet, stderr=quiet, env=_plain(), start_new_session=True)
    except OSError:
        return False
    return True


def borrow_console() -> None:
    """On Windows the desktop build has no console, so it prints in the one that started it, if any did."""
    if sys.platform == "win32" and sys.stdout is None and ctypes.windll.kernel32.AttachConsole(-1):
        sys.stdout = sys.stderr = Path("CONOUT$").open("w", encoding="utf-8")  # noqa: SIM115


def _plain() -> dict[str, str]:
    """The environment for starting another program, which must not load a desktop build's own libraries."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
