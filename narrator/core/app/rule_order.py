"""The order of house rules where none was typed. Of two that change the same thing, the later one wins.

Rules go by name, except for those that `rule-order.txt` in the scripts folder lists: these come last, in the
order of its lines. The editor moves a rule to the end when it is saved, so what it showed is what plays.
"""

from collections.abc import Sequence
from contextlib import suppress

from narrator.core.app.own_files import OwnFiles
from narrator.core.language import values
from narrator.core.messages import Fault

FILE = "rule-order.txt"
_HEADING = "# House rules, as the page applies them. Where two change the same thing, the lower one wins."


def read(files: OwnFiles) -> list[str]:
    """The names of the rules that come last. A file that cannot be read lists none."""
    lines: list[str] = []
    with suppress(Fault):
        lines = (files.read(FILE) or b"").decode("utf-8-sig", errors="replace").splitlines()
    names = (values.fold(line) for line in lines if not line.startswith("# "))
    return list(dict.fromkeys(filter(None, names)))


def rank(rule: str, order: Sequence[str]) -> int:
    """Return a key to sort rules by. Those that `order` lacks come first, and keep their own order."""
    return max((at for at, name in enumerate(order) if name == rule), default=-1)


def ending_with(files: OwnFiles, rules: Sequence[str]) -> dict[str, bytes]:
    """The change to the owner's files that puts `rules` after all others, in the order given."""
    names = [*(name for name in read(files) if name not in rules), *rules]
    return {FILE: as_text(names).encode(errors="replace")}


def as_text(rules: Sequence[str]) -> str:
    """Return the text of a `rule-order.txt` that lists these rules."""
    return "\n".join([_HEADING, *rules, ""])
