"""The guided game: two rounds and a vote, as an Agent who catches a Sleeper."""

from game.debate.floor import Fact
from game.dossier.rules.dossier import Dossier
from game.dossier.rules.state import Phase
from game.engine.match import deal_match
from game.engine.seating import read_seats
from game.ui.card_table.debating import accusation
from game.ui.card_table.furniture import LOG
from game.ui.match.tutorial import Do, Lesson, Moment, Tell, Wait

SEED = 2817
_SPYMASTER, _SLEEPER = ("seat", 5), ("seat", 7)


def _my_move(phase: Phase) -> Moment:
    return lambda scene: scene.presenter.mover == 0 and scene.view.table.board.phase is phase


LESSON = Lesson(
    lambda: deal_match(Dossier(None), 8, SEED, {"role": "agent", "clock": "off", "debate": "on"}),
    read_seats("human" + ",normal" * 7),
    LOG,
    (
        Tell(
            "You are Åsa, an Agent. Five of the eight spies here are Allies like you. Three are hidden Enemies.", "role"
        ),
        Tell("Göran wears the hat. He is the Spymaster, and the one Ally whom everyone knows.", _SPYMASTER),
        Do(
            "One folder holds the Dossier: the live card. If Göran has it as a round ends,"
            " you all vote one spy out.\n\nBegin.",
            "go-on",
        ),
        Wait(
            "Each spy in turn trades folders with another, or passes. Only those two see the cards.",
            _my_move(Phase.TRADE),
        ),
        Do(
            "An Ally would have given the Dossier to Göran. Is someone who has had a turn sitting on it?\n\n"
            "Search Otto: trade with him.",
            _SLEEPER,
            twins=[("folder", 7)],
        ),
        Tell("Otto had it, and kept it on his own turn! No Ally would do that.", ("held", 1, 2)),
        Wait("It is too late to give it to Göran this round.", _my_move(Phase.REPORT)),
        Do("Now you report. “Found it” is ticked, which is the truth. Anyone may lie here.\n\nSay it.", "say"),
        Tell(
            "Göran will not get it, so the lamp goes out.\n\n"
            "In the dark, an Enemy called Sleeper 1 can swap the Dossier for the Launch Codes in this safe.",
            "safe",
        ),
        Tell(
            "Then the Codes are the live card, and go round in its place.\n\n"
            "If Sleeper 2 ever ends a round with them, you lose."
        ),
        Wait("You hold the Dossier, so tonight nothing is swapped.", _my_move(Phase.TRADE)),
        Do("A new deal, and now you hold the Dossier.\n\nGive it to Göran.", _SPYMASTER, twins=[("folder", 5)]),
        Wait("With the Dossier delivered, there will be a vote. First the table debates.", _my_move(Phase.DEBATE)),
        Tell("The case board keeps every clue for you, with the gravest on show.", ("entry", 7)),
        Do(
            "The bots listen, and evidence moves them most.\n\nChoose Otto, and accuse him with what you know.",
            accusation("dossier", Fact(7, "named", 1)),
            behind=_SLEEPER,
        ),
        Wait("Otto must answer. Any bot that you have swayed will say so.", _my_move(Phase.DEBATE)),
        Do("You could press the point, or ask someone why. But that will do.\n\nSay nothing.", "say-nothing"),
        Do("Each bot votes by its own beliefs. Your vote is ready for the seat that you accused.\n\nCast it.", "vote"),
        Wait("The votes are shown together.", lambda scene: scene.view.table.board.phase is Phase.VERDICT),
        Tell(
            "Otto was Sleeper 1!\n\nThe third Enemy is the Infiltrator, who knows both Sleepers and covers for them.",
            _SLEEPER,
        ),
        Tell("Vote out the Infiltrator, or both Sleepers, and you win. Never vote out the Spymaster."),
    ),
)
