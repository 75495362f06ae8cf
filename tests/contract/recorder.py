"""Calls a server's operations by their ids, and keeps the best of what goes each way as examples."""

import json
from collections import defaultdict
from typing import NamedTuple

import httpx
from httpx_sse import EventSource

from server import PATIENCE, Server
from spec import OPERATIONS, Json, media, named, parts

SHORT = 600
"""Characters of JSON. Up to this a fuller example is the better one, and beyond it a shorter one."""
LONGEST = 2500
OWN_STATUSES = (403, 409, 422)
BYTES = "(the file's bytes)"


class Player(NamedTuple):
    id: str
    token: str


def merit(value: Json) -> tuple[int, int]:
    size = len(json.dumps(value))
    filled = sum(field not in (None, [], {}) for field in value.values()) if isinstance(value, dict) else 0
    return (1, filled) if size <= SHORT else (0, -size)


def abridged(value: Json) -> Json:
    """With its lists cut short, as little as it takes."""

    def cut(part: Json, length: int) -> Json:
        if isinstance(part, dict):
            return {field: cut(inner, length) for field, inner in part.items()}
        return [cut(item, length) for item in part[:length]] if isinstance(part, list) else part

    versions = [value] + [cut(value, length) for length in (9, 3, 2)]
    return next((it for it in versions if len(json.dumps(it)) <= LONGEST), versions[-1])


class Recorder:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.http = httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False, timeout=PATIENCE)
        self.operations: dict[str, Json] = defaultdict(dict)
        self.problems: dict[str, Json] = defaultdict(dict)
        self.schemas: dict[str, tuple[tuple[int, int], Json]] = {}

    def examples(self) -> Json:
        def ordered(items: Json) -> Json:
            return dict(sorted(items.items()))

        schemas = {name: abridged(value) for name, (_, value) in self.schemas.items()}
        return {"operations": ordered(self.operations), "problems": ordered(self.problems), "schemas": ordered(schemas)}

    def note(self, value: Json, schema: Json, where: str) -> None:
        for name, part in parts(value, schema, where):
            if name not in self.schemas or merit(part) > self.schemas[name][0]:
                self.schemas[name] = merit(part), part

    def call(self, operation_id: str, who: Player | None = None, body: Json = None, /, **parameters: Json) -> Json:
        """The reply, or a stream's first event. It must not be refused."""
        status, reply = self.attempt(operation_id, who, body, **parameters)
        assert status < 300, f"{operation_id}: {reply}"
        return reply

    def refused(
        self, code: str, operation_id: str, who: Player | None = None, body: Json = None, /, **parameters: Json
    ) -> None:
        reply = self.attempt(operation_id, who, body, **parameters)[1]
        assert reply.get("code") == code, f"{operation_id} did not give {code}: {reply}"

    def attempt(self, operation_id: str, who: Player | None, body: Json, /, **parameters: Json) -> tuple[int, Json]:
        operation = OPERATIONS[operation_id]
        declared = {it["name"].lower().replace("-", "_"): it for it in operation.get("parameters", [])}

        def placed(place: str) -> Json:
            return {declared[key]["name"]: it for key, it in parameters.items() if declared[key]["in"] == place}

        if "requestBody" in operation and body is None:
            body = {}
        is_file = isinstance(body, str | bytes)
        with self.http.stream(
            operation["method"],
            operation["path"].format(**placed("path")),
            params=placed("query"),
            headers=placed("header") | ({"Authorization": f"Bearer {who.token}"} if who else {}),
            content=body if is_file else None,
            json=None if is_file else body,
        ) as response:
            status, reply = response.status_code, read(response)
        own, body = self.operations[operation_id], BYTES if isinstance(body, bytes) else body
        if status >= 400:
            self.note_problem(reply, own)
            return status, reply

        self.note(body, media(operation.get("requestBody", {})).get("schema", {}), operation_id)
        self.note(reply, media(operation["responses"][str(status)]).get("schema", {}), operation_id)
        for key, value in parameters.items():
            self.note(value, declared[key]["schema"], operation_id)
            own.setdefault("parameters", {}).setdefault(declared[key]["name"], value)
        if body is not None:
            own.setdefault("request", body)
        own.setdefault("replies", {}).setdefault(str(status), abridged(reply))
        return status, reply

    def note_problem(self, problem: Json, of_operation: Json) -> None:
        self.note(problem, named("Problem"), "a problem")
        status = problem["status"]
        kept = of_operation.setdefault("problems", {}) if status in OWN_STATUSES else self.problems
        key = "5XX" if status >= 500 else "4XX" if status == 405 else str(status)
        kept.setdefault(key, {}).setdefault(problem["code"], problem)


def read(response: httpx.Response) -> Json:
    content_type = response.headers.get("content-type", "")
    if content_type.startswith("text/event-stream"):
        return next(EventSource(response).iter_sse()).json()
    if content_type.startswith(("application/vnd.", "image/")):
        assert response.read(), "the file is empty"
        return BYTES
    text = response.read().decode("utf-8-sig")
    return json.loads(text) if "json" in content_type else text or None
