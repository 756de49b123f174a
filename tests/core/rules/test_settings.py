import pytest

from gemrace_core import Refused, new_game


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"colour": 3}, "'colour'"),
        ({"kinds": 9}, "kinds"),
        ({"kinds": True}, "kinds"),
        ({"pace_ms": 2.5}, "pace_ms"),
        ({"scoring": "most"}, "scoring"),
        ({"mode": "chess"}, "mode"),
        ({"mode": []}, "mode"),
        ({"level": "???"}, "level"),
        ({"level": []}, "3 to 10 rows"),
        ({"level": ["???", "?é?", "???"]}, "row 2, column 2"),
        ({"level": ["???", "???", "????"]}, "row 3, column 4"),
        ({"level": ["???", "#??", ".??"], "refill": False}, "row 3, column 1"),
        ({"level": ["???"] * 3, "height": 8}, "height is 3"),
        ({"level": ["###"] * 3}, "cannot be dealt"),
    ],
)
def test_a_refusal_names_the_setting(settings, named):
    with pytest.raises(Refused, match=named) as refusal:
        new_game("seed", settings)
    assert refusal.value.code == "bad_settings"


@pytest.mark.parametrize("seed", ["", "x" * 65, "\ud800"])
def test_a_seed_is_1_to_64_characters(seed):
    with pytest.raises(Refused, match="seed"):
        new_game(seed)


def test_a_whole_float_is_an_integer():
    assert new_game("😀" * 64, {"width": 5.0}) == new_game("😀" * 64, {"width": 5})
