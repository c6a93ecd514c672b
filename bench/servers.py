"""The servers under test, as child processes on loopback."""

import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

HERE = Path(__file__).parent
PROGRAMS = Path(os.environ.get("DECANT_BIN_DIR", HERE.parent / "target/release"))
PEERS = HERE / "peers"
DIFFICULTY, COLOURS = "medium", 6
# Long enough for a server to finish starting, so that its idle memory is all there.
SETTLE_SECONDS = 1.5


@dataclass
class Servers:
    """Everything that serves one load, and the command that loads it."""

    pids: dict[str, int]
    urls: list[str]
    generator: list[str] = field(default_factory=lambda: [str(PROGRAMS / "decant-bot"), "load"])


Start = Callable[[], AbstractContextManager[Servers]]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def listening(command: list[str], port: int, env: dict[str, str] | None = None) -> Iterator[int]:
    """Runs a command in a new folder, and gives its process id once it takes connections."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith("DECANT_")}
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w+") as log:
        child = subprocess.Popen(
            command, cwd=folder, env=clean | (env or {}), stdout=log, stderr=log
        )
        try:
            deadline = time.monotonic() + 20
            while not accepts(port) and child.poll() is None and time.monotonic() < deadline:
                time.sleep(0.05)
            time.sleep(SETTLE_SECONDS)
            if child.poll() is None:
                yield child.pid
            if child.poll() is not None:
                log.seek(0)
                raise SystemExit(f"{command[0]} exited with {child.returncode}:\n{log.read()}")
        finally:
            child.kill()
            child.wait()


def accepts(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def decant(*flags: str, env: dict[str, str] | None = None) -> Iterator[Servers]:
    port = free_port()
    command = [str(PROGRAMS / "decant"), "serve", "--listen", f"127.0.0.1:{port}", *flags]
    with listening(command, port, env) as pid:
        yield Servers({"server": pid}, [f"ws://127.0.0.1:{port}/ws"])


@contextmanager
def cluster(nodes: int) -> Iterator[Servers]:
    port = free_port()
    redis = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--appendonly", "yes"]
    with ExitStack() as running:
        servers = Servers({"redis": running.enter_context(listening(redis, port))}, [])
        for number in range(nodes):
            node = running.enter_context(decant("--redis", f"redis://127.0.0.1:{port}"))
            servers.pids[f"node {number}"] = node.pids["server"]
            servers.urls += node.urls
        yield servers


@contextmanager
def peer(*command: str) -> Iterator[Servers]:
    deal = ["generate", "--colors", str(COLOURS), "--count", "200", "--seed", "peer", "--json"]
    port = free_port()
    with tempfile.NamedTemporaryFile() as puzzles:
        subprocess.run([PROGRAMS / "decant", *deal], stdout=puzzles, check=True)
        env = {"NODE_ENV": "production"}
        with listening([*command, str(port), puzzles.name], port, env) as pid:
            yield Servers({"server": pid}, [f"ws://127.0.0.1:{port}"])


@contextmanager
def colyseus() -> Iterator[Servers]:
    # Left alone, Node.js 24 grows its young generation, and so seems to need twice the memory.
    with peer("node", "--max-semi-space-size=16", str(PEERS / "colyseus.ts")) as servers:
        yield replace(servers, generator=[str(PROGRAMS / "examples/colyseus_load")])


def bun() -> AbstractContextManager[Servers]:
    return peer(str(PEERS / "node_modules/.bin/bun"), str(PEERS / "bun.ts"))
