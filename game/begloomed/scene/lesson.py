"""The guided game: the first room of a run."""

from game.begloomed.box import load_box
from game.begloomed.rules.begloomed import Begloomed
from game.begloomed.rules.state import Phase
from game.engine.match import deal_match
from game.engine.seating import read_seats
from game.ui.match.tutorial import Do, Lesson, Tell, Wait

SEED = 18

LESSON = Lesson(
    lambda: deal_match(Begloomed(load_box()), 1, SEED, {}),
    read_seats("human"),
    lambda scene: scene.places.weapons.part(0, 196, scene.places.weapons.width, 384),
    (
        Do("Glooms have broken into the Mainframe. Each card on this map is a room.\nGo into the first.", "first"),
        Tell("Three Glooms. This list, and the badge under each, show just what it will do next.", ("row", 1)),
        Do("You act first, and you have two actions.\nChoose the Snoop to fire at it.", ("enemy", 1)),
        Tell(
            "Each shot draws a Damage card, which can change it. The rest of the sum is shown before you fire.",
            "deck",
        ),
        Do("Fire again, and finish it.", ("enemy", 1)),
        Do(
            "A second shot ends the round, and the Glooms did just what they showed.\nThe Spammer hit you. Fire back.",
            ("enemy", 2),
        ),
        Do("Once more.", ("enemy", 2)),
        Do(
            "A step is an action too. Point at a square to see the damage for ending the round there.\nStep up.",
            ("square", (0, 5)),
        ),
        Do("Mend heals you once a room.\nUse it as your second action.", ("action", "mend")),
        Do("Both actions are spent.\nEnd the round.", "second"),
        Wait(
            "Now beat the Nibbler your own way. Walls stop a shot, stacks halve it, and crates take off 1.",
            lambda scene: scene.view.table.run.room.quiet,
            free=True,
        ),
        Wait(
            "Walk onto an item to take it. But every second step draws a new Gloom.\nTake what you dare, and leave.",
            lambda scene: scene.view.table.run.phase is Phase.MAP,
            free=True,
        ),
        Tell("Find the three key codes on the map, and the level is yours. A defeat resets the room."),
    ),
)
