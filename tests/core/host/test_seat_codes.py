"""Taking a seat back in another window, with its code."""

import pytest

from narrator.core.host.seating import TRIES
from narrator.core.messages import UsageError
from tests.core.host.seats import phone, village


def other_than(code):
    return f"{(int(code) + 1) % 10_000:04}"


def test_the_seer_comes_back_in_her_own_turn_and_nobody_else_can_tell():
    game = village().until_asked(2, "check")
    hers, public, others = game.own(2), game.view(), [game.own(seat) for seat in (1, 3, 5)]
    game.host.take_seat_back("new window", 2, hers.code)
    assert game.own("new window") == hers and not any(game.own(2))
    assert game.view() == public and [game.own(seat) for seat in (1, 3, 5)] == others
    assert game.tell("new window", 1) and game.own("new window").lines[-1] == "Player 1 is a wolf."


def test_a_code_goes_on_working_from_window_to_window_and_may_be_typed_in_full_width():
    game = village()
    code = game.own(4).code
    game.host.take_seat_back("second", 4, code)
    game.host.take_seat_back("third", 4, " ".join(chr(ord(digit) + 0xFEE0) for digit in code))
    assert (game.own("third").seats, game.own("second").seats) == ((4,), ())


def test_a_shared_screen_comes_back_with_all_its_seats():
    game = village(screens={"middle": tuple(range(1, 9)), phone(9): (9,)})
    game.host.take_seat_back("new", 3, game.own("middle").code)
    assert game.own("new").seats == tuple(range(1, 9))


def test_guessing_ends_after_a_few_tries_from_whatever_windows():
    game = village()
    code = game.own(1).code
    for attempt in range(TRIES):
        with pytest.raises(UsageError, match="not this seat's"):
            game.host.take_seat_back(f"window {attempt}", 1, other_than(code))
    with pytest.raises(UsageError, match="Too many"):
        game.host.take_seat_back("another", 1, code)
    game.host.take_seat_back("another", 2, game.own(2).code)
    assert (game.own(1).seats, game.own("another").seats) == ((1,), (2,))


@pytest.mark.parametrize(
    ("screen", "seat", "typed", "why"),
    [
        ("new", 1, "", "four digits"),
        ("new", 10, "1234", "no such seat"),
        (phone(2), 1, "1234", "already has"),
    ],
)
def test_what_makes_no_sense_is_refused(screen, seat, typed, why):
    with pytest.raises(UsageError, match=why):
        village().host.take_seat_back(screen, seat, typed)


def test_an_announced_move_leaves_the_old_code_worthless():
    game = village().until_question("exile.1")
    code = game.own(1).code
    game.host.take_seats("borrowed", [1], move=True)
    game.tick(200)
    assert game.own("borrowed").seats == (1,)
    with pytest.raises(UsageError, match="not this seat's"):
        game.host.take_seat_back(phone(1), 1, code)
