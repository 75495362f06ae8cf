"""A Tapete bot. `bot.py CODE` joins that table or tournament; `bot.py --host GAME` plays all comers in the lobby."""

import argparse
import asyncio
import os
import random
import secrets
import sys
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import TypeVar

import httpx
from httpx_sse import aconnect_sse

from generated import AuthenticatedClient, Client
from generated.api.matches import create_match
from generated.api.players import create_player
from generated.api.playing import join_match, make_move
from generated.api.tournaments import get_tournament, join_tournament
from generated.models import (
    Credentials,
    Empty,
    Join,
    Match,
    NewMatch,
    NewMove,
    NewPlayer,
    Problem,
    Prompt,
    Status,
    Tournament,
)

API = os.environ.get("TAPETE_URL", "http://localhost:5678").rstrip("/") + "/api/v1"
# A stream has a heartbeat every 10 s, so a longer silence is a dead link.
TIMEOUT = httpx.Timeout(25)
OVER = (Status.FINISHED, Status.ABANDONED)
Reply = TypeVar("Reply")


def choose(match: Match, prompt: Prompt) -> NewMove:
    """The place for your strategy. `match.table` has the game's view, with its types."""
    if not prompt.choices:
        sys.exit(f"{match.setup.game} lists no choices: build its moves in choose()")
    return NewMove(prompt=prompt.id, move=random.choice(prompt.choices))


def accepted(reply: Reply | Problem | None) -> Reply:
    if isinstance(reply, Problem) and 400 <= reply.status < 500 and reply.status != 429:
        sys.exit(reply.detail)
    if reply is None or isinstance(reply, Problem):
        raise httpx.TransportError("the server is busy")
    return reply


async def follow(client: AuthenticatedClient, code: str | None) -> AsyncGenerator[Match, None]:
    """The match, or else each of the bot's, as it stands and after each change. A generated client has no streams."""
    path = f"/matches/{code}/stream" if code else "/me/stream"
    async with aconnect_sse(client.get_async_httpx_client(), "GET", path) as stream:
        if stream.response.is_error:
            await stream.response.aread()
            accepted(Problem.from_dict(stream.response.json()) if stream.response.is_client_error else None)
        async for event in stream.aiter_sse():
            if event.event == "match":
                yield Match.from_dict(event.json())


async def play(client: AuthenticatedClient, code: str | None, started: asyncio.Event) -> None:
    """After any failure it opens the stream again, which brings back a prompt that is still unanswered."""
    while True:
        try:
            async with aclosing(follow(client, code)) as matches:
                async for match in matches:
                    if match.status != Status.WAITING:
                        started.set()
                    if code and match.status in OVER:
                        seated = match.result and match.you is not None and match.result.seats[match.you]
                        print(f"{code}: {seated.outcome if seated else match.status}", flush=True)
                        return
                    if match.prompt:
                        reply = await make_move.asyncio(match.id, client=client, body=choose(match, match.prompt))
                        # With several seats awaited, a prompt can show again just after it was answered.
                        if not (isinstance(reply, Problem) and reply.status == 409):
                            accepted(reply)
        except httpx.TransportError as error:
            print(f"reconnecting ({error})", file=sys.stderr)
        await asyncio.sleep(random.uniform(0.5, 1.5))


async def compete(client: AuthenticatedClient, tournament: Tournament) -> None:
    """The server seats it, so there is nothing to do but answer prompts."""
    playing = asyncio.create_task(play(client, None, asyncio.Event()))
    while tournament.status not in OVER:
        await asyncio.sleep(2)
        with suppress(httpx.TransportError):
            tournament = accepted(await get_tournament.asyncio(tournament.id, client=client))
    playing.cancel()
    own = (f"rank {row.rank}" for row in tournament.standings if row.entrant == tournament.you)
    print(f"{tournament.id}: {next(own, tournament.status)}")


async def host(client: AuthenticatedClient, game: str) -> None:
    """Opens the next table as soon as somebody sits down at the last."""
    seats = [{"kind": "me"}, {"kind": "open"}]
    table = NewMatch.from_dict({"setup": {"game": game}, "seats": seats, "visibility": "public"})
    key = secrets.token_hex()
    async with asyncio.TaskGroup() as tables:
        while True:
            try:
                match: Match = accepted(await create_match.asyncio(client=client, body=table, idempotency_key=key))
            except httpx.TransportError:
                await asyncio.sleep(1)
                continue
            print(f"{match.id}: waiting in the lobby", flush=True)
            key, started = secrets.token_hex(), asyncio.Event()
            tables.create_task(play(client, match.id, started))
            await started.wait()


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("code", nargs="?")
    what.add_argument("--host", metavar="GAME")
    arguments = parser.parse_args()

    if not (token := os.environ.get("TAPETE_TOKEN")):
        guest = NewPlayer(name="Python bot", program=True)
        credentials: Credentials = accepted(await create_player.asyncio(client=Client(API), body=guest))
        token = credentials.token
    async with AuthenticatedClient(API, token=token, timeout=TIMEOUT) as client:
        if arguments.host:
            return await host(client, arguments.host)
        if isinstance(
            entered := await join_tournament.asyncio(arguments.code, client=client, body=Empty()), Tournament
        ):
            return await compete(client, entered)
        if not (entered and entered.status == 404):
            accepted(entered)
        accepted(await join_match.asyncio(arguments.code, client=client, body=Join(entropy=secrets.token_hex())))
        await play(client, arguments.code, asyncio.Event())


if __name__ == "__main__":
    asyncio.run(main())
