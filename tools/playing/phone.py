"""A phone with no page: it speaks the table's messages over a socket."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

from msgspec import json
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.typing import Origin


class Phone:
    def __init__(self, invitation: str, token: str = "") -> None:
        """It greets the table with its token, or else with the invitation's code."""
        address = urlsplit(invitation)
        origin = Origin(f"http://{address.netloc}")
        self.socket = connect(f"ws://{address.netloc}/table", origin=origin, proxy=None, max_queue=None).__enter__()
        self.token, self.closed = token, False
        self.received: list[str] = []
        self.shown: dict[str, Any] = {}
        self.notices: list[str] = []
        self.send("hello", code="" if token else address.fragment, token=token)

    @property
    def prompt(self) -> dict[str, Any]:
        return dict(self.shown.get("prompt", {}))

    @property
    def choices(self) -> list[str]:
        return [choice["id"] for choice in self.prompt.get("choices", ()) if not choice.get("why_not")]

    def send(self, type: str, **fields: object) -> None:
        self.socket.send(json.encode({"type": type, **fields}), text=True)

    def join(self, name: str, portrait: int = 0) -> None:
        self.send("join", name=name, portrait=portrait)

    def choose(self, id: str) -> None:
        self.send("choose", id=id, revision=self.prompt["revision"])

    def listen(self, seconds: float = 0) -> bool:
        """Take in all that has come, waiting this long for the first. Returns whether there was any."""
        before = len(self.received)
        with suppress(TimeoutError):
            try:
                while True:
                    self._take(str(self.socket.recv(seconds if len(self.received) == before else 0)))
            except ConnectionClosed:
                self.closed = True
        return len(self.received) > before

    def _take(self, text: str) -> None:
        self.received.append(text)
        message = json.decode(text)
        if message["type"] == "admitted":
            self.token = message["token"]
        elif message["type"] == "notice":
            self.notices.append(message["text"])
        else:
            self.shown = message


def fetch(invitation: str, path: str) -> bytes:
    """One of the page's files, from the table itself whatever proxy is set."""
    with build_opener(ProxyHandler({})).open(invitation.partition("/#")[0] + path) as answer:
        return bytes(answer.read())
