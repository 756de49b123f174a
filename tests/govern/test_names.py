"""The name filter, made-up names only, and what a site says of itself."""

import pytest

from gemrace.config import Config, StartError
from gemrace.govern.word_list import WordList, read_word_list
from gemrace.players.identity import made_up_name
from tests.events.hosting import open_event
from tests.playing import refusal

WORDS = WordList(["Toad", "rat", "slime ball", "жаба", "βλάκας", "바보", "🐸", "!toadstool"])


@pytest.mark.parametrize(
    "name",
    [
        *("TOAD", "xXtoadXx", "t0@d", "t.o.a.d", "toooooad", "5L1MEBAII", "toadstool toad"),
        *("ТОАD", "ｔｏａｄ", "𝐭𝐨𝐚𝐝", "🆃🅾🅰🅳", "ᴛᴏᴀᴅ", "tóäd", "to\u200bad"),
        *("Rat99", "BigRat", "r a t", "ЖAБA", "ΒΛΑΚΑΣ", "너바보야", "hi🐸"),
    ],
)
def test_a_word_is_seen_through_its_disguise(name):
    assert WORDS.forbids(name)


@pytest.mark.parametrize("name", ["Pirate", "Otto Adams", "Toadstool", "바본", "Ann", ""])
def test_a_harmless_name_passes(name):
    assert not WORDS.forbids(name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_is_read_as_people_save_it(encoding, tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes('toad \r\n\r\n# newt\r\n"worm", "жаба";slug # slow\r'.encode(encoding))
    words = read_word_list(str(path))
    assert len(words) == 4
    assert all(map(words.forbids, ["toad", "worm", "жаба", "slug"]))


@pytest.mark.parametrize(
    ("data", "cause"),
    [(None, "cannot read"), (b"# none\n", "no words"), (b"cr\xe9tin", "UTF-8")],
)
async def test_a_list_that_is_of_no_use_stops_the_start(data, cause, tmp_path, serve):
    if data:
        (tmp_path / "words").write_bytes(data)
    with pytest.raises(StartError, match=cause):
        await serve(name_filter=str(tmp_path / "words"))


async def test_the_filter_covers_players_events_and_hosts(serve, connect, tmp_path):
    (tmp_path / "words").write_text("toad")
    server = await serve(name_filter=str(tmp_path / "words"))
    host, rude = await connect(server, "Ann"), await connect(server, "T0AD")
    assert (host.name, rude.name) == ("Ann", made_up_name(rude.player))
    assert (
        await refusal(host, "create_event", format="arena", minutes=5, name="Toads")
        == "name_refused"
    )
    await open_event(host, rude)
    assert await refusal(host, "rename_player", player=rude.player, name="toad") == "name_refused"
    await host.request("rename_player", player=rude.player, name="Tom")


async def test_made_up_names_only_on_a_site_with_a_name(serve, connect):
    server = await serve(made_up_names=True, site_name="Club", privacy_url="/privacy")
    ann = await connect(server, "Ann")
    assert ann.name == made_up_name(ann.player)
    assert (ann.seen[0]["site"], ann.seen[0]["privacy"]) == ("Club", "/privacy")
    assert not (await ann.request("create_event", format="arena", minutes=5, name="Mine"))["name"]
    assert await refusal(ann, "rename_player", player=ann.player, name="Ann") == "name_refused"


@pytest.mark.parametrize(
    "wrong", [{"privacy_url": "javascript:x"}, {"privacy_url": "a.org"}, {"site_name": "x" * 41}]
)
def test_a_bad_site_name_or_link_is_refused(wrong):
    with pytest.raises(StartError, match="takes"):
        Config(**wrong)
