"""The guided game: a whole case, solved in four questions."""

from game.awkward_guests.rules.awkward_guests import AwkwardGuests
from game.awkward_guests.scene.style import NOTEBOOK, PROMPT
from game.engine.match import deal_match
from game.engine.seating import read_seats
from game.ui.match.tutorial import Do, Lesson, Tell

CASE = "35"
_THREE = "lot", 2

LESSON = Lesson(
    lambda: deal_match(AwkwardGuests(()), 1, 0, {"case": CASE, "assistant": "sleuth"}),
    read_seats("human"),
    PROMPT,
    (
        Tell("Sir Osbert is dead. Find out which guest did it, why, and with what.", ("subject", "victim")),
        Do("You learn things by asking about two people or rooms. Start with Miss Quill…", ("subject", "quill")),
        Do("…and Doctor Dither.", ("subject", "dither")),
        Do("Cards cost points, and what you keep is your score. Buy the three.", _THREE),
        Tell(
            "The staff, who never lie, put Quill in the Fernery. She says the Boot Room. Only the murderer lies!",
            ("subject", "quill"),
        ),
        Do("Now the weapon. It left traces at the scene, so ask about the Observatory…", ("subject", "observatory")),
        Do("…and the Clock Room. The weapon lay somewhere on her way.", ("subject", "clocks")),
        Do("Buy the three.", _THREE),
        Tell("Your notebook keeps every card. Today the Sleuth also works out what is still open.", "still open"),
        Do(
            "Its other pages sort the cards out. Turn to the Map, which has her route and every weapon.",
            ("page", "Map"),
        ),
        Tell(
            "Real cases start with the Clerk, who fills in the pages and lets you think. This button changes helper.",
            "assistant",
        ),
        Do("Two weapons are left. Look for another trace in the Observatory…", ("subject", "observatory")),
        Do("…and hear Dame Crumpet while you are at it.", ("subject", "crumpet")),
        Do("Buy the three.", _THREE),
        Do("Damp and oily: the hose. Last, her motive. Ask about Miss Quill…", ("subject", "quill")),
        Do("…and the Armoury.", ("subject", "armoury")),
        Do("Buy the three.", _THREE),
        Do("Two exhibits prove a motive, and you have two for pride. Solve the case!", "solve"),
        Do("Name Miss Quill.", ("murderer", "quill"), "solve"),
        Do("Her motive is pride.", ("motive", "pride"), "solve"),
        Do("The weapon is the hose.", ("weapon", "hose"), "solve"),
        Do("Accuse her.", "accuse", "solve"),
        Tell(
            "Solved! With more seats it is a race, and there are no points: "
            "the others offer you cards, and you pay with your own."
        ),
    ),
    other_corner=NOTEBOOK.part(40, NOTEBOOK.height - 330, NOTEBOOK.width - 56, 266),
)
