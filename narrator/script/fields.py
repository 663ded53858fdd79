"""Reading one node as a text, a list or a set of known keys."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache
from pathlib import Path
from typing import TypeVar

from narrator import places
from narrator.script import limits, values
from narrator.script.model import PLACEHOLDER, Text
from narrator.script.nodes import QUOTE_IT, Mapping, Node, Scalar, Sequence
from narrator.script.problems import Invalid, Problems, too_much, unknown
from narrator.words import CHINESE, Words, plain

T = TypeVar("T")
D = TypeVar("D")

NO_BACKGROUND = ("off", "no", "none")
_FALSE_COMMENT = re.compile(r"\u3000[#＃]|\s＃")
_COLON = re.compile("[:：]")
_BROKEN_CHINESE = r"(?<=[\u3001-\u9fff\uff00-\uffef]) (?=[\u3001-\u9fff\uff00-\uffef])"


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not plain(node.text).strip()


def scalar(node: Node) -> str:
    if not isinstance(node, Scalar):
        cause = Words("One value belongs here, not a list or a table.", "這裡只能放一個值，不能放清單或表。")
        raise Invalid(cause, QUOTE_IT, node.place)
    if is_empty(node):
        if node.comment:
            cause = Words("The value is missing: `#` starts a comment.", "沒有值：`#` 之後的文字是註解。")
            raise Invalid(cause, QUOTE_IT, node.place)
        raise Invalid(
            Words("The value is missing.", "沒有填值。"),
            Words("Write it after the colon, or delete the line.", "請寫在冒號後面，或刪掉這一行。"),
            node.place,
        )
    if len(node.text) > limits.LINE_CHARACTERS:
        raise too_much(Words("characters in a line", "個字的一句話"), limits.LINE_CHARACTERS, node.place)
    return " ".join(plain(node.text).split())


def typed(parse: Callable[[str], T]) -> Callable[[Node], T]:
    return lambda node: parse(scalar(node))


name = typed(values.name)


def items(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Sequence):
        return node.items
    if is_empty(node):
        return ()
    raise Invalid(
        Words("A list belongs here.", "這裡要放清單。"),
        Words("Start each item on its own line with `- `.", "每一項請另起一行，用 `- ` 開頭。"),
        node.place,
    )


def words(node: Node) -> tuple[str, ...]:
    """A list, or one value with commas in it."""
    listed = (node,) if isinstance(node, Scalar) and not is_empty(node) else items(node)
    found = tuple(word for item in listed for word in values.split(scalar(item)))
    if len(found) > limits.LOOP_PASSES:
        raise too_much(Words("items in a list", "項的清單"), limits.LOOP_PASSES)
    return found


def short_words(node: Node) -> tuple[str, ...]:
    return tuple(map(values.short, words(node)))


def names(node: Node) -> tuple[str, ...]:
    return tuple(values.name(word) for word in words(node))


@cache
def shipped_sounds(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((places.shipped("sounds") / folder).glob("*.flac"))}


def sound(node: Node, folder: str) -> Path:
    """A shipped sound, or a file in the script's own folder. A script can name no other file."""
    text, shipped = scalar(node), shipped_sounds(folder)
    if values.fold(text) in shipped:
        return shipped[values.fold(text)]
    beside = node.place.source.path.resolve().parent
    try:
        named = beside / text.replace("\\", "/")
        # Checked before resolving too: on Windows, just looking at //host/share would contact that host.
        if (
            named.is_relative_to(beside)
            and (path := named.resolve()).is_relative_to(beside)
            and path.is_file()
        ):
            return path
    except (OSError, RuntimeError, ValueError):
        pass
    missing = unknown(Words("sound", "聲音"), text, shipped)
    mend = missing.mend
    missing.mend = Words(
        f"{mend.en} Or put a sound file of that name in this script's folder.",
        f"{mend.zh}或是把同名的聲音檔放在這份腳本的資料夾裡。",
    )
    raise missing


