"""Events in a player's words. Every name here is only ever text."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.awkward_guests.rules import events as ev
from game.awkward_guests.rules import hints
from game.awkward_guests.rules.case import Answer
from game.awkward_guests.rules.legal import FALSE_CLASH
from game.awkward_guests.rules.setting import ALL_ROOMS, ALL_WEAPONS, EXHIBITS, HOMES, Setting, short_name
from game.awkward_guests.rules.state import Table
from game.awkward_guests.rules.wording import MOVED_BY, quoted
from game.engine.contract import Event, View
from game.engine.wording import listed, plural
from game.referee.prompt import LogLine

_LATEST = 3


def subjects(setting: Setting, keys: Iterable[str]) -> str:
    return listed([f"{'the ' * (key in ALL_ROOMS)}{short_name(setting.id_of(key))}" for key in keys])


def art_of(key: str) -> str:
    """The picture of a person, a room, a weapon or a motive."""
    if key in EXHIBITS:
        return f"awkward-guests/themes/{key}"
    folder = "rooms" if key in ALL_ROOMS else "weapons" if key in ALL_WEAPONS else "people"
    return f"awkward-guests/settings/{HOMES[key].key}/{folder}/{key}"


def in_order(seats: Iterable[int]) -> list[int]:
    """Seats as they are always listed: in the order of play, from the first seat (AG-19)."""
    return sorted(seats, key=lambda seat: (seat > 0, -seat))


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
    winners = [names[seat] for seat in in_order(ended.winners)]
    if len(winners) > 2:
        return f"{len(winners)} detectives win"
    return f"{listed(winners)} win{'s' * (len(winners) == 1)}" if winners else "Nobody wins"


def log(events: Sequence[Event], view: View[Table], names: Sequence[str]) -> list[LogLine]:
    lines: list[LogLine] = []
    for event in events:
        if isinstance(event, ev.Received | ev.Eliminated | ev.Reshuffled):
            heading, *cards = _read(event, view, names)
            lines += [LogLine.of(event, heading), *(LogLine(None, "card", None, False, card) for card in cards)]
        elif (
            text := ending(events, names)
            if isinstance(event, ev.Ended)
            else _told(event, view.table.board.setting, names)
        ):
            line = LogLine.of(event, text)
            lines.append(replace(line, seat=0) if isinstance(event, ev.Bought | ev.Confronted | ev.Hinted) else line)
    return lines


def latest(view: View[Table], names: Sequence[str]) -> list[str]:
    """The last few log lines, for the prompt. Offers are left out, since each seat's plate shows its own."""
    events = (one for one in view.events[-4 * _LATEST :] if not (isinstance(one, ev.Offered) and len(one.bids) > 2))
    return [line for event in events if (line := _told(event, view.table.board.setting, names))][-_LATEST:]


def _read(
    event: ev.Received | ev.Eliminated | ev.Reshuffled,
    view: View[Table],
    names: Sequence[str],
) -> list[str]:
    lines = [f"– {quoted(view.table.cards[card])}" for card in event.cards]
    if isinstance(event, ev.Received):
        return ["You get:" if event.seat == view.seat else f"You give {names[event.seat]}:", *lines]
    return [_told(event, view.table.board.setting, names) or "", *lines]


def _told(event: Event, setting: Setting, names: Sequence[str]) -> str | None:
    match event:
        case ev.RoundBegan(number, starter):
            return f"Round {number} begins with {names[starter]}."
        case ev.Inquired(seat, asked):
            return (
                f"{names[seat]} asks about {subjects(setting, asked)}."
                if len(names) > 1
                else f"You ask about {subjects(setting, asked)}."
            )
        case ev.Bought(cards, price):
            return f"You buy {plural(cards, 'card')} for {plural(price, 'point')}."
        case ev.Confronted(guest, True):
            return f"You confront {short_name(guest)}, who cracks."
        case ev.Confronted(guest, False):
            return f"You confront {short_name(guest)}, but the cards do not clash. You lose {FALSE_CLASH} points."
        case ev.Hinted():
            return f"You buy a hint for {hints.PRICE} points."
        case ev.Offered(bids):
            offers = [
                f"{names[seat]} offers {plural(bids[seat].cards, 'card')} worth {bids[seat].value}"
                for seat in in_order(bids)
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
            return f"{listed([names[seat] for seat in in_order(white)]) or 'Nobody'} will try to solve it."
        case ev.Tried(_, given):
            return f"You answer: {answer(given)}."
        case ev.Missed(seat):
            return f"{names[seat]} is wrong." if len(names) > 1 else "That is wrong."
        case ev.Eliminated(seat, cards):
            return f"{names[seat]} is out, and shows {plural(len(cards), 'card')}."
        case ev.Reshuffled(cards):
            return f"The discards are shuffled, and {len(cards)} are shown."
    return None
