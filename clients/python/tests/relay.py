"""A WebSocket relay, through which the tests watch the client and break its connection."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.frames import CloseCode

from checks.server import Server
from decant_client import Message

PATIENCE = 60  # Seconds. Only a failing test waits this long.


@dataclass
class Relay:
    """Stands between the client and the server, to watch and to lose messages."""

    server: Server
    loses: Callable[[Message], bool] = lambda _: False
    links: list[list[Message]] = field(default_factory=list)
    """What each connection carried, both ways, lost messages included."""
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    async def __aenter__(self) -> Self:
        self.listener = await serve(self.carry, "127.0.0.1", 0)
        self.url = f"ws://127.0.0.1:{next(iter(self.listener.sockets)).getsockname()[1]}/ws"
        return self

    async def __aexit__(self, *_: object) -> None:
        self.listener.close()
        await self.listener.wait_closed()

    async def carry(self, client: ServerConnection) -> None:
        self.client = client
        link: list[Message] = []

        async def forward(source: Connection, target: Connection) -> None:
            with suppress(ConnectionClosed):
                async for text in source:
                    link.append(message := json.loads(text))
                    if not self.loses(message):
                        await target.send(text)
                    self.changed.set()
            if source.close_code == CloseCode.ABNORMAL_CLOSURE:
                target.transport.abort()
            else:
                await target.close(source.close_code or CloseCode.NORMAL_CLOSURE)

        with suppress(OSError, InvalidHandshake):
            async with connect(self.server.url) as server:
                self.links.append(link)
                await asyncio.gather(forward(client, server), forward(server, client))

    async def sees(self, **fields: object) -> Message:
        """Waits for the latest connection to have carried a message with these fields."""
        async with asyncio.timeout(PATIENCE):
            while not (self.links and (found := having(self.links[-1], **fields))):
                self.changed.clear()
                await self.changed.wait()
        return found[0]


def having(messages: list[Message], **fields: object) -> list[Message]:
    return [message for message in messages if fields.items() <= message.items()]
