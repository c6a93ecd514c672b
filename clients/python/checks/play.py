"""Playing on a socket, for the checks."""

import json
import subprocess

from websockets.sync.client import ClientConnection

from checks.server import program
from decant_client import Message


def send(socket: ClientConnection, **message: object) -> None:
    socket.send(json.dumps(message))


def expect(socket: ClientConnection, **fields: object) -> Message:
    """Skips to the next message that has these fields."""
    while True:
        message: Message = json.loads(socket.recv(timeout=60))
        if fields.items() <= message.items():
            return message
        if message["type"] in ("error", "reject"):
            raise RuntimeError(f"the server refused: {message}")


def solution(puzzle: Message) -> list[Message]:
    """The solver's line, as messages."""
    command = [str(program("decant")), "solve", "--json", "-"]
    moves = json.loads(subprocess.check_output(command, input=json.dumps(puzzle).encode()))["moves"]
    return [
        {"type": "pour", "seq": seq, "from": source, "to": target}
        for seq, (source, target) in enumerate(moves, 1)
    ]


def play(sockets: list[ClientConnection], **request: object) -> str:
    """Has each ask for a game and solve it. Returns the first one's replay."""
    for socket in sockets:
        send(socket, **request)
    for socket in sockets:
        for pour in solution(expect(socket, type="room", phase="racing")["puzzle"]):
            send(socket, **pour)
    replays = [str(expect(socket, type="results")["replay"]) for socket in sockets]
    return replays[0]
