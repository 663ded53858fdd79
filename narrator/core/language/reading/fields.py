"""Reading one node as a text, a list or a set of known keys."""

import re
from collections import abc
from collections.abc import Callable, Collection, Iterator
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple, TypeVar

from narrator.core import shipped
from narrator.core.language import grammar, limits, values
from narrator.core.language.conditions import Condition
from narrator.core.language.model import Event, Group, Script, Text
from narrator.core.language.placeholders import PLACEHOLDER, Placeholder, pieces
from narrator.core.language.problems import Invalid, Place, Problems, too_much, unknown
from narrator.core.language.reading import run_on
from narrator.core.language.reading.advice import CHECK_INDENT, QUOTE_IT, write
from narrator.core.language.reading.tree import Mapping, Node, Scalar, Sequence
from narrator.core.messages import CHINESE, LANGUAGES, Message, plain, sentences

T = TypeVar("T")
D = TypeVar("D")

NO_BACKGROUND = ("off", "no", "none")
_FALSE_COMMENT = re.compile(r"\u3000[#＃]|\s＃")
_WRAPPED = r"[［【]([^［【】］]+)[］】]|[“”＂‘]([^“”＂‘’]+)[“”＂’]"
_IN_BRACES = Message("`{{`, `}}` and `,` have a meaning in YAML.")
_OTHER_WORDS = {
    **dict.fromkeys(("if", "如果"), "when"),
    **dict.fromkeys(("remove", "subtract", "minus", "out"), "take"),
    **dict.fromkeys(("while", "loop"), "repeat"),
    **dict.fromkeys(("answer", "save"), "into"),
}
"""Words that people write in place of a key, and the key meant. A search for misspellings misses these."""
_LANGUAGE_KEYS = [language.lower() for language in LANGUAGES]
_LABELLED = re.compile(r"(zh-TW|en)[:：]\s*(?=\S)", re.IGNORECASE)
_COLON = re.compile("[:：]")
_BROKEN_CHINESE = r"(?<=[\u3001-\u9fff\uff00-\uffef]) (?=[\u3001-\u9fff\uff00-\uffef])"
KEPT_LISTS: ContextVar[abc.Mapping[Path, str] | None] = ContextVar("kept_lists", default=None)
"""The text of each list file, set only while a saved evening is read. Missing sounds are then allowed."""
COUNTS = range(1, limits.PLAYERS + 1)
"""How many players a game, or how many copies a card, can have."""


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not plain(node.text).strip()


def scalar(node: Node) -> str:
    """Return a node's one value, such as a name or a number. Here a full-width `＃` starts a comment."""
    if isinstance(node, Scalar) and node.text.isidentifier() and len(node.text) <= limits.LINE_CHARACTERS:
        return node.text  # Most keys and values are one word, with nothing to tidy.
    whole = _whole_value(node)
    if isinstance(node, Scalar) and not node.quoted and (comment := _FALSE_COMMENT.search(node.text)):
        return " ".join(plain(node.text[: comment.start()]).split()) or whole
    return whole


def _whole_value(node: Node) -> str:
    if not isinstance(node, Scalar):
        cause = Message("One value belongs here, not a list or a table.")
        raise Invalid(cause, QUOTE_IT, node.place)
    if not (parts := plain(node.text).split()):
        if node.comment:
            cause = Message("The value is missing: `#` starts a comment.")
            raise Invalid(cause, QUOTE_IT, node.place)
        raise Invalid(
            Message("The value is missing."),
            Message("Write it after the colon, or delete the line."),
            node.place,
        )
    if len(node.text) > limits.LINE_CHARACTERS:
        raise too_much(Message("characters in a line"), limits.LINE_CHARACTERS, node.place)
    return " ".join(parts)


def _key_text(key: Node, value: Node) -> str:
    text = scalar(key)
    if _COLON.search(text) and is_empty(value):
        raise Invalid(
            Message("The colon is full-width, or has no space after it."),
            Message("Type `: `, a colon and a space."),
        )
    return text


def typed(parse: Callable[[str], T]) -> Callable[[Node], T]:
    """Return a reader of nodes that gives their one value to `parse`."""
    return lambda node: parse(scalar(node))


