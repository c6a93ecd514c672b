"""Runs the server's benchmarks, and fails if a target is missed. See scripts/bench-server."""

import argparse
import resource

from ceiling import ceiling
from figures import missed
from scenarios import crowd, idle, peer, races, redis, scale
from soak import soak

SCENARIOS = {
    each.__name__: each for each in (peer, races, redis, scale, idle, crowd, ceiling, soak)
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench-server")
    parser.add_argument("scenario", nargs="?", choices=SCENARIOS, default="peer")
    parser.add_argument(
        "--rounds", type=int, default=5, help="for peer, races and redis (default 5)"
    )
    args = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    SCENARIOS[args.scenario](max(1, args.rounds))
    if missed:
        raise SystemExit("\n".join(f"missed: {target}" for target in missed))


if __name__ == "__main__":
    main()
