"""What an operator can do about a player, whether by command or by route."""

from datetime import UTC, datetime

from gemrace.govern import reports
from gemrace.govern.decrees import Banned, Renamed, Unbanned
from gemrace.govern.register import Register
from gemrace.players.identity import clean_name
from gemrace.store import Store

LONGEST_BAN_SECONDS = 3650 * 24 * 3600


async def ban(store: Store, register: Register, player: str, seconds: int | None) -> Banned:
    """It takes the place of any earlier ban, and answers the reports about them."""
    now = await store.time()
    decree = Banned(now, player, None if seconds is None else now + 1000 * seconds)
    await register.issue(decree)
    await reports.dismiss(store.books, player)
    return decree


async def unban(store: Store, register: Register, player: str) -> bool:
    """False if they were not banned."""
    await register.refresh()
    now = await store.time()
    if banned := register.ban_of(player, now) is not None:
        await register.issue(Unbanned(now, player))
    return banned


async def rename(store: Store, register: Register, player: str, asked: str | None) -> str:
    """With no name, they get their made-up one. It answers the reports about them."""
    name = clean_name(asked, player)
    await register.issue(Renamed(await store.time(), player, name))
    await reports.dismiss(store.books, player)
    return name


async def free_name(store: Store, register: Register, player: str) -> bool:
    """False if they had not been renamed."""
    await register.refresh()
    if renamed := player in register.names:
        await register.issue(Renamed(await store.time(), player, None))
    return renamed


def moment(ms: int) -> str:
    return f"{datetime.fromtimestamp(ms / 1000, UTC):%Y-%m-%d %H:%M} UTC"


def term(until: int | None) -> str:
    return "for good" if until is None else f"until {moment(until)}"
