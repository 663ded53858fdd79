"""The sides that screens show."""

import pytest

from narrator.core.language.sides import shown_sides, side_colour, side_label, side_of
from tests.core.language.authoring import write
from tests.rounds import table


@pytest.mark.parametrize("game", ["cheese", "animals", "avalon", "one-night", "werewolf", "undercover"])
def test_every_shipped_side_has_a_name_and_a_colour_of_its_own(game):
    script = table(game, 6).script
    sides = shown_sides(script)
    assert len(sides) > 1 and all(side_label(script, side) for side in sides)
    assert len({side_colour(script, side) for side in sides} - {""}) == len(sides)


def test_a_role_with_no_side_of_its_own_is_shown_on_the_displays():
    script = table("one-night", 6).script
    assert [side_of(script, card) for card in ("minion", "seer", "doppelganger")] == ["wolves", "good", ""]


def test_a_side_with_a_condition_takes_a_card_only_where_that_is_known_to_hold():
    turncoat = "extends: avalon\ndisplay: {sides: [{side: evil, roles: percival, when: failures > 1}]}"
    script = table(write(turncoat), 6).script
    (turned,) = (part for part in script.display.parts if getattr(part, "roles", ()) == ("percival",))
    assert side_of(script, "percival") == "good"
    assert side_of(script, "percival", [(turned, ())]) == "evil"
