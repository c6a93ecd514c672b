"""Measures events, and fails if a target is missed. See scripts/bench-event."""

import argparse
import os
import resource
import statistics
import time
from functools import partial

from figures import at_most, heading, missed, row, spread
from measure import measure, usage
from servers import Start, cluster, decant

FEW, MANY = 100, 1000
STAGES = {"series": "series=2", "knockout": "knockout", "arena": "arena=30s"}
LOAD: dict[str, object] = {"mix": None, "room-size": 4, "pace": 2, "race-length": 20, "break": "2s"}
SITES: dict[str, Start] = {"One node": decant, "Three nodes": partial(cluster, 3)}
IDLE_SECONDS = 2
MOST_MS, MOST_GROWTH = 1000, 1.5

STARTS, STANDINGS = "Spread of a round's starts, ms", "Last finish to standings, ms"
CPU, BYTES = "CPU for each entrant, ms", "KiB sent to each entrant"
Figures = dict[str, float]


def once(start: Start, stages: str, entrants: int) -> Figures:
    with start() as servers:
        before = usage(servers)
        time.sleep(IDLE_SECONDS)
        after = usage(servers)
        run = measure(servers, entrants, LOAD | {"event": stages})
    # What idle servers use would weigh ten times as much on the few, and hide growth.
    idle = sum(after.cpu_seconds.values()) - sum(before.cpu_seconds.values())
    cores = run.cores() - idle / (after.at - before.at)
    event = run.report["event"]
    figures = {
        STARTS: event["start_spread_ms"],
        CPU: cores * run.report["window"]["seconds"] * 1000 / entrants,
        BYTES: event["bytes_per_entrant"] / 1024,
        "Of that, in `event`": event["event_bytes_per_entrant"] / 1024,
        "Load average": os.getloadavg()[0],
    }
    waits = [each["standings_ms"] for each in event["rounds"]]
    if stages.startswith("arena"):
        return figures
    if None in waits:
        raise SystemExit(f"a round's standings didn't reach everyone: {event}")
    return {STANDINGS: max(waits)} | figures


def compare(site: str, stages: str, rounds: int) -> None:
    """Runs both sizes in turn, each first in every other round."""
    runs: dict[int, list[Figures]] = {FEW: [], MANY: []}
    for round_ in range(rounds):
        for entrants in sorted(runs, reverse=round_ % 2 == 1):
            runs[entrants].append(once(SITES[site], stages, entrants))
    heading(site, f"{FEW} entrants", f"{MANY:,} entrants", "Ratio")
    for name in runs[MANY][0]:
        few, many = ([figures[name] for figures in runs[size]] for size in (FEW, MANY))
        if name in (CPU, BYTES):
            ratios = [large / small for small, large in zip(few, many, strict=True)]
            row(name, spread(few), spread(many), spread(ratios))
            at_most(f"{site}: the ratio of '{name}'", statistics.median(ratios), MOST_GROWTH)
        else:
            row(name, spread(few), spread(many), "")
        if name in (STARTS, STANDINGS):
            at_most(f"{site}: the largest '{name}'", max(many), MOST_MS)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench-event")
    parser.add_argument("format", nargs="?", choices=STAGES, default="series")
    parser.add_argument("--rounds", type=int, default=3, help="runs of each size (default 3)")
    args = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for site in SITES:
        compare(site, STAGES[args.format], max(1, args.rounds))
    if missed:
        raise SystemExit("\n".join(f"missed: {target}" for target in missed))


if __name__ == "__main__":
    main()
