"""The page's state as a pure function of messages. It runs in Node, so it can use no DOM."""

import pytest

from tests.browser.sources import in_node

SCRIPT = """
import { readFileSync } from "node:fs";
import "./session/session.js";
import { INITIAL, reduce } from "./session/state.js";
const frozen = (value) => {
    if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
    return value;
};
let state = frozen(INITIAL);
const sent = [];
for (const message of frozen(JSON.parse(readFileSync(0, "utf8")))) {
    state = frozen(reduce(state, message));
    sent.push(...state.outbox);
}
console.log(JSON.stringify({ ...state, sent }));
"""
WELCOME = {"type": "welcome", "player": "ada"}
FENCE, EXIT, LEAVE, LEFT = ({"type": kind} for kind in ("fence", "exit", "leave", "left"))
DROPPED = {"type": "dropped", "planned": False, "refusal": None}
CREATE, QUEUE = {"type": "create"}, {"type": "queue"}
WARM_UP, RESIGN = {"type": "create", "warm_up": True}, {"type": "resign"}


def after(*messages):
    """The state, and as `sent` all that it asked to have sent."""
    return in_node(SCRIPT, messages)


def enter(entrance):
    return {"type": "enter", "entrance": entrance}


def act(request):
    return {"type": "act", "request": request}


def join(code):
    return {"type": "join", "room": code}


def room(code, phase="playing", **fields):
    players = [{"score": 0, "moves": 0}] * 2
    usual = {"v": 5, "seat": 0, "players": players, "result": None, "quick": False}
    usual["settings"] = {"mode": "swap"}
    return {"type": "room", "room": code, "phase": phase, **usual, **fields}


def moved(v):
    return {"type": "moved", "v": v, "seat": 1, "n": 0, "score": 30}


def error(code, re):
    return {"type": "error", "code": code, "re": re}


def inside(code, phase="playing", **fields):
    return WELCOME, enter(join(code)), FENCE, room(code, phase, **fields)


def test_a_wish_made_offline_is_sent_with_the_welcome():
    assert after(enter(CREATE))["sent"] == []
    state = after(enter(CREATE), WELCOME, room("AAAAAA"))
    assert (state["sent"], state["room"]["room"]) == ([CREATE], "AAAAAA")


def test_events_are_folded_and_one_of_an_unknown_type_still_counts():
    state = after(*inside("AAAAAA"), {"type": "newer", "v": 6}, moved(7))
    assert (state["room"]["v"], state["room"]["players"][1]["score"]) == (7, 30)


def test_a_missed_event_asks_for_the_room_once():
    state = after(*inside("AAAAAA"), moved(7), moved(8))
    assert (state["synced"], state["room"]["v"]) == (False, 5)
    assert state["sent"] == [FENCE, join("AAAAAA"), join("AAAAAA")]
    assert after(*inside("AAAAAA"), moved(7), room("AAAAAA", v=8), moved(9))["room"]["v"] == 9


def test_a_new_connection_returns_to_the_room_and_opens_no_second_one():
    state = after(WELCOME, enter(CREATE), FENCE, room("AAAAAA"), DROPPED, WELCOME)
    assert state["outbox"] == [join("AAAAAA")]


def test_a_fence_that_was_lost_with_its_connection_is_not_waited_for():
    assert after(WELCOME, enter(CREATE), DROPPED, WELCOME, room("AAAAAA"))["synced"]


@pytest.mark.parametrize(
    "late",
    [
        room("AAAAAA"),
        room("CCCCCC"),
        moved(6),
        LEFT,
        error("room_full", "join"),
        {"type": "presence", "online": [False, False], "watching": 3},
    ],
    ids=lambda message: message["type"],
)
def test_what_comes_before_the_fence_is_not_taken_for_the_next_room(late):
    before = (*inside("AAAAAA", "waiting"), enter(join("BBBBBB")))
    assert after(*before, late) | {"place": None} == after(*before) | {"place": None, "outbox": []}
    assert after(*before, late, FENCE, room("BBBBBB"))["room"]["room"] == "BBBBBB"


def test_only_the_last_of_two_quick_wishes_is_answered():
    wishes = (WELCOME, enter(CREATE), EXIT, enter(CREATE), FENCE, room("AAAAAA"), LEFT)
    assert after(*wishes)["room"] is None
    assert after(*wishes, FENCE, room("BBBBBB"))["entrance"] == join("BBBBBB")


