"""An example Decant client: it enters one race, solves it, and resumes if the link drops.

"Section N" is in protocol/README.md.
"""

import argparse
import asyncio
import heapq
import itertools
import json
import random
import secrets
import sys
import time
from dataclasses import dataclass, field
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidURI

Message = dict[str, Any]
Board = tuple[tuple[int, ...], ...]
Pour = tuple[int, int]
Table = list[list[int]] | None
"""For each colour, those that it may land on. Without a table, that is itself alone."""

KNOWN_RULES = {"time_limit_ms", "match", "match_table"}
REPLACED = 4001
RESTARTING = 1012
FIRST_PAUSE = 0.25
LONGEST_PAUSE = 5.0  # A restarted server holds the race clock for no longer.


class GiveUpError(Exception):
    """The race can't be finished, and reconnecting won't help."""


def pour(board: Board, capacity: int, move: Pour, table: Table = None) -> Board | None:
    """Returns the board after a pour, or None if it is illegal."""
    source, target = board[move[0]], board[move[1]]
    if move[0] == move[1] or not source or len(target) == capacity:
        return None
    run = len(list(itertools.takewhile(lambda unit: unit == source[-1], reversed(source))))
    tops = source[-1:] if table is None else table[source[-1]]
    if run == capacity or (target and target[-1] not in tops):
        return None
    units = min(run, capacity - len(target))
    tubes = list(board)
    tubes[move[0]], tubes[move[1]] = source[:-units], target + source[-units:]
    return tuple(tubes)


def solve(start: Board, capacity: int, table: Table = None) -> list[Pour] | None:
    """Returns a way to win, if there is one. It is greedy, so seldom the shortest."""
    colors = len(set(itertools.chain(*start)))
    seen = {tuple(sorted(start))}
    frontier: list[tuple[int, Board, list[Pour]]] = [(0, start, [])]
    while frontier:
        _, board, line = heapq.heappop(frontier)
        if count_runs(board) == colors == sum(map(bool, board)):
            return line
        for source, target in itertools.permutations(range(len(board)), 2):
            after = pour(board, capacity, (source, target), table)
            if after and (key := tuple(sorted(after))) not in seen:
                seen.add(key)
                cost = len(line) + 2 * count_runs(after)
                heapq.heappush(frontier, (cost, after, [*line, (source, target)]))
    return None


def count_runs(board: Board) -> int:
    """Counts the runs of one colour. A won board has one for each colour."""
    return sum(1 for tube in board for _ in itertools.groupby(tube))


@dataclass
class Race:
    """One seat's predicted board and pending commands (section 3)."""

    id: str
    capacity: int
    dealt: Board
    board: Board = ()
    seq: int = 0
    pending: list[Message] = field(default_factory=list)
    plan: list[Pour] | None = None
    table: Table = None

    def next_command(self) -> Message | None:
        """Numbers and predicts the next command, or returns None if the board is won."""
        if self.plan is None:
            self.plan = solve(self.board, self.capacity, self.table)
        if self.plan == []:
            return None
        self.seq += 1
        command: Message = {"type": "restart", "race": self.id, "seq": self.seq}
        if self.plan:
            source, target = self.plan.pop(0)
            command |= {"type": "pour", "from": source, "to": target}
        self.pending.append(command)
        self.predict(command)
        return command

    def predict(self, command: Message) -> None:
        """Applies a command to the board. An illegal one changes nothing."""
        if command["type"] == "restart":
            self.board = self.dealt
        else:
            move = command["from"], command["to"]
            self.board = pour(self.board, self.capacity, move, self.table) or self.board

    def settle(self, seq: int) -> None:
        """Forgets the commands that the server has judged."""
        self.pending = [command for command in self.pending if command["seq"] > seq]

    def correct(self, seq: int, tubes: list[list[int]]) -> None:
        """Takes the server's board as of `seq`, and applies later commands on top."""
        self.settle(seq)
        self.board, self.plan = tuple(map(tuple, tubes)), None
        for command in self.pending:
            self.predict(command)

    def resume(self, last_seq: int, tubes: list[list[int]]) -> None:
        """Keeps only the commands that can follow a snapshot (section 4, step 4)."""
        if all(command["seq"] != last_seq + 1 for command in self.pending):
            self.pending, self.seq = [], last_seq
        self.correct(last_seq, tubes)


