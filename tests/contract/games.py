"""The part of the tour that meets each game's schemas. A new game is played with no entry here."""

from collections.abc import Iterator
from contextlib import contextmanager

from recorder import Player, Recorder
from server import until
from spec import Json

ME, BOT = {"kind": "me"}, {"kind": "bot", "level": "medium"}
QUICK = {"practice": True, "seed": "examples", "bot_delay_ms": 0, "turn_seconds": 0}
MOST_MOVES, SCRIPT_MOVES = 400, 25

RARER_OPTIONS: dict[str, list[Json]] = {
    "crazy_eights": [{"reshuffle": True}],
    "blackjack": [{"decks": 1, "hands": 40}, {"chips": 10, "hands": 40}],
}
"""Beside the standard ones, for what those seldom bring."""


def tables(tour: Recorder) -> Iterator[Json]:
    """The standard setup of each game in the catalogue, with its seats."""
    for info in tour.call("list_games")["items"]:
        setup = {"game": info["game"]} | ({"options": {"key": info["script"]}} if "script" in info else {})
        # A search would make a script's bot the slowest part of the tour.
        bot = BOT | {"level": "easy"} if "script" in info else BOT
        yield {"setup": setup, "seats": [ME, *[bot] * (min(max(2, info["min_seats"]), info["max_seats"]) - 1)]}


def play(tour: Recorder, who: Player, table: Json) -> None:
    """Takes the last of the choices, such as drawing a card, or the hint where there are none."""
    id = tour.call("create_match", who, QUICK | table)["id"]

    def turn() -> Json:
        match = tour.call("get_match", who, id=id)
        return match if match["prompt"] or match["result"] else None

    for _ in range(SCRIPT_MOVES if table["setup"]["game"] == "script" else MOST_MOVES):
        if not (prompt := until("a turn", turn)["prompt"]):
            break
        choices = prompt["choices"]
        move = {"prompt": prompt["id"], "move": choices[-1]} if choices else None
        tour.attempt("make_move", who, move or tour.attempt("get_hint", who, None, id=id)[1], id=id)
    tour.attempt("leave_match", who, None, id=id)
    tour.call("get_replay", id=id)


def learn(tour: Recorder, who: Player) -> None:
    """The daily puzzles, and a review."""
    tour.call("open_daily", who, key="connect_four")
    match = tour.call("open_daily", who, key="wordle_en")
    while match["prompt"]:
        guess = {"game": "wordle", "action": {"type": "guess", "word": "crane"}}
        match = tour.call("make_move", who, {"prompt": match["prompt"]["id"], "move": guess}, id=match["id"])
    tour.call("list_dailies", who)
    tour.call("get_daily_standings", key="wordle_en")
    tour.refused("not_found", "get_daily_standings", who, key="chess")
    tour.refused("not_found", "open_daily", who, key="chess")
    for operation in "get_match", "get_replay", "get_review", "list_chat":
        tour.refused("forbidden", operation, None, id=match["id"])
    tour.refused("forbidden", "retry_move", who, {"version": 2}, id=match["id"])

    match = tour.call("create_match", who, QUICK | {"setup": {"game": "connect_four"}, "seats": [ME, BOT]})
    id, move = match["id"], match["prompt"]["choices"][0]
    tour.refused("wrong_status", "get_review", who, id=id)
    tour.refused("wrong_status", "retry_move", who, {"version": 2}, id=id)
    tour.call("make_move", who, {"prompt": match["prompt"]["id"], "move": move}, id=id)
    tour.call("leave_match", who, id=id)
    tour.call("retry_move", who, {"version": tour.call("get_review", who, id=id)["moves"][0]["version"]}, id=id)


def play_every_game(tour: Recorder, who: Player) -> None:
    for table in tables(tour):
        play(tour, who, table)
        for options in RARER_OPTIONS.get(game := table["setup"]["game"], []):
            play(tour, who, table | {"setup": {"game": game, "options": options}})
    sweep_mines(tour, who)
    trip_a_script(tour, who)
    learn(tour, who)


def sweep_mines(tour: Recorder, who: Player) -> None:
    """Bots neither flag nor chord, nor dig a mine that logic can find. A seed's second match is known ground."""
    terms = QUICK | {"setup": {"game": "minesweeper"}, "seats": [ME]}

    def act(match: Json, type: str, cell: str) -> Json:
        move = {"game": "minesweeper", "action": {"type": type, "cell": cell}}
        return tour.attempt("make_move", who, {"prompt": match["prompt"]["id"], "move": move}, id=match["id"])[1]

    first = act(tour.call("create_match", who, terms), "dig", "e5")
    tour.call("leave_match", who, id=first["id"])
    *flagged, last = tour.call("get_replay", id=first["id"])["steps"][-1]["table"]["view"]["secrets"]["mines"]
    match = act(tour.call("create_match", who, terms), "dig", "e5")
    for mine in flagged:
        match = act(match, "flag", mine)
    chords = (act(match, "chord", f"{row}{column}") for row in "abcdefghi" for column in range(1, 10))
    act(next(it for it in chords if "id" in it), "dig", last)


def trip_a_script(tour: Recorder, who: Player) -> None:
    """Random play never spells the word on which it throws, so it passes its check."""
    tour.server.add_game("""export default {
      api: 1, key: 'spell', seats: [1, 1], words: { en: { name: 'Spell' } },
      setup: () => ({ shared: { word: '' }, turn: [0] }),
      moves: () => [...'abcdefghijklmnopqrstuvwxyz'],
      play(state, seat, move) {
        if ((state.shared.word += move) === 'wrong') throw new Error('that word is not allowed');
        if (state.shared.word.length === 5) state.scores = [1];
      },
      scene: ({ shared }) => ({ parts: [{ type: 'text', text: `${shared.word}_` }] }),
    };""")
    until("the game", lambda: "spell" in tour.http.get("/scripts").text)
    setup = {"game": "script", "options": {"key": "spell"}}
    match = tour.call("create_match", who, QUICK | {"setup": setup, "seats": [ME]})
    for letter in "wrong":
        move = {"prompt": match["prompt"]["id"], "move": {"game": "script", "action": {"move": letter}}}
        match = tour.call("make_move", who, move, id=match["id"])


@contextmanager
def let_clocks_run(tour: Recorder, who: Player) -> Iterator[None]:
    """The player is late at every game, while the tour goes on."""
    terms = [table | {"turn_seconds": 3} for table in tables(tour)]
    # A bot would clear its field before anyone is late.
    terms.append({"setup": {"game": "minesweeper"}, "seats": [ME], "turn_seconds": 3})
    ids = [tour.call("create_match", who, QUICK | it)["id"] for it in terms]
    yield
    for id in ids:
        tour.attempt("leave_match", who, None, id=id)
        tour.call("get_replay", id=id)
