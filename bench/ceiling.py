"""The highest rate of pours that holds p99 under 50 ms, and what happens beyond it."""

from pathlib import Path

import chart
from figures import heading, missed, number, row
from measure import PASSED, Run, measure
from scenarios import PLAYERS, SERVERS, STEADY
from servers import Servers

P99_MS = 50
# Pours a second from each player. The server reads at most 100 messages a second from one.
PACES = (2, 5, 8, 11, 14, 18, 22, 27, 33, 40, 50, 65, 80)
# Steps taken after the first that is too slow.
BEYOND = 2
SECONDS = 6
CHART = Path(__file__).parent.parent / "docs/images/ceiling.svg"


def ceiling(_: int) -> None:
    """One process of each server takes ever faster players, and then the steady load again."""
    curves: dict[str, list[tuple[float, float]]] = {}
    heading("", "Offered a second", "Acknowledged", "p99, ms", "Cores", "Peak MiB", "Notes")
    for name, start in SERVERS.items():
        with start() as servers:
            curves[name], slow = [], 0
            for pace in PACES:
                run = step(name, servers, pace)
                curves[name].append((PLAYERS * pace, run.latency()))
                slow += run.latency() >= P99_MS or run.exit_code != PASSED
                if slow > BEYOND:
                    break
            after = step(f"{name}, afterwards", servers, PACES[0])
            if name == "Decant" and (after.exit_code != PASSED or after.latency() >= P99_MS):
                missed.append("Decant didn't recover from the overload")
    CHART.write_text(chart.draw(curves, P99_MS))


def step(name: str, servers: Servers, pace: int) -> Run:
    flags = {"pace": pace, "duration": f"{SECONDS}s", "ramp-up": "2s"}
    run = measure(servers, PLAYERS, STEADY | flags, may_be_slow=True)
    problems, generator = run.report["problems"], run.report["generator"]
    counts = {kind: problems[kind] for kind in ("unanswered", "disconnects")} | problems["refusals"]
    notes = [f"{count} {kind}" for kind, count in counts.items() if count]
    if generator["bottleneck"]:
        notes.append(f"the generator is behind, at {number(generator['cpu'])} cores")
    rate, peak = run.report["pours_per_second"], run.peak_bytes / 2**20
    row(name, PLAYERS * pace, rate, run.latency(), run.cores(), peak, "; ".join(notes))
    return run
