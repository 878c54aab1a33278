"""What a fight throws about: sparks, the parts of a monster, and the scraps that stay on the floor."""

from pathlib import Path

from game.begloomed.scene.style import NIGHT
from game.engine.rng import Stream
from game.ui.geometry import Area
from game.ui.render.canvas import Art, Canvas
from game.ui.render.colours import WHITE, darker, lighter
from game.ui.render.shapes import Line, halo, moved, oval, path


class Spark(Art, frozen=True):
    colour: str

    def paint(self, canvas: Canvas) -> None:
        star = path("M0 -5L1.5 -1.5L5 0L1.5 1.5L0 5L-1.5 1.5L-5 0L-1.5 -1.5Z", WHITE, Line(self.colour, 1.2))
        canvas.draw(moved(star, canvas.area.centre))


class Part(Art, frozen=True):
    """One rectangle of a picture."""

    picture: Path
    whole: Area  # Where the whole picture lies, from this part's top left.

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(self.picture, self.whole)


class Scraps(Art, frozen=True):
    """A scorch mark, with chips of a monster's colour. They are dull, so as never to be taken for an item."""

    colour: str
    pattern: int

    def paint(self, canvas: Canvas) -> None:
        chance, (x, y) = Stream(self.pattern, "scraps"), canvas.area.centre
        markup = [halo(canvas.area, NIGHT, 0.7), oval(Area.around((x, y), (18, 10)), NIGHT, opacity=0.3)]
        for _ in range(7):
            colour = chance.pick([self.colour, lighter(self.colour, 0.3), darker(self.colour, 0.3)])
            chip = path(f"M-3 -2L{2 + chance.below(3)} -2L1 {2 + chance.below(2)}Z", colour, Line(NIGHT, 0.8))
            markup.append(moved(chip, (x + chance.below(45) - 22, y + chance.below(29) - 14), chance.below(360)))
        canvas.draw(*markup)
