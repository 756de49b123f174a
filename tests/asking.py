"""A plain HTTP request, with no library's help in reading the answer."""

import asyncio
from http.client import HTTPConnection
from urllib.parse import urlsplit


async def ask(url, path="", **headers):
    """The status, headers and body, just as they came."""

    def fetch():
        connection = HTTPConnection(urlsplit(url).netloc)
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET", f"/{path}", headers=named)
        response = connection.getresponse()
        answer = response.status, response.headers, response.read()
        connection.close()
        return answer

    return await asyncio.to_thread(fetch)
