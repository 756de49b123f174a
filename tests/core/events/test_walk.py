"""Whatever people do in whatever order, an event keeps its promises. `Hall.wait` checks one."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from gemrace_core import Refused
from gemrace_core.event import commands, tables
from gemrace_core.event.entrants import BOT
from tests.core.events.hall import Hall


def step(hall, random, scored):
    player, yes = random.choice("abcdefghi"), random.random() < 0.3
    rooms = [*hall.event.tables, *list(scored)[-1:]]  # a result may be copied twice

    def finish():
        for room in random.sample(rooms, min(len(rooms), 3)):
            absent = random.random() < 0.1, random.random() < 0.1
            result = "time", random.choice([0, 1, None]), (random.randrange(3), 1), absent
            scored.setdefault(room, result)
            hall.score(room, *result)

    actions = {
        finish: 25,
        lambda: hall.wait(random.choice([1, 1000, 3000, 9000])): 30,
        lambda: hall.join(player): 25,
        lambda: hall.do(commands.leave, player): 3,
        lambda: hall.do(commands.sit_out, player, yes): 6,
        lambda: hall.do(tables.call, rooms[1:], rooms[:1]): 3,
        lambda: hall.change(**{random.choice(["paused", "locked", "final"]): yes}): 6,
        lambda: hall.host(commands.remove, player): 0.5,
        lambda: hall.host(commands.end): 0.1,
    }
    with suppress(Refused):
        random.choices(list(actions), actions.values())[0]()


def assert_sound(event, scored):
    seated = [(one, room) for room, table in event.tables.items() for one in table.players]
    told = [(each.player, each.table) for each in event.entrants.values() if each.table]
    assert sorted(told) == sorted(each for each in seated if each[0] != BOT)
    assert [table.room for table in event.matches] == list(scored)
    counted = [table for table in event.matches if not event.is_final(table.round)]
    played = Counter(player for table in counted for player in table.players)
    wins = Counter(
        table.players[winner] for table in counted if (winner := scored[table.room][1]) is not None
    )
    for player, entrant in event.entrants.items():
        assert len(entrant.outcomes) == played[player]
        assert entrant.outcomes.count("win") == wins[player]
        assert event.arena or entrant.points == 2 * wins[player] + entrant.outcomes.count("draw")


@pytest.mark.parametrize("fields", [{"rounds": 6}, {"kind": "arena", "minutes": 3}], ids=str)
def test_each_result_counts_once_nobody_has_two_tables_and_every_event_ends(fields):
    matches = 0
    for seed in range(60):
        random, scored = Random(seed), {}
        hall = Hall("ab", break_seconds=random.choice([0, 5, 20]), **fields).start()
        for _ in range(150):
            step(hall, random, scored)
            assert_sound(hall.event, scored)
        matches += len(scored)
        for _ in range(8):  # the host has gone, and matches still end
            for room in list(hall.wait(40 * 60_000).event.tables):
                hall.score(room)
        assert hall.event.phase == "ended", seed
        assert not hall.event.tables
    assert matches > 500
