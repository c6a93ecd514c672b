"""Runs Autobahn's fuzzing client against a server and an echo, and fails if a case does.

The arguments are the `wstest` program, the report's folder, and the cases that need the echo.
"""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from checks.server import Server, program

# Autobahn never says `hello`, and would take the server's own pings for wrong answers.
SETTINGS = 'connection = { handshake_timeout = "5m", heartbeat = "5m" }'
# NON-STRICT breaks no MUST of the RFC, and INFORMATIONAL is where the RFC says nothing.
PASSES = {"OK", "NON-STRICT", "INFORMATIONAL"}
COMPRESSION = ["12.*", "13.*"]


def main() -> None:
    wstest, reports, *echoed = sys.argv[1:]
    echo_program = program("examples/echo")
    with TemporaryDirectory() as name, Server(Path(name), SETTINGS) as server:
        failed = run(wstest, Path(reports, "server"), server.url, ["*"], echoed)
        if server.process.poll() is not None:
            sys.exit("the server has died")

    with subprocess.Popen([echo_program], stdout=subprocess.PIPE, text=True) as echo:
        try:
            assert echo.stdout
            failed += run(wstest, Path(reports, "echo"), echo.stdout.readline().strip(), echoed, [])
            if echo.poll() is not None:
                sys.exit("the echo has died")
        finally:
            echo.kill()

    if failed:
        sys.exit(f"failed: {', '.join(failed)}: see {reports}")


def run(wstest: str, report: Path, url: str, cases: list[str], excluded: list[str]) -> list[str]:
    """Prints a summary, and gives the cases that failed."""
    spec = {
        "outdir": str(report),
        "servers": [{"agent": "decant", "url": url}],
        "cases": cases,
        "exclude-cases": excluded + COMPRESSION,
    }
    report.mkdir(parents=True)
    (report / "spec.json").write_text(json.dumps(spec))
    command = [wstest, "--mode", "fuzzingclient", "--spec", "spec.json"]
    subprocess.run(command, cwd=report, check=True, stdout=subprocess.DEVNULL, timeout=600)

    rows = json.loads((report / "index.json").read_text())["decant"]
    verdicts = {case: (row["behavior"], row["behaviorClose"]) for case, row in rows.items()}
    for case, (behavior, closing) in verdicts.items():
        if (behavior, closing) != ("OK", "OK"):
            print(f"{case}: {behavior}, closing {closing}")
    counts = Counter(behavior for behavior, _ in verdicts.values())
    summary = ", ".join(f"{n} {verdict}" for verdict, n in counts.items())
    print(f"{len(rows)} cases on the {report.name}: {summary}", flush=True)
    return [case for case, verdict in verdicts.items() if not PASSES.issuperset(verdict)]


if __name__ == "__main__":
    main()
