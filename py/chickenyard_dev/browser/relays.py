"""Real Nostr relays on loopback, each behind a front that can misbehave as public ones do."""

import asyncio
import json
import socket
import threading
import time
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http import HTTPStatus
from tempfile import TemporaryDirectory
from typing import Any

from nostr_sdk import LocalRelayBuilder, NostrLmdb, RateLimit, uniffi_set_event_loop
from websockets import ConnectionClosed, Request, Response
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, serve

LOOPBACK = "127.0.0.1"
MOST_SKEW = 15 * 60  # strfry refuses an event that is more seconds ahead than this.


@dataclass
class Faults:
    is_dead: bool = False  # It refuses every connection.
    hangs: bool = False  # It takes connections, and answers nothing.
    drops: bool = False  # It says yes to each event, and keeps none.
    rate: tuple[int, float] | None = None  # It takes so many events in so many seconds, from all.
    delay: float = 0  # Each way takes so many seconds.


class Relay:
    def __init__(self, loop: asyncio.AbstractEventLoop, folder: str) -> None:
        self.faults = Faults()
        self.received: list[list[Any]] = []  # This is all that clients have sent, in order.
        self.visits = 0
        self._taken_at: list[float] = []
        self._loop = loop
        self._wait_for(self._start(folder))

    @property
    def address(self) -> str:
        return f"ws://{LOOPBACK}:{next(iter(self._front.sockets)).getsockname()[1]}"

    @property
    def events(self) -> list[dict[str, Any]]:
        return [frame[1] for frame in self.received if frame[0] == "EVENT"]

    @property
    def clients(self) -> int:
        return len(self._front.connections)

    def forget(self) -> None:
        self._wait_for(self._database.wipe())

    def hang_up(self) -> None:
        for client in self._front.connections:
            self._wait_for(client.close())

    def reset(self) -> None:
        self.hang_up()
        self.forget()
        self.faults, self.received, self.visits, self._taken_at = Faults(), [], 0, []

    def stop(self) -> None:
        self.hang_up()
        self._loop.call_soon_threadsafe(self._front.close)
        self._wait_for(self._front.wait_closed())
        self._real.shutdown()

    def _wait_for(self, work: Coroutine[Any, Any, object]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _start(self, folder: str) -> None:
        with socket.create_server((LOOPBACK, 0)) as free:
            self._port = free.getsockname()[1]
        self._database = await NostrLmdb.open(folder)
        builder = LocalRelayBuilder().addr(LOOPBACK).port(self._port).database(self._database)
        self._real = builder.rate_limit(RateLimit(max_reqs=500, notes_per_minute=100_000)).build()
        await self._real.run()
        self._front = await serve(self._serve, LOOPBACK, 0, process_request=self._admit)

    def _admit(self, client: ServerConnection, _request: Request) -> Response | None:
        self.visits += 1
        return client.respond(HTTPStatus.BAD_GATEWAY, "") if self.faults.is_dead else None

    async def _serve(self, client: ServerConnection) -> None:
        async with connect(f"ws://{LOOPBACK}:{self._port}", proxy=None) as real:
            answering = asyncio.create_task(self._pass_answers(real, client))
            with suppress(ConnectionClosed):
                async for text in client:
                    self.received.append(frame := json.loads(text))
                    if answer := self._own_answer(frame):
                        self._send(client, json.dumps(answer))
                    else:
                        self._send(real, text)
            answering.cancel()

    async def _pass_answers(self, real: ClientConnection, client: ServerConnection) -> None:
        async for text in real:
            self._send(client, text)

    def _send(self, to: ClientConnection | ServerConnection, text: str | bytes) -> None:
        async def later() -> None:
            await asyncio.sleep(self.faults.delay)
            with suppress(ConnectionClosed):
                await to.send(text)

        if not self.faults.hangs:
            asyncio.run_coroutine_threadsafe(later(), self._loop)

    def _own_answer(self, frame: list[Any]) -> list[object] | None:
        """Give the front's answer to an event that it does not pass on."""
        if frame[0] != "EVENT":
            return None
        event, now = frame[1], time.time()
        if abs(event["created_at"] - now) > MOST_SKEW:
            return ["OK", event["id"], False, "invalid: created_at too late"]
        if self.faults.rate:
            most, seconds = self.faults.rate
            if sum(each > now - seconds for each in self._taken_at) >= most:
                return ["OK", event["id"], False, "rate-limited: slow down"]
            self._taken_at.append(now)
        return ["OK", event["id"], True, ""] if self.faults.drops else None


@contextmanager
def running_relays(count: int) -> Iterator[list[Relay]]:
    loop = asyncio.new_event_loop()
    uniffi_set_event_loop(loop)  # The relay's threads reach its database by way of this loop.
    threading.Thread(target=loop.run_forever, daemon=True).start()
    with TemporaryDirectory() as folder:
        relays = [Relay(loop, f"{folder}/{number}") for number in range(count)]
        try:
            yield relays
        finally:
            for relay in relays:
                relay.stop()
            loop.call_soon_threadsafe(loop.stop)


def main() -> None:
    with running_relays(1) as [relay], suppress(KeyboardInterrupt):
        print(f"Run `python3 build.py serve --relay {relay.address}`. Ctrl+C stops.", flush=True)
        threading.Event().wait()


if __name__ == "__main__":
    main()
