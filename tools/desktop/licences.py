"""Gathers the licence of everything that a desktop build carries."""

import hashlib
import re
import shutil
import subprocess
import tarfile
import tomllib
from importlib.metadata import distributions
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).resolve().parents[2]
_LICENCE = re.compile(r"(licen[cs]e|copying|lgpl|ofl)[^/]*$|dist-info/licenses/", re.IGNORECASE)
_NATIVE = re.compile(r"(?:lib)?(\w+).*\.(?:dll|dylib|so(?:\.\d+)*)")
_EXTENSION_MODULE = re.compile(r"\.(cpython-|abi3)")  # Covered by the licence of the package that it is part of.
_NOTICE = """Lamplight's own code and art are under the MIT licence in LICENSE.txt.
Each folder here holds the licence of something that it is built on. LIBRARIES.txt names the notice for each library.

These are under the GNU Lesser General Public License. They are separate files in this program's folder, and you may
replace them. Their source is published here, under the version in their folder's or file's name:

pygame-ce (LGPL 2.1)    https://github.com/pygame-community/pygame-ce/releases
pytmx (LGPL 3)          https://pypi.org/project/PyTMX/#files
python-bidi (LGPL 3)    https://pypi.org/project/python-bidi/#files
FluidSynth (LGPL 2.1)   https://github.com/FluidSynth/fluidsynth/releases
libsndfile (LGPL 2.1)   https://github.com/libsndfile/libsndfile/releases
mpg123 (LGPL 2.1)       https://www.mpg123.de/download/
alsa-lib (LGPL 2.1)     https://www.alsa-project.org/files/pub/lib/
libquadmath (LGPL 2.1)  https://gcc.gnu.org/releases.html

So are GLib, glibmm, libsigc++, libmount and libblkid, on Linux. Their notices in libraries/ say where the source is.
prismatoid is under the Mozilla Public License 2.0, and its source is at https://pypi.org/project/prismatoid/#files

LGPL 3 adds to the GNU General Public License 3, whose text is in libraries/GPL-3.txt.
"""


def gather(target: Path, packages: list[str], site: Path, python_licence: Path) -> None:
    target.mkdir()
    (target / "README.txt").write_text(_NOTICE, encoding="utf-8")
    shutil.copyfile(ROOT / "LICENSE", target / "LICENSE.txt")
    shutil.copytree(Path(__file__).with_name("notices"), target / "libraries")
    for notice in (ROOT / "game/phones/page/vendor").glob("*-LICENSE.txt"):
        _copy(notice, target / "phone-page" / notice.name)
    _copy(ROOT / "assets/table/fonts/OFL.txt", target / "noto-fonts/OFL.txt")
    _copy(python_licence, target / "python/LICENSE.txt")
    for name in packages:
        package = next(iter(distributions(name=name, path=[str(site)])))
        folder = target / f"{name}-{package.version}"
        files = [file for file in package.files or () if _LICENCE.search(str(file)) and "py" not in file.suffix]
        for file in files:
            _copy(Path(file.locate()), folder / "-".join(file.parts[1:][-3:]))
        if name == "pygame-ce":
            _from_source_release(name, folder)
        if not folder.exists():
            raise SystemExit(f"build: {name} has no licence file")


def account_for_libraries(target: Path, program: Path) -> None:
    """List the notice of each native library in the program, and fail if one has none."""
    known = tomllib.loads(Path(__file__).with_name("libraries.toml").read_text(encoding="utf-8"))
    notices: dict[str, Path | None] = {}
    for file in sorted({file.name for file in program.rglob("*") if file.is_file()}):
        if (library := _NATIVE.fullmatch(file.lower())) and not _EXTENSION_MODULE.search(file):
            patterns = [pattern for names, pattern in known.items() if re.fullmatch(names, library[1])]
            notices[file] = min(target.glob(patterns[0]), default=None) if patterns else _system_notice(file, target)
    if missing := [file for file, notice in notices.items() if notice is None]:
        raise SystemExit(f"build: no notice for {', '.join(missing)}; add it to tools/desktop/libraries.toml")
    lines = (f"{file}: {notice.relative_to(target).as_posix()}\n" for file, notice in notices.items() if notice)
    (target / "LIBRARIES.txt").write_text("".join(lines), encoding="utf-8")


def _system_notice(library: str, target: Path) -> Path | None:
    """On Debian and its kin, copy in the notice of a library that came from the system."""
    if not shutil.which("dpkg"):
        return None
    owners = subprocess.run(["dpkg", "-S", f"*/{library}"], capture_output=True, text=True, check=False)
    notice = Path("/usr/share/doc", owners.stdout.partition(":")[0], "copyright")
    if owners.returncode or not notice.is_file():
        return None
    _copy(notice, copy := target / notice.parent.name / "copyright.txt")
    return copy


def _from_source_release(name: str, folder: Path) -> None:
    """Its wheel carries SDL and a score of other libraries, but only its source release has their licences."""
    locked = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]
    source = next(package["sdist"] for package in locked if package["name"] == name)
    archive = ROOT / "build" / source["url"].rpartition("/")[2]
    if not archive.exists():
        with urlopen(source["url"], timeout=120) as download:
            archive.write_bytes(download.read())
    if f"sha256:{hashlib.sha256(archive.read_bytes()).hexdigest()}" != source["hash"]:
        raise SystemExit(f"build: {archive} is not the file that uv.lock names; delete it")
    folder.mkdir(exist_ok=True)
    with tarfile.open(archive) as release:
        for member in release:
            if "/docs/licenses/" in member.name and (text := release.extractfile(member)):
                (folder / Path(member.name).name).write_bytes(text.read())


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    shutil.copyfile(source, target)
