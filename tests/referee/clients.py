"""People who know only their prompts. It imports no pygame, and neither may anything that it uses."""

import sys

import msgspec

from game import api, catalog
from game.engine.rng import Stream
from game.engine.seating import read_seats
from game.referee.prompt import Prompt
from game.referee.referee import STALE, UNKNOWN, Referee
from game.storage.host import Host

# Choices that get a match no nearer its end. A client picks one only now and then.
DAWDLING = ("mark/", "talk/", "undo", "back", "policy/", "assistant/", "switch", "hint", "aim/", "door/", "hand-over/")
DAWDLING += ("suppose/", "keep-theory", "rub-out")
GIVING_UP = ("retire", "concede", "flee")


def seated(game, seats, seed=1, **options):
    sitting, entry = read_seats(seats), catalog.find(game)
    match = api.new_match(game, len(sitting.seats), seed, options)
    return Referee(Host.unsaved(match, sitting), entry.presenter(), entry.bot)


def over_the_wire(referee, seat):
    return msgspec.json.decode(msgspec.json.encode(referee.prompt(seat)), type=Prompt)


def choose(referee, seat, id):
    return referee.choose(seat, id, referee.prompt(seat).revision)


def pick(prompt, chance):
    """An id from the prompt, or None if it offers nothing useful."""
    open_ids = [choice.id for choice in prompt.choices if not choice.why_not and not choice.id.startswith(GIVING_UP)]
    useful = [id for id in open_ids if not id.startswith(DAWDLING)]
    main = [choice.id for choice in prompt.choices if choice.main and choice.id in useful]
    spymaster = "".join(prompt.log[1:2]).removesuffix(" is the Spymaster.")
    to_spymaster = [choice.id for choice in prompt.choices if choice.label == f"Trade with {spymaster}"]
    cells = (cell.choice for grid in prompt.grids for row in grid.rows for cell in row.cells)
    squares = [id for id in cells if id and id.startswith("square/")]
    answers = [id for id in useful if id.startswith("write/")]
    if to_spymaster and chance.below(2):  # Or the Dossier would wander for hundreds of rounds.
        return to_spymaster[0]
    if open_ids and not chance.below(12):
        return chance.pick(open_ids)
    if answers and not chance.below(3):  # Or an accusation would hardly ever be whole.
        return "accuse" if "accuse" in useful else chance.pick(answers)
    if main and chance.below(3):
        return main[0]
    if squares and not chance.below(3):
        return chance.pick(squares)
    return chance.pick(useful) if useful else None


def tap(referee, prompt, chance):
    """Choose something from a prompt, which may have gone stale."""
    if id := pick(prompt, chance):
        before = referee.host.match.state
        if not referee.choose(prompt.seat, id, prompt.revision).accepted:
            assert referee.host.match.state is before


def play(referee, chance, most=20_000):
    """Everyone reads their prompt, and then they choose in a random order. Yields after each round of that."""
    match, people = referee.host.match, referee.company.people
    for moment in range(most):
        referee.tick(moment)
        if match.outcome:
            return
        prompts = [over_the_wire(referee, seat) for seat in people]
        for prompt in chance.shuffled(prompts):
            tap(referee, prompt, chance)
        yield
    raise TimeoutError(f"stuck at {prompts}")


def check_refusals(referee, seat):
    match, prompt = referee.host.match, referee.prompt(seat)
    state = match.state
    assert referee.choose(seat, "no-such-choice", prompt.revision) == (False, UNKNOWN)
    for choice in prompt.choices[:3]:
        assert referee.choose(seat, choice.id, prompt.revision + 1) == (False, STALE)
        assert not referee.choose(None, choice.id, referee.prompt(None).revision).accepted
    for choice in (choice for choice in prompt.choices if choice.why_not):
        assert referee.choose(seat, choice.id, prompt.revision) == (False, choice.why_not)
    assert match.state is state
    assert referee.prompt(seat) == prompt


def main(game, players, *options):
    sys.modules["pygame"] = None  # Any import of it now fails. pytmx tries one, and does without.
    referee = seated(game, ",".join(["human"] * int(players)), **dict(option.split("=") for option in options))
    chance = Stream(1, game)
    for moment, _ in enumerate(play(referee, chance)):
        if moment % 5 == 0:
            check_refusals(referee, chance.pick(referee.company.people))
    print(referee.host.match.actions)
