"""The part of the tour that is about other people: who is here, another device, notices and moderators."""

from recorder import Player, Recorder
from server import until
from spec import OPERATIONS

PUSH_SERVICE = "https://push.invalid"
"""Its subscriber is never called, so nothing is posted."""
KEYS = {
    "p256dh": "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU",
    "auth": "AwMDAwMDAwMDAwMDAwMDAw",
}


def meet(tour: Recorder, leo: Player, ben: Player) -> None:
    with tour.http.stream("GET", "/me/stream", headers={"Authorization": f"Bearer {ben.token}"}):
        tour.call("list_people", leo)
        tour.call("set_listed", leo, {"listed": False})
    tour.call("subscribe_to_push", leo, {"endpoint": f"{PUSH_SERVICE}/3f9a", "keys": KEYS, "language": "en"})
    tour.call("get_push", leo)
    tour.call("unsubscribe_from_push", leo)
    request = {"code": tour.call("offer_transfer", leo)["code"], "device": "Firefox on Linux"}
    for operation in "preview_transfer", "take_transfer":
        tour.call(operation, None, request)
    for operation in "preview_transfer", "take_transfer":
        tour.refused("forbidden", operation, None, request)


def moderate(tour: Recorder, marta: Player, ana: Player, match: str) -> None:
    """`match` is one of Ana's that is being played."""
    tour.server.operate("players", "promote", marta.id)
    code = tour.call("create_invitation", marta, {"uses": 5, "expires_in_seconds": 86400})["code"]
    made = tour.call("create_player", None, {"name": "Rude", "invitation": code})
    rude = Player(made["player"]["id"], made["token"])
    tour.call("list_invitations", marta, limit=20)
    tour.call("revoke_invitation", marta, code=code)
    tour.call("end_match", marta, id=match)
    tour.refused("wrong_status", "end_match", marta, id=match)
    number = tour.call("send_chat", rude, {"text": "You are all useless"}, id=match)["number"]
    report = {"player_id": rude.id, "match": match, "message": number, "text": "Insults"}
    id = tour.call("report_player", ana, report)["id"]
    tour.call("list_reports", marta, limit=20)
    until("the player", lambda: tour.call("list_members", marta, search="rude", limit=20)["items"])
    tour.call("erase_message", marta, id=match, number=number)
    tour.call("rename_member", marta, {"name": "Leo"}, id=rude.id)
    for operation in "ban_member", "unban_member":
        tour.call(operation, marta, id=rude.id)
    tour.refused("login_taken", "reset_member_password", marta, {"login": taken_login(tour)}, id=rude.id)
    tour.call("reset_member_password", marta, {"login": "leo"}, id=rude.id)
    tour.call("close_report", marta, id=id)
    tour.call("get_moderation_log", marta, limit=1)
    for name, example in list(tour.operations.items()):
        if OPERATIONS[name]["path"].startswith("/moderation/"):
            tour.refused("forbidden", name, ana, example.get("request"), **example.get("parameters", {}))


def taken_login(tour: Recorder) -> str:
    made = tour.call("create_player", None, {"name": "Eva"})
    tour.call("create_account", Player("", made["token"]), {"login": "eva", "password": "an example password"})
    return "eva"
