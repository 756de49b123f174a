from gemrace_core import check_replay
from tests.events.hosting import open_event, play_out, results_of, skip, take_seat, until
from tests.playing import refusal
from tests.processes import get


async def test_a_party_runs_from_one_press_to_its_podium(serve, store, connect):
    nodes = [await serve(store=store) for _ in range(2 if "://" in store else 1)]
    host = await connect(nodes[0], "Host")
    guests = [await connect(nodes[number % len(nodes)], "Ann") for number in range(5)]
    code = await open_event(host, *guests, rounds=2, final=True)
    assert [guest.event["you"]["name"] for guest in guests[:2]] == ["Ann", "Ann 2"]
    assert await refusal(guests[0], "start_event") == "not_the_host"
    await host.request("start_event")
    for _ in range(2):
        for guest in guests:
            await take_seat(guest)
        await skip(nodes, 2000)
        assert len({guest.room["commitment"] for guest in guests}) == 1
        for guest in guests:
            await play_out(guest)
        assert len({guest.room["starts_at"] for guest in guests}) == 1
        await skip(nodes, 6000)  # for the bot's move
    await until(host, lambda event: event["stage"] == "final")
    top = [each["player"] for each in (await results_of(nodes[0], code))["standings"][:2]]
    first, second = (next(each for each in guests if each.player == player) for player in top)
    for finalist in (first, second):
        await take_seat(finalist)
    await skip(nodes, 2000)
    await first.until(lambda room: room["phase"] == "playing")
    await first.request("resign")
    await until(host, lambda event: event["phase"] == "ended")

    results = await results_of(nodes[-1], code)
    assert [each["player"] for each in results["standings"][:2]] == top[::-1]
    assert [match["round"] for match in results["matches"]] == [1, 1, 1, 2, 2, 2, 3]
    wins = [match["players"][match["winner"]] for match in results["matches"][:-1]]
    assert all(each["points"] == 2 * wins.count(each["player"]) for each in results["standings"])
    for match in results["matches"]:
        replay = (await get(f"{nodes[0].url}api/replays/{match['room']}"))[1]
        assert check_replay(replay).winner == match["winner"]
    assert {"standings", "scores"} <= {message["type"] for message in host.seen}
    assert not {"standings", "scores"} & {message["type"] for message in guests[0].seen}
