from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from gemrace_core.event.entrants import BOT, Entrant, places, ranked
from gemrace_core.event.matching import match
from gemrace_core.event.pairing import PATIENCE_MS, first_arena_pair, pair_arena, pair_round


def entrant(name, **more):
    return Entrant(str(name), str(name), str(name), "present", False, more.pop("since", 0), **more)


def most_pairs(people, allowed):
    """By trying everything."""

    @cache
    def best(left):
        if len(left) < 2:
            return 0
        first, *rest = left
        ways = [tuple(x for x in rest if x != other) for other in rest if allowed(first, other)]
        return max([best(tuple(rest)), *(1 + best(way) for way in ways)])

    return best(tuple(people))


def test_no_larger_matching_exists():
    random = Random(1)
    for _ in range(1500):
        size, density = random.randint(2, 12), random.uniform(0.1, 0.5)
        edges = {pair for pair in combinations(range(size), 2) if random.random() < density}

        def allowed(one, other, edges=edges):
            return (min(one, other), max(one, other)) in edges

        partners = match(size, allowed, random.sample(range(size), size))
        assert all(
            partners[other] == one and allowed(one, other) for one, other in partners.items()
        )
        assert len(partners) == 2 * most_pairs(range(size), allowed)


def check_round(players, pairs):
    met = {each.player: each.opponents for each in players}
    assert sorted(player for pair in pairs for player in pair if player != BOT) == sorted(met)
    assert sum(BOT in pair for pair in pairs) == len(players) % 2
    fewest = min(each.count(BOT) for each in met.values())

    def new(high, low):
        return met[high].count(low) <= (fewest if low == BOT else 0)

    assert all(new(*pair) for pair in pairs if BOT in pair)
    if len(players) <= 12:
        everyone = [*met, BOT][: len(players) + len(players) % 2]
        assert sum(new(*pair) for pair in pairs) == most_pairs(everyone, new)
    elif (
        len(players) > 2 * max(map(len, met.values())) + 2
    ):  # Dirac: a pairing with no repeat exists
        assert all(new(*pair) for pair in pairs)


@pytest.mark.parametrize("size", range(2, 66))
def test_all_play_each_round_with_the_fewest_repeats_and_take_turns_with_the_bot(size):
    random, players = Random(size), {str(each): entrant(each) for each in range(size)}
    for _ in range(min(20, 2 * size + 1)):
        standings = ranked(players.values())
        assert [each.merit for each in standings] == sorted(
            (each.merit for each in players.values()), reverse=True
        )
        assert places(standings) == [
            1 + sum(other.merit > each.merit for other in standings) for each in standings
        ]
        pairs = pair_round(standings)
        check_round(standings, pairs)
        for pair in pairs:
            first_points = random.choice([0, 1, 2])
            for seat, player in enumerate(pair):
                if before := players.get(player):
                    players[player] = replace(
                        before,
                        opponents=(*before.opponents, pair[1 - seat]),
                        points=before.points + (2 - first_points if seat else first_points),
                        score=before.score + random.randrange(3),
                    )
        bot_games = Counter(each.opponents.count(BOT) for each in players.values())
        assert max(bot_games) - min(bot_games) <= 1


def test_neighbours_meet_and_the_last_gets_the_bot():
    assert pair_round([entrant(name) for name in "abcde"]) == [("a", "b"), ("c", "d"), ("e", BOT)]


def test_the_top_table_gives_way_so_that_the_bottom_one_is_no_repeat():
    players = [
        entrant("a"),
        entrant("b"),
        entrant("c", opponents=("d",)),
        entrant("d", opponents=("c",)),
    ]
    assert sorted(map(sorted, pair_round(players))) in (
        [["a", "c"], ["b", "d"]],
        [["a", "d"], ["b", "c"]],
    )


def test_an_arena_allows_a_repeat_after_ten_seconds_but_prefers_a_newcomer():
    ann, bob = entrant("a", opponents=("b",)), entrant("b", opponents=("a",), since=1)
    assert pair_arena([ann, bob], 9999) == []
    assert pair_arena([ann, bob], 10_000) == [("a", "b")]
    assert pair_arena([ann, bob, entrant("c", since=9000)], 10_000) == [("a", "c")]


def test_an_arena_knows_exactly_when_it_has_its_next_pair():
    random = Random(2)
    for _ in range(500):
        names, rest = "abcde"[: random.randint(2, 5)], random.choice([0, 5000, 2 * PATIENCE_MS])
        met = [pair for pair in combinations(names, 2) if random.random() < 0.8]
        players = [
            entrant(
                name,
                since=random.randrange(20_000),
                opponents=tuple(x for pair in met if name in pair for x in pair if x != name),
            )
            for name in names
        ]
        first = first_arena_pair(players, rest)
        for now in (first - 1, first):
            rested = [each for each in players if each.free_since + rest <= now]
            assert bool(pair_arena(rested, now)) == (now == first)
