"""Runs Autobahn's fuzzing client against a server, and fails if a case does.

The arguments are the `wstest` program, the report's folder, and the cases to leave out.
"""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from checks.server import Server

# Autobahn never says `hello`, and would take the server's own pings for wrong answers.
SETTINGS = 'connection = { handshake_timeout = "5m", heartbeat = "5m" }'
# NON-STRICT breaks no MUST of the RFC, and INFORMATIONAL is where the RFC says nothing.
PASSES = {"OK", "NON-STRICT", "INFORMATIONAL"}


def main() -> None:
    wstest, report, *excluded = sys.argv[1:]
    with TemporaryDirectory() as name, Server(folder := Path(name), SETTINGS) as server:
        servers = [{"agent": "decant", "url": server.url}]
        spec = {"outdir": report, "servers": servers, "cases": ["*"], "exclude-cases": excluded}
        (folder / "spec.json").write_text(json.dumps(spec))
        command = [wstest, "--mode", "fuzzingclient", "--spec", "spec.json"]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL, timeout=600)
        if server.process.poll() is not None:
            sys.exit("the server has died")

    cases = json.loads(Path(report, "index.json").read_text())["decant"]
    verdicts = {case: (row["behavior"], row["behaviorClose"]) for case, row in cases.items()}
    for case, (behavior, closing) in verdicts.items():
        if (behavior, closing) != ("OK", "OK"):
            print(f"{case}: {behavior}, closing {closing}")
    counts = Counter(behavior for behavior, _ in verdicts.values())
    print(f"{len(cases)} cases:", ", ".join(f"{n} {verdict}" for verdict, n in counts.items()))
    if failed := [case for case, verdict in verdicts.items() if not PASSES.issuperset(verdict)]:
        sys.exit(f"failed: {', '.join(failed)}: see {report}/index.html")


if __name__ == "__main__":
    main()