@dataclass
class Client:
    """Plays one race, over as many connections as that takes."""

    url: str
    request: Message
    """The `queue` or `join_room` that gets it into a race."""
    name: str | None = None
    pace: float = 0.2
    """Seconds between commands."""
    patience: float = 60
    """Seconds without a `welcome` before giving up."""
    token: str | None = field(default=None, repr=False)
    instance: str = field(default_factory=lambda: secrets.token_hex(8))
    race: Race | None = None
    racing: bool = False
    failures: int = 0
    failing_since: float = 0

    async def play(self) -> Message:
        """Returns the race's `results`, or raises GiveUpError."""
        while True:
            try:
                # The library answers the server's pings, and its own notice a dead link.
                async with connect(self.url, ping_interval=5, ping_timeout=10) as socket:
                    return await self.converse(socket)
            except ConnectionClosed as closed:
                code = closed.rcvd.code if closed.rcvd else None
                if code == REPLACED:
                    raise GiveUpError("this player has connected elsewhere") from closed
                await self.pause(str(closed), skip_first=code == RESTARTING)
            except (OSError, InvalidHandshake) as error:
                await self.pause(str(error))

    async def pause(self, cause: str, *, skip_first: bool = False) -> None:
        """Waits longer after each failure, with jitter so that clients don't return at once."""
        if self.failures == 0:
            self.failing_since = time.monotonic()
        elif time.monotonic() - self.failing_since > self.patience:
            raise GiveUpError(f"the server is out of reach: {cause}")
        show(f"retrying: {cause}")
        if self.failures or not skip_first:
            longest = min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** min(self.failures, 8))
            await asyncio.sleep(random.uniform(longest / 2, longest))
        self.failures += 1

    async def converse(self, socket: ClientConnection) -> Message:
        """Answers the server, and sends a command whenever one is due."""
        self.racing = False
        await socket.send(json.dumps(self.hello()))
        due = 0.0
        while True:
            moving = self.racing and self.race is not None and self.race.plan != []
            try:
                async with asyncio.timeout(due - time.monotonic() if moving else None):
                    message: Message = json.loads(await socket.recv())
            except TimeoutError:
                # In a thread, so that pings are answered during a long search.
                if self.race and (command := await asyncio.to_thread(self.race.next_command)):
                    await socket.send(json.dumps(command))
                due = time.monotonic() + self.pace
                continue
            if message["type"] == "results":
                return message
            for reply in await self.answer(message):
                await socket.send(json.dumps(reply))

    def hello(self) -> Message:
        """Resumes the player, or else makes a guest that is declared to be a program."""
        known = {"token": self.token} if self.token else {"name": self.name} if self.name else {}
        return {"type": "hello", "protocol": 1, "bot": True, "instance": self.instance, **known}

    async def answer(self, message: Message) -> list[Message]:
        """Returns what to send in reply. Unknown types and fields are ignored (section 6)."""
        race = self.race if self.race and self.race.id == message.get("race") else None
        match message["type"]:
            case "welcome":
                self.token, self.failures = message["token"], 0
                return [] if message["in_room"] else [self.request]
            case "queued":
                show("queued")
            case "room":
                return self.on_room(message, race)
            case "ack" if race:
                race.settle(message["seq"])
            case "reject" | "board" if race:
                race.correct(message["seq"], message["tubes"])
            case "left" if message["reason"] != "cancelled":  # That one is followed by `queued`.
                raise GiveUpError(message["message"])
            case "error":
                return await self.on_error(message)
        return []

    def on_room(self, room: Message, race: Race | None) -> list[Message]:
        """Takes in a snapshot: gets ready in a lobby, and starts or resumes a race."""
        show(f"room {room['code']}: {room['phase']}")
        me = room["players"][room["seat"]]
        self.racing = room["phase"] == "racing"
        if not self.racing:
            return [{"type": "ready"}] if room["phase"] == "lobby" and not me["ready"] else []
        puzzle = room["puzzle"]
        rules = puzzle.get("rules", {})
        if unknown := sorted(rules.keys() - KNOWN_RULES):
            raise GiveUpError(f"these rules aren't known here: {', '.join(unknown)}")
        dealt, table = tuple(map(tuple, puzzle["tubes"])), rules.get("match_table")
        self.race = race or Race(room["race"], puzzle["capacity"], dealt, table=table)
        self.race.resume(room["last_seq"], me["tubes"])
        return list(self.race.pending)

    async def on_error(self, error: Message) -> list[Message]:
        """Tries again if that can help."""
        request = error.get("request")
        if error["code"] == "unknown_token":
            self.token = self.race = None
            return [self.hello()]
        if error["code"] == "seq_gap":
            raise ConnectionResetError(error["message"])  # Resuming puts the numbers right.
        if request in ("hello", self.request["type"]):
            if error["code"] != "try_again":
                raise GiveUpError(error["message"])
            await self.pause(error["message"])
            return [self.hello() if request == "hello" else self.request]
        show(f"{error['code']}: {error['message']}")
        return []


def printable(text: str) -> str:
    """Keeps what a server says from controlling the terminal."""
    return "".join(char if char.isprintable() else "\N{REPLACEMENT CHARACTER}" for char in text)


def show(text: str) -> None:
    """Reports progress on standard error."""
    print(printable(text), file=sys.stderr)


def main() -> None:
    """Runs the command line."""
    parser = argparse.ArgumentParser(description="Play one Decant race, and print the standings.")
    parser.add_argument("--url", required=True, help="such as ws://127.0.0.1:8080/ws")
    parser.add_argument("--room", metavar="CODE", help="join this private room, and don't queue")
    parser.add_argument("--name", help="the name that others see")
    parser.add_argument("--pace", type=float, default=Client.pace, help="seconds between pours")
    args = parser.parse_args()
    request: Message = {"type": "queue", "players": 2, "difficulty": "easy"}
    if args.room:
        request = {"type": "join_room", "code": args.room}
    try:
        results = asyncio.run(Client(args.url, request, args.name, args.pace).play())
    except (GiveUpError, InvalidURI, ValueError) as error:
        sys.exit(printable(f"error: {error}"))
    except KeyboardInterrupt:
        sys.exit(130)
    for row in results["standings"]:
        ending = "finished" if row["finished"] else "unfinished"
        print(printable(f"{row['place']}. {row['name']}: {ending}, {row['moves']} moves"))


if __name__ == "__main__":
    main()
