"""Who and what the socket lets in. Every client here is on loopback, and so is the server that it started."""

import socket
from http.client import HTTPConnection

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.phones import limits
from game.phones.door import LONGEST_WAIT, Door
from game.phones.messages import Hello
from game.phones.server import Server

HELLO = '{"type": "hello", "code": "BCDFG"}'


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_GREET", 1)
    yield (server := Server("127.0.0.1", 0, "", lambda: None))
    server.close()


def fetch(server, path, **headers):
    link = HTTPConnection(server.ip, server.port, timeout=10)
    link.request("GET", path, headers=headers)
    with link.getresponse() as response:
        return response.status, response.headers, response.read()


def link_to(server, origin=""):
    return connect(f"ws://{server.host}/table", origin=origin if origin != "" else f"http://{server.host}", proxy=None)


def hear_out(link):
    while True:
        link.recv(10)


def test_the_page_is_served_under_a_strict_content_policy(server):
    status, headers, body = fetch(server, "/")
    assert (status, b"<html" in body, headers["X-Content-Type-Options"]) == (200, True, "nosniff")
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "path",
    ["/../server.py", "/art/../pyproject.toml", "/%2e%2e/files.py", "/art/table/voices.toml", "/types.d.ts", "/art"],
)
def test_only_the_listed_files_are_served(server, path):
    assert (fetch(server, path)[0], fetch(server, "/art/table/icon.svg")[0]) == (404, 200)


@pytest.mark.parametrize("headers", [{"Host": "other.test"}, {"Host": "127.0.0.1"}, {"Origin": "http://other.test"}])
def test_a_request_for_another_host_or_from_another_page_is_refused(server, headers):
    assert fetch(server, "/", **headers)[0] == 403


@pytest.mark.parametrize("origin", [None, "null", "http://other.test", "http://127.0.0.1:1"])
def test_only_our_own_page_may_open_a_link(server, origin):
    with pytest.raises(InvalidStatus, match="403"), link_to(server, origin):
        pass


@pytest.mark.parametrize(
    "messages",
    [
        [],
        ["nonsense"],
        [b"\xff\xfe"],
        ["[" * 4000],
        ['{"type": "leave"}'],
        [HELLO, HELLO],
        [HELLO, '{"type": "join", "name": "Ann", "portrait": 99}'],
        [HELLO, '{"type": "choose", "id": "pass", "revision": 1, "seat": 2}'],
        [HELLO, " " * limits.LARGEST_MESSAGE + '{"type": "leave"}'],
        [HELLO, *["ping"] * 3 * limits.MESSAGES[1]],
    ],
    ids=["silent", "words", "bytes", "nested", "no hello", "two hellos", "range", "field", "size", "rate"],
)
def test_a_client_that_breaks_a_rule_is_dropped_and_the_next_is_served(server, messages):
    with link_to(server) as link, pytest.raises(ConnectionClosed):
        for message in messages:
            link.send(message)
        hear_out(link)
    with link_to(server) as link:
        link.send(HELLO)
        link.send("ping")
        assert link.recv(10) == "pong"
    delivered = [server.inbox.get()[1] for _ in range(server.inbox.qsize())]
    assert all(message is None or isinstance(message, Hello) for message in delivered)


def test_a_request_that_never_ends_is_cut_off(server):
    with socket.create_connection((server.ip, server.port), timeout=10) as slow:
        slow.sendall(b"GET / HTTP/1.1\r\nHost: ")
        assert fetch(server, "/")[0] == 200
        assert slow.recv(100) == b""


def test_connections_are_limited_by_address_and_in_all():
    connections = limits.Connections()
    assert all(connections.opened("a") for _ in range(limits.OPEN_FROM_ONE))
    assert not connections.opened("a")
    connections.closed("a")
    others = [connections.opened(f"b{number}") for number in range(limits.OPEN_IN_ALL)]
    assert others.count(True) == limits.OPEN_IN_ALL - limits.OPEN_FROM_ONE


def test_each_wrong_code_doubles_the_wait_for_that_address_alone():
    door, looked_at = Door(), []
    for second in range(100):
        looked_at += [second] * ("not the code" in door.why_not("guesser", "AAAAA", second))
    assert looked_at == [0, 1, 3, 7, 15, 31, 61, 91]
    assert "Try again in 21 s" in door.why_not("guesser", door.code, 100)
    assert door.why_not("friend", f" {door.code.lower()} ", 100) is None
    assert door.why_not("guesser", door.code, 91 + LONGEST_WAIT) is None


@given(st.text(st.characters(codec="utf-8")))
def test_no_other_text_opens_the_door(text):
    door = Door()
    door.code = "BCDFG"
    assert (door.why_not("guesser", text, 0) is None) == (text.strip().upper() == "BCDFG")


def test_an_address_that_keeps_flooding_must_wait_and_others_need_not():
    connections = limits.Connections()
    for _ in range(limits.FLOODS[1]):
        assert connections.opened("flooder")
        connections.flooded("flooder")
    assert (connections.opened("flooder"), connections.opened("friend")) == (False, True)
