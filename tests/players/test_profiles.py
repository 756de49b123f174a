"""What one result does to its players' ratings."""

import pytest
from msgspec.structs import replace

from gemrace.players.profiles import Profile, Skill, count
from tests.damage import player, report


def after(first, second, winner):
    profiles = {player(n): Profile(skills={"swap": each}) for n, each in enumerate((first, second))}
    count(replace(report(0, 0, 1), winner=winner), profiles)
    return [profile.skill("swap") for profile in profiles.values()]


@pytest.mark.parametrize("strong_seat", [0, 1])
def test_a_draw_moves_each_rating_half_way_between_a_win_and_a_loss(strong_seat):
    skills = [Skill(20, 5), Skill(20, 5)]
    skills[strong_seat] = Skill(30, 5)
    drawn, won, lost = (after(*skills, winner) for winner in (None, 0, 1))
    assert drawn[strong_seat].mu < 30
    assert drawn[1 - strong_seat].mu > 20
    for seat in (0, 1):
        assert drawn[seat].mu == pytest.approx((won[seat].mu + lost[seat].mu) / 2)
