"""A Windows Python under Wine, to build the .exe from Linux."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PYTHON = ROOT / "build/windows-python"
SITE = PYTHON / "Lib/site-packages"
VERSION = "3.11"
ENVIRONMENT = {
    "WINEPREFIX": str(ROOT / "build/wine"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
}


def set_up(uv: str, requirements: str) -> None:
    if missing := [tool for tool in ("wine", "micromamba", "xvfb-run") if not shutil.which(tool)]:
        raise SystemExit(f"build: --windows needs {' and '.join(missing)}; see docs/building.md")
    if not (PYTHON / "python.exe").exists():
        make = "micromamba create -q -y --platform win-64 -c conda-forge"
        subprocess.run([*make.split(), "-p", PYTHON, f"python={VERSION}"], check=True)
    install = [uv, *f"pip install -q --python-platform windows --python-version {VERSION} --target".split(), str(SITE)]
    subprocess.run([*install, "-r", "-"], input=requirements, text=True, check=True)
    subprocess.run([*install, "--no-deps", "--reinstall", str(ROOT)], check=True)
    if not Path(ENVIRONMENT["WINEPREFIX"]).exists():
        _run("wineboot", "-i")
        _run("winecfg", "-v", "win10")


def python(*arguments: str | Path) -> None:
    _run(PYTHON / "python.exe", *arguments)


def _run(*call: str | Path) -> None:
    """Run a command under Wine, with its output through a pipe.

    Python under Wine dies if it writes to a file or a terminal.
    """
    done = subprocess.run(
        ["xvfb-run", "-a", "wine", *call],
        env=os.environ | ENVIRONMENT | {"WINEPATH": f"Z:{PYTHON}/Library/bin"},
        input=b"",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
        timeout=900,
    )
    if done.returncode:
        raise SystemExit(f"{done.stdout.decode(errors='replace')}\nbuild: {call[0]} failed under Wine")
