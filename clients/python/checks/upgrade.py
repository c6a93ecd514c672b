"""Fills a store with a released program, kills that in mid-race, and goes on with this version.

Usage: python -m checks.upgrade RELEASED_DECANT
"""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from socket import create_connection, create_server
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import ClientConnection, connect

from checks.play import expect, play, send, solution
from checks.server import Server, program
from decant_client import Message

SETTINGS = 'race.countdown = "100ms"\nchallenges.fastest_pour = "0ms"\n'
# These count down by themselves.
PASSING = {"ends_in_ms"}


@dataclass
class History:
    """What two players know when their server is killed."""

    tokens: list[str]
    answers: dict[str, Any]
    board: str
    # The race that they are in, whose first pour Ada has had acknowledged.
    race: str
    pours: list[Message]


def require(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"failed: {what}")


def call(server: Server, token: str, path: str, method: str = "GET", **body: object) -> Message:
    request = Request(
        f"http://{server.address}/api/v1/{path}",
        data=json.dumps(body).encode() if body else None,
        headers={"Authorization": f"Bearer {token}"},
        method=method,
    )
    with urlopen(request, timeout=60) as response:
        answer: Message = json.loads(response.read() or "{}")
        return answer


def holds(new: object, old: object) -> bool:
    """Whether an answer has all that an older one had."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in PASSING or holds(new.get(key), value) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(holds, new, old))
    return new == old


def run(server: Server, decant: Path, *words: str) -> subprocess.CompletedProcess[str]:
    command = [str(decant), *words, *server.store]
    return subprocess.run(command, cwd=server.folder, capture_output=True, text=True, timeout=60)


def hello(socket: ClientConnection, **fields: object) -> Message:
    send(socket, type="hello", protocol=1, **fields)
    return expect(socket, type="welcome")


def fill(server: Server) -> History:
    with connect(server.url) as ada, connect(server.url) as bob:
        tokens = [hello(ada, name="Ada")["token"], hello(bob, name="Bob")["token"]]
        replays = [
            play([ada, bob], type="queue", players=2, difficulty="easy"),
            play([ada, bob], type="start_challenge", kind="daily"),
            play([ada], type="start_challenge", kind="weekly"),
            play([ada], type="start_level", level=1),
        ]
        code = call(server, tokens[1], "me/friend_code", "POST")["code"]
        call(server, tokens[0], "me/friends", "POST", code=code)

        send(ada, type="create_room", settings={"players": 2})
        send(bob, type="join_room", code=expect(ada, type="room", kind="private")["code"])
        expect(bob, type="room", kind="private")
        send(ada, type="start")
        room = expect(ada, type="room", phase="racing")
        pours = solution(room["puzzle"])
        send(ada, **pours[0])
        expect(ada, type="ack", seq=1)

    daily = call(server, tokens[0], f"replays/{replays[1]}")["challenge"]["id"]
    board = f"leaderboards/daily/{daily}"
    paths = ["me/export", "me/campaign", board, *(f"replays/{replay}" for replay in replays)]
    answers = {path: call(server, tokens[0], path) for path in paths}
    return History(tokens, answers, board, room["race"], pours)


def go_on(server: Server, history: History) -> None:
    """Checks all that the players knew, finishes their race, and deletes one of them."""
    first, second = history.tokens
    for path, old in history.answers.items():
        new = call(server, first, path)
        require(holds(new, old), f"{path} was {old}, and is now {new}")
    with connect(server.url) as ada, connect(server.url) as bob:
        for socket, token, played in ((ada, first, 1), (bob, second, 0)):
            hello(socket, token=token)
            room = expect(socket, type="room", phase="racing", race=history.race)
            require(room["last_seq"] == played, f"a seat is at {room['last_seq']}, not {played}")
        for socket, played in ((ada, 1), (bob, 0)):
            for pour in history.pours[played:]:
                send(socket, **pour)
        moves = [standing["moves"] for standing in expect(ada, type="results")["standings"]]
        require(moves == [len(history.pours)] * 2, f"the race ended with {moves} moves")
    replay = json.dumps(call(server, first, f"replays/{history.race}"))
    subprocess.run([program("decant"), "verify", "-"], input=replay, text=True, check=True)

    call(server, second, "me", "DELETE")
    names = [row["name"] for row in call(server, first, history.board)["entries"]]
    require(names == ["Ada"], f"after Bob's deletion the daily's board has {names}")


def upgrade(server: Server, released: Path) -> None:
    current, spare = program("decant"), ("serve", "--listen", "127.0.0.1:0")
    server.program = released
    with server:
        history = fill(server)
        require(run(server, released, "export", "old.gz").returncode == 0, "the release's export")
        if server.store[0] == "--redis":
            joined = run(server, current, *spare)
            require("stop every node of the older version" in joined.stderr, joined.stderr)
    backup = (server.folder / "old.gz").read_bytes()

    server.program = current
    with server:
        go_on(server, history)
        exported = run(server, current, "export", "old.gz")
        require(exported.returncode == 0, f"the old backup can't be replaced: {exported.stderr}")
    downgraded = run(server, released, *spare)
    require("upgrade Decant" in downgraded.stderr, f"the release said: {downgraded.stderr}")

    (server.folder / "old.gz").write_bytes(backup)
    server.store = ["--data-dir", "restored"]
    require(run(server, current, "import", "old.gz").returncode == 0, "importing the old backup")
    with server:
        go_on(server, history)


@contextmanager
def redis(folder: Path) -> Iterator[str]:
    with create_server(("127.0.0.1", 0)) as free:
        host, port = free.getsockname()
    flags = ["--bind", host, "--port", str(port), "--appendonly", "yes", "--logfile", "redis.log"]
    with subprocess.Popen(["redis-server", *flags], cwd=folder) as process:
        try:
            while process.poll() is None:
                try:
                    create_connection((host, port)).close()
                    break
                except ConnectionRefusedError:
                    time.sleep(0.05)
            yield f"redis://{host}:{port}"
        finally:
            process.kill()


def main() -> None:
    released = Path(sys.argv[1]).resolve()
    for store in ("the embedded store", "Redis"):
        with TemporaryDirectory() as name, redis(Path(name)) as url:
            server = Server(Path(name), SETTINGS)
            if store == "Redis":
                server.store = ["--redis", url]
            upgrade(server, released)
        print(f"On {store}, everything opened and the race went on, and so from its backup.")


if __name__ == "__main__":
    main()
