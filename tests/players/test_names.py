"""A name needs something visible in it."""

import pytest

from gemrace.players.identity import clean_name

PLAYER = "0123456789abcdef01234567"
UNSEEN = {
    "Hangul fillers": "\u3164\u3164\u115f\u1160\uffa0",
    "a blank Braille pattern": "\u2800",
    "lone combining marks": "\u0301\u20dd\u0903\u034f\u17b4",
    "variation selectors": "\ufe0f\u180b\U000e0100",
    "tags": "\U000e0001\U000e0061\U000e007f",
    "ignorables yet to be assigned": "\u2065\ufff0\U000e0000\U000e0fff",
    "noncharacters": "\ufdd0\uffff\U0010fffe",
    "spaces and joiners": "\u200b\u3000\u200d\u00ad\u2060\ufeff",
    "other blanks": "\ufffc\U0001d159\U00013441",
    "a letter past the cut": "\u3164" * 24 + "a",
}


@pytest.mark.parametrize("name", UNSEEN.values(), ids=UNSEEN)
def test_a_name_that_shows_as_nothing_is_replaced(name):
    assert clean_name(name, PLAYER) == clean_name(None, PLAYER)


@pytest.mark.parametrize(
    "name",
    [
        *("민준", "\u1100\u1160", "مريم", "می\u200cنا", "हिन्दी", "น้ำ", "李"),
        *("e\u0301", "⠁⠃", "7", "."),
        *("❤\ufe0f", "👩\u200d🚀", "🇰🇷", "1\ufe0f\u20e3", "🏴\U000e0067\U000e0062\U000e007f"),
        "\U0001fae9",  # an emoji that is newer than the tables of Python 3.11
    ],
)
def test_a_name_in_any_script_or_in_emoji_stays_whole(name):
    assert clean_name(name, PLAYER) == name