name = typed(values.name)
switch = typed(values.yes_or_no)


def items(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Sequence):
        return node.items
    if is_empty(node):
        return ()
    raise Invalid(
        Message("A list belongs here."),
        Message("Start each item on its own line with `- `."),
        node.place,
    )


def words(node: Node, split: Callable[[str], list[str]] = values.split) -> tuple[str, ...]:
    """Return the words in a list, or in one value with commas in it."""
    listed = (node,) if isinstance(node, Scalar) and not is_empty(node) else items(node)
    found = tuple(_unwrapped(word) for item in listed for word in split(_unwrapped(scalar(item))))
    if len(found) > limits.LOOP_PASSES:
        raise too_much(Message("items in a list"), limits.LOOP_PASSES)
    return found


def expression(node: Node) -> str:
    """Return a node's one value as a name, a number, an Operation or, failing those, a word."""
    return grammar.value_or_word(values.fold(scalar(node)))


def expressions(node: Node) -> tuple[str, ...]:
    """Return each of the values in a list, or in one value with commas in it, as `expression` does."""
    return tuple(grammar.value_or_word(values.fold(word)) for word in words(node, grammar.split))


def player_counts(node: Node) -> abc.Sequence[int]:
    return values.spans(",".join(words(node)) or scalar(node), COUNTS)


def _unwrapped(text: str) -> str:
    """Return the text without full-width brackets or curly quotes that were typed for YAML's own."""
    wrapped = None if text.isascii() else re.fullmatch(_WRAPPED, text)
    return wrapped[1] or wrapped[2] if wrapped else text


def short_words(node: Node) -> tuple[str, ...]:
    return tuple(map(values.short, words(node)))


def names(node: Node) -> tuple[str, ...]:
    return tuple(values.name(word) for word in words(node))


def condition(node: Node) -> Condition:
    return grammar.condition(scalar(node), node.place)


def one_of(what: Message, known: Collection[str], node: Node) -> str:
    """Return a name that must be one of the `known`. `what` says what they are."""
    if (found := name(node)) not in known:
        raise unknown(what, found, known, node.place)
    return found


def sound(node: Node, folder: str) -> Path:
    """Return the path of a shipped sound, or of a file in the script's folder. No other can be named."""
    text, ours = scalar(node), shipped.sounds(folder)
    if values.fold(text) in ours:
        return ours[values.fold(text)]
    beside = node.place.source.path.resolve().parent
    try:
        named = beside / text.replace("\\", "/")
        # Checked before resolving too: on Windows, just looking at //host/share would contact that host.
        if (
            named.is_relative_to(beside)
            and (path := named.resolve()).is_relative_to(beside)
            and (path.is_file() or KEPT_LISTS.get() is not None)
        ):
            return path
    except (OSError, RuntimeError, ValueError):
        pass
    missing = unknown(Message("sound"), text, ours)
    hint = missing.hint
    missing.hint = Message("{hint} Or put a sound file of that name in this script's folder.", hint=hint)
    raise missing


