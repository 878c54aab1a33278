"""Asking the system to show a folder."""

import os
import subprocess
import sys
from pathlib import Path


def show_folder(folder: Path) -> bool:
    """Says whether there was a file manager to ask."""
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


def _plain() -> dict[str, str]:
    """A desktop build puts its own libraries first, and another program must not load those."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
