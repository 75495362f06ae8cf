"""Plays the two example bots against each other, through a crash of the server."""

import os
import subprocess
import sys
from contextlib import ExitStack
from typing import Any

import httpx

from server import PATIENCE, ROOT, Server, until

PYTHON = [sys.executable, str(ROOT / "clients/examples/python/bot.py")]
TYPESCRIPT = ["node", str(ROOT / "clients/examples/typescript/dist/bot.js")]


class Hall:
    def __init__(self, server: Server, stack: ExitStack) -> None:
        self.server, self.stack = server, stack
        limits = httpx.Limits(max_keepalive_connections=0)
        self.api = httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False, timeout=PATIENCE, limits=limits)
        token = self.api.post("/players", json={"name": "Ana"}).json()["token"]
        self.api.headers["Authorization"] = f"Bearer {token}"

    def launch(self, *command: str) -> subprocess.Popen[str]:
        environment = os.environ | {"TAPETE_URL": self.server.url, "NO_PROXY": "localhost", "no_proxy": "localhost"}
        bot = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.stack.callback(bot.kill)
        return bot

    def see(self, code: str) -> Any:
        return self.api.get(f"/matches/{code}").json()

    def open_table(self) -> str:
        """The code of the table that waits in the lobby."""

        def look() -> str | None:
            listed = [it["id"] for it in self.api.get("/matches?status=waiting").json()["items"]]
            return next((code for code in listed if self.see(code)["status"] == "waiting"), None)

        return until("a table in the lobby", look)

    def expect_result(self, bot: subprocess.Popen[str], code: str, name: str) -> None:
        """The bot ends by itself and tells its true result, in a match that was played out."""
        said = bot.communicate(timeout=PATIENCE)[0]
        assert bot.returncode == 0, said
        match = self.see(code)
        seat = [seat["name"] for seat in match["seats"]].index(name)
        assert said.endswith(f"{code}: {match['result']['seats'][seat]['outcome']}\n"), said
        assert match["result"]["reason"] != "forfeit" and match["seats"][seat]["program"], match
        print(f"{name} at {match['setup']['game']}, {said.splitlines()[-1]}")


def both_sit_by_code_and_outlive_a_crash(hall: Hall) -> None:
    """Ana holds the third seat, and moves only once the server is back."""
    seats = [{"kind": "me"}, {"kind": "open"}, {"kind": "open"}]
    terms = {"setup": {"game": "crazy_eights"}, "seats": seats, "turn_seconds": 0}
    code = hall.api.post("/matches", json=terms).json()["id"]
    python, typescript = hall.launch(*PYTHON, code), hall.launch(*TYPESCRIPT, code)
    until("both bots sit down", lambda: hall.see(code)["status"] == "playing")
    hall.server.restart()

    def has_ended() -> bool:
        match = hall.see(code)
        if prompt := match["prompt"]:
            hall.api.post(f"/matches/{code}/moves", json={"prompt": prompt["id"], "move": prompt["choices"][0]})
        return bool(match["result"])

    until("the end", has_ended)
    hall.expect_result(python, code, "Python bot")
    hall.expect_result(typescript, code, "TypeScript bot")


def the_host_plays_all_comers_at_once(hall: Hall) -> None:
    """Ana sits down and never moves, which holds nobody else up."""
    hall.launch(*PYTHON, "--host", "connect_four")
    stalled = hall.open_table()
    hall.api.post(f"/matches/{stalled}/join", json={})
    for _ in range(2):
        code = hall.open_table()
        hall.expect_result(hall.launch(*TYPESCRIPT, code), code, "TypeScript bot")
        hall.server.restart()
    assert hall.see(stalled)["status"] == "playing"


def both_enter_a_contest_by_its_code(hall: Hall) -> None:
    setups = [{"game": "script", "options": {"key": "brisca"}}]
    terms = {"name": "Contest", "format": "round_robin", "setups": setups, "legs": 4, "break_seconds": 0}
    code = hall.api.post("/tournaments", json=terms | {"forfeit_on_timeout": True}).json()["id"]
    bots = {"Python bot": hall.launch(*PYTHON, code), "TypeScript bot": hall.launch(*TYPESCRIPT, code)}
    until("both bots enter", lambda: len(hall.api.get(f"/tournaments/{code}").json()["standings"]) == 2)
    hall.api.post(f"/tournaments/{code}/start", json={})
    said = {name: bot.communicate(timeout=PATIENCE)[0] for name, bot in bots.items()}
    for row in hall.api.get(f"/tournaments/{code}").json()["standings"]:
        assert said[row["name"]].endswith(f"{code}: rank {row['rank']}\n"), said
    matches = [hall.see(it["match"]) for it in hall.api.get(f"/tournaments/{code}/pairings").json()["items"]]
    assert len(matches) == 4 and all(it["result"]["reason"] != "forfeit" for it in matches), matches
    print(f"Both in a contest of {len(matches)} matches at a scripted game")


def a_wrong_code_is_explained(hall: Hall) -> None:
    for command in PYTHON, TYPESCRIPT:
        bot = hall.launch(*command, "7k3m9x2qfa")
        said = bot.communicate(timeout=PATIENCE)[0]
        assert bot.returncode == 1 and "no match with that id" in said, said


if __name__ == "__main__":
    with Server() as server, ExitStack() as stack:
        hall = Hall(server, stack)
        both_sit_by_code_and_outlive_a_crash(hall)
        the_host_plays_all_comers_at_once(hall)
        both_enter_a_contest_by_its_code(hall)
        a_wrong_code_is_explained(hall)