def test_a_running_match_is_not_left_and_is_not_taken_for_the_next_room():
    state = after(*inside("AAAAAA"), enter(CREATE), FENCE, room("AAAAAA"), moved(6), LEFT)
    assert (state["room"], state["entrance"]) == (None, CREATE)
    assert LEAVE not in state["sent"]


@pytest.mark.parametrize("entrance", [QUEUE, join("aaa-aaa")])
def test_an_entrance_may_lead_back_to_the_same_room(entrance):
    same = room("AAAAAA", quick=True)
    assert after(*inside("AAAAAA", quick=True), enter(entrance), FENCE, same)["room"] == same


def test_a_seat_is_given_up_for_another_room_but_not_for_the_same():
    waiting = inside("AAAAAA", "waiting")
    assert after(*waiting, enter(CREATE))["outbox"] == [LEAVE, FENCE, CREATE]
    assert after(*waiting, enter(join("AAAAAA")))["outbox"] == [FENCE, join("AAAAAA")]


def test_after_leaving_only_what_belongs_to_no_room_counts():
    state = after(*inside("AAAAAA"), EXIT, room("AAAAAA"), LEFT, {"type": "rooms", "rooms": []})
    assert (state["room"], state["listings"], state["sent"][-1]) == (None, [], LEAVE)


def test_a_refused_entrance_is_not_tried_again_but_an_unavailable_one_is():
    asked = (WELCOME, enter(join("AAAAAA")), FENCE)
    refused = after(*asked, error("room_full", "join"), DROPPED, WELCOME)
    assert (refused["turnedAway"]["cause"], refused["outbox"]) == ("refused", [])
    assert after(*asked, error("unavailable", "join"), room("AAAAAA"))["synced"]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(room("AAAAAA", seat=None), "unseated"), (error("no_such_room", "watch"), "deleted")],
)
def test_being_put_out_is_explained(answer, cause):
    state = after(*inside("AAAAAA", "waiting"), LEFT, FENCE, answer)
    assert (state["turnedAway"]["cause"], state["room"]) == (cause, None)


def test_absences_belong_to_one_room():
    alone = (*inside("AAAAAA"), {"type": "presence", "online": [True, False], "watching": 2})
    assert after(*alone, room("AAAAAA"))["away"] == [False, True]
    rematch = after(*alone, room("BBBBBB"))
    assert (rematch["away"], rematch["watching"]) == ([False, False], 0)


def queueing():
    return inside("QQQQQQ", "waiting", quick=True, players=[{"player": "ada"}, None])


def test_the_way_between_the_queue_and_its_warm_up_has_no_leave():
    there = (*queueing(), act(WARM_UP), act(WARM_UP), room("WWWWWW", warm_up=True))
    state = after(*there, act(QUEUE), queueing()[-1])
    assert state["sent"] == [FENCE, join("QQQQQQ"), WARM_UP, QUEUE]
    assert (state["entrance"], state["kept"]) == (join("QQQQQQ"), None)


@pytest.mark.parametrize(
    "answers",
    [
        ["paired", "refused"],
        ["paired", "warm_up", "paired"],
        ["warm_up", "paired"],
    ],
)
def test_a_pairing_is_taken_even_if_it_crosses_with_the_warm_up(answers):
    paired = room("QQQQQQ", "waiting", quick=True)
    messages = {
        "paired": paired,
        "refused": error("wrong_phase", "create"),
        "warm_up": room("WWWWWW", warm_up=True),
    }
    state = after(*queueing(), act(WARM_UP), *map(messages.get, answers))
    assert (state["room"], state["synced"], state["kept"]) == (paired, True, None)


@pytest.mark.parametrize("news", [[LEFT], [DROPPED, WELCOME, error("no_such_room", "join")]])
def test_being_put_out_of_a_warm_up_is_losing_the_place(news):
    state = after(*inside("WWWWWW", warm_up=True), *news)
    assert state["turnedAway"] == {"cause": "unqueued", "mode": "swap"}


@pytest.mark.parametrize(
    ("found", "sent"),
    [(room("AAAAAA"), [RESIGN]), (room("AAAAAA", "ended"), []), (room("BBBBBB"), [])],
)
def test_an_act_is_sent_again_only_where_it_is_still_due(found, sent):
    for lost in ([act(RESIGN), DROPPED], [DROPPED, act(RESIGN)]):
        assert after(*inside("AAAAAA"), *lost, WELCOME, found)["outbox"] == sent


def test_a_refused_act_is_not_sent_again():
    refused = (*inside("AAAAAA"), act(RESIGN), error("rate_limited", "resign"))
    assert after(*refused, DROPPED, WELCOME, room("AAAAAA"))["outbox"] == []
