"""A move reaches another node with the news of it, and anything else by reading the log."""

from gemrace.logs.log_copy import LogCopy
from tests.playing import assert_whole, move, start_match
from tests.processes import eventually


async def test_a_move_crosses_nodes_without_a_read(serve, redis, connect, monkeypatch):
    one, other = await serve(store=redis.url), await serve(store=redis.url)
    ann, bob = await connect(one), await connect(other)
    await start_match(ann, bob)
    await bob.request("ping")
    store, reads = other._node.store, []
    await eventually(lambda: store._channels.heard)
    read = store.read
    monkeypatch.setattr(store, "read", lambda *asked: (reads.append(asked), read(*asked))[1])
    for _ in range(20):
        assert await move(ann) == await bob.receive("moved")
    assert len(reads) < 5  # the comparison of each second may meet a move on its way
    assert_whole(bob.seen)


def test_news_is_taken_only_if_it_follows_on_and_no_read_could_replace_it():
    copy = LogCopy()
    assert not copy.extend(b"", [b"a"])
    copy.cursor()
    assert not copy.extend(b"", [b"a"])
    copy.receive([b"a"])
    assert copy.extend(b"a", [b"b", b"c"])
    assert not copy.extend(b"d", [b"e"])
    assert copy.unfolded == [b"c", b"b", b"a"]
