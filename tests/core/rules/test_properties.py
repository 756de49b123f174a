"""What holds after any move, under any settings."""

import re
from contextlib import suppress

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gemrace_core import Refused, new_game
from tests.core.rules.vectors import apply_steps, plain


@st.composite
def swap_settings(draw):
    width, height = draw(st.integers(3, 10)), draw(st.integers(3, 10))
    cells = st.sampled_from("?" * 40 + "###123abcABCstu*")
    row = st.text(cells, min_size=width, max_size=width)
    return {
        "width": width,
        "height": height,
        "level": draw(st.none() | st.lists(row, min_size=height, max_size=height)),
        "kinds": draw(st.integers(3, 8)),
        "specials": draw(st.booleans()),
        "refill": draw(st.booleans()),
        "scoring": draw(st.sampled_from(["cascade", "square"])),
        "deadlock": draw(st.sampled_from(["shuffle", "end"])),
    }


@st.composite
def games(draw):
    chosen = draw(swap_settings())
    with suppress(Refused):
        return chosen, new_game(draw(st.text(min_size=1, max_size=8)), chosen)
    assume(False)
    return None


def columns(board, width):
    return [board[x::width] for x in range(width)]


def has_run(board, width):
    colours = board.translate(str.maketrans("abcdefghABCDEFGHstuvwxyz", "12345678" * 3))
    rows = [colours[at : at + width] for at in range(0, len(board), width)]
    return any(re.search(r"(\d)\1\1", line) for line in rows + columns(colours, width))


@given(games(), st.randoms())
def test_a_move_leaves_no_run_and_no_gap_and_its_steps_give_the_board(start, random):
    chosen, game = start
    for _ in range(12):
        assert not has_run(game.board, chosen["width"])
        played = game.play(random.choice(game.moves()))
        stepped = apply_steps(game.board, map(plain, played.steps))
        game = played.game
        if played.shuffled:
            assert re.sub(r"\d", "?", stepped) == re.sub(r"\d", "?", game.board)
        else:
            assert stepped == game.board
        for column in columns(game.board, chosen["width"]):
            assert "." not in (column if chosen["refill"] else column.replace("#", "").lstrip("."))
        if game.over:
            assert game.moves() == []
            return


@settings(max_examples=40)
@given(games())
def test_exactly_the_listed_moves_are_legal_and_the_others_change_nothing(start):
    chosen, game = start
    first = game.moves()[0]
    expected, accepted = game.play(first), []
    for a in range(-1, len(game.board) + 1):
        for b in (a - chosen["width"], a - 1, a, a + 1, a + 2, a + chosen["width"]):
            with suppress(Refused):
                game.play([a, b])
                accepted.append([a, b])
    assert sorted(accepted) == game.moves()
    assert game.play(first) == expected  # the new gems too, so no stream has moved
