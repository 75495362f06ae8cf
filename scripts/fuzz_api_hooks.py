"""Hooks for scripts/fuzz-api. Random ids and tokens would get no further than 401 and 404, so these put real ones
in most requests, and keep matches of every game in every status at hand."""

import os
import random
import subprocess
from typing import Any

import requests
import schemathesis

Json = dict[str, Any]

API = os.environ["TAPETE_API"]
SHEET = b"question,answer,wrong 1\nSky?,Blue,Red\n"

chance = random.Random(1)
session = requests.Session()


def setup_of(game: Json) -> Json:
    return {"game": game["game"]} | ({"options": {"key": game["script"]}} if "script" in game else {})


class Scene:
    """A player, with a rival and a bank."""

    def __init__(self) -> None:
        self.token = self.tournament = ""
        self.is_moderator = False
        self.rival = self.call("POST", "/players", json={"name": "Ben"})
        me = self.call("POST", "/players", json={"name": "Ana"})
        self.token, self.player = me["token"], me["player"]["id"]
        self.bank = self.call("POST", "/banks", data=SHEET)["bank"]["id"]
        self.games = self.call("GET", "/games")["items"]

    def call(self, method: str, path: str, **content: Any) -> Json:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        reply = session.request(method, API + path, headers=headers, timeout=60, **content)
        reply.raise_for_status()
        answer: Json = reply.json()
        return answer

    def promote(self) -> None:
        command = [os.environ["TAPETE_BIN"], "players", "promote", self.player, "--data-dir", "data"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        self.is_moderator = True

    def new_match(self, game_key: object) -> Json:
        """Waiting, playing or over, at the game that the request is for, if it names one."""
        game = chance.choice([it for it in self.games if it["game"] == game_key] or self.games)
        other = chance.choice([{"kind": "open"}, {"kind": "local", "name": "Cai"}, {"kind": "bot", "level": "easy"}])
        seats = [{"kind": "me"}] + [other] * max(1, game["min_seats"] - 1)
        request = {"setup": setup_of(game), "seats": seats, "turn_seconds": 0, "practice": True}
        match = self.call("POST", "/matches", json=request)
        if chance.random() < 0.3:
            return self.call("POST", f"/matches/{match['id']}/leave", json={})
        return match

    def new_tournament(self) -> str:
        """Waiting, playing or over. The one before is ended, so that its bots stop."""
        if self.tournament:
            self.call("POST", f"/tournaments/{self.tournament}/finish", json={})
        format = chance.choice(["swiss", "round_robin", "knockout"])
        request = {"name": "Friday", "format": format, "setups": [{"game": "tictactoe"}]}
        self.tournament = self.call("POST", "/tournaments", json=request)["id"]
        steps: list[tuple[str, Json]] = [("join", {}), ("bots", {"level": "easy"}), ("start", {}), ("finish", {})]
        for verb, body in steps[: chance.randint(0, len(steps))]:
            self.call("POST", f"/tournaments/{self.tournament}/{verb}", json=body)
        return str(self.tournament)


scene = Scene()


@schemathesis.hook
def before_call(ctx: schemathesis.HookContext, case: schemathesis.Case, kwargs: Json) -> None:
    if chance.random() < 0.1:
        return
    case.headers["Authorization"] = f"Bearer {scene.token}"
    if case.path.startswith("/moderation/") and not scene.is_moderator:
        scene.promote()
    path = case.path_parameters
    if "id" not in path:
        return
    if case.path.startswith("/scripts/"):
        path["id"] = chance.choice([path["id"], "reversi"])
        return
    if case.path.startswith("/tournaments/"):
        path["id"] = scene.new_tournament()
        return
    if "/matches/" not in case.path:
        path["id"] = scene.bank if case.path.startswith("/banks/") else scene.rival["player"]["id"]
        return
    body = case.body if isinstance(case.body, dict) else {}
    move = body.get("move")
    match = scene.new_match(move.get("game") if isinstance(move, dict) else None)
    path["id"] = match["id"]
    if "seat" in path and chance.random() < 0.7:
        path["seat"] = 1
    if "prompt" in body and match["prompt"]:
        body["prompt"] = match["prompt"]["id"]


@schemathesis.hook
def after_call(ctx: schemathesis.HookContext, case: schemathesis.Case, response: schemathesis.Response) -> None:
    """A request that succeeds may have logged the player out, or removed the player or the bank."""
    global scene
    if response.status_code < 300 and case.method != "GET" and case.path.startswith(("/me", "/banks/")):
        scene = Scene()
