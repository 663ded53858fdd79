"""Finding and correcting the typos that YAML would misread, or report on the wrong line."""

import re
from dataclasses import dataclass

import yaml
from yaml.reader import Reader

from narrator.core.language import limits, values
from narrator.core.language.problems import Invalid, Place, Problems, Source, Tally
from narrator.core.language.reading import parsing
from narrator.core.language.reading.advice import QUOTE_IT, full_width
from narrator.core.language.reading.tree import Node
from narrator.core.messages import Message

_INDENT = re.compile(r"\s*")
_ODD_DASH = r" *(?:[－–—•‧・]\s*|-(?=[^ -])\s*)"
_DASHES = re.compile(r" *(?:- +)*")
_KEY = re.compile(r"([\w.-]{1,80}) *([:：])(\s*)")
_ENGLISH_KEY = re.compile(r"[a-z]{2}[\w-]*[:：]", re.ASCII)
_TEXT_KEYS = ("say", "ask", "title", "about", "label", "message")
_USE_SPACES = Message("Use ordinary spaces: two for each level.")
_TOO_FAR = Message("This line is indented too far, and has joined the line above.")
_ITEM = r"[-－–—](?:\s+|(?=[a-z]{2,20}[:：]))(?:([A-Za-z][a-z]{1,20}) ?[:：]\s*)?"
_NOT_PLAIN = tuple("|>\"'[{&*#")
_CURLY = r"(?:[“”＂]([^“”＂]{0,1000})[“”＂]|[‘’]([^‘’]{0,1000})[‘’])"
_CURLY_VALUE = re.compile(rf"{_CURLY}(?=$| +#|: |:$)")
# Straight quotes are matched too, so that what is inside them is passed over.
_CURLY_IN_BRACKETS = (
    rf"""(?:(?<=[\[{{,])|(?<=[\[{{,:] ))(?:{_CURLY}(?= ?[,:\]}}]|$)"""
    rf"""|"(?:[^"\\]|\\.){{0,1000}}"|'[^']{{0,1000}}')"""
)


def parse_with_typos(source: Source, tally: Tally, problems: Problems) -> Node | None:
    """Parse a user's file, correcting its typos and adding them to `problems`.

    If YAML still cannot read it, this returns None when a typo was reported, and raises Invalid otherwise.
    """
    errors = problems.errors
    text = corrected(source, problems)
    try:
        return parsing.parse(text, source, tally)
    except yaml.MarkedYAMLError as error:
        if problems.errors == errors:
            raise _explained(error, source) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise Invalid(Message("This is not valid YAML."), QUOTE_IT) from None
    return None


def corrected(source: Source, problems: Problems) -> str:
    """Add each typo to `problems`, and return the text without them so that the rest can be read too."""
    corrector = _Corrector(source, problems)
    for number, typed in enumerate(source.lines, 1):
        corrector.add(number, _without_controls(typed, source, number, problems))
    return "\n".join(corrector.rows) + "\n"


@dataclass
class _Value:
    """The most recent value in the file, which the next line may continue."""

    column: int
    """Lines that are indented past this column continue the value."""
    start: str
    """The value's first line as typed, or empty if that has not come yet."""
    is_text: bool = False
    is_word: bool = False
    """True for an item of a list that has no key."""
    curled: tuple[int, str] | None = None
    """The index of the row whose curly quotes were made straight, and that row's text before."""


