"""Redis's errors as the store's, each in words that name the problem and its cure."""

from redis import RedisError, ResponseError

from gemrace.store.interface import Damaged, Unavailable


class Declined(Unavailable):
    """Redis is there, and answered with an error."""


class NoWrites(Declined):
    """Redis takes no writes for now, though it can be read."""


class NoScript(Declined):
    """Redis has not been sent this script since it started."""


class Demoted(Unavailable):
    """The connection leads to a replica. A new one may lead to the primary."""


_CLUSTER = "Redis Cluster is not supported; use one primary, with or without Sentinel"
_LOGIN = "Redis refuses the login; correct the user and the password in the URL"

# A script's error has the code of the command's error somewhere inside it.
EXPLANATIONS: dict[str, tuple[type[Unavailable], str]] = {
    "NOSCRIPT": (NoScript, "Redis has forgotten a script"),
    "WRONGTYPE": (Damaged, "a key in Redis has the wrong type; delete it, or import a backup"),
    "READONLY": (
        Demoted,
        "Redis is a read-only replica; make the address lead to the primary, or use Sentinel",
    ),
    "OOM": (NoWrites, "Redis is full and refuses writes; raise maxmemory, or delete old matches"),
    "MISCONF": (NoWrites, "Redis cannot save to its disk and refuses writes; mend or free it"),
    "NOREPLICAS": (
        NoWrites,
        "Redis has too few replicas and refuses writes; start one, or lower min-replicas-to-write",
    ),
    "NOPERM": (Declined, "the Redis user lacks a right; grant it with ACL SETUSER"),
    "NOAUTH": (Unavailable, _LOGIN),
    "WRONGPASS": (Unavailable, _LOGIN),
    "LOADING": (Unavailable, "Redis is still loading its data; wait for it"),
    "MOVED": (Unavailable, _CLUSTER),
    "CLUSTERDOWN": (Unavailable, _CLUSTER),
}


def explain(error: Exception, where: object) -> tuple[type[Unavailable], str]:
    """What to raise. The text may hold a password."""
    if isinstance(error, Unavailable):
        return type(error), str(error)
    text = str(error) or type(error).__name__
    words = {word.lstrip("-") for word in text.split()}
    if isinstance(error, RedisError) and error.status_code:
        words.add(error.status_code)
    for code, (kind, explanation) in EXPLANATIONS.items():
        if code in words:
            return kind, f"{explanation} ({text})"
    if isinstance(error, ResponseError):
        return Declined, f"Redis answers with an error ({text})"
    return (
        Unavailable,
        f"Redis at {where} does not answer; see that it runs and is in reach ({text})",
    )
