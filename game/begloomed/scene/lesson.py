"""The guided game: the first room of a Descent, which can then be played on."""

from game.begloomed.box import box_for
from game.begloomed.rules.begloomed import Begloomed
from game.begloomed.rules.state import Phase
from game.engine.match import deal_match
from game.engine.seating import read_seats
from game.ui.match.tutorial import Do, Lesson, Tell, Wait

SEED = 323
_OPTIONS = {"mode": "descent", "rooms": "dealt"}

LESSON = Lesson(
    lambda: deal_match(Begloomed(box_for(_OPTIONS)), 1, SEED, _OPTIONS),
    read_seats("human"),
    lambda scene: scene.places.guide.part(0, -120, scene.places.guide.width, 420),
    (
        Do(
            "Glooms have broken into the Mainframe. Each card on this map is a place to go.\nGo into the first.",
            "first",
        ),
        Tell("This list, and the badge under each Gloom, show just what it will do next.", ("row", 1)),
        Do("You act first, and you have two actions.\nChoose the Cookie to fire at it.", ("enemy", 1)),
        Tell("Each shot draws a Damage card, which can change it. The rest is shown before you fire.", "deck"),
        Do("Each hero has an ability, once a room. Yours gives an action back.\nUse it.", "ability"),
        Do("Fire again, and finish it.", ("enemy", 1)),
        Do("You may leave an action unspent.\nEnd the round, and the Glooms do what they showed.", "second"),
        Do("The striped squares blow up next round. A step is an action too.\nStep to the tick.", ("square", (3, 5))),
        Wait(
            "Now fight your own way. Walls stop a shot. A hit beside a red capacitor sets it off.",
            lambda scene: scene.view.table.run.room.quiet,
            free=True,
        ),
        Wait(
            "Walk onto loot to take it, but the alarm is counting your steps.\nTake what you dare, and leave.",
            lambda scene: scene.view.table.run.phase is Phase.MAP,
            free=True,
        ),
        Tell("There is never time for every card. Find the second key code, and then the boss. You have three lives."),
    ),
)
