"""Bans, imposed names and tombstones in an export, and honouring tombstones in an import."""

from collections.abc import Iterable

from gemrace.govern import decrees
from gemrace.govern.decrees import Banned, Decree, Erased, Forgotten, Renamed, Unbanned
from gemrace.govern.forget.sweep import Sweep
from gemrace.govern.forget.traces import decoded
from gemrace.govern.register import LOG, Register
from gemrace.govern.who import no_pause
from gemrace.store import Store

_UNDOES: dict[type, type] = {Unbanned: Banned, Erased: Forgotten}


async def standing(store: Store) -> dict[tuple[str, type], Decree]:
    """The last word on each player's ban, name and tombstone, in the order of the log."""
    last: dict[tuple[str, type], Decree] = {}
    for decree in decoded(await store.books.read_all(LOG), decrees.unpack):
        last.pop(_subject(decree), None)
        last[_subject(decree)] = decree
    return last


async def take_in(store: Store, exported: Iterable[Decree]) -> Sweep:
    """Add those that are news to the store, and forget there whom the file has forgotten.

    Returns a sweep that has not run, for the players whom the file may still name.
    """
    held, filed = await standing(store), {_subject(each): each for each in exported}
    news = [each for key, each in filed.items() if _age(each) > _age(held.get(key))]
    buried = {player for player, kind in held | filed if kind is Forgotten}
    cleared = {
        player
        for player in buried
        if isinstance(stone := filed.get((player, Forgotten)), Erased)
        and _age(stone) >= _age(held.get((player, Forgotten)))
    }
    named = buried - cleared
    if erased := [each.player for each in news if isinstance(each, Erased)]:
        await Sweep(store, erased, no_pause).run()
        await store.purge(patient=True)
    register = Register(store.books)
    for decree in news:
        if not (isinstance(decree, Renamed) and decree.player in named):
            await register.issue(decree)
    return Sweep(store, named, no_pause)


def _subject(decree: Decree) -> tuple[str, type]:
    return decree.player, _UNDOES.get(type(decree), type(decree))


def _age(decree: Decree | None) -> tuple[int, bool]:
    return (decree.at, type(decree) in _UNDOES) if decree else (-1, False)
