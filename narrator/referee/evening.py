"""The rounds played so far, the standings and the winners."""

from dataclasses import dataclass, replace

from narrator.referee.entry import Round


@dataclass(frozen=True)
class Scored:
    """A round and its points, by seat. They are kept as announced, and never worked out again."""

    round: Round
    points: tuple[int, ...]


@dataclass(frozen=True)
class Evening:
    """With no `names`, players go by seat number. `table` is JSON data that the host needs to resume."""

    players: int
    names: tuple[str, ...]
    target: int
    table: dict[str, object]
    rounds: tuple[Scored, ...] = ()

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(scored.points[seat] for scored in self.rounds) for seat in range(self.players))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest total, counted from 0; none until someone reaches the target."""
        totals = self.totals
        best = max(totals)
        return tuple(seat for seat, total in enumerate(totals) if total == best >= self.target)

    def with_round(self, scored: Scored) -> "Evening":
        return replace(self, rounds=(*self.rounds, scored))

    def undone(self) -> "Evening":
        """The evening without its last round, if it has one."""
        return replace(self, rounds=self.rounds[:-1])
