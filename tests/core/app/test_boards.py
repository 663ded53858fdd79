"""Which house rules are boards, and listing them without loading their game for each."""

import pytest

from narrator.adapters.desktop.home import home_for
from narrator.adapters.desktop.settings import Settings
from narrator.core import shipped
from narrator.core.app import boards
from narrator.core.app.offers import Game, Offers
from narrator.core.language.library import SHIPPED, Library
from tests.core.app.test_offers import loaded

__all__ = ["loaded"]

_DECK = "deck: {default: [werewolf x2, seer, guard]}"
_GAME = shipped.SCRIPTS / "werewolf.yaml"


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (f"extends: werewolf\nplayers: 8-9\n{_DECK}", [8, 9]),
        ("extends: werewolf\ndeck: {default: {7: [werewolf, seer]}}", [7]),
        ("extends: wolf-king-guard\ntitle: Ours", [12]),
        ("extends: werewolf\ndeck: {default: {9: [werewolf, fool, monk]}}", [9]),
        (f"role: ours\nextends: werewolf\nside: gods\n{_DECK}", None),
        ("extends: werewolf\nplayers: 9", None),
        ("extends: werewolf\nplayers: 9\ndeck: {default: {7: [werewolf, seer]}}", None),
        (f"extends: werewolf\ntimings: {{speech: 90}}\n{_DECK}", None),
        (f"extends: slow\n{_DECK}", None),
        ("extends: werewolf\ndeck: {default: [werewolf, seer], rules: [require: seer]}", None),
    ],
)
def test_a_board_is_a_rule_that_only_sets_the_deck_and_the_players(tmp_path, text, counts):
    (tmp_path / "slow.yaml").write_text("extends: werewolf\ntimings: {speech: 90}")
    for role in ("fool", "monk"):
        (tmp_path / f"{role}.yaml").write_text(f"role: {role}\nextends: werewolf\nside: gods")
    (tmp_path / "ours.yaml").write_text(text)
    rule, game = Library(lambda: tmp_path).load(tmp_path / "ours.yaml"), SHIPPED.load(_GAME)
    assert (boards.counts_with_own_deck(rule, game) if boards.is_board(rule, game) else None) == counts


def test_shipped_boards_are_listed_unloaded_and_as_they_would_load(home, loaded, sample):
    (home / "scripts").mkdir()
    (home / "scripts" / "typo.yaml").write_text("extends: werewolf\ndeck: {default: [werewolf, sear]}")
    offers = Offers(home_for(Settings()))
    assert [file["name"] for file in offers.describe()["unusable"]] == ["typo"]
    game = offers.game("werewolf")
    described = game.describe("werewolf")
    names = {rule["name"] for rule in described["rules"] if rule["board"]}
    assert "wolf-king-guard" in names and "werewolf" in loaded and not names & {*loaded}
    in_full = {path: SHIPPED.load(path) for path in sample([game.rules[name] for name in sorted(names)], 4)}
    assert Game(_GAME, game.rules, in_full, home_for(Settings())).describe("werewolf") == described
