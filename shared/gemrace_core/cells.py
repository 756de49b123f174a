"""The characters that a board is written in."""

PLAIN = b"12345678"
ROW_GEMS = b"abcdefgh"
COLUMN_GEMS = b"ABCDEFGH"
BOMBS = b"stuvwxyz"
RAINBOW, EMPTY, HOLE, UNDEALT, STONE, KEY = b"*.#?ok"
CRATES = b"LMN"
"""With one, two and three hits to go."""
OBSTACLES = b"ok" + CRATES
SPECIALS = ROW_GEMS + COLUMN_GEMS + BOMBS + b"*"
GEMS = PLAIN + SPECIALS

Cells = bytes | bytearray

COLOUR = bytes(
    max(kind.find(character) for kind in (PLAIN, ROW_GEMS, COLUMN_GEMS, BOMBS)) + 1
    for character in range(256)
)
"""The colour, 1 to 8, of each cell character; 0 if it has none."""
