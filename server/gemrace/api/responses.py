"""The forms that an HTTP answer takes, and the status of each kind of failure."""

from http import HTTPStatus

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response

from gemrace.store import Damaged
from gemrace_core.refusals import Refused

JSON = "application/json"
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:;"
    " manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'"
)
STATUS_OF = {
    "no_such_room": HTTPStatus.NOT_FOUND,
    "no_such_event": HTTPStatus.NOT_FOUND,
    "wrong_phase": HTTPStatus.CONFLICT,
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
}
SENTENCE_OF = {404: "There is nothing at this address.", 405: "This address takes other methods."}


def json(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type=JSON)


def sentence(status: int, text: str) -> Response:
    return PlainTextResponse(f"{text}\n", status)


async def explain(request: Request, error: Exception) -> Response:
    """The answer to an `HTTPException`, a `ClientDisconnect`, a `Refused` or an `Unavailable`."""
    if isinstance(error, ClientDisconnect):
        return sentence(HTTPStatus.BAD_REQUEST, "The request was cut off.")
    if isinstance(error, HTTPException):
        response = sentence(error.status_code, SENTENCE_OF.get(error.status_code, error.detail))
        response.headers.update(error.headers or {})
        return response
    if isinstance(error, Refused):
        return sentence(STATUS_OF.get(error.code, HTTPStatus.SERVICE_UNAVAILABLE), error.message)
    cause = "What is stored for this cannot be read." if isinstance(error, Damaged) else None
    return sentence(HTTPStatus.SERVICE_UNAVAILABLE, cause or "The store is not answering.")
