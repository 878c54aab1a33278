"""Who lied when, from the record of every event of a finished match (DO-23)."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.dossier.rules.cards import ENEMIES, Role
from game.dossier.rules.record import Round
from game.engine.contract import Verdict


class Statement(NamedTuple):
    seat: int
    kind: Literal["report", "answer", "boast", "accuse", "vouch"]
    other: int | None
    says_yes: bool
    verdict: Verdict


def statements(now: Round, roles: Sequence[Role]) -> Iterator[Statement]:
    for seat, card in now.boasts:
        yield Statement(seat, "boast", None, True, _lie(not now.is_live(card)))
    for turn in now.turns:
        found = now.is_live(turn.got)
        if (said := now.reports.get(turn.seat)) is not None:
            yield Statement(turn.seat, "report", turn.other, said, _lie(said != found))
        if (said := now.answers.get(turn.seat)) is not None and turn.other is not None:
            yield Statement(turn.other, "answer", turn.seat, said, _lie(said != found))
    for seat, other, enemy, _ in now.all_remarks:
        false, knows = enemy != (roles[other] in ENEMIES), roles[seat] == "infiltrator"
        yield Statement(
            seat, "accuse" if enemy else "vouch", other, True, "Wrong" if false and not knows else _lie(false)
        )


def _lie(false: bool) -> Verdict:
    return "Lie" if false else ""
