"""The `progress` request, and the route of the daily ranking."""

from datetime import date
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import Response

from gemrace.api.responses import json, sentence
from gemrace.lobby.connection import Connection
from gemrace.node import Node
from gemrace.players.days import day_at
from gemrace.players.identity import is_player_id
from gemrace.players.progress import handed_over
from gemrace.players.progress_book import oldest_ranked
from gemrace_core.protocol import requests
from gemrace_core.refusals import Refused


async def progress(node: Node, connection: Connection, request: requests.Progress) -> None:
    player, book, today = connection.who().player, node.progress, day_at(node.clock.now())
    streak, last, best = request.streak or 0, request.streak_day, request.best or 0
    if streak and (last is None or last > today):
        raise Refused("bad_message", f"A streak needs a streak_day, no later than {today}.")
    if live := connection.place.live:
        await book.count_room(live.code)
    kept = await book.profile(player)
    if (streak or best) and not kept.handed_over:
        node.quotas.spend_rooms(connection.link.address)  # it takes space, as a room does
        await book.take_over(player, handed_over(streak, last, best, today))
        kept = await book.profile(player)
    connection.say(await book.message(kept, today))


async def daily_ranking(node: Node, request: Request) -> Response:
    now, kept_since, query = node.clock.now(), node.kept_since(), request.query_params
    today, oldest, player = day_at(now), oldest_ranked(now, kept_since), query.get("player")
    try:
        day = date.fromisoformat(query.get("day") or str(today))
    except ValueError:
        return sentence(HTTPStatus.BAD_REQUEST, "The day must be a date, as YYYY-MM-DD.")
    if player and not is_player_id(player):
        return sentence(HTTPStatus.BAD_REQUEST, "The player must be an id, as `welcome` gives it.")
    if not oldest <= day <= today:
        return sentence(HTTPStatus.NOT_FOUND, f"There are rankings from {oldest} to {today}.")
    for _ in range(4):  # it reads a hundred profiles, as a leaderboard does
        await request.state.account.admit()
    return json(await node.progress.ranking(day, player, now, kept_since))
