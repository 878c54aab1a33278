"""The guided game: one job, as a leader who is let down."""

from game.debate.floor import Fact
from game.engine.match import deal_match
from game.engine.seating import read_seats
from game.ui.card_table.debating import accusation
from game.ui.card_table.furniture import LOG, PROMPT
from game.ui.match.tutorial import Do, Lesson, Tell, Wait
from game.who_is_who.box import load_box
from game.who_is_who.rules.state import Phase
from game.who_is_who.rules.who_is_who import WhoIsWho
from game.who_is_who.scene.heist_scene import HeistScene

SEED = 1996
_BLANKS = [("hand", "blank", copy) for copy in range(3)]
_JOB = "surstromming-ransom"


def _my_say(scene: HeistScene) -> bool:
    return scene.presenter.acting == 0 and scene.presenter.board.phase is Phase.DEBATE


LESSON = Lesson(
    lambda: deal_match(WhoIsWho(load_box()), 4, SEED, {"role": "gangster", "debate": "on"}),
    read_seats("human,normal,normal,normal"),
    LOG,
    (
        Tell(
            "You are Åsa, a Gangster. Get five jobs done, and you win.\n\n"
            "But one of the others is a Snitch, who wants four to fail.",
            "role",
        ),
        Tell(
            "Jobs are done with skill cards. You hold one, Negotiation. Blanks do nothing.", ("hand", "negotiation", 0)
        ),
        Do("First, everyone claims the skills that they hold. Yours is filled in truthfully.\n\nClaim it.", "say"),
        Do(
            "Claims show down the side of each seat. This job needs Shooting, Driving and Negotiation.\n\nLead it.",
            ("lead", _JOB),
        ),
        Do("Before each crew, the table debates. So far nobody knows anything.\n\nSay nothing.", "say-nothing"),
        Do("Now pick a crew of three.\n\nYou have the Negotiation, so go yourself.", ("seat", 0)),
        Do("Björn claims Shooting. Take him.", ("seat", 1)),
        Do("Zofia claims Driving. Take her.", ("seat", 2)),
        Tell(
            "“×2 with” names a seat’s partner. When both are in the crew, the skill on the seat’s badge counts twice.",
            ("seat", 2),
        ),
        Do("Each is asked for one card, and together they cover the job.\n\nSend the crew.", "send"),
        Do(
            "Everyone plays a card face down, and it need not be the one that was asked for.\n\nPlay yours.",
            ("hand", "negotiation", 0),
        ),
        Wait("The cards are shuffled.", lambda scene: scene.view.table.board.phase is Phase.AFTER),
        Tell(
            "The job failed! Only you, the leader, see the pile. Where the Shooting should be, there is a Blank.",
            ("seen", 2),
        ),
        Tell("Björn was asked for Shooting. He looks like your Snitch, so keep him out of your crews.", ("seat", 1)),
        Do("Tell the others what you saw. They have only your word for it.", "say"),
        Do("The cards were dealt back, and you drew one.\n\nDiscard a Blank.", _BLANKS[0], twins=_BLANKS),
        Do("Claim your new hand.", "say"),
        Wait("The others do the same.", lambda scene: scene.view.table.board.phase is Phase.TALK),
        Wait("Reports, discards and Claims are shown together. Then the next job is debated.", _my_say),
        Tell("The case board keeps every clue. Choose a line to mark that seat trusted or suspect.", ("entry", 1)),
        Do(
            "The bots listen, and evidence moves them most.\n\nChoose Björn, and accuse him with your Report.",
            accusation("who-is-who", Fact(1, "blamed", 1)),
            behind=("seat", 1),
        ),
        Tell("One last thing: whoever ends the game holding Wanted loses. If you draw it, play it on a job."),
    ),
    other_corner=PROMPT._replace(height=454),
)
