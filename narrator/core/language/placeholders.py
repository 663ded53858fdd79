"""What stands between braces in a line: a value, or a word that agrees with a number."""

import re
from functools import lru_cache
from typing import NamedTuple

from narrator.core.language import conditions, grammar, values

PLACEHOLDER = re.compile(r"\{\{|\}\}|[{｛]([^{}｛｝]*)[}｝]")


class Placeholder(NamedTuple):
    terms: tuple[tuple[int, str | int], ...]
    """Each value or number, with its sign. `{wolf|wolves}` with no placeholder before it has none."""
    is_sum: bool = False
    """True for arithmetic, such as `{count evil}` or `{evil - spy}`, where a list stands for its length."""
    forms: tuple[str, ...] = ()
    """The singular and the plural, as in `{wolf|wolves}`, if one of them is said in the number's place."""

    @property
    def names(self) -> list[str]:
        return [term for _, term in self.terms if isinstance(term, str)]


@lru_cache(maxsize=1024)
def pieces(line: str) -> tuple[str | Placeholder, ...]:
    """Return a line as text and placeholders by turns, beginning and ending with text."""
    if not PLACEHOLDER.search(line):
        return (line,)
    found: list[str | Placeholder] = [""]
    last, end = Placeholder(()), 0
    for match in PLACEHOLDER.finditer(line):
        found[-1], end = f"{found[-1]}{line[end : match.start()]}", match.end()
        if match[1] is None:
            found[-1] = f"{found[-1]}{match[0][0]}"
            continue
        parts = [part.strip() for part in re.split("[|｜]", match[1])]
        if len(parts) != 2:
            last = _value(values.fold(parts[0] if len(parts) == 3 else match[1]))
        found += [last._replace(forms=tuple(parts[-2:]) if len(parts) in (2, 3) else ()), ""]
    found[-1] = f"{found[-1]}{line[end:]}"
    return tuple(found)


def _value(text: str) -> Placeholder:
    value = grammar.value_or_word(text)
    if not conditions.is_arithmetic(value):
        return Placeholder(((1, value),))
    terms = ((sign, term, values.signed(term)) for sign, term in conditions.terms(value))
    return Placeholder(tuple((sign, term if n is None else n) for sign, term, n in terms), is_sum=True)
