"""Telling a board's file, which sets only the deck and the players, from other house rules."""

from collections.abc import Mapping
from pathlib import Path

from narrator.core import shipped
from narrator.core.language.model import Script
from narrator.core.language.problems import Problems
from narrator.core.language.reading import fields
from narrator.core.language.reading.fields import Fields
from narrator.core.language.reading.reader import open_file, read_onto
from narrator.core.language.reading.role_files import Catalogue

BOARD_KEYS = {"format", "extends", "title", "about", "aliases", "language", "art", "players", "deck"}


def shipped_board_file(path: Path) -> Fields | None:
    """Return the keys of a shipped board. Any other file gives None."""
    file = open_file(path, Problems()) if path.is_relative_to(shipped.SCRIPTS) else None
    return file if file and file.keys() <= BOARD_KEYS else None


def shipped_board(path: Path, games: Mapping[str, Script]) -> Script | None:
    """Apply a shipped board to its game, without checking the game again. The result is only for listing.

    Returns None for any other file, and if the game is not in `games`. A user's board may have a mistake,
    which only loading it would find.
    """
    file = shipped_board_file(path)
    game = games.get(file.read("extends", fields.scalar, "")) if file else None
    return read_onto(game, file, Catalogue()) if file and game else None
