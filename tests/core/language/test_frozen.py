from dataclasses import KW_ONLY, FrozenInstanceError
from functools import cached_property

import pytest

from narrator.core.language.frozen import Frozen


class Card(Frozen):
    name: str
    _: KW_ONLY
    side: str = "village"

    @cached_property
    def title(self):
        return self.name.title()


class Wolf(Card):
    bites: int = 1


def test_fields_are_inherited_and_given_in_order_but_for_those_by_keyword():
    wolf = Wolf("king", 2)
    assert (wolf.name, wolf.side, wolf.bites) == ("king", "village", 2)
    assert wolf != Wolf("king", 2)


def test_a_changed_copy_works_its_cached_properties_out_again():
    wolf = Wolf("king", side="wolves")
    assert wolf.title == "King"
    twin = wolf._replace(name="cub")
    assert (type(twin), twin.title, twin.side, wolf.name) == (Wolf, "Cub", "wolves", "king")


def test_nothing_can_be_changed_and_an_unknown_field_is_refused():
    with pytest.raises(FrozenInstanceError):
        Card("seer").name = "witch"
    with pytest.raises(TypeError, match="only the fields"):
        Card("seer")._replace(bites=2)
    with pytest.raises(TypeError, match="only the fields"):
        Card("seer", "village")
