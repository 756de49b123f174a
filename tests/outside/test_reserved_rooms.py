"""Rooms that the admin token opens for two chosen players."""

from tests.outside.site import ADMIN, SECRET, api, login
from tests.playing import all_ready, ended, refusal, replay_of


async def test_both_seats_stay_with_their_players(serve, store, connect):
    server = await serve(store=store, admin_token=ADMIN, jwt_secret=SECRET)
    ada, bo, stranger = (
        await connect(server, jwt=login()),
        await connect(server),
        await connect(server),
    )
    players = [{"subject": "17", "name": "Ada"}, {"player": bo.player, "name": "Bo"}]
    status, room = await api(server, "admin/rooms", ADMIN, {"players": players})
    code = room["room"]
    assert status == 201
    assert await refusal(stranger, "join", room=code) == "room_full"
    assert (await bo.request("join", room=code))["seat"] == 1
    await bo.request("ready")
    assert await refusal(bo, "kick") == "not_a_player"
    await bo.request("leave")
    assert await refusal(stranger, "join", room=code) == "room_full"
    await ada.request("join", room=code)
    assert (await ada.request("ready"))["phase"] == "waiting"
    await bo.request("join", room=code)
    await all_ready(bo)
    await bo.request("resign")
    assert (await ended(ada))["winner"] == 0
    await replay_of(server, code)
    [match] = (await api(server, "matches", ADMIN))[1]["matches"]
    assert [each["name"] for each in match["players"]] == ["Ada", "Bo"]


async def test_a_bad_reservation_is_told_its_cause(serve, tmp_path):
    server, two = await serve(admin_token=ADMIN), [{"subject": "1"}, {"subject": "2"}]
    for body, cause in [
        (b"{", "truncated"),
        ({"players": two[:1]}, "length 2"),
        ({"players": [two[0], two[0]]}, "differ"),
        ({"players": [two[0], {}]}, "either"),
        ({"players": [two[0], {"player": "Bo"}]}, "an id"),
        ({"players": two, "setting": {}}, "unknown field"),
        ({"players": two, "settings": {"mode": "chess"}}, "mode"),
    ]:
        status, sentence = await api(server, "admin/rooms", ADMIN, body)
        assert (status, cause in sentence) == (400, True), sentence
    assert (await api(server, "admin/rooms", None, {"players": two}))[0] == 401
    closed = await serve(store=str(tmp_path / "other.db"))
    assert (await api(closed, "admin/rooms", ADMIN, {"players": two}))[0] in (404, 405)