class Reader:
    """Reads the nodes of one file. A bad field is noted and left at its default, and reading goes on."""

    script: Script
    """The script so far, whose facts, roles and events steps may name. It is set before any step is read."""

    def __init__(self, problems: Problems, language: str = CHINESE, keys: Collection[str] = ()) -> None:
        self.problems, self.language = problems, language
        self.steps = 0
        self._keys = set(keys)
        """The keys of every level so far. One that turns up at another is most likely indented wrongly."""
        self._effects: dict[str, Path] = {}
        self.answering: Event | None = None
        """The event whose answer is being read."""
        self.blocks: dict[str, Group] = {}
        """The blocks that `new_block` has made for the steps so far. They are not yet in the script."""
        self.taken_blocks: Collection[str] = ()

    def new_block(self, name: str, block: Group) -> str:
        """Keep a block that a step needs, and return the name that it got."""
        name = f"{name}/2" if name in self.taken_blocks else name
        self.blocks[name] = block
        return name

    def effect(self, node: Node) -> Path:
        if (text := scalar(node)) not in self._effects:
            if len(self._effects) >= limits.ENTRIES:
                raise too_much(Message("different sounds"), limits.ENTRIES)
            self._effects[text] = sound(node, "effects")
        return self._effects[text]

    def pairs(
        self, node: Node, read_key: Callable[[str], str], known: Collection[str] | None = None
    ) -> Iterator[tuple[str, Node, Node]]:
        """Each key as `read_key` gives it, with its own node and its value's.

        `known` are the keys to look for in a value that they may have run on into.
        """
        if is_empty(node):
            return
        if not isinstance(node, Mapping):
            raise Invalid(
                Message("Lines of the form `name: value` belong here."),
                Message("Write one on each line, with no dash before it."),
                node.place,
            )
        lines: dict[str, int] = {}
        for key, value in run_on.pairs_in(node, known, self.problems):
            try:
                found = read_key(text := _key_text(key, value))
                if found in lines:
                    raise Invalid(
                        Message("`{text}` is already set on line {lines}.", text=text, lines=lines[found]),
                        Message("Keep only one of them. A new step starts with `- `."),
                    )
            except Invalid as invalid:
                self.problems.note(key.place, invalid)
            else:
                lines[found] = key.place.line
                yield found, key, value

    def sorted_out(self, node: Node, known: Collection[str]) -> "Fields":
        """Return a mapping's known keys, with the others in `strays` for the caller to report."""
        found = Fields(self.problems, node, {})
        for name, key, value in self.pairs(node, values.fold, known):
            if name in known:
                found[name] = value
            else:
                found.strays.append(Stray(name, key.place, value))
        return found

    def fields(self, node: Node, known: Collection[str]) -> "Fields":
        """Return a mapping's known keys, and note an error for each of the others."""
        found = self.sorted_out(node, known)
        self._keys.update(known)
        for stray in found.strays:
            slip = self._unknown(Message("key"), stray.name, known)
            if found and is_empty(stray.value) and isinstance(node, Mapping) and node.in_braces:
                slip = Invalid(_IN_BRACES, QUOTE_IT)
            self.problems.note(stray.place, slip)
        return found

    def long_form(self, node: Node, known: Collection[str]) -> "Fields":
        """Return the keys of a timing, an option or a fact. `hour: 5` is short for `hour: {default: 5}`."""
        if isinstance(node, Mapping):
            return self.fields(node, known)
        return Fields(self.problems, node, {"default": node})

    def _unknown(self, what: Message, name: str, known: Collection[str]) -> Invalid:
        slip = unknown(what, name, known)
        if (meant := _OTHER_WORDS.get(name)) and meant in known:
            slip.hint = write(meant)
        elif values.fold(name) in self._keys or values.is_language(name):
            slip.hint = sentences(CHECK_INDENT, slip.hint)
        return slip

    def _language(self, typed: str) -> str:
        if typed in LANGUAGES:
            return typed
        if not values.is_language(typed):
            raise self._unknown(Message("language"), typed, LANGUAGES)
        return values.language(typed)

    def text(self, node: Node) -> Text:
        """Return a line or a label, which is one value or one under each language."""
        if isinstance(node, Mapping) and node.pairs:
            bare = (key for key, value in node.pairs if is_empty(value) and isinstance(key, Scalar))
            if node.in_braces and any(not _COLON.search(key.text) for key in bare):
                raise Invalid(_IN_BRACES, QUOTE_IT, node.place)
            pairs = self.pairs(node, self._language, _LANGUAGE_KEYS)
            versions = {language: self._line(value) for language, _, value in pairs}
            return Text(node.place, versions or {self.language: "?"})
        if isinstance(node, Scalar) and not node.quoted and (label := _LABELLED.match(node.text)):
            self.problems.warn(
                node.place,
                Message("`{label}` has run on into the text.", label=label[0].strip()),
                Message(
                    "It is read as the language. Put `{language}: ` and the text on the next line, indented.",
                    language=label[1],
                ),
            )
            pair = (Scalar(node.place, label[1]), node._replace(text=node.text[label.end() :]))
            return self.text(Mapping(node.place, (pair,)))
        return Text(node.place, {self.language: self._line(node)})

    def wordings(self, node: Node) -> Text:
        """Return a line to speak: a text, a list of texts, or a list under each language."""
        each: list[Node] = list(node.items) if isinstance(node, Sequence) and node.items else [node]
        if isinstance(node, Mapping) and any(isinstance(lines, Sequence) for _, lines in node.pairs):
            each = [
                Mapping(node.place, ((language, line),))
                for language, lines in node.pairs
                for line in (lines.items if isinstance(lines, Sequence) and lines.items else (lines,))
            ]
        lines: dict[str, list[str]] = {}
        for text in map(self.text, each):
            for language, line in text.versions.items():
                lines.setdefault(language, []).append(line)
                if len(lines[language]) > limits.LINE_WORDINGS:
                    raise too_much(Message("wordings of one line"), limits.LINE_WORDINGS)
        others = {language: tuple(dict.fromkeys(rest)) for language, (_, *rest) in lines.items() if rest}
        return Text(node.place, {language: first for language, (first, *_) in lines.items()}, others)

    def choices(self, node: Node) -> dict[str, Text]:
        """Return choices with their labels, from a list or from `choice: label` lines."""
        if isinstance(node, Mapping):
            pairs = self.pairs(node, lambda key: values.short(values.fold(key)))
            choices = {name: self.text(label) for name, _, label in pairs}
        else:
            choices = {
                values.fold(word): Text(node.place, {self.language: word}) for word in short_words(node)
            }
        if len(choices) > limits.ENTRIES:
            raise too_much(Message("choices"), limits.ENTRIES)
        return choices

    def short_text(self, node: Node) -> Text:
        text = self.text(node)
        for version in text.versions.values():
            values.short(version)
        return text

    def warn_of_cut(self, node: Scalar) -> None:
        self.problems.warn(
            node.place,
            Message("`#` cuts the line short: `{comment}` is left out.", comment=node.comment),
            Message(
                "To keep it, put the whole value in double quotes. "
                "If it is a comment, move it to its own line."
            ),
        )

    def _line(self, node: Node) -> str:
        line = _whole_value(node)
        assert isinstance(node, Scalar)
        if node.comment and (node.comment[1:2].strip() or line[-1] not in "。！？.!?」"):
            self.warn_of_cut(node)
        if _FALSE_COMMENT.search(node.text):
            self.problems.warn(
                node.place,
                Message("This looks like a comment, but it is part of the line and will be spoken."),
                Message("Start a comment with an ordinary space and `#`."),
            )
        if len(PLACEHOLDER.findall(line)) > limits.PLACEHOLDERS:
            what = Message("placeholders in a line")
            raise too_much(what, limits.PLACEHOLDERS, node.place)
        if any(isinstance(piece, Placeholder) and not piece.terms for piece in pieces(line)):
            raise Invalid(
                Message("No number comes before the words with `|` between them."),
                Message("Name the number first, as in `{{players|is|are}}`."),
                node.place,
            )
        # YAML joins a wrapped line with a space, which Chinese does not have.
        return line if line.isascii() or line in node.place.rest else re.sub(_BROKEN_CHINESE, "", line)


class Stray(NamedTuple):
    """A key that does not belong where it is."""

    name: str
    place: Place
    value: Node


class Fields(dict[str, Node]):
    """The values of a mapping's known keys."""

    def __init__(self, problems: Problems, node: Node, found: dict[str, Node]) -> None:
        super().__init__(found)
        self.problems, self.place = problems, node.place
        self.strays: list[Stray] = []

    def read(self, key: str, read: Callable[[Node], T], default: D) -> T | D:
        """Return a key's value as `read` gives it, or `default` if it is absent or has an error."""
        try:
            return read(self[key]) if key in self else default
        except Invalid as invalid:
            self.problems.note(self[key].place, invalid)
            return default

    def need(self, key: str) -> Node:
        """Return a key's node, or raise Invalid if the key is missing."""
        if key not in self:
            raise Invalid(
                Message("`{key}:` is missing.", key=key),
                Message("Add it, in line with the other keys here."),
                self.place,
            )
        return self[key]
