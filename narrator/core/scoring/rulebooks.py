"""Finding a script's referee. Each folder beside this file is one, under the folder's name."""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path

from narrator.core.language.model import Script
from narrator.core.language.table import Table
from narrator.core.messages import UsageError, listed
from narrator.core.scoring.protocol import Referee, Rulebook


@cache
def rulebooks() -> dict[str, Rulebook]:
    folders = (found.name for found in pkgutil.iter_modules([str(Path(__file__).parent)]) if found.ispkg)
    return {name: import_module(f"narrator.core.scoring.{name}").RULEBOOK for name in folders}


def rulebook(script: Script) -> Rulebook:
    if script.referee not in rulebooks():
        raise UsageError(
            "{game} has no points to keep. The narrator can score: {games}.",
            game=script.title.words,
            games=listed(rulebooks()),
        )
    return rulebooks()[script.referee]


def referee_for(table: Table) -> Referee | None:
    """The table's referee, or None if it keeps its own score. Raises UsageError if it cannot be scored."""
    return rulebook(table.script).referee(table) if table.scoring else None