class Reader:
    """Reads the nodes of one file. A bad field is noted and left at its default, and reading goes on."""

    def __init__(self, problems: Problems, language: str = CHINESE) -> None:
        self.problems, self.language = problems, language
        self.steps = 0
        self._effects: dict[str, Path] = {}

    def effect(self, node: Node) -> Path:
        if (text := scalar(node)) not in self._effects:
            if len(self._effects) >= limits.ENTRIES:
                raise too_much(Words("different sounds", "種聲音"), limits.ENTRIES)
            self._effects[text] = sound(node, "effects")
        return self._effects[text]

    def pairs(self, node: Node, read_key: Callable[[str], str]) -> Iterator[tuple[str, Node, Node]]:
        """Each key as `read_key` gives it, with its own node and its value's."""
        if is_empty(node):
            return
        if not isinstance(node, Mapping):
            raise Invalid(
                Words("Lines of the form `name: value` belong here.", "這裡要放 `名稱: 值` 這樣的內容。"),
                Words("Write one on each line, with no dash before it.", "請一行寫一個，前面不要加減號。"),
                node.place,
            )
        lines: dict[str, int] = {}
        for key, value in node.pairs:
            with self.problems.at(key.place):
                text = scalar(key)
                if is_empty(value) and _COLON.search(text):
                    raise Invalid(
                        Words(
                            "The colon is full-width, or has no space after it.",
                            "冒號是全形的，或後面少了空白。",
                        ),
                        Words("Type `: `, a colon and a space.", "請改用半形冒號加一個空白 `: `。"),
                    )
                if (found := read_key(text)) in lines:
                    raise Invalid(
                        Words(
                            f"`{text}` is already set on line {lines[found]}.",
                            f"`{text}` 在第 {lines[found]} 行已經設定過了。",
                        ),
                        Words(
                            "Keep only one of them. A new step starts with `- `.",
                            "請只留一個。如果是新的步驟，要用 `- ` 開頭。",
                        ),
                    )
                lines[found] = key.place.line
                yield found, key, value

    def fields(self, node: Node, known: Collection[str]) -> "Fields":
        def read_key(text: str) -> str:
            if (key := values.fold(text)) not in known:
                raise unknown(Words("key", "欄位"), key, known)
            return key

        return Fields(self.problems, node, {key: value for key, _, value in self.pairs(node, read_key)})

    def text(self, node: Node) -> Text:
        if isinstance(node, Mapping) and node.pairs:
            bare = [key for key, value in node.pairs if is_empty(value) and isinstance(key, Scalar)]
            if node.place.rest.startswith("{") and any(not _COLON.search(key.text) for key in bare):
                cause = Words(
                    "`{`, `}` and `,` have a meaning in YAML.", "`{`、`}` 和 `,` 在 YAML 裡有特別的意思。"
                )
                raise Invalid(cause, QUOTE_IT, node.place)
            versions = {
                language: self._line(value) for language, _, value in self.pairs(node, values.language)
            }
            return Text(node.place, versions or {self.language: "?"})
        return Text(node.place, {self.language: self._line(node)})

    def short_text(self, node: Node) -> Text:
        text = self.text(node)
        for version in text.versions.values():
            values.short(version)
        return text

    def _line(self, node: Node) -> str:
        line = scalar(node)
        assert isinstance(node, Scalar)
        if node.comment and (node.comment[1:2].strip() or line[-1] not in "。！？.!?」"):
            self.problems.warn(
                node.place,
                Words(
                    f"`#` cuts the line short: `{node.comment}` is left out.",
                    f"`#` 把句子切斷了：不會唸出 `{node.comment}`。",
                ),
                Words(
                    "To say it, put the whole line in double quotes. "
                    "If it is a comment, move it to its own line.",
                    "要唸出來，請用半形雙引號包住整句；如果是註解，請移到單獨的一行。",
                ),
            )
        if _FALSE_COMMENT.search(node.text):
            self.problems.warn(
                node.place,
                Words(
                    "This looks like a comment, but it is part of the line and will be spoken.",
                    "這看起來像註解，但其實是句子的一部分，會被唸出來。",
                ),
                Words("Start a comment with an ordinary space and `#`.", "註解請用半形空白加半形 `#` 開頭。"),
            )
        if len(PLACEHOLDER.findall(line)) > limits.PLACEHOLDERS:
            what = Words("placeholders in a line", "個代換名稱（一句話）")
            raise too_much(what, limits.PLACEHOLDERS, node.place)
        # YAML joins a wrapped line with a space, which Chinese does not have.
        return re.sub(_BROKEN_CHINESE, "", line) if line not in node.place.rest else line


class Fields(dict[str, Node]):
    """The values of a mapping's known keys."""

    def __init__(self, problems: Problems, node: Node, found: dict[str, Node]) -> None:
        super().__init__(found)
        self.problems, self.place = problems, node.place

    def read(self, key: str, read: Callable[[Node], T], default: D) -> T | D:
        if key in self:
            with self.problems.at(self[key].place):
                return read(self[key])
        return default

    def need(self, key: str) -> Node:
        if key not in self:
            raise Invalid(
                Words(f"`{key}:` is missing.", f"少了 `{key}:`。"),
                Words("Add it, in line with the other keys here.", "請補上，並和這裡的其他欄位對齊。"),
                self.place,
            )
        return self[key]
