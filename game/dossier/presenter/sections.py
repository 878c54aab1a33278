"""How a small screen groups Dossier's choices."""

from collections.abc import Callable, Iterator, Sequence

from game.debate import remarks
from game.referee.presenter import Section


def sections(names: Sequence[str], own: Sequence[int], face: Callable[[str], tuple[str, str]]) -> Iterator[Section]:
    yield Section("Trade with", ("trade/",), face)
    yield Section("Vote for", ("vote/",), face)
    yield Section("Put out", ("put-out/",), face)
    yield Section("Accuse", ("accuse/",), face)
    yield Section("Name the Enemies", ("guess/",), face)
    yield Section("What will you say?", ("saying/",))
    yield from remarks.sections(names, own)
    yield Section("Talk", ("talk/",), folded=True)
    yield Section("", ("switch",), secret=True)
