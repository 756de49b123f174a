"""What a chat app shows for a link to the page: Open Graph tags, worded for what it names."""

import asyncio
from contextlib import suppress
from html import escape
from itertools import islice
from typing import NamedTuple

from starlette.requests import Request

from gemrace.api.event_routes import view_for
from gemrace.api.routes import summary_for
from gemrace.net.callers import page_address
from gemrace.node import Node
from gemrace.store import Unavailable
from gemrace_core.event.views import View
from gemrace_core.protocol.messages import Entrant, Summary
from gemrace_core.refusals import Refused

LINKS = ("replay", "ghost", "watch", "join")
"""The fields of a query that name a room, in the order in which the page looks for them."""
EVENT_LINKS = ("party", "projector", "results")
PICTURE = "pictures/preview.png"
PATIENCE_SECONDS = 1
"""A player who follows the link waits for the same document, and needs none of this."""


class Preview(NamedTuple):
    title: str
    description: str


USUAL = Preview("gemrace", "Two players. The same gems. One race. Play it in your browser.")


async def tags_for(node: Node, request: Request) -> bytes:
    title, description = await _preview_for(node, request)
    tags = {
        "og:type": "website",
        "og:site_name": "gemrace",
        "og:title": title,
        "og:description": description,
        "og:image": page_address(request.headers.getlist) + PICTURE,
        "og:image:width": "1200",
        "og:image:height": "630",
    }
    lines = (f'<meta property="{name}" content="{escape(text)}">' for name, text in tags.items())
    return "".join(lines).encode()


async def _preview_for(node: Node, request: Request) -> Preview:
    query = request.query_params
    if link := next((name for name in (*LINKS, *EVENT_LINKS) if query.get(name)), None):
        with suppress(Refused, Unavailable, TimeoutError):
            node.quotas.spend_request(request.state.address)
            async with asyncio.timeout(PATIENCE_SECONDS):
                if link in EVENT_LINKS:
                    return _describe_event(await view_for(node, request, query[link]), link)
                room = await summary_for(node, request, query[link])
            return _describe(room, link, query.get("seat"))
    return USUAL


def _describe_event(view: View, link: str) -> Preview:
    event, created = view.event, view.event.created
    kind, unit = ("arena", "minute") if event.arena else ("party", "round")
    length = f"{created.length} {unit}{'' if created.length == 1 else 's'}"
    game = f"{created.settings['mode'].capitalize()}, {length}."
    name = created.name or f"the {kind}"
    if event.phase != "ended":
        if link != "party":
            return Preview(f"Follow {name}", f"{game} Watch it live.")
        return Preview(f"Join {name}", f"{game} Play in your browser, with nothing to install.")
    winners = [row.name for row in islice(view.rows(), 2) if row.place == 1 and row.points]
    title = f"{winners[0]} won {name}" if len(winners) == 1 else f"The results of {name}"
    return Preview(title, f"{game} See the standings and the replays.")


def _describe(room: Summary, link: str, seat: str | None) -> Preview:
    players = [player for player in room.players if player]
    game, contest = _game(room), "duel" if room.loads else "race"
    if room.phase == "ended":
        if link != "ghost" or room.loads:  # a fight has no ghost
            return Preview(_outcome(room, players), f"{game} Watch the replay.")
        runner = players[int(seat) if seat in ("0", "1") else room.winner or 0]
        dare = f"{runner.name} scored {runner.score:,}. Can you beat that?"
        return Preview(dare, f"{game} Race their recorded moves on the same gems.")
    if len(players) == len(room.players):
        return Preview(" vs ".join(map(_name, players)), f"{game} Watch the {contest} live.")
    if link != "join":
        return Preview(f"A {contest} is about to start", f"{game} Watch it live.")
    title = f"{players[0].name} challenges you to a {contest}" if players else f"Join the {contest}"
    return Preview(title, f"{game} Play in your browser, with nothing to install.")


def _outcome(room: Summary, players: list[Entrant]) -> str:
    winner = room.winner
    first, second = reversed(players) if winner else players
    scores = f"{first.score:,} to {second.score:,}"
    if winner is None:
        return f"{_name(first)} and {_name(second)} drew, {scores}"
    if room.reason == "knockout":
        return f"{_name(first)} knocked out {_name(second)}"
    # Whoever resigns may have more points, and points seldom decide a fight.
    beat = f"{_name(first)} beat {_name(second)}"
    return f"{beat}, {scores}" if first.score >= second.score and not room.loads else beat


def _game(room: Summary) -> str:
    mode, target, seconds = (room.settings[name] for name in ("mode", "target", "seconds"))
    goal = f"first to {target:,} points" if target else f"most points in {seconds:,} seconds"
    if room.loads:
        attack = "send rows of garbage" if room.settings.get("garbage") else "throw stones"
        goal = f"{attack} to knock the other player out" + (f", or be {goal}" if target else "")
    if room.settings.get("handicap"):
        goal += ", with a handicap"
    return f"{'Daily board' if room.daily else mode.capitalize()}: {goal}."


def _name(player: Entrant) -> str:
    return f"{player.name} (recording)" if player.ghost else player.name
