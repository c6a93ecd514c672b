"""The loads whose figures are in docs/performance.md."""

import statistics
from collections.abc import Callable
from functools import partial

from figures import at_most, heading, number, row, spread
from measure import Run, measure
from servers import Start, cluster, colyseus, decant

PLAYERS = 2000
# The longest races that the generator plays. Nearly all outlast the window, though it cuts each
# room's first one short at random, so everyone pours twice a second throughout.
STEADY: dict[str, object] = {"room-size": 4, "pace": 2, "race-length": 1200, "duration": "10s"}
# A race of forty pours each and its countdown take 23 s, so every room settles one in the window.
RACES = STEADY | {"race-length": 40, "duration": "23s"}
SERVERS: dict[str, Start] = {"Decant": decant, "Colyseus": colyseus}

Figure = Callable[[Run], float]
CPU, MEMORY, P99 = "CPU per pour, µs", "Memory per connection, KiB", "Pour to opponent, p99, ms"
FIGURES: dict[str, Figure] = {
    CPU: Run.cpu_per_pour,
    MEMORY: Run.kib_per_connection,
    "Whole process, MiB": lambda run: run.loaded_bytes / 2**20,
    "Pour to opponent, p50, ms": partial(Run.latency, figure="p50"),
    P99: Run.latency,
    "Pour to ack, p99, ms": partial(Run.latency, name="pour_to_ack"),
    "Pours a second": lambda run: float(run.report["pours_per_second"]),
}


def once(start: Start, players: int, load: dict[str, object]) -> Run:
    with start() as servers:
        return measure(servers, players, load)


def ratios(figure: Figure, runs: list[Run], others: list[Run]) -> list[float]:
    return [figure(run) / figure(other) for run, other in zip(runs, others, strict=True)]


def compare(rounds: int, load: dict[str, object]) -> dict[str, float]:
    """Runs both servers in turn, each first in every other round. Gives the median ratios."""
    runs: dict[str, list[Run]] = {name: [] for name in SERVERS}
    for round_ in range(rounds):
        for name in sorted(SERVERS, reverse=round_ % 2 == 0):
            runs[name].append(once(SERVERS[name], PLAYERS, load))
    heading("", *SERVERS, "Ratio")
    medians = {}
    for name, figure in FIGURES.items():
        each = (spread(map(figure, of_server)) for of_server in runs.values())
        row(name, *each, spread(ratios(figure, *runs.values())))
        medians[name] = statistics.median(ratios(figure, *runs.values()))
    return medians


def peer(rounds: int) -> None:
    """Decant against Colyseus, under steady pours."""
    medians = compare(rounds, STEADY)
    for name, limit in {CPU: 0.5, MEMORY: 0.3, P99: 1}.items():
        at_most(f"the ratio of '{name}'", medians[name], limit)


def races(rounds: int) -> None:
    """The same over whole short races, where only Decant deals, settles and stores a replay."""
    compare(rounds, RACES)


def redis(rounds: int) -> None:
    """The same load on each store."""
    stores: dict[str, Start] = {
        "SQLite": decant,
        "Redis, one node": partial(cluster, 1),
        "Redis, three nodes": partial(cluster, 3),
    }
    runs = [[once(start, PLAYERS, STEADY) for start in stores.values()] for _ in range(rounds)]
    heading("", CPU, "Redis's part", "Ratio to SQLite", P99)
    for index, name in enumerate(stores):
        of_store, on_sqlite = [each[index] for each in runs], [each[0] for each in runs]
        row(
            name,
            spread(run.cpu_per_pour() for run in of_store),
            spread(run.cpu_per_pour("redis") for run in of_store),
            spread(ratios(Run.cpu_per_pour, of_store, on_sqlite)),
            spread(map(Run.latency, of_store)),
        )


def scale(_: int) -> None:
    """From 1,000 connections to 15,000."""
    heading("Connections", CPU, MEMORY, P99, "Cores")
    runs = []
    for players in (1000, 5000, 15_000):
        runs.append(run := once(decant, players, STEADY | {"ramp-up": f"{players // 1000 + 1}s"}))
        row(players, run.cpu_per_pour(), run.kib_per_connection(), run.latency(), run.cores())
    for name in (CPU, MEMORY):
        most = max(map(FIGURES[name], runs[1:]))
        at_most(f"the growth of '{name}'", most / FIGURES[name](runs[0]), 1.5)


def crowd(_: int) -> None:
    """A room of 50 with 1,000 spectators, then 5,000 players who start the daily at one instant."""
    room = once(decant, 1050, RACES | {"room-size": 50, "mix": "private=50,spectator=1000"})
    daily = once(decant, 5000, STEADY | {"mix": "challenge=1", "together": True, "race-length": 40})
    heading("", "p50, ms", "p99, ms", "Longest, ms", "Cores", "Peak memory, MiB")
    for name, run, latency in (
        ("Room of 50: pour to opponent", room, "pour_to_opponent"),
        ("Room of 50: pour to spectator", room, "pour_to_spectator"),
        ("Daily: start to board", daily, "challenge_to_board"),
    ):
        figures = (run.latency(latency, figure) for figure in ("p50", "p99", "max"))
        row(name, *figures, number(run.cores()), run.peak_bytes / 2**20)
