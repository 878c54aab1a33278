"""Makes dist/Lamplight/, and an archive with its checksum: uv run tools/build.py [--windows]"""

import argparse
import hashlib
import io
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

import pygame
from PIL import Image

from tools.desktop import licences, wine

ROOT = Path(__file__).resolve().parent.parent
BUILD, DIST, PARTS = ROOT / "build", ROOT / "dist", ROOT / "tools/desktop"
FOLDER = DIST / "Lamplight"
APP = FOLDER / "Lamplight.app"
MOST_MIB = 150
VERSION = version("lamplight-tabletop")
UV = os.environ.get("UV", "uv")
_SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}
_NOT_CARRIED = {"fontpkg"}  # The font packages ask for it, but never import it.


def _locked(*groups: str) -> str:
    call = [UV, "export", "-q", "--frozen", "--no-hashes", "--no-emit-project", "--no-annotate", "--no-header", *groups]
    return subprocess.check_output(call, cwd=ROOT, text=True)


def _make_icons() -> None:
    drawn = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets/table/icon.svg", (1024, 1024)), drawn, "png")
    icon = Image.open(drawn)
    icon.resize((256, 256)).save(BUILD / "lamplight.png")
    for suffix in ("ico", "icns"):
        icon.save(BUILD / f"lamplight.{suffix}")


def _make_version_resource() -> None:
    numbers = (*map(int, VERSION.split(".")), 0)
    names = {
        "ProductName": "Lamplight",
        "FileDescription": "Lamplight",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    strings = ", ".join(f"StringStruct({key!r}, {value!r})" for key, value in names.items())
    (BUILD / "version.txt").write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]),"
        "VarFileInfo([VarStruct('Translation', [1033, 1200])])])"
    )


def _freeze(system: str, under_wine: bool) -> None:
    frozen = BUILD / system / "frozen"
    call = ["-m", "PyInstaller", "-y", "--clean", "--log-level", "WARN", "--workpath", str(BUILD / system)]
    call += ["--distpath", str(frozen), str(PARTS / "lamplight.spec")]
    if under_wine:
        wanted = ("pyinstaller", "altgraph", "pefile", "pywin32")
        tools = [line for line in _locked().splitlines() if line.startswith(wanted)]
        wine.set_up(UV, "\n".join([_locked("--no-dev"), *tools]))
        wine.python(*call)
    else:
        subprocess.run([sys.executable, *call], check=True)
    shutil.rmtree(FOLDER, ignore_errors=True)
    if system == "macos":
        FOLDER.mkdir()
        shutil.move(frozen / "Lamplight.app", FOLDER)
    else:
        shutil.move(frozen / "Lamplight", FOLDER)


def _furnish(system: str, under_wine: bool) -> None:
    carried = {line.partition("==")[0] for line in _locked("--no-dev").splitlines()} - _NOT_CARRIED | {"pyinstaller"}
    homes = [wine.PYTHON] if under_wine else [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]
    notices = [*(file for home in homes for file in home.glob("LICENSE*")), Path("/usr/share/doc/python3/copyright")]
    site = wine.SITE if under_wine else Path(sysconfig.get_path("purelib"))
    # On macOS people drag the app away from its folder, so the notices go inside it.
    target = (APP / "Contents/Resources" if system == "macos" else FOLDER) / "licences"
    licences.gather(target, sorted(carried), site, notices[0])
    licences.account_for_libraries(target, FOLDER)
    if system == "macos":  # Adding files broke the ad hoc signature, and macOS would call the app damaged.
        subprocess.run(["codesign", "--force", "--deep", "--sign", "-", APP], check=True)
    if system == "linux":
        for file in (PARTS / "Lamplight.desktop", PARTS / "add-to-menu.sh", BUILD / "lamplight.png"):
            shutil.copy(file, FOLDER)


def _pack(name: str, kind: str) -> Path:
    archive = Path(shutil.make_archive(str(DIST / name), kind, DIST, FOLDER.name))
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--windows", action="store_true", help="build the Windows program from Linux, under Wine")
    under_wine = parser.parse_args().windows and sys.platform != "win32"
    system = "windows" if under_wine else _SYSTEMS[sys.platform]
    for folder in (BUILD, DIST):
        folder.mkdir(exist_ok=True)
    _make_icons()
    _make_version_resource()
    _freeze(system, under_wine)
    _furnish(system, under_wine)
    mib = sum(file.lstat().st_size for file in FOLDER.rglob("*")) / 2**20
    if mib > MOST_MIB:
        raise SystemExit(f"build: the folder is {mib:.0f} MiB, and may be at most {MOST_MIB}")
    machine = platform.machine().lower().replace("amd64", "x86_64")
    archive = _pack(f"Lamplight-{VERSION}-{system}-{machine}", "zip" if system == "windows" else "gztar")
    print(f"{FOLDER.relative_to(ROOT)}: {mib:.0f} MiB")
    print(f"{archive.relative_to(ROOT)}: {archive.stat().st_size / 2**20:.0f} MiB")


if __name__ == "__main__":
    main()
