"""Logins from the operator's site."""

import os
from hashlib import sha256

import pytest
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from gemrace.config import StartError
from gemrace_core import Refused
from tests.outside.site import SECRET, login


async def test_the_subject_is_the_player_and_the_site_may_fix_the_name(serve, connect):
    server = await serve(jwt_secret=SECRET)
    fixed = await connect(server, "Own", jwt=login(name=" Ada\n"))
    free = await connect(server, "Own", jwt=login())
    assert fixed.player == free.player == sha256(b"login/17").hexdigest()[:24]
    assert (fixed.name, fixed.seen[0]["name_fixed"]) == ("Ada", True)
    assert (free.name, free.seen[0]["signed_in"]) == ("Own", True)
    assert "name_fixed" not in free.seen[0]
    assert (await connect(server, jwt=login("18"))).player != free.player
    assert (await connect(server, token=fixed.token)).player != fixed.player


async def test_a_login_that_fails_a_check_is_refused_with_the_cause(serve, connect):
    server = await serve(jwt_secret=SECRET)
    for token, cause in [
        (login(exp=1_000_000), "expired"),
        (login(key=None, algorithm="none"), "alg"),
        (login(key=SECRET[::-1]), "Signature verification failed"),
        (login(exp=None), "exp"),
        (login(exp=[]), "not valid"),
        (login(None), "sub"),
        (login(17), "Subject must be a string"),
        (login(""), "sub"),
        (login("x" * 256), "255"),
        (login(nbf=2**40), "not yet valid"),
        (login(aud="the shop"), "udience"),
        (login(name=5), "name must be a string"),
        (login(more="x" * 8192), "8192"),
        ("not a tökén", "segments"),
    ]:
        with pytest.raises(Refused, match=cause) as refused:
            await connect(server, jwt=token)
        assert refused.value.code == "bad_login"
    with pytest.raises(Refused, match="takes no logins"):
        await connect(await serve(store=server._config.store + "2"), jwt=login())


async def test_the_command_can_require_a_login_for_one_audience(spawn, connect, tmp_path):
    flags, env = ("--require-login", "--jwt-audience", "game"), {"GEMRACE_JWT_SECRET": SECRET}
    server = await spawn(str(tmp_path / "store.db"), *flags, env=os.environ | env)
    for token, code in [(None, "login_required"), (login(), "bad_login")]:
        with pytest.raises(Refused) as refused:
            await connect(server, jwt=token)
        assert refused.value.code == code
    assert (await connect(server, jwt=login(aud="game", name="Ada"))).name == "Ada"


@pytest.mark.parametrize(
    ("algorithm", "new_key"),
    [
        ("RS256", lambda: rsa.generate_private_key(65537, 2048)),
        ("ES256", lambda: ec.generate_private_key(ec.SECP256R1())),
        ("EdDSA", ed25519.Ed25519PrivateKey.generate),
    ],
)
async def test_a_public_key_takes_only_its_own_logins(algorithm, new_key, serve, connect, tmp_path):
    key, file = new_key(), tmp_path / "site.pem"
    pem = key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    file.write_bytes(b"\xef\xbb\xbf" + pem.replace(b"\n", b"\r\n"))  # as Notepad saves it
    server = await serve(jwt_public_key=str(file))
    assert (await connect(server, jwt=login("1", key, algorithm))).seen[0]["signed_in"]
    for token in (login("1", new_key(), algorithm), login(), login("1", None, "none")):
        with pytest.raises(Refused, match="not valid"):
            await connect(server, jwt=token)


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ({"require_login": True}, "logins need"),
        ({"jwt_secret": "short"}, "32 bytes"),
        ({"jwt_secret": SECRET, "jwt_public_key": __file__}, "not both"),
        ({"jwt_public_key": __file__}, "no public key"),
        ({"jwt_public_key": __file__ + ".pem"}, "cannot read"),
        ({"jwt_secret": SECRET, "login_url": "example.com"}, "http or https"),
    ],
)
async def test_settings_that_cannot_work_stop_the_start(config, cause, serve):
    with pytest.raises(StartError, match=cause):
        await serve(**config)
