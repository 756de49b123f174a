"""The codes that rooms and events go by."""

from hashlib import sha256

CODE_CHARACTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, 1, I, L or O
CODE_LENGTH = 6


def derived_code(secret: str) -> str:
    """A code that every node works out alike, and that cannot be guessed without the secret."""
    number, base = int.from_bytes(sha256(secret.encode()).digest()), len(CODE_CHARACTERS)
    return "".join(CODE_CHARACTERS[number // base**place % base] for place in range(CODE_LENGTH))
