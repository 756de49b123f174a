"""deploy/Caddyfile on a real Caddy, which stays on loopback and in a temporary folder."""

import asyncio
import json
import ssl
import subprocess
from http.client import HTTPSConnection
from urllib.parse import urlsplit

from tests.outside.site import ADMIN
from tests.parts import need
from tests.playing import ended, move, start_match
from tests.processes import ROOT, Process, free_port

LOCAL_ONLY = """{
	admin off
	local_certs
	skip_install_trust
	default_bind 127.0.0.1
	auto_https disable_redirects
}
"""


async def test_a_match_is_played_over_https(serve, connect, stack, tmp_path, monkeypatch, caplog):
    caddy, port = need("caddy"), free_port()
    server = await serve(trusted_proxy=["127.0.0.1"], admin_token=ADMIN)
    recipe = tmp_path / "Caddyfile"
    recipe.write_text(LOCAL_ONLY + (ROOT / "deploy/Caddyfile").read_text("utf-8"))
    env = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    env |= {"GEMRACE_SITE": f"localhost:{port}", "GEMRACE_PORT": str(urlsplit(server.url).port)}

    adapt = [caddy, "adapt", "--config", recipe]
    adapted = await asyncio.to_thread(subprocess.check_output, adapt, env=env)
    apps = json.loads(adapted)["apps"]
    assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
    assert [each["listen"] for each in apps["http"]["servers"].values()] == [[f"127.0.0.1:{port}"]]
    policies = apps["tls"]["automation"]["policies"]
    assert {issuer["module"] for each in policies for issuer in each["issuers"]} == {"internal"}

    command = [caddy, "run", "--config", recipe]
    proxy = Process(command, tmp_path / "caddy.log", "certificate obtained successfully", env)
    stack.push_async_callback(proxy.stop)
    await proxy.start()
    proxy.url, root = (
        f"https://localhost:{port}/",
        tmp_path / "caddy/pki/authorities/local/root.crt",
    )
    monkeypatch.setenv("SSL_CERT_FILE", str(root))

    def fetch(path, headers):
        trust = ssl.create_default_context(cafile=root)
        link = HTTPSConnection("localhost", port, context=trust, source_address=("127.0.0.1", 0))
        try:
            link.request("GET", path, headers=headers)
            answer = link.getresponse()
            return answer.status, answer.read().decode()
        finally:
            link.close()

    async with asyncio.timeout(20):
        while True:  # it says that it has the certificate just before it serves with it
            try:
                status, page = await asyncio.to_thread(fetch, "/", {})
                break
            except (ssl.SSLError, ConnectionError):
                await asyncio.sleep(0.05)
    assert status == 200
    assert f'content="{proxy.url}' in page
    assert (await asyncio.to_thread(fetch, "/metrics", {}))[0] == 404
    claimed = {"Authorization": "Bearer wrong", "X-Forwarded-For": "192.0.2.1"}
    assert (await asyncio.to_thread(fetch, "/api/matches", claimed))[0] == 401
    assert "wrong admin token address=127.0.0.1" in caplog.text

    ann, bob = await connect(proxy), await connect(proxy)
    await start_match(ann, bob)
    await move(ann)
    await bob.request("resign")
    assert (await ended(ann))["winner"] == 0
