"""Random levels with obstacles, ice and goals, and what a move leaves of them."""

from contextlib import suppress

from gemrace_core import Quest, Refused, new_game
from tests.core.rules.other_language import in_order
from tests.core.rules.vectors import plain


def any_settings(mode, random):
    width, height, refill = random.randint(3, 8), random.randint(3, 8), random.random() < 0.65
    cells = "?" * random.choice([30, 70]) + "###okkLMN" + "aBs*" * (mode == "swap")
    rows = [random.choices(cells, k=width) for _ in range(height)]
    for x in range(width):
        for row in [row for row in rows if row[x] != "#"][-1:]:
            row[x] = row[x].replace("k", "?")
    level = ["".join(row) for row in rows]
    ice = ["".join("." if cell == "#" else random.choice("....12") for cell in row) for row in rows]
    board = "".join(level)
    possible = {
        "collect": {str(random.randint(1, 3)): random.randint(1, 40)},
        "ice": bool("".join(ice).strip(".")),
        "stones": any(cell in board for cell in "oLMN"),
        "keys": "k" in board,
        "empty": not refill,
    }
    goals = {goal: value for goal, value in possible.items() if value and random.random() < 0.5}
    return {
        "mode": mode,
        "level": level,
        "ice": ice,
        "goals": goals or None,
        "kinds": random.randint(3, 5),
        "refill": refill,
        "deadlock": random.choice(["shuffle", "shuffle", "end"]),
    }


def any_level(mode, random):
    """A seed, settings that can be dealt with it, and the first board."""
    while True:
        seed, settings = str(random.random()), any_settings(mode, random)
        with suppress(Refused):
            return seed, settings, new_game(seed, settings)


def random_play(game, random, most=20):
    """Each game, the move that is played in it, and its outcome."""
    for _ in range(most):
        if game.over:
            return
        played = game.play(move := random.choice(game.moves()))
        yield game, move, played
        game = played.game


def outcome(played, score):
    """As the vectors write it."""
    game = played.game
    assert isinstance(game, Quest)
    return {
        "steps": [plain(step) for step in played.steps],
        "board": game.board,
        "score": score,
        "over": game.over,
        "goals": game.left or None,
        "ice": game.ice,
    }


def assert_same(ours, theirs):
    """`theirs` is an answer of the rules in JavaScript."""
    assert ours == {name: theirs.get(name) for name in ours} | {"steps": in_order(theirs["steps"])}
