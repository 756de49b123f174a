"""The page's folders import one way only, and each screen is given all the words that it uses."""

import re

import pytest

from gemrace.api.page import needs_of_files
from gemrace_core.modes import MODES
from scripts import schema
from tests.browser.sources import CLIENT

NEEDS = needs_of_files()
MAY_IMPORT = {
    "screens": {"race", "modes", "ui", "session", "lang"},
    "admin": {"admin", "ui", "session", "lang"},
    "outside": {"session"},
    "race": {"race", "modes", "ui", "session", "lang"},
    "modes": {"race", "modes", "ui", "lang"},
    "ui": {"ui", "session", "lang"},
    "session": {"session"},
    "lang": {"lang"},
}
ENTRIES = [path for path in NEEDS if re.search(r"^screens/.*/(screen|dialog)|\bmain\.js", path)]


def source(path):
    return (CLIENT / path).read_text("utf-8")


def words_in(path):
    return dict(re.findall(r'^\t"?([\w.-]+)"?:\s+"(.+)",$', source(path), re.M))


def test_imports_go_one_way_and_no_screen_imports_another():
    assert "session/socket.js" in NEEDS["session/session.js"]
    for path, needed in NEEDS.items():
        folder = path.split("/")
        for other in needed if len(folder) > 1 else ():
            same_screen = other.split("/")[:2] == folder[:2]
            assert same_screen or other.split("/")[0] in MAY_IMPORT[folder[0]], (path, other)


def test_only_the_loader_imports_on_demand():
    for path in NEEDS:
        code = re.sub(r"(?s)/\*.*?\*/", "", source(path))
        assert not re.search(r"\bimport\(", code), f"{path} would miss styles, words and retries"


@pytest.mark.parametrize("entry", ENTRIES)
def test_a_screen_uses_only_its_own_words_and_the_common_ones(entry):
    english = [path for path in NEEDS if path.startswith("lang/en/")]
    files = [entry]
    for path in files:
        files.extend(other for other in NEEDS[path] if other not in files)
    loaded = {key for path in english if path in files for key in words_in(path)}
    others = {key for path in english for key in words_in(path)} - loaded
    for path in set(files) - set(english):
        assert not others & set(re.findall(r'"([\w.]+)"', source(path))), path
        for prefix in re.findall(r"\bt(?:Or)?\(`([\w.]+)\$", source(path)):
            assert any(key.startswith(prefix) for key in loaded), (path, prefix)


def test_translations_have_the_keys_and_placeholders_of_the_english():
    def placeholders(folder):
        return {
            (file.name, key): sorted(re.findall(r"{\w+}", text))
            for file in folder.iterdir()
            for key, text in words_in(file).items()
        }

    english = placeholders(CLIENT / "lang/en")
    assert english["common.js", "lobby.versus"] == ["{first}", "{second}"]
    for folder in (CLIENT / "lang").glob("*/"):
        assert placeholders(folder) == english, folder.name


def test_every_mode_is_offered():
    assert set(re.findall(r'"(\w+)"', source("modes/names.js"))) == set(MODES)


def test_the_types_of_the_protocol_are_current():
    assert schema.TYPES_PATH.read_text("utf-8") == schema.types_text(), "run scripts/schema.py"
