"""Any level and any settings are either played, or refused in a sentence."""

import re
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from gemrace_core import Refused, new_game
from gemrace_core.modes import MODES, settings_schemas
from tests.arbitrary import VALUES

NAMES = sorted({name for mode in settings_schemas().values() for name in mode["properties"]})


@st.composite
def levels(draw):
    """A sound level, with up to two cells replaced by any text."""
    width, height = draw(st.integers(3, 10)), draw(st.integers(3, 10))
    random = draw(st.randoms(use_true_random=True))
    rows = [random.choices("?" * 20 + "#123", k=width) for _ in range(height)]
    for _ in range(draw(st.integers(0, 2))):
        odd = st.sampled_from(".*8aHz09 \n\0\ud800１é") | st.text(max_size=2)
        rows[random.randrange(height)][random.randrange(width)] = draw(odd)
    return ["".join(row) for row in rows]


def outcome(chosen):
    try:
        game = new_game("seed", chosen)
    except Refused as refusal:
        return refused(refusal, chosen.get("level"))
    assert "?" not in game.board
    assert game.play(game.moves()[0]).points > 0
    return "played"


def refused(refusal, level):
    assert refusal.code == "bad_settings"
    assert refusal.cause
    assert len(f"{refusal.message}{refusal.setting}".encode()) < 600  # and it can be sent
    if place := re.match(r"The level is refused at row (\d+), column (\d+)", refusal.message):
        assert 1 <= int(place[2]) <= len(level[int(place[1]) - 1]) + 1
        return "placed"
    return "refused"


def test_any_level_is_played_or_refused():
    outcomes = Counter()

    @settings(max_examples=300)
    @given(
        st.sampled_from(["swap", "collapse"]),
        st.booleans(),
        levels() | st.lists(st.text(max_size=12), max_size=12) | VALUES,
    )
    def holds(mode, refill, level):
        outcomes[outcome({"mode": mode, "refill": refill, "level": level})] += 1

    holds()
    assert min(outcomes[kind] for kind in ("played", "placed", "refused")) > 5


@settings(max_examples=200)
@given(
    st.sampled_from(list(MODES)),
    st.dictionaries(st.sampled_from(["mode", *NAMES]) | st.text(), VALUES, max_size=2),
)
def test_any_settings_are_played_or_refused(mode, given_settings):
    outcome({"mode": mode} | given_settings)
