"""`GET /api/players/ID`: one player's ratings and recent matches."""

from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import Response

from gemrace.api.admin.guard import is_admin
from gemrace.api.responses import json, sentence
from gemrace.limits.scheduler import Account
from gemrace.node import Node
from gemrace.players.identity import is_player_id
from gemrace_core.refusals import Refused


async def player(node: Node, request: Request) -> Response:
    """Ids are no secret, so without the admin token it tells only what public matches have."""
    admin, wanted = is_admin(node, request), request.path_params["player"]
    if not is_player_id(wanted):
        return sentence(HTTPStatus.BAD_REQUEST, "The player must be an id, as `welcome` gives it.")
    profile = await node.ledger.profile(wanted)
    whole, account = profile.message(node.kept_since()), request.state.account
    recent = [each for each in whole.recent if admin or await _is_public(node, each.room, account)]
    hidden = profile.unlisted or node.register.ban_of(wanted, node.clock.now())
    if not (whole.ratings or recent) or (hidden and not admin):
        return sentence(HTTPStatus.NOT_FOUND, "There is no record of that player.")
    last_name = recent[0].names[recent[0].seat] if recent else profile.name
    name = node.naming.shown(wanted, last_name)
    return json({"player": wanted, "name": name, "ratings": whole.ratings, "recent": recent})


async def _is_public(node: Node, code: str, account: Account) -> bool:
    try:
        return (await node.archive.first(code, account)).public
    except Refused:
        return False
