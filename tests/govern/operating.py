"""Using the admin routes from tests."""

import asyncio
import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.processes import get

TOKEN = "the-token-of-this-test"


async def call(server, method, path, body=None, token=TOKEN):
    def fetch():
        connection = HTTPConnection(urlsplit(server.url).netloc)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        sent = None if body is None else json.dumps(body)
        connection.request(method, f"/api/admin/{path}", sent, headers)
        response = connection.getresponse()
        answer = response.status, response.read().decode()
        connection.close()
        return answer

    return await asyncio.to_thread(fetch)


async def admin(server, method, path, body=None):
    status, text = await call(server, method, path, body)
    assert status == 200, text
    return json.loads(text)


async def public(server, path):
    return json.loads((await get(f"{server.url}api/{path}"))[1])
