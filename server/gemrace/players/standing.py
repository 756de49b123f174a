"""What the operator's decisions mean for lists of players, as the layers below them see it."""

from collections.abc import Callable, Collection

Shown = Callable[[str, str], str]
"""The name to show, given a player and a name that was stored for them."""

Hidden = Callable[[int], Collection[str]]
"""The players who are banned now, by a ban that was given no earlier than this time."""


def as_stored(player: str, name: str) -> str:
    return name


def nobody(since: int) -> Collection[str]:
    return ()