class _Corrector:
    """Takes a file's lines one by one, and collects the corrected ones in `rows`."""

    def __init__(self, source: Source, problems: Problems) -> None:
        self.source, self.problems = source, problems
        self.rows: list[str] = []
        self.value: _Value | None = None
        self.dashes: list[int] = []
        """The column of each list that is still open."""

    def add(self, number: int, typed: str) -> None:
        # Text copied from a chat or a web page brings a code fence and no-break spaces with it.
        body = "" if typed.startswith("```") else typed.strip().replace("\xa0", " ")
        indent = _INDENT.match(typed)[0]  # type: ignore[index]
        if not body or body.startswith("#"):
            self.rows.append(" " * len(indent) + body)
            return
        row = _indent(indent, Place(self.source, number, 1), self.problems) + body.replace("\t", " ")
        value = self.value
        if value is None or len(row) - len(body) <= value.column:
            self.begin(number, row)
        elif value.start.startswith(_NOT_PLAIN):
            self.rows.append(row)
        elif _is_key(body):
            self.begin(number, row)
        elif not value.start:
            value.start = body
            self.keep(row)
        else:
            item = _joined(body, Place(self.source, number, len(indent) + 1), value, self.problems)
            if item and self.dashes:
                self.begin(number, " " * self.dashes[-1] + item)
                return
            if value.curled:
                # The text goes on, so the quotes were part of it.
                self.rows[value.curled[0]] = value.curled[1]
            self.rows.append(row)

    def begin(self, number: int, row: str) -> None:
        """Add a row that starts a new key or item, and note the value that it opens."""
        row = _punctuation(row, self.source, number, self.problems)
        depth, start = len(row) - len(row.lstrip()), _DASHES.match(row).end()  # type: ignore[union-attr]
        self.dashes = [column for column in self.dashes[: limits.NESTING] if column < depth]
        if start > depth:
            self.dashes.append(row.rindex("-", 0, start))
        key = _KEY.match(row, start)
        rest = row[key.end() if key else start :]
        # A line of text may start below its key, and have a colon of its own.
        if key and (key[1].lower() in _TEXT_KEYS or values.is_language(key[1])):
            self.value = _Value(start, "" if rest.startswith("#") else rest, is_text=True)
        elif key and rest and rest[0] not in "#&":
            self.value = _Value(start, rest)
        elif (
            not key and start > depth and rest != "-" and ":" not in rest and not rest.startswith(_NOT_PLAIN)
        ):
            self.value = _Value(self.dashes[-1], rest, is_word=True)
        else:
            self.value = None
        self.keep(row)

    def keep(self, row: str) -> None:
        straight = _straight_quotes(row)
        if self.value and straight != row:
            self.value.curled = (len(self.rows), row)
        self.rows.append(straight)


def _joined(body: str, place: Place, above: _Value, problems: Problems) -> str:
    """Warn of a line that YAML would join to the value above. If it is plainly an item, return the item."""
    item = re.match(_ITEM, body)
    if re.search(":( |$)", body) or not (item or (not above.is_text and _KEY.match(body))):
        return ""
    right = ""
    if item and item[1]:
        right = f"- {item[1]}: {body[item.end() :]}".rstrip()
    elif item and above.is_word:
        right = f"- {body[item.end() :]}"
    if right:
        hint = Message(
            "It is read as an item of its own. Put its dash under the one above: `{right}`", right=right
        )
    else:
        hint = Message(
            "Take spaces off its start. If it does go on from above, put the whole text in double quotes."
        )
    problems.warn(place, _TOO_FAR, hint)
    return right


def _straight_quotes(row: str) -> str:
    """Straighten the quotes around a value, which TextEdit, Word and phones curl as they are typed."""
    if not re.search("[“”＂‘’]", row):
        return row

    def straight(quoted: re.Match[str]) -> str:
        inside = quoted[1] or quoted[2]
        return "'" + inside.replace("'", "''") + "'" if inside else quoted[0]

    start = _DASHES.match(row).end()  # type: ignore[union-attr]
    if quoted := _CURLY_VALUE.match(row, start):
        row = row[:start] + straight(quoted) + row[quoted.end() :]
    if key := re.compile(r"(?:[\w.-]{1,80}|'[^']{1,80}') *: +").match(row, start):
        start = key.end()
    if row.startswith(("[", "{"), start):
        return row[:start] + re.sub(_CURLY_IN_BRACKETS, straight, row[start:])
    if quoted := _CURLY_VALUE.match(row, start):
        return row[:start] + straight(quoted) + row[quoted.end() :]
    return row


