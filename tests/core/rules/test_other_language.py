"""The rules as written again in JavaScript give the same boards, scores and steps."""

from collections import Counter
from random import Random

import pytest

from gemrace_core import Refused, new_game
from gemrace_core.modes import MODES
from tests.core.rules.other_language import in_order, second_opinion
from tests.core.rules.vectors import plain

GAMES, MOVES = 100, 25
OF_SWAPS = {"fired", "made", "shuffled"}


def any_settings(mode, random):
    if mode == "blocks":
        size = {"width": random.randint(4, 16), "height": random.randint(4, 24)}
        return {"mode": mode, "hold": random.random() < 0.5, **size}
    width, height = random.randint(3, 10), random.randint(3, 10)
    settings = {
        "mode": mode,
        "width": width,
        "height": height,
        "kinds": random.randint(2 if mode == "collapse" else 3, 8),
        "refill": random.random() < 0.7,
        "scoring": random.choice(["cascade", "square"]),
        "deadlock": random.choice(["shuffle", "shuffle", "end"]),
    }
    cells = "?" * random.choice([10, 60]) + "###112"
    if mode != "collapse":
        settings["specials"] = random.random() < 0.8
        cells += "abcABCstu*" + "ooo" * (mode == "duel")
    if random.random() < 0.6:
        settings["level"] = ["".join(random.choices(cells, k=width)) for _ in range(height)]
    return settings


def any_move(mode, game, random):
    if not game.over and random.random() < 0.7:
        tidy = mode == "blocks" and random.random() < 0.7  # or no row would ever fill
        return max(game.moves(), key=game.worth) if tidy else random.choice(game.moves())
    cell = random.randint(-1, len(game.board))
    swap = [cell, cell + random.choice([-1, 0, 1, random.randint(2, 10)])]
    path = "".join(random.choices("LRDDUC" * 5 + "HHx", k=random.randint(0, 12)))
    own = {"collapse": [cell], "blocks": path}.get(mode, swap)
    return random.choice([own] * 8 + [swap, [cell], path, [], "LR" * 200, "LR" * 200 + "D"])


def play(mode, random, met):
    """A job for the other engine, the first board, and what ours has after each move."""
    seed = "".join(random.choices("abc019 /é漢💎", k=random.randint(1, 64)))
    job = {"seed": seed, "settings": any_settings(mode, random), "moves": []}
    try:
        game = new_game(seed, job["settings"])
    except Refused:
        return job, None, []
    first, score, after = game.board, 0, []
    for _ in range(MOVES):
        job["moves"].append(move := any_move(mode, game, random))
        try:
            played = game.play(move)
        except Refused:
            steps = None
        else:
            game, score = played.game, score + played.points
            steps = in_order([plain(step) for step in played.steps])
            met.update(name for step in steps for name in step)
            met["shuffled"] += played.shuffled
        met.update(illegal=int(steps is None), over=int(game.over))
        after.append((game.board, score, game.over, steps))
    return job, first, after


@pytest.mark.parametrize("mode", MODES)
def test_another_language_gets_the_same_boards(mode):
    random, met = Random(mode), Counter()
    games = [play(mode, random, met) for _ in range(GAMES)]
    answers = second_opinion(job for job, _, _ in games)
    for (job, first, after), theirs in zip(games, answers, strict=True):
        assert theirs["first"] == first, job
        assert [
            (each["board"], each["score"], each["over"], in_order(each["steps"]))
            for each in theirs["after"]
        ] == after, job
    particular = {"blocks": {"placed"}, "collapse": {"shuffled"}}.get(mode, OF_SWAPS)
    assert set(+met) >= {"cleared", "falls", "illegal", "over", *particular}
