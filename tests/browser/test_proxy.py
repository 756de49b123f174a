"""The recipe in docs/proxy.md, on a real nginx."""

import asyncio
import json
import os
import re
import subprocess
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import ConnectionClosedError

from gemrace.client import socket_url
from gemrace.limits import caps
from gemrace_core import check_replay
from tests import processes
from tests.browser import at_home, in_room, pages
from tests.browser.cases import further
from tests.nginx import nginx
from tests.parts import need
from tests.playing import all_ready, ended
from tests.processes import ROOT, free_port, get

[RECIPE] = re.findall(r"(?s)```nginx\n(.*?)```", (ROOT / "docs/proxy.md").read_text("utf-8"))
PREFIX = re.match(r"location (\S+)", RECIPE)[1]
IDLE = re.search(r"proxy_read_timeout (\d+)s", RECIPE)
SITE = """
daemon off;
pid /tmp/nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path /tmp/body;
    proxy_temp_path /tmp/proxy;
    fastcgi_temp_path /tmp/fastcgi;
    scgi_temp_path /tmp/scgi;
    uwsgi_temp_path /tmp/uwsgi;
    server {
        listen 127.0.0.1:%s;
        %s
    }
}
"""
TLS = " ssl; ssl_certificate /tmp/site.pem; ssl_certificate_key /tmp/site.pem"


@pytest.fixture
def behind_nginx(stack):
    """Puts nginx in front of a server, and gives the page's new address."""

    async def start(server, recipe=RECIPE, pem=""):
        port = free_port()
        recipe = recipe.replace("127.0.0.1:8765", urlsplit(server.url).netloc)
        config = SITE % (f"{port}{TLS if pem else ''}", recipe)
        await stack.enter_async_context(nginx(config, files={"site.pem": pem}))
        return f"{'https' if pem else 'http'}://127.0.0.1:{port}{PREFIX}"

    return start


@pytest.fixture
def certificate(tmp_path):
    """A file with a key and a self-signed certificate for 127.0.0.1."""
    flags = "req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=gemrace -addext"
    command = [need("openssl"), *flags.split(), "subjectAltName=IP:127.0.0.1"]
    file = tmp_path / "site.pem"
    file.write_bytes(subprocess.run(command, capture_output=True, check=True).stdout)
    return file


@pytest.mark.parametrize("typed", [PREFIX.rstrip("/"), *further(PREFIX)])
async def test_the_page_its_socket_and_its_links_work_under_the_prefix(
    typed, serve, behind_nginx, visitors, tmp_path
):
    url = (await behind_nginx(await serve())).replace("127.0.0.1", pages.LAN_HOST)
    ada, sockets = await visitors.page(), []
    ada.on("websocket", lambda socket: sockets.append(socket.url))
    await ada.goto(url.replace(PREFIX, typed))
    link = await at_home.invite(ada, "Ada")
    assert re.fullmatch(rf"{re.escape(url)}[#?]join=\w{{6}}", link)
    assert set(sockets) == {socket_url(url)}

    bo = await visitors.open(link.replace(PREFIX, typed))
    await at_home.introduce(bo, "Bo", "Join the race")
    await in_room.start(ada, bo)
    board = await pages.play_move(ada)
    await pages.expect_board(bo, 0, board)
    await in_room.resign(ada)
    await expect(bo.locator(".result h2")).to_have_text("You win!")

    await pages.press(bo, "Menu")
    async with bo.expect_download() as downloading:
        await bo.get_by_role("link", name="Download replay").click()
    download = await downloading.value
    assert download.url == f"{url}api/replays/{link[-6:]}"
    await download.save_as(tmp_path / "match.jsonl")
    assert check_replay((tmp_path / "match.jsonl").read_bytes()).boards[0] == board


@pytest.mark.parametrize("secure", [False, True], ids=["http", "https"])
async def test_the_commands_take_the_prefixed_address(
    secure, serve, behind_nginx, connect, certificate
):
    server = await serve()
    url = await behind_nginx(server, pem=certificate.read_text() if secure else "")
    env = os.environ | {"SSL_CERT_FILE": str(certificate)}
    ann = await connect(server)
    code = (await ann.request("create", settings={"target": 10}))["room"]

    async def play():
        status, _, errors = await processes.gemrace(
            "bot", url, "--room", code, "--level", "hard", env=env
        )
        assert status == 0, errors

    await asyncio.gather(play(), all_ready(ann))
    assert (await ended(ann))["winner"] == 1
    for source in (
        f"{url}api/replays/{code}",
        f"{url.rstrip('/')}#replay={code}",
        f"{url}?replay={code}",
    ):
        status, output, errors = await processes.gemrace("replay", "--json", source, env=env)
        assert status == 0, errors
        assert json.loads(output)["winner"] == 1


async def test_metrics_are_not_published(serve, behind_nginx):
    url = await behind_nginx(await serve())
    paths = ("readyz", "metrics", "metrics?x", "%6detrics", "/metrics")
    assert [(await get(url + path))[0] for path in paths] == [200, 404, 404, 404, 404]


async def test_only_the_servers_pings_keep_a_quiet_socket_open(serve, behind_nginx, monkeypatch):
    """The recipe's timeout and the server's ping, both sped up by the same factor."""
    idle = 2
    ping = caps.PING_SECONDS * idle / int(IDLE[1])
    recipe = RECIPE.replace(IDLE[0], f"proxy_read_timeout {idle}s")
    url = socket_url(await behind_nginx(await serve(), recipe))

    @asynccontextmanager
    async def pinged_every(seconds):
        monkeypatch.setattr(caps, "PING_SECONDS", seconds)
        async with open_socket(url, ping_interval=None) as quiet:
            await quiet.send('{"type": "hello"}')
            await quiet.recv()
            yield quiet

    async with pinged_every(100 * idle) as control, asyncio.timeout(10 * idle):
        with pytest.raises(ConnectionClosedError, match="no close frame"):
            await control.recv()
    async with pinged_every(ping) as quiet:
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(quiet.recv(), 2 * idle)
        await quiet.send('{"type": "ping"}')
        assert json.loads(await quiet.recv())["type"] == "pong"
