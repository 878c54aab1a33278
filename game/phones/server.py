"""The one socket: it serves the page, and carries messages between phones and the game's own thread."""

import asyncio
import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from queue import SimpleQueue
from typing import Any

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from game.phones import limits
from game.phones.files import CONTENT_TYPES, PAGE, served_files
from game.phones.messages import FromPhone, Hello

_SOCKET_PATH = "/table"
_DECODER = msgspec.json.Decoder(FromPhone)
_QUIET = logging.Logger("phones", logging.CRITICAL)  # A stranger's nonsense is no fault of ours to report.


class Link:
    """One phone's connection. Its methods are for the game's thread."""

    def __init__(self, connection: ServerConnection) -> None:
        self.address: str = connection.remote_address[0]
        self.outbox = asyncio.Queue[bytes | None]()
        self._connection = connection

    def send(self, data: bytes | None) -> None:
        """None closes the link, once all before it has gone."""
        with suppress(RuntimeError):  # The server has stopped.
            self._connection.loop.call_soon_threadsafe(self._queue, data)

    def _queue(self, data: bytes | None) -> None:
        if self.outbox.qsize() < limits.LONGEST_BACKLOG:
            self.outbox.put_nowait(data)
        else:
            self._connection.transport.abort()


class _Counted(ServerConnection):
    """Cut off as it opens, before any of it is parsed, if it is over a limit."""

    def __init__(self, *args: Any, connections: limits.Connections, **options: Any) -> None:
        super().__init__(*args, **options)
        self._connections, self._peer = connections, ""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._peer = (transport.get_extra_info("peername") or ("",))[0]
        if not self._connections.opened(self._peer):
            self.transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._connections.closed(self._peer)
        super().connection_lost(error)


class Server:
    def __init__(self, ip: str, port: int, name: str, wake: Callable[[], object]) -> None:
        """Raises OSError. Port 0 is any that is free. `wake` is called, from another thread, as a message comes."""
        self._socket = socket.create_server((ip, port))
        # All that has arrived is parsed before a limit can act, and the game's thread waits meanwhile.
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, limits.LARGEST_MESSAGE)
        self._connections = limits.Connections()
        self.ip, self.port = self._socket.getsockname()
        self.host = f"{name or self.ip}:{self.port}".lower().removesuffix(":80")
        self.inbox = SimpleQueue[tuple[Link, FromPhone | None]]()  # None says that the link has gone.
        self._wake, self._files = wake, served_files()
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=[self._serve()], daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()
        self._loop.close()

    async def _serve(self) -> None:
        opened = set[ServerConnection]()

        def connect(*args: Any, **options: Any) -> ServerConnection:
            opened.add(connection := _Counted(*args, connections=self._connections, **options))
            connection.connection_lost_waiter.add_done_callback(lambda _: opened.discard(connection))
            return connection

        async with serve(
            self._talk,
            sock=self._socket,
            create_connection=connect,  # type: ignore[arg-type]
            process_request=self._answer,
            server_header=None,
            compression=None,  # It would make a message's size depend on how its secrets repeat.
            max_size=limits.LARGEST_MESSAGE,
            open_timeout=limits.SECONDS_TO_GREET,
            ping_interval=limits.SECONDS_TO_ANSWER,
            ping_timeout=limits.SECONDS_TO_ANSWER,
            close_timeout=1,
            logger=_QUIET,
        ):
            await self._stop.wait()
            await asyncio.sleep(0.02)  # For the last words to go out.
            for connection in list(opened):  # A sleeping phone would never answer a polite close.
                with suppress(AttributeError):
                    connection.transport.abort()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """A file or a refusal. None lets the request become a link."""
        hosts, origins = ([one.lower() for one in request.headers.get_all(name)] for name in ("Host", "Origin"))
        ours, path = [f"http://{self.host}"], request.path.partition("?")[0]
        if hosts != [self.host] or ((origins or path == _SOCKET_PATH) and origins != ours):
            return connection.respond(HTTPStatus.FORBIDDEN, "Use the address that the table shows.\n")
        if path == _SOCKET_PATH:
            return None
        if (file := self._files.get(path)) is None:
            return connection.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
        body = file.read_bytes()
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
            f"connect-src ws://{self.host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": CONTENT_TYPES[file.suffix],
            "Content-Length": str(len(body)),
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache" if file.is_relative_to(PAGE) else "max-age=86400",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, "OK", Headers(headers), body)

    async def _talk(self, connection: ServerConnection) -> None:
        link = Link(connection)
        writing = asyncio.create_task(_write(connection, link))
        try:
            await self._read(connection, partial(self._deliver, link))
        except (ConnectionClosed, TimeoutError, ValueError, RecursionError):
            pass
        finally:
            writing.cancel()
            connection.transport.abort()
            self._deliver(link, None)

    async def _read(self, connection: ServerConnection, deliver: Callable[[FromPhone], None]) -> None:
        """It returns, or raises, as soon as the client breaks a rule."""
        hello = _DECODER.decode(await asyncio.wait_for(connection.recv(), limits.SECONDS_TO_GREET))
        if not isinstance(hello, Hello):
            return
        deliver(hello)
        allowance = limits.Allowance(*limits.MESSAGES)
        async for data in connection:
            if not allowance.spend():
                self._connections.flooded(connection.remote_address[0])
                return
            if data == "ping":  # A page cannot see the protocol's own pings, and needs to know that its link is alive.
                await asyncio.wait_for(connection.send("pong"), limits.SECONDS_TO_ANSWER)
            elif isinstance(message := _DECODER.decode(data), Hello):
                return
            else:
                deliver(message)

    def _deliver(self, link: Link, message: FromPhone | None) -> None:
        self.inbox.put((link, message))
        self._wake()


async def _write(connection: ServerConnection, link: Link) -> None:
    with suppress(ConnectionClosed, TimeoutError):
        while (data := await link.outbox.get()) is not None:
            await asyncio.wait_for(connection.send(data, text=True), limits.SECONDS_TO_ANSWER)
        await connection.close()
    connection.transport.abort()
