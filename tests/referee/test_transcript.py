import json

import pytest

from game.cli import main

CALLS = {
    "begloomed": "--seats normal,normal --option levels=1",
    "awkward-guests": "--seats normal,normal,normal --option case=3",
    "dossier": "--seats " + ",".join(["normal"] * 8),
    "who-is-who": "--seats normal,normal,normal,normal",
}


def transcript(tmp_path, game, *more):
    path = tmp_path / "log.jsonl"
    assert main(["simulate", game, *CALLS[game].split(), "--seed", "4", "--transcript", str(path), *more]) == 0
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("game", CALLS)
def test_a_transcript_has_a_line_for_each_match_and_leaves_the_report_alone(game, tmp_path, capsys):
    lines = transcript(tmp_path, game, "--games", "2", "--json")
    report = capsys.readouterr().out
    main(["simulate", game, *CALLS[game].split(), "--seed", "4", "--games", "2", "--json"])
    assert capsys.readouterr().out == report
    assert [line["seed"] for line in lines] == [4, 5]
    for line in lines:
        seats = range(len(line["names"]))
        assert len(line["sides"]) == len(seats)
        assert set(line["winners"]) <= set(seats)
        assert len(line["log"]) > 10
        assert any(entry["talk"] for entry in line["log"]) == (game in ("dossier", "who-is-who"))
        for entry in line["log"]:
            assert set(entry) == {"seat", "kind", "target", "talk", "text"}
            assert {entry["seat"], entry["target"]} <= {None, *seats}


def test_a_crawls_transcript_keeps_every_room(tmp_path):
    kinds = [entry["kind"] for entry in transcript(tmp_path, "begloomed")[0]["log"]]
    assert kinds[0] == "level-dealt"
    assert kinds.count("entered") > 3
    assert kinds.count("firewall-opened") == 1


def test_an_onlookers_transcript_holds_no_private_event(tmp_path):
    kinds = {entry["kind"] for line in transcript(tmp_path, "dossier", "--games", "5") for entry in line["log"]}
    assert "traded" in kinds
    assert not kinds & {"briefed", "dealt", "exchanged", "swapped", "promoted"}


def test_a_stopped_match_has_no_winners(tmp_path):
    (line,) = transcript(tmp_path, "who-is-who", "--max-actions", "9")
    assert not line["finished"]
    assert line["winners"] == []


def test_a_wrong_call_leaves_an_older_transcript_and_a_bad_path_is_named(tmp_path, capsys):
    (older := tmp_path / "older").write_text("kept")
    assert main(["simulate", "dossier", "--seats", "normal", "--transcript", str(older)]) == 2
    assert older.read_text() == "kept"
    assert main(["simulate", "dossier", *CALLS["dossier"].split(), "--transcript", str(tmp_path / "no/such")]) == 2
    assert "no/such: No such file" in capsys.readouterr().err.replace("\\", "/")
