# PyInstaller's recipe. tools/build.py makes the files that it names in build/, and runs it.
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata, get_package_paths

root = Path(SPECPATH).parents[1]
sys.path.insert(0, str(root))
from game.ui.render.fonts import Face

made = root / "build"
fonts = ("font_source_sans_pro", "font_source_serif_pro", "fontpkg_caveat", "fontpkg_chakra_petch")
unused = "_hashlib _ssl ssl readline curses tkinter setuptools pkg_resources cffi zstandard._cffi PIL yaml"

found = Analysis(
    [str(root / "game/__main__.py")],
    pathex=[str(root)],
    # prism looks for these itself, where PyInstaller cannot see it do so.
    binaries=[(str(file), "prism/_native") for file in Path(get_package_paths("prism")[1], "_native").iterdir()],
    hiddenimports=["_cffi_backend"],
    datas=[
        (str(root / "assets"), "game/_data/assets"),
        (str(root / "maps"), "game/_data/maps"),
        (str(root / "game/phones/page"), "game/phones/page"),
        *copy_metadata("lamplight-tabletop"),
        *(file for package in fonts for file in collect_data_files(package, includes=["**/*.ttf"])),
    ],
    excludes=unused.split(),
    # The LGPL asks that these can be replaced, so they stay as source files.
    module_collection_mode={"pytmx": "py", "pygame": "py", "bidi": "py"},
)
# Where it was built from is nobody's business, and a system's graphics driver needs the system's own C++ library.
found.datas = [file for file in found.datas if not file[0].endswith(("direct_url.json", "RECORD"))]
# Only the faces in use. That leaves out pygame's default font, which is under the GPL.
faces = {Path(face.value).name for face in Face} | {file.name for file in (root / "assets").rglob("*.ttf")}
found.datas = [file for file in found.datas if not file[0].endswith(".ttf") or Path(file[0]).name in faces]
found.binaries = [file for file in found.binaries if not file[0].startswith(("libstdc++.so", "libgcc_s.so"))]

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="Lamplight",
    console=False,
    icon=str(made / "lamplight.ico") if sys.platform == "win32" else None,
    version=str(made / "version.txt") if sys.platform == "win32" else None,
    upx=False,
)
folder = COLLECT(program, found.binaries, found.datas, name="Lamplight", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Lamplight.app",
        icon=str(made / "lamplight.icns"),
        bundle_identifier="games.lamplight.tabletop",
        version=version("lamplight-tabletop"),
        info_plist={"NSHighResolutionCapable": True},
    )
