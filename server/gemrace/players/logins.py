"""Logins from the operator's own site, which come as JSON Web Tokens."""

from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import jwt
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from cryptography.hazmat.primitives.serialization import load_pem_public_key

from gemrace.config import Config, StartError
from gemrace_core.refusals import Refused

MAX_JWT_LENGTH = 8192
MAX_SUBJECT_LENGTH = 255
MIN_SECRET_BYTES = 32
MIN_RSA_BITS = 2048
LEEWAY_SECONDS = 30
"""How far the site's clock may differ from this machine's."""

Key = str | rsa.RSAPublicKey | ec.EllipticCurvePublicKey | ed25519.Ed25519PublicKey
_CURVES = {"secp256r1": "ES256", "secp384r1": "ES384", "secp521r1": "ES512"}


class Login(NamedTuple):
    player: str
    name: str | None  # if the site fixes it


def player_of_subject(subject: str) -> str:
    """Its prefix differs from that of a token's hash, so no token gives the same player."""
    return sha256(f"login/{subject}".encode(errors="surrogatepass")).hexdigest()[:24]


class Logins:
    """Settings that could check no login raise `StartError`."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._key: Key | None = None
        self._algorithms: list[str] = []  # the key decides these, and a token never does
        if config.jwt_secret and config.jwt_public_key:
            raise StartError("give either GEMRACE_JWT_SECRET or --jwt-public-key, not both")
        if config.jwt_secret:
            self._key, self._algorithms = _secret(config.jwt_secret), ["HS256", "HS384", "HS512"]
        elif config.jwt_public_key:
            self._key, self._algorithms = _public_key(config.jwt_public_key)
        elif config.require_login or config.jwt_audience or config.login_url:
            raise StartError("logins need GEMRACE_JWT_SECRET or --jwt-public-key")
        if config.login_url and not _is_web_address(config.login_url):
            raise StartError(f"--login-url takes an http or https address, not {config.login_url}")

    def check(self, token: str | None) -> Login | None:
        """Whom a `hello` signs in, or None for a player with no login. It may raise `Refused`."""
        if not token:
            if self._config.require_login:
                raise Refused("login_required", "This server needs a login.")
            return None
        if self._key is None:
            raise Refused("bad_login", "This server takes no logins.")
        if len(token) > MAX_JWT_LENGTH:
            raise _bad(f"It is longer than {MAX_JWT_LENGTH} characters")
        try:
            claims = jwt.decode(
                token.strip().encode(errors="replace"),
                self._key,
                self._algorithms,
                options={"require": ["exp", "sub"]},
                audience=self._config.jwt_audience,
                leeway=LEEWAY_SECONDS,
            )
        except (jwt.PyJWTError, TypeError, OverflowError, RecursionError) as error:
            raise _bad(ascii(str(error))[1:-1][:200].rstrip(".")) from None
        subject, name = claims["sub"], claims.get("name")
        if not 0 < len(subject) <= MAX_SUBJECT_LENGTH:
            raise _bad(f"Its subject must have 1 to {MAX_SUBJECT_LENGTH} characters")
        if not isinstance(name, str | None):
            raise _bad("Its name must be a string")
        return Login(player_of_subject(subject), name or None)


def _bad(cause: str) -> Refused:
    return Refused("bad_login", f"The login is not valid. {cause}.")


def _is_web_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname)


def _secret(secret: str) -> str:
    if len(secret.encode()) < MIN_SECRET_BYTES:
        raise StartError(f"GEMRACE_JWT_SECRET must have at least {MIN_SECRET_BYTES} bytes")
    try:
        jwt.get_algorithm_by_name("HS256").prepare_key(secret)
    except jwt.InvalidKeyError:
        raise StartError("GEMRACE_JWT_SECRET holds a key; use --jwt-public-key") from None
    return secret


def _public_key(path: str) -> tuple[Key, list[str]]:
    try:
        key = load_pem_public_key(Path(path).read_bytes())
    except OSError as error:
        raise StartError(f"--jwt-public-key cannot read {path}: {error.strerror}") from None
    except (ValueError, UnsupportedAlgorithm):
        raise StartError(f"--jwt-public-key finds no public key in PEM form in {path}") from None
    if isinstance(key, rsa.RSAPublicKey) and key.key_size >= MIN_RSA_BITS:
        return key, ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512"]
    if isinstance(key, ec.EllipticCurvePublicKey) and key.curve.name in _CURVES:
        return key, [_CURVES[key.curve.name]]
    if isinstance(key, ed25519.Ed25519PublicKey):
        return key, ["EdDSA"]
    kinds = f"RSA of {MIN_RSA_BITS} bits or more, P-256, P-384, P-521 or Ed25519"
    raise StartError(f"--jwt-public-key takes a key of one of these kinds: {kinds}")
