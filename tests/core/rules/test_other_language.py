"""The rules as written again in JavaScript give the same boards, scores and steps."""

import json
import subprocess
from collections import Counter
from random import Random

import pytest

from gemrace_core import Refused, new_game
from gemrace_core.modes import MODES
from tests.core.rules.vectors import plain
from tests.parts import need
from tests.processes import ROOT

GAMES, MOVES = 100, 25


def any_settings(mode, random):
    if mode == "blocks":
        return {"mode": mode, "width": random.randint(4, 16), "height": random.randint(4, 24)}
    width, height = random.randint(3, 10), random.randint(3, 10)
    settings = {
        "mode": mode,
        "width": width,
        "height": height,
        "kinds": random.randint(3 if mode == "swap" else 2, 8),
        "refill": random.random() < 0.7,
        "scoring": random.choice(["cascade", "square"]),
        "deadlock": random.choice(["shuffle", "shuffle", "end"]),
    }
    cells = "?" * random.choice([10, 60]) + "###112"
    if mode == "swap":
        settings["specials"] = random.random() < 0.8
        cells += "abcABCstu*"
    if random.random() < 0.6:
        settings["level"] = ["".join(random.choices(cells, k=width)) for _ in range(height)]
    return settings


def any_move(mode, game, random):
    if not game.over and random.random() < 0.7:
        tidy = mode == "blocks" and random.random() < 0.7  # or no row would ever fill
        return max(game.moves(), key=game.worth) if tidy else random.choice(game.moves())
    cell = random.randint(-1, len(game.board))
    swap = [cell, cell + random.choice([-1, 0, 1, random.randint(2, 10)])]
    path = "".join(random.choices("LRDDUC" * 5 + "x", k=random.randint(0, 12)))
    own = {"swap": swap, "collapse": [cell], "blocks": path}[mode]
    return random.choice([own] * 8 + [swap, [cell], path, [], "LR" * 200, "LR" * 200 + "D"])


def in_order(steps):
    """Lists may come in any order, and an empty one may be left out."""
    return steps and [
        {
            name: value if name in ("points", "swapped") else sorted(value)
            for name, value in json.loads(json.dumps(step)).items()
            if value
        }
        for step in steps
    ]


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
    command = [need("node"), ROOT / "benchmarks/colyseus/play.js"]
    random, met = Random(mode), Counter()
    games = [play(mode, random, met) for _ in range(GAMES)]
    jobs = "".join(json.dumps(job) + "\n" for job, _, _ in games)
    done = subprocess.run(command, input=jobs.encode(), capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    for (job, first, after), line in zip(games, done.stdout.splitlines(), strict=True):
        theirs = json.loads(line)
        assert theirs["first"] == first, job
        assert [
            (each["board"], each["score"], each["over"], in_order(each["steps"]))
            for each in theirs["after"]
        ] == after, job
    particular = {"swap": {"fired", "made", "shuffled"}, "collapse": {"shuffled"}}
    assert set(+met) >= {"cleared", "falls", "illegal", "over", *particular.get(mode, {"placed"})}
