import pytest

from narrator.referee.evening import Scored
from tests.referee.tables import PLAIN_ROUND, evening


def test_totals_add_up_by_seat():
    assert evening().totals == (0, 0, 0, 0)
    assert evening((3, 1, 4, 0), (0, 2, 2, 5)).totals == (3, 3, 6, 5)


@pytest.mark.parametrize(
    ("totals", "winners"),
    [((9, 9, 0, 0), ()), ((9, 10, 0, 0), (1,)), ((10, 11, 12, 0), (2,)), ((11, 10, 0, 11), (0, 3))],
)
def test_the_highest_total_wins_once_the_target_is_reached_and_ties_share(totals, winners):
    assert evening(totals).winners == winners


def test_undoing_the_winning_round_reopens_the_evening():
    before = evening((8, 1, 4, 0))
    won = before.with_round(Scored(PLAIN_ROUND, (3, 1, 4, 0)))
    assert (before.winners, won.winners) == ((), (0,))
    assert won.undone() == before


def test_with_no_rounds_there_is_nothing_to_undo():
    assert evening().undone() == evening()
