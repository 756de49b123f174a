"""`gemrace players`, `matches` and `reports`."""

import json
from collections.abc import Iterable, Iterator

import click
import msgspec

from gemrace.cli import settings
from gemrace.cli.data import opened
from gemrace.cli.terminal import printable, run
from gemrace.govern import reports as reported
from gemrace.govern import survey
from gemrace.govern.actions import moment, term
from gemrace.govern.who import Known, as_id, directory_of, find
from gemrace_core.protocol.messages import Summary

json_flag = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
limit_flag = click.option(
    "--limit", type=click.IntRange(1, 1_000_000), default=survey.USUAL_LIMIT, help="Most to list."
)


@click.command()
@click.argument("search", default="")
@click.option("--online", is_flag=True, help="Only those who are connected.")
@click.option("--banned", is_flag=True, help="Only those who are banned.")
@limit_flag
@json_flag
@settings.store
@settings.key_prefix
def players(
    search: str, online: bool, banned: bool, limit: int, as_json: bool, store: str, key_prefix: str
) -> None:
    """List the players whose name holds SEARCH, or show the record of the one with that id."""

    async def look() -> None:
        async with opened(store, key_prefix) as source:
            directory = await directory_of(source)
            if player := as_id(search):
                record = await survey.record(source, directory, player)
                return _show(record, as_json, _record_lines(record))
            found = await survey.players(directory, search, limit, online=online, banned=banned)
            total = f"Shown: {len(found.players)} of {found.count}. Online: {found.online}."
            return _show(found, as_json, [*map(_player_line, found.players), total])

    run(look())


@click.command()
@click.argument("search", default="")
@click.option("--live", is_flag=True, help="Only those that have not ended.")
@limit_flag
@json_flag
@settings.store
@settings.key_prefix
def matches(
    search: str, live: bool, limit: int, as_json: bool, store: str, key_prefix: str
) -> None:
    """List live matches and then past ones. SEARCH is a code, a player's id or part of a name."""

    async def look() -> survey.Matches:
        async with opened(store, key_prefix) as source:
            return await survey.matches(source, search, limit, live=live)

    found = run(look())
    total = f"Shown: {len(found.matches)}." + " A higher --limit shows more." * found.more
    _show(found, as_json, [*map(_match_line, found.matches), total])


@click.command()
@click.option("--dismiss", metavar="WHO", help="Delete the reports about this player.")
@json_flag
@settings.store
@settings.key_prefix
def reports(dismiss: str | None, as_json: bool, store: str, key_prefix: str) -> None:
    """List the names that players have reported, the most reported first."""

    async def look() -> list[reported.Report]:
        async with opened(store, key_prefix) as source:
            if dismiss is not None:
                player = await find(source, dismiss)
                if not await reported.dismiss(source.books, player):
                    raise click.ClickException(f"there is no report about {player}")
            return await reported.waiting(source.books)

    found = run(look())
    lines = [
        f"{each.player}  {moment(each.at)}  by {each.count:<2}  {', '.join(each.names)}"
        for each in found
    ]
    _show({"reports": found}, as_json, [*lines, f"Reported players: {len(found)}."])


def _show(value: object, as_json: bool, lines: Iterable[str]) -> None:
    """JSON is kept to ASCII, so that no name can steer a terminal."""
    for line in [json.dumps(msgspec.to_builtins(value))] if as_json else lines:
        click.echo(printable(line))


def _player_line(known: Known) -> str:
    seen = f"played {moment(known.played)}" if known.played else "offline"
    if known.online:
        seen = f"online, in {known.room}" if known.room else "online"
    ban = f"banned {term(known.ban.until)}" if known.ban else ""
    marks = ", ".join(filter(None, [ban, "renamed" * known.renamed, "unlisted" * known.unlisted]))
    return f"{known.player}  {seen:<27}  {known.name or '(no name)':<24}  {marks}".rstrip()


def _record_lines(record: survey.Record) -> Iterator[str]:
    yield _player_line(record)
    if record.names[1:]:
        yield f"Other names: {', '.join(record.names[1:])}"
    for mode, rating in record.ratings.items():
        yield f"Rating in {mode}: {rating.rating}. Rated games: {rating.games}."
    yield f"Stars: {record.stars}. Reports: {record.reports.count if record.reports else 0}."
    for each in record.recent:
        outcome = "no winner" if each.winner is None else ("lost", "won")[each.winner == each.seat]
        change = "" if each.change is None else f" {each.change:+}"
        seats = zip(each.names, each.scores, strict=False)
        sides = " v ".join(f"{name} {score}" for name, score in seats)
        yield f"{each.room}  {moment(each.ended)}  {each.mode:<8}  {outcome + change:<14}  {sides}"


def _match_line(match: Summary) -> str:
    when = moment(match.ended) if match.ended else match.phase
    sides = " v ".join(
        f"{seat.name} {seat.score}" + " (won)" * (match.winner == number)
        for number, seat in enumerate(match.players)
        if seat
    )
    kind = "rated" if match.rated else "casual"
    return f"{match.room}  {when:<20}  {match.settings.get('mode', ''):<8}  {kind:<6}  {sides}"
