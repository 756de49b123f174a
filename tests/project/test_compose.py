"""docker-compose.yml, as Compose reads it, and with its services run as plain processes."""

import asyncio
import json
import os
import re
import socket
import struct
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from signal import SIGTERM
from types import SimpleNamespace

import pytest

from tests.nginx import nginx
from tests.parts import missing, need, need_compose
from tests.playing import assert_whole, ended, move, replay_of, start_match
from tests.processes import GEMRACE, ROOT, Process, eventually, free_port, get

SERVERS = ("server1", "server2")
OUTSIDE = {name: value for name, value in os.environ.items() if not name.startswith("GEMRACE_")}


@pytest.fixture(scope="module")
def services():
    flags = ("--env-file", os.devnull, "--file", ROOT / "docker-compose.yml")
    command = [*need_compose(), *flags, "config", "--format", "json"]
    done = subprocess.run(command, capture_output=True, text=True, env=OUTSIDE)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["services"]


def test_only_the_proxy_is_published_and_everything_restarts(services):
    assert set(services) == {"redis", *SERVERS, "proxy"}
    ports = [
        (name, str(port["published"]))
        for name, service in services.items()
        for port in service.get("ports", [])
    ]
    assert ports == [("proxy", "8765")]
    assert {service["restart"] for service in services.values()} == {"unless-stopped"}


def test_redis_keeps_every_write_in_a_volume(services):
    words = services["redis"]["command"][1:]
    flags = dict(zip(words[::2], words[1::2], strict=True))
    assert (flags["--appendonly"], flags["--appendfsync"]) == ("yes", "always")
    assert flags["--maxmemory-policy"] == "noeviction"
    [volume] = services["redis"]["volumes"]
    assert (volume["type"], volume["target"]) == ("volume", flags["--dir"])


@pytest.mark.parametrize("name", SERVERS)
def test_a_server_is_not_root_waits_for_redis_and_has_time_to_stop(services, name):
    server = services[name]
    dockerfile = Path(server["build"]["context"], server["build"]["dockerfile"]).read_text()
    assert re.findall(r"(?m)^USER (.+)", dockerfile) == [server["user"]]
    assert int(server["user"]) > 0
    assert server["depends_on"]["redis"]["condition"] == "service_healthy"
    assert int(server["stop_grace_period"].removesuffix("s")) > 5


class Names(asyncio.DatagramProtocol):
    """Stands in for Docker's DNS: answers each query with the addresses listed for its name."""

    def __init__(self):
        self.addresses = {}

    def connection_made(self, transport):
        self.transport = transport

    def datagram_received(self, query, asker):
        end = 13 + query[12]  # of the first label, which is the whole of a service's name
        found = self.addresses.get(query[13:end].decode(), [])
        header = query[:2] + struct.pack("!5H", 0x8180 if found else 0x8183, 1, len(found), 0, 0)
        record = struct.pack("!3HIH", 0xC00C, 1, 1, 600, 4)  # Docker's lifetime, ten minutes
        answers = b"".join(record + socket.inet_aton(address) for address in found)
        self.transport.sendto(header + query[12 : end + 5] + answers, asker)


class Deployment:
    """Runs the services with a loopback address each. Only hosts, ports and paths are changed."""

    def __init__(self, services, folder, stack):
        self.services, self.folder, self.stack = services, folder, stack
        self.hosts = {"proxy": "127.0.0.1", "redis": "127.0.0.1"}
        self.hosts |= {"server1": "127.0.0.2", "server2": "127.0.0.3"}
        self.ports = {usual: str(free_port()) for usual in ("6379", "8765", "8080")}
        self.names = Names()
        self.processes = {}
        target = str(services["proxy"]["ports"][0]["target"])
        self.url = f"http://127.0.0.1:{self.ports[target]}/"

    def local(self, name, text):
        if text == "/data":
            return str(self.folder)
        text = re.sub(r"\b(0\.0\.0\.0|127\.0\.0\.1)\b", self.hosts[name], text)
        text = text.replace("//redis:", f"//{self.hosts['redis']}:")
        return re.sub(r"\b(6379|8765|8080)\b", lambda port: self.ports[port[0]], text)

    def command(self, name, words):
        program = {"gemrace": GEMRACE, "python": [sys.executable]}.get(words[0]) or [need(words[0])]
        return [*program, *(self.local(name, word) for word in words[1:])]

    def environment(self, name):
        given = self.services[name].get("environment", {})
        return OUTSIDE | {key: self.local(name, value) for key, value in given.items()}

    def direct(self, name):
        """A server, without the proxy."""
        return SimpleNamespace(url=f"http://{self.hosts[name]}:{self.ports['8765']}/")

    def announce(self, *names):
        """Make these the servers that DNS knows of."""
        self.names.addresses = {}
        for name in names:
            for alias in self.services[name]["networks"]["default"]["aliases"]:
                self.names.addresses.setdefault(alias, []).append(self.hosts[name])

    async def start(self, name):
        command = self.command(name, self.services[name]["command"])
        log, sign = self.folder / f"{name}.log", "(?i)ready (at|to accept)"
        process = self.processes[name] = Process(command, log, sign, self.environment(name))
        self.stack.push_async_callback(process.stop)
        await process.start()

    async def start_proxy(self):
        dns, _ = await asyncio.get_running_loop().create_datagram_endpoint(
            lambda: self.names, local_addr=("127.0.0.1", 0)
        )
        self.stack.callback(dns.close)
        proxy = self.services["proxy"]
        [mount] = proxy["volumes"]
        config = self.local("proxy", await asyncio.to_thread(Path(mount["source"]).read_text))
        assert "127.0.0.11:53" in config
        config = config.replace("127.0.0.11:53", "{}:{}".format(*dns.get_extra_info("sockname")))
        program, *flags = proxy["command"]
        assert program == "nginx"
        flags = ["/tmp/nginx.conf" if flag == mount["target"] else flag for flag in flags]
        await self.stack.enter_async_context(nginx(config, flags))

    async def healthy(self, name):
        kind, *words = self.services[name]["healthcheck"]["test"]
        assert kind == "CMD"
        command = self.command(name, words)
        check = await asyncio.create_subprocess_exec(*command, env=self.environment(name))
        return await check.wait() == 0

    async def connections(self, name):
        _, metrics = await get(f"{self.direct(name).url}metrics")
        return float(re.search(rb"(?m)^gemrace_connections (.+)", metrics)[1])


