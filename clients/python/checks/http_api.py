"""Runs schemathesis against a server that has something to show on every route.

Arguments are passed on to schemathesis.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from urllib.request import Request, urlopen

from websockets.sync.client import connect

from checks.play import expect, play, send
from checks.server import ROOT, Server

# One guest does all the asking, at a program's pace.
SETTINGS = """
race.countdown = "100ms"
challenges.fastest_pour = "0ms"
limits.codes_per_player = "100000/1m"
limits.solves_per_player = "100000/1m"
limits.solves = "100000/1m"
"""


def populate(server: Server) -> dict[str, str]:
    """Has two guests play a rated race and the daily. Returns what schemathesis.toml needs."""
    with connect(server.url) as guest, connect(server.url) as friend:
        for socket in (guest, friend):
            send(socket, type="hello", protocol=1)
        me, other = expect(guest, type="welcome"), expect(friend, type="welcome")
        race = play([guest, friend], type="queue", players=2, difficulty="easy")
        daily = play([guest, friend], type="start_challenge", kind="daily")

    def friends_code(route: str) -> str:
        headers = {"Authorization": f"Bearer {other['token']}"}
        url = f"http://{server.address}/api/v1/me/{route}"
        with urlopen(Request(url, headers=headers, method="POST"), timeout=60) as response:
            return str(json.load(response)["code"])

    return {
        "TOKEN": me["token"],
        "FRIEND": other["player"]["id"],
        "FRIEND_CODE": friends_code("friend_code"),
        "TRANSFER_CODE": friends_code("transfer"),
        "RACE_REPLAY": race,
        "DAILY_REPLAY": daily,
    }


def main() -> None:
    checks, document = Path(__file__).parent, ROOT / "protocol/openapi.json"
    with TemporaryDirectory() as name, Server(folder := Path(name), SETTINGS) as server:
        config = Template((checks / "schemathesis.toml").read_text()).substitute(populate(server))
        (folder / "schemathesis.toml").write_text(config)
        env = os.environ | {"SCHEMATHESIS_HOOKS": str(checks / "hooks.py")}
        command = [sys.executable, "-m", "schemathesis.cli", "run", str(document), *sys.argv[1:]]
        command += ["--url", f"http://{server.address}/api/v1"]
        # Deleting the guest ends the token, so that comes last.
        for selection in ("--exclude-operation-id", "--include-operation-id"):
            if status := subprocess.call([*command, selection, "deletePlayer"], cwd=name, env=env):
                sys.exit(status)
        succeeded = set((folder / "succeeded").read_text().splitlines())

    paths = json.loads(document.read_text())["paths"]
    operations = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    if untested := sorted(operations - succeeded):
        sys.exit(f"only refusals came from {', '.join(untested)}: see schemathesis.toml")
    print(f"All {len(operations)} operations also succeeded at least once.")


if __name__ == "__main__":
    main()
