"""Taking connections for a server, so that no reset and no flood of them can shut people out.

asyncio's own servers take connections until the process has no file left. On Windows, they also
close their port for good if one connection is reset before it is accepted (python/cpython#93821).
"""

import asyncio
import socket
import sys
from collections.abc import AsyncIterator, Callable, Container, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

InUse = Callable[[], Container[asyncio.Transport | None]]
"""Gives the connections that must not be closed to make room for others."""

_OPEN_FILES = 4_096
_FILES_TO_SPARE = 64
_PAUSE_WHEN_SHORT = 0.1


@asynccontextmanager
async def accepting(
    listeners: Sequence[socket.socket], protocol: Callable[[], asyncio.Protocol], in_use: InUse
) -> AsyncIterator[None]:
    loop = asyncio.get_running_loop()
    before = loop.get_exception_handler()
    loop.set_exception_handler(_report_unless_lost)
    acceptor = _Acceptor(protocol, in_use)
    tasks = [asyncio.create_task(acceptor.serve(listener)) for listener in listeners]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        for listener in listeners:
            listener.close()
        loop.set_exception_handler(before)


class _Acceptor:
    def __init__(self, protocol: Callable[[], asyncio.Protocol], in_use: InUse) -> None:
        self._protocol, self._in_use = protocol, in_use
        # Each connection may be reading a page's file too.
        self._most = (_allow_many_files() - _FILES_TO_SPARE) // 2
        self._open: dict[socket.socket, asyncio.Transport] = {}
        """Oldest first, with some that have closed since."""

    async def serve(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
                transport, _ = await loop.connect_accepted_socket(self._protocol, connection)
            except OSError as error:
                await asyncio.sleep(0 if _is_a_lost_connection(error) else _PAUSE_WHEN_SHORT)
            else:
                self._open[connection] = transport
                self._make_room()

    def _make_room(self) -> None:
        """If there are too many, close the oldest tenth, as far as they are not in use."""
        if len(self._open) > self._most:
            self._open = {key: each for key, each in self._open.items() if key.fileno() >= 0}
        if len(self._open) > self._most:
            in_use = self._in_use()
            idle = [key for key, each in self._open.items() if each not in in_use]
            for connection in idle[: self._most // 10 + 1]:
                self._open.pop(connection).abort()


def _is_a_lost_connection(error: object) -> bool:
    """Windows has many codes for that, which Python leaves as a plain OSError."""
    return isinstance(error, ConnectionError) or bool(getattr(error, "winerror", None))


def _report_unless_lost(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio would print a traceback for each connection that is reset."""
    if not _is_a_lost_connection(context.get("exception")):
        loop.default_exception_handler(context)


def _allow_many_files() -> int:
    """Give how many files may be open. macOS allows 256 unless asked, and a room needs more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            with suppress(ValueError, OSError):
                wanted = min(hard, _OPEN_FILES) if hard >= 0 else _OPEN_FILES
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return _OPEN_FILES
