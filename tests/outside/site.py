"""What the operator's own site does: signing logins, and asking over HTTP."""

import asyncio
import json
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import jwt

SECRET = "a secret that only the site and the server know, of 64 bytes or more"
ADMIN = "the-admin-token-of-these-tests"


def login(subject="17", key=SECRET, algorithm="HS256", **claims):
    claims = {"sub": subject, "exp": int(time.time()) + 600} | claims
    return jwt.encode(
        {name: each for name, each in claims.items() if each is not None}, key, algorithm
    )


async def api(server, path, token=None, body=None):
    """The status, and the answer as JSON or as text."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = body if isinstance(body, bytes | None) else json.dumps(body).encode()

    def fetch():
        try:
            with urlopen(Request(f"{server.url}api/{path}", data, headers), timeout=20) as answer:
                return answer.status, json.load(answer)
        except HTTPError as error:
            return error.code, error.read().decode()

    return await asyncio.to_thread(fetch)
