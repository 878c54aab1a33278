"""One viewpoint's prompt, with what each of its choices does."""

import zlib
from collections.abc import Iterator
from functools import cached_property

from msgspec.json import encode

from game.referee.presenter import AnyPresenter, Offer
from game.referee.prompt import Group, Prompt, Tile


class Desk:
    """A prompt and its choices' effects, worked out lazily. It is replaced when the match or the draft changes."""

    def __init__(self, presenter: AnyPresenter, progress: object) -> None:
        """`progress` counts the news that the viewer has seen and the choices that it has made."""
        self.presenter, self._progress = presenter, progress

    @cached_property
    def offers(self) -> dict[str, Offer]:
        return {offer.choice.id: offer for offer in self.presenter.offers()}

    @cached_property
    def revision(self) -> int:
        """A checksum of the prompt's choices.

        Another seat's sealed choice does not change it, so people can choose at once.
        """
        return zlib.crc32(encode([self._progress, [offer.choice for offer in self.offers.values()]]))

    @cached_property
    def instruction(self) -> tuple[str, str]:
        return self.presenter.instruction()

    @cached_property
    def prompt(self) -> Prompt:
        """The prompt, without the seconds left, which change by themselves."""
        presenter, choices = self.presenter, tuple(offer.choice for offer in self.offers.values())
        cards, grids, log = tuple(presenter.cards()), tuple(presenter.grids()), tuple(one.text for one in presenter.log)
        return Prompt(
            presenter.view.seat,
            self.revision,
            *self.instruction,
            cards,
            grids,
            log,
            None,
            choices,
            tuple(self._groups()),
            presenter.mover is not None,
            presenter.has_secret_instruction,
            presenter.reason(),
            presenter.free_text(),
        )

    def _groups(self) -> Iterator[Group]:
        for section in self.presenter.sections():
            face = section.face or (lambda _: ("", ""))
            if tiles := tuple(Tile(id, *face(id.rpartition("/")[2])) for id in section.members(self.offers)):
                yield Group(section.title, tiles, section.folded, section.secret, section.page)
