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

from websockets.sync.client import connect

from checks.play import expect, play, send
from checks.server import ROOT, Server
from checks.tour import ISSUER, SECRET, Caller, tour_accounts, tour_event, tour_group, tour_library

# One guest does all the asking, at a program's pace.
SETTINGS = f"""
identity.issuer = "{ISSUER}"
identity.secret = "{SECRET}"
race.countdown = "100ms"
challenges.fastest_pour = "0ms"
limits.codes_per_player = "100000/1m"
limits.solves_per_player = "100000/1m"
limits.solves = "100000/1m"
"""
# The page's tests run these against a real provider.
NEED_A_PROVIDER = {"POST /sign_in/start", "POST /sign_in/finish"}


def populate(server: Server) -> dict[str, str]:
    """Has two guests use the whole game. Returns what schemathesis.toml needs."""
    with connect(server.url) as guest, connect(server.url) as friend:
        for socket in (guest, friend):
            send(socket, type="hello", protocol=1)
        me, other = expect(guest, type="welcome"), expect(friend, type="welcome")
        call, as_friend = Caller(server, me["token"]), Caller(server, other["token"])
        race = play([guest, friend], type="queue", players=2, difficulty="easy")
        daily = play([guest, friend], type="start_challenge", kind="daily")
        call("getHistory", id=race)
        tour_accounts(call)
        puzzle = tour_library(call, as_friend, guest)
        group = tour_group(call, as_friend, other["player"]["id"])
        event = tour_event(call, [guest, friend], other["player"]["id"], group)

    return {
        "TOKEN": me["token"],
        "FRIEND": other["player"]["id"],
        "FRIEND_CODE": as_friend("makeFriendCode")["code"],
        "TRANSFER_CODE": as_friend("offerTransfer")["code"],
        "RACE_REPLAY": race,
        "DAILY_REPLAY": daily,
        "GROUP": group,
        "EVENT": event,
        "PUZZLE": puzzle,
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
    if untested := sorted(operations - succeeded - NEED_A_PROVIDER):
        sys.exit(f"only refusals came from {', '.join(untested)}: add it to tour.py")
    print(f"{len(succeeded)} of {len(operations)} operations also succeeded at least once.")


if __name__ == "__main__":
    main()
