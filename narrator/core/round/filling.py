"""A script's lines with the table's names and the round's facts in them.

A line must be voiced before anyone knows which facts it will hold. So a name is a clip of its own, as is any
number but a small one, and two numbers are parted at the punctuation between them.
"""

import re
from collections.abc import Container, Iterator
from functools import lru_cache

from narrator.core.language.fact_values import NO_WORD, Count, Seat, Word
from narrator.core.language.facts import RANDOM_PLAYER, Variables
from narrator.core.language.model import Text
from narrator.core.language.table import Table
from narrator.core.round import phrases
from narrator.core.round.lines import Line, Utterance
from narrator.core.round.speaking import Cards, Filling, deck_lists, literal, render

IN_A_SENTENCE = range(21)
_CLAUSE_END = re.compile(r"(?:(?<=[，。；！？、])|(?<=[,.;!?] ))(?![^{｛]*[}｝])")
_BETWEEN_CLAUSES, _WITHIN_A_NUMBER = 0.25, 0.03


class Filler:
    """Fills in the placeholders of texts for one table."""

    def __init__(self, table: Table, picked: int) -> None:
        self.table = table
        self.players = [phrases.player(table, seat) for seat in range(table.players)]
        self._lists = {
            **deck_lists(table.script, table.deck, table.language),
            RANDOM_PLAYER: self.players[picked],
        }

    def line(self, text: Text, variables: Variables, looped: Container[str] = ()) -> Line:
        """Return a text with its placeholders filled in. A name in `looped` hides a list of the same name."""
        fillings = {
            name: self._lists[name]
            if name in self._lists and name not in looped
            else self.said(variables[name])
            for name in text.placeholders
        }
        whole = render(self.table.script, text, self.table.language, fillings)
        if len(clauses := self.clauses(text, variables)) == 1:
            return whole
        said = (render(self.table.script, clause, self.table.language, fillings) for clause in clauses)
        return Line(whole.text, tuple(part for each in said for part in (_BETWEEN_CLAUSES, *each.parts))[1:])

    def clauses(self, text: Text, variables: Variables) -> tuple[Text, ...]:
        """Return the text cut between its changing numbers, so that each piece has few wordings to voice."""
        counts = frozenset(
            name for name in text.placeholders if name in variables and isinstance(variables[name], Count)
        )
        return _clauses(text, text.language_for(self.table.language), counts) if len(counts) > 1 else (text,)

    def said(self, value: object) -> Filling:
        """Return a variable's value in the form that a line takes."""
        if isinstance(value, tuple):
            return Cards(tuple(map(self.name, value or (Seat(0),))), len(value))
        if isinstance(value, Seat | Word):
            return self.name(value)
        if isinstance(value, Count) and value not in IN_A_SENTENCE:
            return Cards((number(self.table, value),), value)
        assert isinstance(value, int | float | str)
        return value

    def name(self, value: Seat | Word) -> Line:
        table = self.table
        if isinstance(value, Seat):
            return self.players[value - 1] if value else phrases.phrase(table, "nobody")
        if value is NO_WORD:
            return phrases.phrase(table, "nobody")
        language = table.language if table.language in value.label else next(iter(value.label))
        return literal(table.script, value.label[language], language)


@lru_cache(maxsize=512)
def _clauses(text: Text, language: str, counts: frozenset[str]) -> tuple[Text, ...]:
    parts: list[str] = []
    held: set[str] = set()
    for clause in filter(None, _CLAUSE_END.split(text.versions[language])):
        alone = Text(text.place, {language: clause})
        own = counts.intersection(alone.placeholders)
        # A bare `{wolf|wolves}` needs the number before it.
        if not parts or (held and own - held and alone.braces[0].terms):
            parts.append("")
            held = set()
        parts[-1] += clause
        held |= own
    return tuple(Text(text.place, {language: part.strip()}) for part in parts)


def number(table: Table, value: int) -> Line:
    """Return a number as a line made of the few clips in the voice pack: 2,305 is "2000", "300" and "5"."""
    parts: list[Utterance | float] = [*phrases.phrase(table, "minus").parts] if value < 0 else []
    for each in _round_parts(abs(value), table.language.startswith("zh")):
        parts += [_WITHIN_A_NUMBER, *literal(table.script, str(each), table.language).parts]
    return Line(str(value), tuple(parts[value >= 0 :]))


def _round_parts(value: int, says_zero: bool) -> Iterator[int]:
    for unit in (1000, 100):
        if value >= unit:
            yield value - value % unit
            if not (value := value % unit):
                return
            if says_zero and value < unit // 10:
                yield 0
    yield value


NUMBER_CLIPS = (*range(100), *range(100, 1000, 100), *range(1000, 10_000, 1000))
"""Every number that `number` uses as a clip."""
