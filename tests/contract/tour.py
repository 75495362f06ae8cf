"""Calls every operation, and meets every schema, on a real server. An operation's first call is its example."""

import json

from websockets.sync.client import connect

from games import let_clocks_run, play_every_game
from people import PUSH_SERVICE, meet, moderate
from recorder import Player, Recorder
from server import PATIENCE, ROOT, Server, until
from spec import OPERATIONS, Json, named

ME, OPEN, BOT = {"kind": "me"}, {"kind": "open"}, {"kind": "bot", "level": "easy"}
DUEL = {"setup": {"game": "tictactoe"}, "seats": [ME, OPEN]}
PRACTICE = DUEL | {"seats": [ME, BOT], "practice": True, "bot_delay_ms": 0, "turn_seconds": 0}
QUESTIONS = "question,correct,wrong1,wrong2\nWhich is the longest river in Spain?,Tagus,Ebro,Douro\n"


def mark(prompt: int, cell: str) -> Json:
    return {"prompt": prompt, "move": {"game": "tictactoe", "action": {"type": "mark", "cell": cell}}}


class Tour(Recorder):
    def __init__(self, server: Server) -> None:
        super().__init__(server)
        self.ana, self.ben, self.eva = map(self.guest, ["Ana", "Ben", "Eva"])

    def guest(self, name: str) -> Player:
        credentials = self.call("create_player", None, {"name": name})
        return Player(credentials["player"]["id"], credentials["token"])

    def table(self, moves: int | None = None) -> str:
        """Ana's duel: waiting, or with Ben after so many moves. Five end it."""
        id: str = self.call("create_match", self.ana, DUEL)["id"]
        if moves is not None:
            self.call("join_match", self.ben, id=id)
            for number, cell in enumerate(["a1", "b1", "a2", "b2", "a3"][:moves]):
                self.call("make_move", [self.ana, self.ben][number % 2], mark(number + 1, cell), id=id)
        return id

    def catalogue(self) -> None:
        self.call("get_server")
        self.call("list_games")
        self.call("list_scripts", language="en")
        self.call("get_script", id="reversi")
        self.call("list_wordle_words", language="en", length=5)

    def a_public_match(self) -> None:
        ana, ben = self.ana, self.ben
        terms = DUEL | {"visibility": "public", "turn_seconds": 300}
        id = self.call("create_match", ana, terms, idempotency_key="5f0c1c7e")["id"]
        until("the lobby", lambda: self.http.get("/matches?status=waiting").json()["items"])
        self.call("list_matches", status="waiting", game="tictactoe", limit=20)
        self.call("get_lobby")
        self.call("stream_lobby")
        self.call("join_match", ben, {"entropy": "any text of mine"}, id=id)
        self.refused("match_full", "join_match", self.eva, id=id)
        self.call("get_match", ana, id=id, seat=0)
        self.call("stream_match", ana, id=id, seat=0)
        self.call("stream_my_matches", ana)
        self.call("list_my_matches", ana, status="playing")
        self.refused("illegal_move", "make_move", ana, mark(1, "z9"), id=id)
        self.call("make_move", ana, mark(1, "b2"), id=id)
        self.refused("stale_prompt", "make_move", ana, mark(1, "a1"), id=id)
        self.call("send_chat", ben, {"text": "Good luck!"}, id=id)
        self.call("list_chat", ana, id=id, limit=20)
        self.call("set_chat", ana, {"enabled": False}, id=id)
        self.call("propose_end", ben, {"to": "draw"}, id=id)
        self.call("drop_proposal", ana, id=id)
        self.call("leave_match", ben, id=id)
        self.call("get_replay", id=id, limit=2)
        self.call("ask_for_rematch", ana, id=id)
        self.call("get_rematch", ben, id=id)
        self.call("drop_rematch", ben, id=id)

    def seats_and_pauses(self) -> None:
        ana = self.ana
        seats = [ME, {"kind": "local", "name": "Leo"}, OPEN, {"kind": "invited", "player_id": self.ben.id}]
        id = self.call("create_match", ana, {"setup": {"game": "pucherin"}, "seats": seats})["id"]
        self.call("change_seat", ana, BOT, id=id, seat=2)
        self.call("change_seat", ana, OPEN, id=id, seat=2)
        self.call("rename_seat", ana, {"name": "Leonor"}, id=id, seat=1)
        self.refused("forbidden", "change_seat", self.eva, BOT, id=id, seat=2)
        self.call("start_match", ana, id=id)
        self.refused("wrong_status", "change_seat", ana, BOT, id=self.table(moves=0), seat=1)
        for operation in "pause_match", "resume_match", "return_to_match":
            self.call(operation, ana, id=id)
        self.call("pass_device", ana, {"seat": 0}, id=id)
        request = self.call("ask_for_quick_match", ana, {"setup": {"game": "connect_four"}})
        self.call("withdraw_from_match", ana, id=request["id"])

    def practice(self) -> None:
        id = self.call("create_match", self.ana, PRACTICE)["id"]
        self.call("make_move", self.ana, self.call("get_hint", self.ana, id=id), id=id)
        self.call("undo_move", self.ana, id=id)
        self.refused("wrong_status", "undo_move", self.ana, id=id)
        self.call("leave_match", self.ana, id=id)
        self.refused("stale_prompt", "get_hint", self.ana, id=id)
        self.call("get_replay", id=id)

    def banks(self) -> None:
        ana = self.ana
        self.call("get_bank_template", language="en")
        bank = self.call("import_bank", ana, QUESTIONS, name="Rivers")["bank"]["id"]
        self.call("import_bank", ana, QUESTIONS, dry_run=True)
        self.call("list_banks", ana, limit=20)
        self.edit_a_bank()
        quiz = {"setup": {"game": "trivia", "options": {"bank": bank, "questions": 1}}, "seats": [ME]}
        self.refused("forbidden", "create_match", self.ben, quiz)
        match = self.call("create_match", ana, quiz)
        self.call("make_move", ana, {"prompt": 1, "move": match["prompt"]["choices"][0]}, id=match["id"])
        self.call("get_answers", ana, id=match["id"], language="en")
        self.refused("forbidden", "get_answers", self.ben, id=match["id"])
        self.refused("forbidden", "get_replay", self.ben, id=match["id"])
        self.refused("forbidden", "remove_bank", self.ben, id=bank)
        self.call("remove_bank", ana, id=bank)

    def a_class(self) -> None:
        ana, setup = self.ana, {"game": "trivia", "options": {"language": "en", "questions": 1}}
        terms = {"setup": setup, "seats": [OPEN, OPEN], "best_of": 3, "late_joins": True, "host_paced": True}
        id = self.call("create_match", ana, terms)["id"]
        self.call("join_match", self.ben, id=id)
        self.call("start_match", ana, id=id)
        version = self.call("join_match", self.eva, id=id)["version"]
        self.refused("forbidden", "close_question", self.ben, id=id)
        version = self.call("close_question", ana, {"version": version}, id=id)["version"]
        self.call("next_question", ana, {"version": version}, id=id)
        prompt = self.call("get_match", self.eva, id=id)["prompt"]
        self.call("make_move", self.eva, {"prompt": prompt["id"], "move": prompt["choices"][0]}, id=id)
        self.call("end_quiz", ana, id=id)
        self.refused("wrong_status", "next_question", ana, id=id)
        self.call("get_replay", id=id)
        self.call("get_report", ana, id=id)
        self.call("get_report_workbook", ana, id=id, language="en")
        self.refused("forbidden", "get_report", self.ben, id=id)

    def edit_a_bank(self) -> None:
        ana, sheet = (
            self.ana,
            "Frage,Ja,Nein,Nein\nMetres in a kilometre?,1,000,10\nWhy?,,No,Never\nSky?,Blue,Red,Grey\n",
        )
        self.call("get_file_layout", ana, sheet, header_row=1, encoding="windows", language="en")
        self.call("get_file_layout", ana, "question,answer,wrong\nRiver?,Miño,Teide\n".encode("cp1252"))
        columns = "question,answer,wrong,wrong"
        choices = {"header_row": 1, "columns": columns, "answers": "text", "skip_mistakes": True, "keep_doubts": True}
        read = self.call("import_bank", ana, sheet, **choices)
        bank = read["bank"]["id"]
        opened = self.call("get_bank", ana, id=bank)
        picture = self.call("add_picture", ana, (ROOT / "tests/api/trivia/red.png").read_bytes())["id"]
        self.call("get_picture", id=picture)
        question = opened["questions"][1] | {"seconds": 45, "picture": {"id": picture, "description": "A red square"}}
        edited = json.dumps({"questions": [question]})
        self.call("import_bank", ana, edited, replaces=bank, revision=opened["revision"])
        self.refused("wrong_status", "import_bank", ana, QUESTIONS, replaces=bank, revision=opened["revision"])
        self.refused("forbidden", "import_bank", self.ben, QUESTIONS, replaces=bank)
        self.call("rename_bank", ana, {"name": "Colours"}, id=bank)
        self.refused("forbidden", "rename_bank", self.ben, {"name": "Mine"}, id=bank)
        self.call("export_bank", ana, id=bank)
        self.refused("forbidden", "export_bank", self.ben, id=bank)
        self.refused("forbidden", "get_bank", self.ben, id=bank)

    def tournament(self) -> None:
        ana, ben, eva = self.ana, self.ben, self.eva
        setups = [{"game": "tictactoe"}, {"game": "connect_four"}]
        terms = {"name": "Friday", "format": "swiss", "rounds": 3, "setups": setups, "visibility": "public"}
        id = self.call("create_tournament", ana, terms, idempotency_key="9b1d44a0")["id"]
        for player in ana, ben, eva:
            self.call("join_tournament", player, id=id)
        self.call("add_tournament_bot", ana, {"level": "easy"}, id=id)
        self.call("remove_entrant", ana, id=id, entrant=3)
        self.refused("forbidden", "join_tournament", self.guest_removed_from(id), id=id)
        for operation in "pause_tournament", "resume_tournament":
            self.refused("wrong_status", operation, ana, id=id)
        match = self.call("start_tournament", ana, id=id)["match"]
        self.call("pause_tournament", ana, id=id)
        self.call("resume_tournament", ana, id=id)
        self.call("leave_match", ben, id=match)
        until("the break", lambda: self.http.get(f"/tournaments/{id}").json()["next_tables"])
        self.call("get_tournament", ana, id=id)
        self.call("stream_tournament", id=id)
        self.call("list_pairings", id=id, round=1)
        self.call("get_standings", id=id, language="en")
        self.call("list_tournaments", status="playing", limit=20)
        self.call("list_my_tournaments", ana, limit=20)
        self.call("leave_tournament", ben, id=id)
        self.call("finish_tournament", ana, id=id)
        for name, operation in OPERATIONS.items():
            if operation["path"].startswith("/tournaments/{id}"):
                for who in eva, ana:
                    self.attempt(name, who, self.operations[name].get("request"), **self.operations[name]["parameters"])

    def guest_removed_from(self, id: str) -> Player:
        guest = self.guest("Leo")
        self.call("remove_entrant", self.ana, id=id, entrant=self.call("join_tournament", guest, id=id)["you"])
        return guest

    def players(self) -> None:
        leo, password = self.guest("Leo"), "an example password"
        self.call("get_me", leo)
        self.refused("forbidden", "keep_in_cookie", leo)
        self.refused("forbidden", "restore_from_cookie")
        self.http.headers["Origin"] = self.server.url
        self.call("keep_in_cookie", leo)
        self.call("restore_from_cookie")
        del self.http.headers["Origin"]
        self.call("rename_me", leo, {"name": "Leonor"})
        self.call("mute_player", leo, id=self.ben.id)
        self.call("list_mutes", leo)
        self.call("unmute_player", leo, id=self.ben.id)
        account = {"login": "leonor", "password": password}
        self.call("create_account", leo, account)
        self.refused("login_taken", "create_account", self.eva, account)
        self.call("get_account", leo)
        session = self.call("log_in", None, account | {"device": "Firefox on Linux"})
        self.call("log_out", Player(leo.id, session["token"]))
        self.call("create_token", leo, {"name": "My bot"})
        named_token = next(it for it in self.call("list_tokens", leo)["items"] if it.get("name") == "My bot")
        self.call("revoke_token", leo, id=named_token["id"])
        change = {"current_password": password, "new_password": "another example"}
        self.call("change_password", leo, change)
        self.refused("forbidden", "change_password", leo, change)
        self.refused("forbidden", "delete_me", leo, {"password": password})
        self.call("delete_me", leo, {"password": change["new_password"]})

    def records(self) -> None:
        path = f"/players/{self.ana.id}/records"
        until("the records", lambda: any(it["pvp"]["won"] for it in self.http.get(path).json()["games"]))
        self.call("get_player_records", id=self.ana.id)
        until("the leaderboards", lambda: self.ana.id in self.http.get("/records?game=tictactoe").text)
        self.call("get_records", game="tictactoe")
        self.call("get_records")

    def socket(self) -> None:
        """Sends each kind of frame, and stays until each kind has come, the heartbeat too."""
        ana, id = self.ana, self.table(moves=4)
        self.operations["open_socket"]["replies"] = {}
        with connect(self.server.url.replace("http", "ws") + "/api/v1/socket", proxy=None) as socket:

            def send(**frame: Json) -> None:
                self.note(frame, named("ClientFrame"), "a frame")
                socket.send(json.dumps(frame))

            def expect(*types: str) -> None:
                awaited = set(types)
                while awaited:
                    frame = json.loads(socket.recv(timeout=PATIENCE))
                    self.note(frame, named("ServerFrame"), "a frame")
                    awaited.discard(kind := frame["type"])
                    # The same object, less its type, is the data of a stream's event.
                    data = {field: it for field, it in frame.items() if field != "type"}
                    if kind == "patch":
                        self.note(data, named("MatchPatch"), "an event")
                    elif kind in ("chat_changed", "renamed", "rematch", "rematch_ended", "presence"):
                        self.note(data, named(kind.title().replace("_", "")), "an event")

            send(type="hello", token=ana.token)
            send(type="watch", match=id, presence=True, attend=True)
            send(type="watch_lobby")
            send(
                type="watch_tournament",
                tournament=(tournament := self.operations["get_tournament"]["parameters"]["id"]),
            )
            expect("match", "presence", "lobby", "tournament")
            send(type="unwatch_tournament", tournament=tournament)
            send(type="move", match=id, ref=1, **mark(5, "a1"))
            send(type="move", match=id, ref=2, **mark(5, "a3"))
            expect("problem", "done")
            self.call("send_chat", self.ben, {"text": "Well played. Another?"}, id=id)
            expect("chat")
            self.call("set_chat", ana, {"enabled": False}, id=id)
            self.call("rename_me", self.ben, {"name": "Benito"})
            self.call("ask_for_rematch", self.ben, id=id)
            expect("chat_changed", "renamed", "rematch")
            self.call("drop_rematch", ana, id=id)
            send(type="visibility", hidden=True)
            send(type="ping", ref=3)
            expect("rematch_ended", "done")
            send(type="unwatch", match=id)
            send(type="unwatch_lobby")
            send(type="watch_mine", patches=True)
            send(type="watch", match=(other := self.table(moves=0)), patches=True)
            send(type="move", match=other, **mark(1, "b2"))
            expect("patch")
            for version, (who, cell) in enumerate([(self.ben, "a1"), (ana, "b1"), (self.ben, "a2"), (ana, "b3")], 2):
                self.call("make_move", who, mark(version, cell), id=other)
                expect("patch")
            send(type="unwatch", match=other)
            expect("heartbeat")

    def wrong_moments_and_people(self) -> None:
        """Repeats each operation on a match at every stage, by its creator and by others, for its problems."""
        for name, operation in OPERATIONS.items():
            example = self.operations[name]
            if operation["path"].startswith("/matches/{id}") and "replies" in example:
                for moves in None, 1, 5:
                    parameters = example["parameters"] | {"id": self.table(moves)}
                    for who in self.eva, self.ben, self.ana:
                        self.attempt(name, who, example.get("request"), **parameters)

    def bad_requests(self) -> None:
        self.refused("invalid_request", "create_match", self.ana, DUEL | {"best_of": 2})
        self.refused("unauthorized", "get_me", Player("", "wrong"))
        self.refused("not_found", "get_match", id="7k3m9x2qfa")
        self.refused("too_large", "create_player", None, {"name": "A" * 70_000})
        for response in self.http.post("/players", data={"name": "Ana"}), self.http.delete("/games"):
            self.note_problem(response.json(), {})

    def limits(self) -> None:
        with Server(LIMITS_UNFINISHED_MATCHES="1", MAX_CLIENTS="1") as server:
            small = Tour(server)
            id = small.table()
            small.refused("rate_limited", "create_match", small.ana, DUEL)
            with small.http.stream("GET", f"/matches/{id}/stream"):
                small.refused("unavailable", "stream_match", id=id)
        self.problems |= small.problems


def take_tour() -> Json:
    with Server(LIMITS_RATE="off", PUSH_SERVICES=PUSH_SERVICE) as server:
        tour = Tour(server)
        tour.catalogue()
        tour.a_public_match()
        tour.seats_and_pauses()
        tour.practice()
        tour.banks()
        tour.a_class()
        tour.tournament()
        tour.players()
        meet(tour, tour.guest("Leo"), tour.ben)
        moderate(tour, tour.guest("Marta"), tour.ana, tour.table(moves=0))
        with let_clocks_run(tour, tour.eva):
            play_every_game(tour, tour.ana)
            tour.wrong_moments_and_people()
            tour.socket()
        tour.records()
        tour.bad_requests()
        tour.limits()
        return tour.examples()
