"""The `lamplight` command. docs/api.md describes it."""

import argparse
import gc
import io
import json
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import msgspec

from game import catalog
from game.desktop import borrow_console
from game.engine.errors import BadFile, BadSetup, Refusal
from game.engine.match import checked_setup
from game.engine.options import read_options
from game.engine.rng import checked_seed
from game.engine.seating import Sitting, read_seats
from game.engine.simulate import check_simulation, simulate
from game.entry import Entry
from game.storage import save_folder
from game.storage.host import Host
from game.storage.paths import MAPS_VARIABLE

if TYPE_CHECKING:
    from game.ui.ecs.scene import Scene
    from game.ui.stage import Stage

WRONG_CALL = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    borrow_console()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A console may lack a path's letters.
    try:
        try:
            call = _parser().parse_args(arguments)
            call.run(call)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        if error.filename is None and sys.stdout:
            with suppress(OSError):
                sys.stdout.close()  # Otherwise Python would fail again as it flushes on the way out.
        if isinstance(error, BrokenPipeError):  # The reader has all that it wanted, as `head` does.
            return PIPE_CLOSED
        _complain(f"{error.filename or 'cannot write the output'}: {error.strerror}")
        return WRONG_CALL
    except Refusal as refusal:
        _complain(refusal)
        if sys.stderr is None:  # A double click on Windows.
            from game.shell.crash import last_words

            last_words(str(refusal))
        return WRONG_CALL
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _complain(trouble: object) -> None:
    print("lamplight:", " ".join(str(trouble).splitlines()), file=sys.stderr)


def _print_json(result: object) -> None:
    print(json.dumps(msgspec.to_builtins(result)))


def _shelf(_: argparse.Namespace) -> None:
    gc.disable()  # Nothing that is imported is garbage. The loop turns it on again.
    from game.shell.shell import open_window

    open_window()


def _play(call: argparse.Namespace) -> None:
    from game.engine.names import tidied
    from game.shell.shell import open_window
    from game.shell.starting import new_table
    from game.ui.render.names import showable

    entry = catalog.find(call.game)
    ui = entry.ui()
    sitting = read_seats(ui.usual_seats if call.seats is None else call.seats)
    options = ui.implied(sitting) | _take_maps(call, entry) | dict(call.option)
    setup = checked_setup(entry.rules, len(sitting.seats), call.seed, options)
    entry.content(setup.options)  # So that rooms which cannot be played are refused before there is a window.
    for name in (seat.name for seat in sitting.seats if showable(seat.name) != tidied(seat.name)):
        _complain(f"the table cannot draw every letter of {name!r}, and leaves those out; the save keeps them")
    _check_phone_flags(call, sitting)

    def first(stage: "Stage") -> "Scene":
        _invite(stage, call, sitting)
        return new_table(stage, call.game, sitting, setup.options, call.seed)

    open_window(first)


def _check_phone_flags(call: argparse.Namespace, sitting: Sitting) -> None:
    if not sitting.phones and (call.host or call.port or call.host_name):
        raise BadSetup("no seat is a phone, so --host, --host-name and --port do nothing")


def _invite(stage: "Stage", call: argparse.Namespace, sitting: Sitting) -> None:
    if sitting.phones:
        stage.with_phones().open(call.host, call.port, call.host_name)
        print(stage.with_phones().invitation, flush=True)


def _take_maps(call: argparse.Namespace, entry: Entry) -> dict[str, str]:
    """`--maps` stands in for the player's maps folder, and asks for its rooms. Returns the option that does so."""
    if call.maps is None:
        return {}
    if all(option.key != "rooms" for option in entry.rules.options):
        raise BadSetup(f"{entry.about.title} has no rooms, so --maps does nothing")
    if not os.path.isdir(call.maps):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise BadSetup(f"{call.maps}: there is no such folder")
    from game.begloomed.box import own_rooms

    os.environ[MAPS_VARIABLE] = str(call.maps.absolute())
    found = own_rooms()
    if any(one.plan for one in found):  # Otherwise the deal fails, and names the cause.
        for refused in (one for one in found if not one.plan):
            _complain(f"{refused.path}: {refused.reason}")
    return {"rooms": "own"}


def _resume(call: argparse.Namespace) -> None:
    from game.shell import starting
    from game.shell.shell import open_window

    def latest_that_opens() -> Host:
        for label in save_folder.unfinished(_complain):
            try:
                return starting.load(Path(label.file))
            except BadFile as trouble:
                _complain(trouble)
        raise Refusal("there is no unfinished match to resume")

    host = starting.load(call.file) if call.file else latest_that_opens()
    _check_phone_flags(call, host.sitting)

    def first(stage: "Stage") -> "Scene":
        try:
            _invite(stage, call, host.sitting)
        except Refusal:  # With no network the table still opens, says so, and can give those seats away.
            if call.host or call.port:
                raise
        return starting.resumed_scene(host, stage)

    open_window(first)


def _saves(call: argparse.Namespace) -> None:
    labels = save_folder.all_saves(_complain)
    if call.json:
        _print_json(labels)
        return
    for label in labels:
        standing = "finished" if label.finished else "unfinished"
        print(f"{label.game}\t{standing}\t{label.actions} actions\t{label.summary}\t{label.file}")


