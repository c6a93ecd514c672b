"""A real server on loopback, for the tests and the checks."""

import os
import subprocess
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parents[3]


def program(name: str) -> Path:
    """Finds one of the project's built programs."""
    path = ROOT / os.environ.get("DECANT_BIN_DIR", "target/debug") / name
    if not path.is_file():
        raise FileNotFoundError(f"{path} is missing: run `cargo build`, or set DECANT_BIN_DIR")
    return path


class Server:
    """Runs `decant serve` within a `with` block, keeping its files in `folder`."""

    def __init__(self, folder: Path, settings: str = "") -> None:
        self.folder = folder
        self.address = "127.0.0.1:0"
        self.program = program("decant")
        self.store = ["--data-dir", "data"]
        (folder / "decant.toml").write_text(settings)

    @property
    def url(self) -> str:
        return f"ws://{self.address}/ws"

    def start(self) -> None:
        """Starts it, on the same port and data if it has run before."""
        flags = ["--listen", self.address, *self.store, "--config", "decant.toml"]
        self.process = subprocess.Popen(
            [self.program, "serve", *flags],
            cwd=self.folder,
            env={"DECANT_LOG": "warn", **os.environ},
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self.process.stdout
        if not (greeting := self.process.stdout.readline().split()):
            raise RuntimeError(f"the server didn't start: exit status {self.process.wait()}")
        self.address = urlsplit(greeting[-1]).netloc

    def kill(self) -> None:
        """Stops it as `kill -9` does."""
        self.process.kill()
        self.process.communicate()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
