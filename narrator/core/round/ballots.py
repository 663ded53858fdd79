"""Counting votes."""

from collections import Counter
from collections.abc import Mapping

from narrator.core.round.questions import NO_SEAT, Question

YES, NO = "yes", "no"
"""A volunteer's ballot, or a voter's on a question of yes or no."""


def counted(prompt: Question, ballots: Mapping[int, str]) -> str | None:
    """Return the answer that the ballots give. A tie is all who are in it if that may be, and else None."""
    if prompt.ballot and prompt.kind == "number":
        return str(sum(ballots.get(seat) == YES for seat in prompt.voters))
    if prompt.ballot:
        return YES if counted(prompt._replace(ballot=()), ballots) == YES else NO
    if prompt.volunteers:
        return ",".join(str(seat) for seat in prompt.voters if ballots.get(seat) == YES) or NO_SEAT
    votes = half_votes(prompt, ballots)
    most = max(votes.values(), default=None)
    leaders = [option.id for option in prompt.options if votes[option.id] == most]
    if prompt.kind == "seats":
        return ",".join(leaders) or NO_SEAT
    return leaders[0] if len(leaders) == 1 else None


def standing(prompt: Question, ballots: Mapping[int, str]) -> dict[int, str]:
    """Return the ballots that count, in seat order: not those by, or for, a player who has since left."""
    gone = {option.id for option in prompt.barred}
    return {seat: ballots[seat] for seat in prompt.voters if seat in ballots and ballots[seat] not in gone}


def half_votes(prompt: Question, ballots: Mapping[int, str]) -> Counter[str]:
    """Return each option's votes in halves, since the casting vote counts one and a half."""
    offered = {option.id for option in prompt.options}
    votes = Counter(
        {str(seat): 2 * count for seat, count in enumerate(prompt.against, 1) if str(seat) in offered}
    )
    for seat, choice in ballots.items():
        if seat in prompt.voters and choice in offered:
            weight = prompt.weights[seat - 1] if prompt.weights else 1
            votes[choice] += weight * (3 if seat == prompt.casting else 2)
    return +votes
