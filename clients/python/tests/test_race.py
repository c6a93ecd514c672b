"""The client's program against a real server, with `decant-bot` as its opponent."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE, STDOUT, Process
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from websockets.asyncio.client import connect

from checks.server import ROOT, Server, program
from decant_client import Message
from tests.relay import PATIENCE, Relay, having

CLIENT = (sys.executable, str(ROOT / "clients/python/decant_client.py"), "--name", "Monty")

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend() -> str:
    return "asyncio"


@pytest.fixture
def server(tmp_path: Path) -> Iterator[Server]:
    with Server(tmp_path, 'race = { countdown = "200ms", grace = "5m" }') as server:
        yield server


@asynccontextmanager
async def running(*command: str) -> AsyncIterator[Process]:
    process = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=STDOUT)
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
            print((await process.communicate())[0].decode())


async def ending(process: Process) -> tuple[int | None, str]:
    output, _ = await asyncio.wait_for(process.communicate(), PATIENCE)
    return process.returncode, output.decode()


@asynccontextmanager
async def racing(relay: Relay, *flags: str) -> AsyncIterator[Process]:
    """Starts the client, through the relay, and the bot."""
    bot = (
        str(program("decant-bot")),
        "play",
        "--skill",
        "perfect",
        "--url",
        relay.server.url,
        *flags,
    )
    async with (
        relay,
        running(*CLIENT, "--url", relay.url, "--pace", "0.02", *flags) as client,
        running(*bot),
    ):
        yield client


async def assert_finishes(client: Process, relay: Relay) -> None:
    """Both racers finished, and each of the client's pours was legal and counted once."""
    status, output = await ending(client)
    assert status == 0, output
    carried = [message for link in relay.links for message in link]
    assert having(carried, type="reject") + having(carried, type="error") == []
    standings = having(carried, type="results")[0]["standings"]
    assert [row["finished"] for row in standings] == [True, True]
    pours = {(pour["seq"], pour["from"], pour["to"]) for pour in having(carried, type="pour")}
    assert having(standings, name="Monty")[0]["moves"] == len(pours)
    assert f"Monty: finished, {len(pours)} moves" in output


async def test_it_queues_and_races_the_bot(server: Server) -> None:
    relay = Relay(server)
    async with racing(relay) as client:
        await assert_finishes(client, relay)
    assert len(relay.links) == 1


async def test_it_joins_a_room_and_solves_an_expert_puzzle(server: Server) -> None:
    settings = {"players": 2, "difficulty": "expert"}
    async with connect(server.url, max_queue=None) as host:
        await host.send(json.dumps({"type": "hello", "protocol": 1}))
        await host.recv()
        await host.send(json.dumps({"type": "create_room", "spectate": True, "settings": settings}))
        code = json.loads(await host.recv())["code"]
        relay = Relay(server)
        async with racing(relay, "--room", code) as client:
            await assert_finishes(client, relay)


def pours_after_the_third(message: Message) -> bool:
    return bool(message["type"] == "pour" and message["seq"] > 3)


async def test_after_a_drop_it_sends_again_only_what_the_server_lacks(server: Server) -> None:
    # The client hears no `ack`, so it must learn from `last_seq` that three pours arrived.
    relay = Relay(server, lambda m: m["type"] == "ack" or pours_after_the_third(m))
    async with racing(relay) as client:
        await relay.sees(type="ack", seq=3)
        await relay.sees(type="pour", seq=6)
        relay.client.transport.abort()
        relay.loses = lambda _: False
        await assert_finishes(client, relay)
    before, after = (having(link, type="pour") for link in relay.links)
    assert after[:3] == before[3:6]


async def test_it_resumes_after_the_server_is_killed(server: Server) -> None:
    relay = Relay(server, pours_after_the_third)
    async with racing(relay) as client:
        await relay.sees(type="ack", seq=3)
        await relay.sees(type="pour", seq=6)
        server.kill()
        await relay.client.wait_closed()
        relay.loses = lambda _: False
        await asyncio.to_thread(server.start)
        await assert_finishes(client, relay)
    assert having(relay.links[-1], type="room")[0]["last_seq"] == 3


async def test_it_does_not_reconnect_when_replaced(server: Server) -> None:
    async with Relay(server) as relay, running(*CLIENT, "--url", relay.url) as client:
        token = (await relay.sees(type="welcome"))["token"]
        async with connect(server.url) as usurper:
            await usurper.send(json.dumps({"type": "hello", "protocol": 1, "token": token}))
            status, output = await ending(client)
    assert (status, len(relay.links)) == (1, 1)
    assert "connected elsewhere" in output


async def test_it_says_why_it_was_refused(server: Server) -> None:
    async with (
        Relay(server) as relay,
        running(*CLIENT, "--url", relay.url, "--room", "AAAAAA") as client,
    ):
        refusal = await relay.sees(type="error", code="room_not_found")
        assert await ending(client) == (1, f"error: {refusal['message']}\n")
