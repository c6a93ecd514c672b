"""The loads whose figures are in docs/performance.md."""

import resource
import statistics
from collections.abc import Callable
from functools import partial

from figures import at_most, heading, number, row, spread
from measure import Run, measure
from servers import Start, bun, cluster, colyseus, decant

PLAYERS = 2000
# The longest races that the generator plays. Nearly all outlast the window, though it cuts each
# room's first one short at random, so everyone pours twice a second throughout.
STEADY: dict[str, object] = {"room-size": 4, "pace": 2, "race-length": 1200, "duration": "10s"}
# A race of forty pours each and its countdown take 23 s, so every room settles one in the window.
RACES = STEADY | {"race-length": 40, "duration": "23s"}
# For the store, the log and the like.
SPARE_FILES = 100
SERVERS: dict[str, Start] = {"Decant": decant, "Colyseus": colyseus, "Bun": bun}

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


def compare(
    servers: dict[str, Start], rounds: int, load: dict[str, object]
) -> dict[tuple[str, str], float]:
    """Runs the servers in turn, in an order that rotates. Gives the median of each of Decant's
    figures, and of its ratio to each peer's."""
    runs: dict[str, list[Run]] = {name: [] for name in servers}
    names = list(servers)
    for round_ in range(rounds):
        for name in names[round_ % len(names) :] + names[: round_ % len(names)]:
            runs[name].append(once(servers[name], PLAYERS, load))
    own, *peers = names
    heading("", *names, *(f"Ratio to {name}" for name in peers))
    medians = {}
    for what, figure in FIGURES.items():
        each = {name: ratios(figure, runs[own], runs[name]) for name in peers}
        row(what, *(spread(map(figure, runs[name])) for name in names), *map(spread, each.values()))
        medians[what, own] = statistics.median(map(figure, runs[own]))
        medians |= {(what, name): statistics.median(each[name]) for name in peers}
    return medians


def require(medians: dict[tuple[str, str], float], limits: dict[tuple[str, str], float]) -> None:
    for (what, name), limit in limits.items():
        about = f"'{what}'" if name == "Decant" else f"the ratio of '{what}' to {name}'s"
        at_most(about, medians[what, name], limit)


def peer(rounds: int) -> None:
    """Decant against Colyseus and Bun, under steady pours."""
    limits = {(CPU, "Colyseus"): 0.5, (MEMORY, "Colyseus"): 0.3, (P99, "Colyseus"): 1.0}
    limits |= {(CPU, "Bun"): 1.0, (MEMORY, "Bun"): 1.2, (P99, "Decant"): 5.0}
    require(compare(SERVERS, rounds, STEADY), limits)


def races(rounds: int) -> None:
    """Against Colyseus over whole short races, where only Decant deals, settles and stores."""
    servers = {name: SERVERS[name] for name in ("Decant", "Colyseus")}
    require(compare(servers, rounds, RACES), {(CPU, "Colyseus"): 0.5})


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
    on_sqlite, on_three = [each[0] for each in runs], [each[-1] for each in runs]
    cost = statistics.median(ratios(Run.cpu_per_pour, on_three, on_sqlite))
    at_most(f"the ratio of '{CPU}' on three nodes to one", cost, 1.6)
    at_most(f"'{P99}' on three nodes", statistics.median(map(Run.latency, on_three)), 10)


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


def idle(_: int) -> None:
    """The usual 2,000 racers, among as many idle connections as are allowed, up to 50,000."""
    most_files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    total = min(50_000, most_files - SPARE_FILES)
    limits = {"DECANT_LIMITS_PLAYERS": str(total), "DECANT_LIMITS_CONNECTIONS": str(total + 1)}
    # Three heartbeats, so that a connection that the server gave up on would show.
    load = STEADY | {"duration": "30s", "max": "disconnects=0"}
    crowded = load | {"mix": f"private={PLAYERS},idle={total - PLAYERS}"}
    heading("Connections", CPU, MEMORY, P99, "Cores", "Whole process, MiB")
    for players, flags in ((PLAYERS, load), (total, crowded)):
        run = once(partial(decant, env=limits), players, flags)
        figures = (FIGURES[name](run) for name in (CPU, MEMORY, P99))
        row(players, *figures, run.cores(), run.loaded_bytes / 2**20)
        at_most(f"'{P99}' with {players} connections", run.latency(), 5)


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
