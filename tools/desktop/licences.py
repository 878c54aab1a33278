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
_LICENCE = re.compile(r"(licen[cs]e|copying|lgpl|ofl)[^/]*$", re.IGNORECASE)
_NOTICE = """Lamplight's own code and art are under the MIT licence in LICENSE.txt.
Each folder here holds the licence of something that it is built on.

pygame-ce and pytmx are under the LGPL. Their Python source, and the libraries that pygame-ce uses, are
separate files in this program's folder, and you may replace them. Their full source is published with
the releases that the folders here are named for.
"""


def gather(target: Path, packages: list[str], site: Path, python_licence: Path) -> None:
    target.mkdir()
    (target / "README.txt").write_text(_NOTICE, encoding="utf-8")
    shutil.copyfile(ROOT / "LICENSE", target / "LICENSE.txt")
    _copy(python_licence, target / "python/LICENSE.txt")
    for name in packages:
        package = next(iter(distributions(name=name, path=[str(site)])))
        folder = target / f"{name}-{package.version}"
        files = [file for file in package.files or () if _LICENCE.search(file.name) and "py" not in file.suffix]
        for file in files:
            _copy(Path(file.locate()), folder / "-".join(file.parts[1:][-3:]))
        if name == "pygame-ce":
            _from_source_release(name, folder)
        if not folder.exists():
            raise SystemExit(f"build: {name} has no licence file")


def gather_system(target: Path, program: Path) -> None:
    """On Debian and its kin: the system's libraries that were copied in."""
    for library in (program / "_internal").glob("lib*.so*") if shutil.which("dpkg") else ():
        owners = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True, check=False)
        notice = Path("/usr/share/doc", owners.stdout.partition(":")[0], "copyright")
        if owners.returncode == 0 and notice.is_file():
            _copy(notice, target / notice.parent.name / "copyright.txt")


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
