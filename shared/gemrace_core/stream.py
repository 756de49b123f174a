"""Seeded randomness that is the same in every language."""

from hashlib import sha256

from msgspec import Struct

BLOCK = 32


class Stream(Struct, frozen=True, gc=False):
    """A position in the endless bytes that a label and a seed stand for."""

    label: str
    seed: str
    position: int = 0
    block: bytes = b""  # the one that the last byte came from, kept to save hashing it again

    def below(self, n: int) -> tuple[int, "Stream"]:
        """Draw a number from 0 to `n - 1`, and return it with the stream that follows."""
        position, block = self.position, self.block
        fair = 256 - 256 % n
        while True:
            offset = position % BLOCK
            if not offset:
                block = sha256(f"{self.label}/{position // BLOCK}/{self.seed}".encode()).digest()
            position += 1
            if block[offset] < fair:
                return block[offset] % n, Stream(self.label, self.seed, position, block)
