"""Twenty minutes of players who come and go, after which the server must be as it was."""

import statistics
import time
from urllib.request import urlopen

from figures import at_most, heading, missed, row
from measure import measure
from servers import decant, free_port

MINUTES = 20
PLAYERS = 1000
LOAD: dict[str, object] = {
    "mix": "private=4,queue=4,challenge=1,spectator=1",
    "duration": f"{MINUTES}m",
    "reconnect-every": "60s",
    "stay": "2m",
}
GAUGES = {
    "decant_tasks": "Tasks",
    "decant_rooms": "Rooms",
    "process_open_fds": "Descriptors",
}
MEMORY = "process_resident_memory_bytes"
SCRAPE_SECONDS = 5
# A player who is between connections at the end keeps their seat. That race lasts to its limit of
# ten minutes, and its room for one more.
PATIENCE_SECONDS = 700


def soak(_: int) -> None:
    """Memory may be 5% higher in the last quarter than in the second, for the allocator's noise."""
    address = f"127.0.0.1:{free_port()}"
    with decant(env={"DECANT_METRICS_LISTEN": address}) as servers:
        # The queue's task starts with the first ticket, and stays.
        measure(servers, 4, {"mix": "queue=1", "duration": "5s"})
        time.sleep(SCRAPE_SECONDS)
        history = [scrape(address)]

        def watch() -> None:
            if time.monotonic() >= history[-1]["at"] + SCRAPE_SECONDS:
                history.append(scrape(address))

        report = measure(servers, PLAYERS, LOAD, meanwhile=watch).report
        before, after = history[0], scrape(address)
        deadline = after["at"] + PATIENCE_SECONDS
        while any(after[gauge] > before[gauge] for gauge in GAUGES) and after["at"] < deadline:
            time.sleep(1)
            after = scrape(address)

    size = len(history) // 4
    quarters = [median(history[size * number :][:size]) for number in range(4)]
    heading("", "Before", *(f"Quarter {number + 1}" for number in range(4)), "After")
    for gauge, name in GAUGES.items():
        row(name, *(f"{moment[gauge]:,.0f}" for moment in (before, *quarters, after)))
        if after[gauge] > before[gauge]:
            missed.append(f"{name} didn't return to idle")
    row("Memory, MiB", *(moment[MEMORY] / 2**20 for moment in (before, *quarters, after)))
    connections = after["decant_connections_accepted_total"]
    print(f"\n{report['pours']:,} pours, {report['races']:,} races, {connections:,.0f} connections")
    at_most("the growth of memory", quarters[3][MEMORY] / quarters[1][MEMORY], 1.05)


def scrape(address: str) -> dict[str, float]:
    with urlopen(f"http://{address}/metrics", timeout=10) as response:
        lines = response.read().decode().splitlines()
    samples = (line.rsplit(" ", 1) for line in lines if line and not line.startswith("#"))
    return {name: float(value) for name, value in samples} | {"at": time.monotonic()}


def median(scrapes: list[dict[str, float]]) -> dict[str, float]:
    return {name: statistics.median(each[name] for each in scrapes) for name in [*GAUGES, MEMORY]}