@pytest.fixture
async def deployment(services, tmp_path, stack):
    """Only the proxy is running: it must start without any server."""
    try:
        socket.create_server(("127.0.0.2", 0)).close()
    except OSError:
        missing("loopback has only one address")
    deployment = Deployment(services, tmp_path, stack)
    await deployment.start_proxy()
    return deployment


async def test_a_match_outlives_each_server_and_a_change_of_address(deployment, connect):
    for name in ("redis", *SERVERS):
        await deployment.start(name)
    deployment.announce("server1")
    ann, bob = await connect(deployment, "Ann"), await connect(deployment, "Bob")
    deployment.announce(*SERVERS)

    async def bob_lands_on_the_other_server():
        await bob.connect()
        return await deployment.connections("server2")

    await eventually(bob_lands_on_the_other_server)
    code = await start_match(ann, bob)
    await eventually(lambda: ann.now() >= ann.room["starts_at"])
    await move(ann)
    await move(bob)

    async def play_on(*players):
        for player in players:
            with pytest.raises(ConnectionError):
                await player.request("ping")
            await player.connect()
        await move(ann)
        await move(bob)

    # DNS still names the dead server, so about half of these go to it first.
    await deployment.processes["server1"].stop()
    assert {(await get(deployment.url))[0] for _ in range(20)} == {200}
    await play_on(ann)

    deployment.hosts["server1"] = "127.0.0.4"
    await deployment.start("server1")
    deployment.announce(*SERVERS)
    await deployment.processes["server2"].stop(SIGTERM)

    async def served():
        return (await get(deployment.url))[0] == 200

    await eventually(served, seconds=5)
    await play_on(ann, bob)

    await ann.request("resign")
    assert (await ended(bob))["winner"] == 1
    lines = await replay_of(deployment, code)
    assert [line["seat"] for line in lines[1:-1]] == [0, 1] * 3
    for player in (ann, bob):
        assert_whole(player.seen)


async def test_the_health_checks_follow_redis(deployment):
    async def health():
        return [await deployment.healthy(name) for name in ("redis", "server1")]

    assert await health() == [False, False]
    await deployment.start("redis")
    await deployment.start("server1")
    assert await health() == [True, True]
    await deployment.processes["redis"].stop()
    assert await health() == [False, False]
    assert (await get(f"{deployment.direct('server1').url}healthz"))[0] == 200


async def stand_in(deployment, name, status):
    """A server that answers with the request that it was sent."""

    async def answer(reader, writer):
        request = await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.1 %d \r\nConnection: close\r\n\r\n%b" % (status, request))
        writer.close()

    listener = await asyncio.start_server(answer, deployment.hosts[name], deployment.ports["8765"])
    deployment.stack.callback(listener.close)


async def test_a_server_is_told_the_host_with_its_port_and_the_true_address(deployment):
    await stand_in(deployment, "server1", 200)
    deployment.announce("server1")

    def ask():
        port = int(deployment.ports["8080"])
        proxy = HTTPConnection("127.0.0.1", port, source_address=("127.0.0.9", 0))
        proxy.request("GET", "/", headers={"Host": "a.test:81", "X-Forwarded-For": "127.0.0.8"})
        return proxy.getresponse().read().decode().splitlines()

    assert {"Host: a.test:81", "X-Forwarded-For: 127.0.0.9"} <= set(await asyncio.to_thread(ask))


async def test_a_server_that_is_stopping_is_passed_over(deployment):
    await stand_in(deployment, "server1", 503)
    await stand_in(deployment, "server2", 200)
    deployment.announce(*SERVERS)
    assert {(await get(deployment.url))[0] for _ in range(20)} == {200}


async def test_metrics_are_not_published(deployment):
    await stand_in(deployment, "server1", 200)
    deployment.announce("server1")
    paths = ("readyz", "metrics", "metrics?x", "%6detrics", "api/../metrics")
    assert [(await get(deployment.url + path))[0] for path in paths] == [200, 404, 404, 404, 404]
