"""Reading the file of `narrate show --answers`."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from narrator.core.language import values
from narrator.core.language.problems import Place, Problems
from narrator.core.language.reading import fields, nodes
from narrator.core.language.reading.fields import Reader
from narrator.core.language.reading.tree import Node, Scalar

DEAL = "deal:"


class AnswerFile(NamedTuple):
    answers: Mapping[str, str]
    """The answers as typed, by a question's id and its passes. A list has commas."""
    places: Mapping[str, Place]
    deal: tuple[str, ...] = ()
    """The cards as typed, seat 1 first. `places[DEAL]` is where they are written."""
    picked: int | None = None
    """The seat for `random_player`, from 0, if the file names one."""


def read_answers(path: Path, players: int) -> AnswerFile:
    """Return the deal and the answers in a file. Raises ScriptFault."""
    problems, answers, places = Problems(), {}, {}
    reader = Reader(problems)
    deal: tuple[str, ...] = ()
    picked = 0
    if node := nodes.read_file(path, problems):
        with problems.at(node.place):
            found = reader.fields(node, ("deal", "random_player", "answers"))
            picked = found.read(
                "random_player", fields.typed(partial(values.whole, allowed=range(1, players + 1))), 0
            )
            if "deal" in found:
                deal, places[DEAL] = found.read("deal", fields.words, ()), found["deal"].place
            for name, key, value in reader.pairs(found["answers"], values.fold) if "answers" in found else ():
                with problems.at(value.place):
                    answers[name], places[name] = _typed(value), key.place
    problems.stop_on_errors()
    return AnswerFile(answers, places, deal, picked - 1 if picked else None)


def _typed(node: Node) -> str:
    return fields.scalar(node) if isinstance(node, Scalar) else ",".join(fields.words(node)) or "nobody"
