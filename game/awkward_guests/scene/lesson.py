"""The guided game: a whole case, solved with two questions and a confrontation."""

from game.awkward_guests.rules.awkward_guests import AwkwardGuests
from game.awkward_guests.scene.style import NOTEBOOK, PROMPT
from game.engine.match import deal_match
from game.engine.seating import read_seats
from game.ui.match.tutorial import Do, Lesson, Tell

CASE = "81"
_CLAIM, _SIGHTING = 25, 23
_THREE = "lot", 2

LESSON = Lesson(
    lambda: deal_match(AwkwardGuests(()), 1, 0, {"edition": "2", "case": CASE, "assistant": "sleuth"}),
    read_seats("human"),
    PROMPT,
    (
        Tell("Sir Osbert is dead. Find out which guest did it, why, and with what.", ("subject", "victim")),
        Do("You learn things by asking about two people or rooms. Start with Dame Crumpet…", ("subject", "crumpet")),
        Do("…and the Gallery.", ("subject", "gallery")),
        Do("Cards cost points, and what you keep is your score. Buy the three.", _THREE),
        Tell(
            "The butler, who never lies, puts Crumpet in the Scullery. She says the Ballroom. Only the murderer lies!",
            ("subject", "crumpet"),
        ),
        Do("Put it to her. Choose Confront, and lay down her own words…", ("lay", _CLAIM), "confront"),
        Do("…then the butler’s.", ("lay", _SIGHTING), "confront"),
        Do("Confront her.", "put it", "confront"),
        Do("A real clash earns free cards. Turn to Motives, to see what they rule out.", ("page", "Motives")),
        Tell("Not pride, and not love, so it was revenge. Two exhibits would prove a motive too.", "still open"),
        Do("Now the weapon. It left traces at the scene, so ask about the Observatory…", ("subject", "observatory")),
        Do("…and hear Canon Pew while you are at it.", ("subject", "pew")),
        Do("Buy the three.", _THREE),
        Do("Oil and damp. Turn to Weapons: just two leave both.", ("page", "Weapons")),
        Do("The weapon lay on her way up from the Scullery. Turn to the Map.", ("page", "Map")),
        Tell("The hose is in the Fernery, where she never went. That leaves the piccolo.", ("lies in", "piccolo")),
        Tell(
            "Today the Sleuth has made the marks. Real cases start with the Clerk, who leaves the thinking to you.",
            "assistant",
        ),
        Do("Solve the case! Name Dame Crumpet.", ("murderer", "crumpet"), "solve"),
        Do("Her motive is revenge.", ("motive", "revenge"), "solve"),
        Do("The weapon is the piccolo.", ("weapon", "piccolo"), "solve"),
        Do("Accuse her.", "accuse", "solve"),
        Tell(
            "Solved! The Casebook has more, and Hint is there if you are stuck. "
            "With more seats it is a race, in which you trade cards."
        ),
    ),
    other_corner=NOTEBOOK.part(40, NOTEBOOK.height - 330, NOTEBOOK.width - 56, 266),
)
