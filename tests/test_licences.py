import shutil
from pathlib import Path

import pytest

from tools.desktop import licences


@pytest.fixture
def program(tmp_path):
    shutil.copytree(Path(licences.__file__).with_name("notices"), tmp_path / "licences/libraries")
    for file in ("libharfbuzz-672f7280.so.0.61430.0", "SDL2_ttf.dll", "libxmp.4.7.2.dylib", "a.cpython-311-linux.so"):
        (tmp_path / file).touch()
    return tmp_path


def test_each_library_is_listed_with_its_notice(program):
    licences.account_for_libraries(program / "licences", program)
    assert (program / "licences/LIBRARIES.txt").read_text().splitlines() == [
        "SDL2_ttf.dll: libraries/sdl2_ttf.txt",
        "libharfbuzz-672f7280.so.0.61430.0: libraries/harfbuzz.txt",
        "libxmp.4.7.2.dylib: libraries/libxmp.txt",
    ]


@pytest.mark.parametrize("library", ["libnovel-1a2b.so.3", "novel.dll", "libnovel.2.dylib", "libFLAC.14.dylib"])
def test_a_library_that_is_unknown_or_whose_notice_is_missing_fails_the_build(program, library):
    (program / library).touch()
    with pytest.raises(SystemExit, match=f"no notice for {library}"):
        licences.account_for_libraries(program / "licences", program)
