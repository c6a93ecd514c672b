"""One run of the load generator, lined up with what the servers used meanwhile."""

import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from servers import DIFFICULTY, Servers

SAMPLE_SECONDS = 0.1
# The generator's exit codes for a pass, and for a server that is slow but not wrong.
PASSED, SLOW = 0, 4


@dataclass
class Usage:
    at: float
    cpu_seconds: dict[str, float]
    resident_bytes: int


@dataclass
class Run:
    """The generator's report, and the servers' costs over its measured window."""

    report: dict[str, Any]
    exit_code: int
    cpu_seconds: dict[str, float]
    idle_bytes: int
    loaded_bytes: float
    peak_bytes: int
    players: int

    def cpu_per_pour(self, process: str = "") -> float:
        """In microseconds, for the processes whose names start so."""
        used = sum(cpu for name, cpu in self.cpu_seconds.items() if name.startswith(process))
        return used * 1e6 / max(1, int(self.report["pours"]))

    def cores(self) -> float:
        return sum(self.cpu_seconds.values()) / float(self.report["window"]["seconds"])

    def kib_per_connection(self) -> float:
        return (self.loaded_bytes - self.idle_bytes) / self.players / 1024

    def latency(self, name: str = "pour_to_opponent", figure: str = "p99") -> float:
        return float(self.report["latency_ms"][name][figure])


def usage(servers: Servers) -> Usage:
    cpu = {name: cpu_seconds(pid) for name, pid in servers.pids.items()}
    return Usage(time.time(), cpu, sum(map(resident_bytes, servers.pids.values())))


def cpu_seconds(pid: int) -> float:
    # The clock that clock_getcpuclockid(3) names: all threads, user and system, in nanoseconds.
    return time.clock_gettime(~pid << 3 | 2)


def resident_bytes(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) * 1024


def measure(
    servers: Servers,
    players: int,
    flags: dict[str, object],
    *,
    may_be_slow: bool = False,
    meanwhile: Callable[[], None] = lambda: None,
) -> Run:
    """Stops the benchmark if the generator finds anything wrong or lost."""
    flags = {"players": players, "mix": "private=1", "difficulty": DIFFICULTY} | flags
    command = [*servers.generator, "--json", *(f"--url={url}" for url in servers.urls)]
    command += [
        f"--{name}" if value is True else f"--{name}={value}"
        for name, value in flags.items()
        if value is not None
    ]
    samples = [usage(servers)]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as progress:
        with subprocess.Popen(command, stdout=output, stderr=progress) as generator:
            while generator.poll() is None:
                time.sleep(SAMPLE_SECONDS)
                samples.append(usage(servers))
                meanwhile()
        output.seek(0)
        progress.seek(0)
        if generator.returncode != PASSED and not (may_be_slow and generator.returncode == SLOW):
            raise SystemExit(f"{' '.join(command)} failed:\n{progress.read()[-4000:]}")
        report = json.load(output)

    start, end = (report["window"][f"{edge}_unix_ms"] / 1000 for edge in ("start", "end"))
    first, last = (min(samples, key=lambda sample: abs(sample.at - at)) for at in (start, end))
    scale = (end - start) / (last.at - first.at)
    cpu = {
        name: (last.cpu_seconds[name] - used) * scale for name, used in first.cpu_seconds.items()
    }
    loaded = [sample.resident_bytes for sample in samples if start <= sample.at <= end]
    idle, peak = samples[0].resident_bytes, max(sample.resident_bytes for sample in samples)
    return Run(report, generator.returncode, cpu, idle, statistics.median(loaded), peak, players)
