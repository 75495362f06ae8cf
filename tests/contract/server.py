"""The real binary on a free loopback port, with a data folder of its own."""

import os
import re
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import monotonic, sleep
from typing import Self, TypeVar

ROOT = Path(__file__).resolve().parents[2]
BINARY = os.environ.get("TAPETE_BIN", str(ROOT / "target/debug/tapete"))
PATIENCE = 120
"""Seconds; long enough for a loaded machine, and never waited for by a check that passes."""

Found = TypeVar("Found")


def until(what: str, look: Callable[[], Found | None]) -> Found:
    started = monotonic()
    while not (found := look()):
        if monotonic() - started > PATIENCE:
            raise TimeoutError(f"never saw {what}")
        sleep(0.05)
    return found


class Server:
    def __init__(self, **settings: str) -> None:
        """Settings are named as in the environment, less `TAPETE_`."""
        self.folder = tempfile.TemporaryDirectory()
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("TAPETE_")}
        settings |= {"DATA_DIR": self.folder.name, "LOG_LEVEL": "warn"}
        self.environment |= {f"TAPETE_{name}": value for name, value in settings.items()}
        self.start(port="0")

    def start(self, port: str) -> None:
        command = [BINARY, "serve", "--port", port]
        self.process = subprocess.Popen(command, cwd=self.folder.name, env=self.environment, stdout=subprocess.PIPE)
        greeting = self.process.stdout.readline().decode() if self.process.stdout else ""
        if not (address := re.search(r"http://localhost:(\d+)", greeting)):
            raise RuntimeError(f"the server did not start: {greeting}")
        self.url, self.port = address[0], address[1]

    def add_game(self, script: str) -> None:
        Path(self.folder.name, "game.js").write_text(script)
        self.operate("games", "add", "game.js")

    def operate(self, *words: str) -> None:
        command = [BINARY, *words]
        subprocess.run(command, cwd=self.folder.name, env=self.environment, check=True, stdout=subprocess.DEVNULL)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def restart(self) -> None:
        self.kill()
        self.start(self.port)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.folder.cleanup()