def _simulate(call: argparse.Namespace) -> None:
    entry = catalog.find(call.game)
    options = _take_maps(call, entry) | dict(call.option)
    rules, sitting = entry.rules(entry.content(read_options(entry.rules.options, options))), read_seats(call.seats)
    seed, most = checked_seed(call.seed), call.max_actions
    run = partial(simulate, rules, entry.bot, sitting, games=call.games, seed=seed, options=options, max_actions=most)
    if call.transcript is None:
        report = run()
    else:
        from game.referee.transcript import transcribe

        check_simulation(entry.rules, sitting, options, most)  # A wrong call must not empty an older transcript.
        try:
            with call.transcript.open("wb") as file:
                report = run(follow=partial(transcribe, file, entry.presenter(), sitting))
        except OSError as error:
            raise BadFile(f"{call.transcript}: {error.strerror}") from error
    if call.json:
        _print_json(report)
        return
    print(f"{report.finished} of {report.games} games finished, in {report.actions} actions, from seed {report.seed}")
    for side, wins in report.wins.items():
        print(f"{side} won {wins}")


def _case(call: argparse.Namespace) -> None:
    from game.awkward_guests.rules.cases.export import as_json
    from game.awkward_guests.rules.cases.generator import make_case

    _print_json(as_json(make_case(call.level, checked_seed(None) if call.seed is None else call.seed, call.edition)))


def _check_map(call: argparse.Namespace) -> None:
    from game.begloomed.tiled import printout
    from game.begloomed.tiled.loader import read_room

    plan, warnings = read_room(call.file)
    rows = printout.with_spots(plan) if call.eye is None else printout.seen_from(plan, call.eye)
    for remark in warnings:
        _complain(f"{call.file}: warning: {remark}")
    print("\n".join(rows))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One plain line, where argparse would print its usage too."""
        raise BadSetup(message)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # Slow to import, so not at every start.

        print("lamplight", version("lamplight-tabletop"))
        parser.exit()


def _count(typed: str) -> int:
    with suppress(ValueError):
        if int(typed) > 0:
            return int(typed)
    raise argparse.ArgumentTypeError(f"{typed!r} is not a whole number above 0")


def _port(typed: str) -> int:
    if typed.isdecimal() and len(typed) < 6 and int(typed) < 65536:
        return int(typed)
    raise argparse.ArgumentTypeError(f"{typed!r} is not a port, from 0 to 65535")


def _host_name(typed: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9.-]*", typed):
        raise argparse.ArgumentTypeError(f"{typed!r} is not a host's name")
    return typed


def _option(typed: str) -> tuple[str, str]:
    key, equals, value = typed.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{typed!r} is not KEY=VALUE")
    return key.strip().lower(), value


def _square(typed: str) -> tuple[int, int]:
    with suppress(ValueError):
        x, y = map(int, typed.split(","))
        return x, y
    raise argparse.ArgumentTypeError(f"{typed!r} is not X,Y, such as 0,6")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="lamplight",
        description="Tabletop games on one lamplit table. With no command, the shelf.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version")
    parser.set_defaults(run=_shelf)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, run: object, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    play = command("play", _play, "go straight to the table")
    play.add_argument("--seats", metavar="LIST", help="human, human:NAME, phone or a bot's strength, with commas")
    resume = command("resume", _resume, "go on with the latest unfinished match, or with FILE")
    resume.add_argument("file", nargs="?", type=Path, metavar="FILE")
    listing = command("saves", _saves, "list the saved matches")
    trial = command("simulate", _simulate, "let bots play, with no window")
    trial.add_argument("--seats", required=True, metavar="LIST", help="random, easy, normal or hard, with commas")
    trial.add_argument("--games", type=_count, default=1, metavar="N", help="how many matches")
    trial.add_argument("--max-actions", type=_count, metavar="N", help="stop each match after this many")
    trial.add_argument("--transcript", type=Path, metavar="FILE", help="write each match's log, a line of JSON each")
    case = command("case", _case, "print an Awkward Guests case as JSON")
    case.add_argument("--edition", type=int, default=1, metavar="E", help="1, or 2 for three settings and a story")
    case.add_argument("--level", type=int, default=1, metavar="L", help="1 to 7")
    case.add_argument("--seed", type=int, metavar="N", help="the same level and seed give the same case")
    check = command("check-map", _check_map, "print a Tiled room as the game reads it")
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument("--from", dest="eye", type=_square, metavar="X,Y", help="print what this square sees")
    for dealing in (play, trial):
        dealing.add_argument("game", metavar="GAME", help=", ".join(entry.about.name for entry in catalog.GAMES))
        dealing.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deal")
        dealing.add_argument("--option", type=_option, action="append", default=[], metavar="KEY=VALUE")
        dealing.add_argument("--maps", type=Path, metavar="DIR", help="a folder of Begloomed rooms drawn in Tiled")
    for serving in (play, resume):
        serving.add_argument("--host", default="", metavar="ADDRESS", help="the one address to listen at for phones")
        serving.add_argument("--host-name", type=_host_name, default="", metavar="NAME", help="what phones call it")
        serving.add_argument("--port", type=_port, default=0, metavar="N", help="the port to listen at")
    for printing in (listing, trial):
        printing.add_argument("--json", action="store_true", help="print JSON")
    return parser
