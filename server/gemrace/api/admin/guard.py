"""Checking the admin token, which comes as `Authorization: Bearer TOKEN`."""

import logging
from hmac import compare_digest
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import Request

from gemrace.node import Node
from gemrace_core.refusals import Refused

log = logging.getLogger("gemrace")


def is_admin(node: Node, request: Request) -> bool:
    """False if the request brings no token. A wrong one is refused, and counts as a guess."""
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    token, address = node.config.admin_token, request.state.address
    if not token or scheme.lower() != "bearer":
        return False
    guesses = node.quotas.addresses[address].admin_guesses
    if guesses.left < 1:  # even the right token, or a guesser would learn from the answer
        raise Refused("rate_limited", "Too many wrong admin tokens. Please wait a minute.")
    if not compare_digest(given.strip().encode(), token.encode()):
        guesses.spend()
        log.warning("wrong admin token address=%s", address)
        raise _unauthorized("That is not the admin token.")
    return True


def need_admin(node: Node, request: Request) -> None:
    if not is_admin(node, request):
        raise _unauthorized("This needs the admin token.")


def _unauthorized(sentence: str) -> HTTPException:
    return HTTPException(HTTPStatus.UNAUTHORIZED, sentence, {"WWW-Authenticate": "Bearer"})