def _explained(error: yaml.MarkedYAMLError, source: Source) -> Invalid:
    """Turn PyYAML's error into a cause, a hint and a place that a script's author can use."""
    if (stop := error.problem_mark) and (
        slip := _typo_at(Place(source, stop.line + 1, stop.column + 1), error.problem or "")
    ):
        return slip
    context = error.context or ""
    unclosed = any(word in context for word in ("quoted", "flow", "simple key"))
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    place = Place(source, min(mark.line + 1, len(source.lines)), mark.column + 1) if mark else Place(source)
    cause = Message("YAML cannot read this line: {problem}.", problem=error.problem)
    if "quoted" in context:
        hint = Message("Close the quotes, and write a backslash as `\\\\`.")
    elif "simple key" in context:
        hint = Message("Write `name: value`, with a colon and a space.")
    elif re.search(r": +([\[{*&!@%`'\"|>-]|.*:( |$))", place.text[:400]):
        hint = QUOTE_IT
    else:
        hint = Message("Check the indent: lines of the same level start in the same column.")
    return Invalid(cause, hint, place)


def _typo_at(stop: Place, problem: str) -> Invalid | None:
    """Return the typo that made YAML give up at a colon, if it is a common one."""
    before, colon = stop.text[max(0, stop.column - 400) : stop.column - 1], stop.rest[:1]
    if colon != ":":
        return None
    if "mapping values" in problem and re.fullmatch(r" +(- +)?\{?[\w.-]+ ?", before):
        hint = Message(
            "Start it in the same column as the others of its level. "
            "Steps inside another need a `steps:` line first."
        )
        return Invalid(_TOO_FAR, hint, stop._replace(column=len(before) - len(before.lstrip()) + 1))
    if mark := re.search(r"([，、；｛])\s*[a-z][\w-]*(?:$|: )", before, re.ASCII):
        return Invalid(
            full_width([mark[1]]),
            Message(
                "Write `{{name: value, name: value}}` with ordinary marks, "
                "or give each name a line of its own."
            ),
            stop,
        )
    return None


def _is_key(body: str) -> bool:
    key = _KEY.match(body)
    return bool(_ENGLISH_KEY.match(body) or (key and values.is_language(key[1])))


def _without_controls(typed: str, source: Source, number: int, problems: Problems) -> str:
    if not (control := Reader.NON_PRINTABLE.search(typed)):
        return typed
    code = f"U+{ord(control[0]):04X}"
    problems.error(
        Place(source, number, control.start() + 1),
        Message("The line holds a control character, {code}.", code=code),
        Message("Delete it, or type the line again."),
    )
    return str(Reader.NON_PRINTABLE.sub("", typed))


def _indent(indent: str, place: Place, problems: Problems) -> str:
    """Report a tab or a full-width space in an indent, and return the indent as ordinary spaces."""
    if "\t" in indent:
        problems.error(place, Message("The indent is a tab."), _USE_SPACES)
    elif "\u3000" in indent:
        problems.error(place, Message("The indent is a full-width space."), _USE_SPACES)
    return " " * (len(indent) + indent.count("\t") + indent.count("\u3000"))


def _punctuation(row: str, source: Source, number: int, problems: Problems) -> str:
    """Report and correct a mistyped hash, dash or colon at the start of a row."""
    depth = len(row) - len(row.lstrip())
    if row[depth] == "＃":
        problems.error(
            Place(source, number, depth + 1),
            Message("`＃` is the full-width hash."),
            Message("Start a comment with `#`."),
        )
        return ""
    if dash := re.match(_ODD_DASH, row):
        problems.error(
            Place(source, number, depth + 1),
            Message("An item starts with an ordinary dash and a space."),
            Message("Type `- {row}`.", row=row[dash.end() :]),
        )
        row = f"{' ' * depth}- {row[dash.end() :]}"
    key = _KEY.match(row, _DASHES.match(row).end())  # type: ignore[union-attr]
    if not key:
        return row
    name, colon, space = key.groups()
    value = row[key.end() :]
    if colon == "：":
        cause = Message("`：` is the full-width colon.")
    elif space.startswith("\u3000"):
        cause = Message("The space after the colon is a full-width space.")
    elif value and not space:
        cause = Message("A space is missing after the colon.")
    else:
        return row
    right = f"{name}: {value}".rstrip()
    hint = Message("Type `: ` (a colon and a space): `{right}`", right=right)
    problems.error(Place(source, number, key.start(2) + 1), cause, hint)
    return row[: key.start()] + right
