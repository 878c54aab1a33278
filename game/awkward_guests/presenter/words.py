"""Events in a player's words. Every name here is only ever text."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules.cards import Card
from game.awkward_guests.rules.case import Answer
from game.awkward_guests.rules.manor import EXHIBITS, ROOMS, WEAPONS, short_name
from game.awkward_guests.rules.state import Table
from game.awkward_guests.rules.wording import MOVED_BY, quoted
from game.engine.contract import Event, View
from game.engine.wording import listed, plural
from game.referee.prompt import LogLine

_LATEST = 3


def subjects(keys: Iterable[str]) -> str:
    return listed([f"{'the ' * (key in ROOMS)}{short_name(key)}" for key in keys])


def art_of(key: str) -> str:
    """The picture of a person, a room, a weapon or a motive."""
    folders = (("rooms", ROOMS), ("weapons", WEAPONS), ("themes", EXHIBITS))
    return f"awkward-guests/{next((folder for folder, keys in folders if key in keys), 'people')}/{key}"


def announcement(event: Event) -> str | None:
    match event:
        case ev.TokensShown(white):
            return "solving" if white else "nobody-solves"
        case ev.Missed():
            return "wrong"
        case ev.Ended(winners):
            return "solved" if winners else "unsolved"
    return None


def answer(given: Answer) -> str:
    helped = f", helped by {short_name(given.accomplice)}" if given.accomplice else ""
    return f"{short_name(given.murderer)}, {MOVED_BY[given.motive]}, with the {short_name(given.weapon)}{helped}"


def risk(book: bool) -> str:
    return "A wrong answer puts you out." if book else "A wrong answer bars you from solving next round."


def ending(events: Sequence[Event], names: Sequence[str]) -> str:
    ended = next(event for event in reversed(events) if isinstance(event, ev.Ended))
    if len(names) == 1:
        late = any(isinstance(event, ev.Tried) and event.right for event in events)
        return "Case solved!" if ended.winners else "Solved late" if late else "The case is closed"
    winners = [names[seat] for seat in ended.winners]
    if len(winners) > 2:
        return f"{len(winners)} detectives win"
    return f"{listed(winners)} win{'s' * (len(winners) == 1)}" if winners else "Nobody wins"


def log(events: Sequence[Event], view: View[Table], names: Sequence[str]) -> list[LogLine]:
    lines: list[LogLine] = []
    for event in events:
        if isinstance(event, ev.Received | ev.Eliminated | ev.Reshuffled):
            heading, *cards = _read(event, view.seat, view.table.cards, names)
            lines += [LogLine.of(event, heading), *(LogLine(None, "card", None, False, card) for card in cards)]
        elif text := ending(events, names) if isinstance(event, ev.Ended) else _told(event, names):
            line = LogLine.of(event, text)
            lines.append(replace(line, seat=0) if isinstance(event, ev.Bought) else line)
    return lines


def latest(view: View[Table], names: Sequence[str]) -> list[str]:
    """The last few log lines, for the prompt. Offers are left out, since each seat's plate shows its own."""
    events = (one for one in view.events[-4 * _LATEST :] if not (isinstance(one, ev.Offered) and len(one.bids) > 2))
    return [line for event in events if (line := _told(event, names))][-_LATEST:]


def _read(
    event: ev.Received | ev.Eliminated | ev.Reshuffled,
    seat: int | None,
    cards: Mapping[int, Card],
    names: Sequence[str],
) -> list[str]:
    lines = [f"– {quoted(cards[card])}" for card in event.cards]
    if isinstance(event, ev.Received):
        return ["You get:" if event.seat == seat else f"You give {names[event.seat]}:", *lines]
    return [_told(event, names) or "", *lines]


def _told(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case ev.RoundBegan(number, starter):
            return f"Round {number} begins with {names[starter]}."
        case ev.Inquired(seat, asked):
            return (
                f"{names[seat]} asks about {subjects(asked)}."
                if len(names) > 1
                else f"You ask about {subjects(asked)}."
            )
        case ev.Bought(cards, price):
            return f"You buy {plural(cards, 'card')} for {plural(price, 'point')}."
        case ev.Offered(bids):
            offers = [
                f"{names[seat]} offers {plural(bid.cards, 'card')} worth {bid.value}" for seat, bid in bids.items()
            ]
            return f"{listed(offers) or 'Nobody offers'}."
        case ev.Drew(seat, cards):
            return f"{names[seat]} draws {plural(cards, 'card')}."
        case ev.Exchanged(seat, other, paid, got):
            trade = f"{names[seat]} pays {names[other]} {plural(paid, 'card')}, and gets {plural(got, 'card')}."
            # With two players, traded cards are read and discarded (AG-26).
            return trade + " They are read, and put away." * (len(names) == 2)
        case ev.Declined(seat):
            return f"{names[seat]} takes no offer."
        case ev.TokensShown(white):
            return f"{listed([names[seat] for seat in white]) or 'Nobody'} will try to solve it."
        case ev.Tried(_, given):
            return f"You answer: {answer(given)}."
        case ev.Missed(seat):
            return f"{names[seat]} is wrong." if len(names) > 1 else "That is wrong."
        case ev.Eliminated(seat, cards):
            return f"{names[seat]} is out, and shows {plural(len(cards), 'card')}."
        case ev.Reshuffled(cards):
            return f"The discards are shuffled, and {len(cards)} are shown."
    return None
