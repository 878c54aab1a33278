"""What the case board and the ledger of rounds say of each seat."""

from collections.abc import Sequence

from game.dossier.presenter import words
from game.dossier.rules.record import Round


def result(now: Round, names: Sequence[str]) -> str:
    if now.out:
        return f"{names[now.out[0]]} is out"
    return "the lamp went out" if now.slept else "delivered" if now.delivered else "trading"


def doings(now: Round, seat: int, names: Sequence[str]) -> str:
    if seat not in now.order:
        return "Out"
    moves, said = [], []
    if turn := now.turn_of(seat):
        moves.append(words.move(now, turn, names))
    if takers := [names[one.seat] for one in now.turns if one.other == seat]:
        moves.append(f"{takers[0] if len(takers) == 1 else f'{len(takers)} seats'} traded here.")
    if seat in now.reports:
        said.append("“Found it.”" if now.reports[seat] else "“Nothing.”")
    said += [
        "“True.”" if true else "“Lie.”"
        for finder, true in now.answers.items()
        if (one := now.turn_of(finder)) and one.other == seat
    ][:1]
    remark, vote = now.remarks.get(seat), now.votes.get(seat)
    if remark and remark.enemy and remark.other == vote:
        said.append(f"Named and voted for {names[remark.other]}.")
    else:
        said += [f"{'Named' if remark.enemy else 'Backed'} {names[remark.other]}."] if remark else []
        said += [] if vote is None else [f"Voted {names[vote]}."]
    return "\n".join(filter(None, (" ".join(moves), " ".join(said))))
