"""What a run of matches says about a bot, and how sure that is."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from gemrace_core import Outcome

Z = NormalDist().inv_cdf(0.975)


@dataclass
class Tally:
    wins: int = 0
    draws: int = 0
    losses: int = 0
    points: int = 0
    opponent_points: int = 0

    def add(self, outcome: Outcome, seat: int) -> None:
        self.wins += outcome.winner == seat
        self.draws += outcome.winner is None
        self.losses += outcome.winner == 1 - seat
        self.points += outcome.scores[seat]
        self.opponent_points += outcome.scores[1 - seat]

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def win_rate(self) -> float:
        """A draw is half a win."""
        return (self.wins + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which also holds for few games and for a rate near 0 or 1."""
        rate, weight = self.win_rate, Z * Z / self.games
        middle = (rate + weight / 2) / (1 + weight)
        reach = sqrt(weight * rate * (1 - rate) + weight * weight / 4) / (1 + weight)
        return max(0, middle - reach), min(1, middle + reach)

    def figures(self) -> dict[str, object]:
        return {
            "games": self.games,
            "wins": self.wins,
            "draws": self.draws,
            "losses": self.losses,
            "win_rate": round(self.win_rate, 4),
            "interval": [round(end, 4) for end in self.interval],
            "mean_score": round(self.points / self.games),
            "opponent_mean_score": round(self.opponent_points / self.games),
        }

    def report(self, opponent: str) -> str:
        low, high = self.interval
        verdict = "These games do not show which is stronger."
        if not low <= 0.5 <= high:
            verdict = f"Yours is {'stronger' if low > 0.5 else 'weaker'} than the {opponent} bot."
        own, other = (round(total / self.games) for total in (self.points, self.opponent_points))
        return (
            f"Against the {opponent} bot: {self.wins} won, {self.draws} drawn, {self.losses} lost."
            f"\nWin rate: {self.win_rate:.1%} (95% confidence interval: {low:.1%} to {high:.1%})."
            f"\nMean score: {own} to {other}.\n{verdict}"
        )
