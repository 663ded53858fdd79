"""Finding games and house rules by name, and loading one with everything that it extends."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from narrator import places
from narrator.script import fields, limits, nodes, values
from narrator.script.fields import Fields, Reader
from narrator.script.model import Deck, Script, Text
from narrator.script.problems import Invalid, Problem, Problems, ScriptFault, too_much, unknown
from narrator.script.reader import open_file, read_onto
from narrator.script.vocabulary import check_new_settings, check_vocabulary
from narrator.words import CHINESE, Words, WrongCall

SUFFIXES = (".yaml", ".yml")
_GAME_OR_RULE = Words("game or house rule", "遊戲或自訂規則")


@dataclass(frozen=True)
class Entry:
    """A script in the shipped folder or the user's."""

    name: str
    path: Path
    script: Script | None
    problems: tuple[Problem, ...] = ()

    @property
    def is_rule(self) -> bool:
        return self.script is not None and len(self.script.sources) > 1


def _stem(path: Path) -> str:
    """Notepad saves `mine.yaml` as `mine.yaml.txt`."""
    return values.fold(Path(path.name.removesuffix(".txt")).stem)


def _is_script(path: Path) -> bool:
    return path.name.lower().removesuffix(".txt").endswith(SUFFIXES) and not path.name.startswith(".")


def shipped_files() -> list[Path]:
    folder = places.shipped("scripts")
    games = [path for path in sorted(folder.glob("*.yaml"), reverse=True) if path.stem != "phrases"]
    return [*games, *sorted(folder.glob("rules/*.yaml"))]


def _all_files() -> list[Path]:
    """Shipped names come first: a user's file never changes what `cheese` means."""
    return [*shipped_files(), *sorted(filter(_is_script, places.user_scripts().glob("*")))]


def entries() -> list[Entry]:
    found = []
    for path in _all_files():
        try:
            found.append(Entry(_stem(path), path, load(path)))
        except ScriptFault as fault:
            found.append(Entry(_stem(path), path, None, fault.problems))
    return found


def _titles(path: Path) -> list[str]:
    try:
        if found := open_file(path, Problems()):
            title = found.read("title", Reader(found.problems).text, None)
            return [*(title.versions.values() if title else ()), *found.read("aliases", fields.words, ())]
    except ScriptFault:
        pass
    return []


def _find(typed: str, folder: Path, other_than: Path | None = None) -> Path:
    def is_other(path: Path) -> bool:
        return other_than is None or path.resolve() != other_than.resolve()

    name, files = values.fold(typed), _all_files()
    by_name = [path for path in files if name in (_stem(path), values.fold(path.name)) and is_other(path)]
    nearby = [folder / f"{typed}{suffix}" for suffix in ("", *SUFFIXES, ".txt")]
    for path in [*nearby, *by_name] if _is_script(Path(typed)) else [*by_name, *nearby]:
        try:
            if path.is_file():
                return path
        except (OSError, ValueError):
            continue
    for path in filter(is_other, files):
        if name in map(values.fold, _titles(path)):
            return path
    raise unknown(_GAME_OR_RULE, typed, map(_stem, files))


def find(typed: str) -> Path:
    """The file for a name, a title, an alias or a path."""
    try:
        return _find(typed, Path())
    except Invalid as invalid:
        raise wrong_call(invalid) from None


def wrong_call(invalid: Invalid, flag: str = "") -> WrongCall:
    lead = f"{flag}: " if flag else ""
    return WrongCall(
        f"{lead}{invalid.cause.en} {invalid.mend.en}", f"{lead}{invalid.cause.zh}{invalid.mend.zh}"
    )


def _chain(path: Path, problems: Problems) -> list[Fields]:
    """The file at `path` and all that it extends, the game first."""
    chain: list[Fields] = []
    while (found := open_file(path, problems)) is not None:
        chain.insert(0, found)
        if "extends" not in found:
            return chain
        with problems.at(found["extends"].place):
            if len(chain) > limits.EXTENDS:
                raise too_much(Words("files in a chain of `extends`", "層 `extends`"), limits.EXTENDS)
            path = _find(fields.scalar(found["extends"]), path.parent, other_than=path)
            if any(path.samefile(link.place.source.path) for link in chain):
                raise Invalid(
                    Words(
                        f"`extends` goes round in a cycle, back to {path.name}.",
                        f"`extends` 形成循環，又繞回 {path.name}。",
                    ),
                    Words(
                        "The last file of the chain must extend a game.", "最後一個檔案要 extends 一個遊戲。"
                    ),
                )
            continue
        break
    raise ScriptFault(problems)


@cache
def _phrases() -> dict[str, Text]:
    problems = Problems()
    node = nodes.read_file(places.shipped("scripts") / "phrases.yaml", problems)
    problems.stop_on_errors()
    assert node
    reader = Reader(problems)
    return {name: reader.text(text) for name, _, text in reader.pairs(node, str)}


def load(path: Path, rules: Iterable[Path] = (), problems: Problems | None = None) -> Script:
    """The game or house rule at `path`, with `rules` on top. Warnings are left in `problems`."""
    problems = problems or Problems()
    layers = _chain(path, problems)
    own, game = len(layers), layers[0].place.source.path
    for rule in rules:
        chain = _chain(rule, problems)
        root = chain[0].place.source.path
        if "phases" in chain[0] and not root.samefile(game):
            raise WrongCall(
                f"{rule.name} is for {_stem(root)}, not for {_stem(game)}.",
                f"{rule.name} 是 {_stem(root)} 的規則，不能用在 {_stem(game)}。",
            )
        for layer in chain:
            if not any(layer.place.source.path.samefile(done.place.source.path) for done in layers):
                layers.append(layer)
    return _assemble(layers, own, problems)


def keep(script: Script) -> list[dict[str, str]]:
    """What `load_kept` needs to give the same script after the user's files have changed or gone."""
    shipped = shipped_files()
    return [
        {"shipped": source.path.stem}
        if source.path in shipped
        else {"path": str(source.path.resolve()), "text": "\n".join(source.lines)}
        for source in script.sources
    ]


def load_kept(kept: Iterable[Mapping[str, str]]) -> Script:
    problems = Problems()
    shipped = {path.stem: path for path in shipped_files()}
    opened = [
        open_file(shipped[file["shipped"]], problems)
        if "shipped" in file
        else open_file(Path(file["path"]), problems, file["text"])
        for file in kept
    ]
    problems.stop_on_errors()
    return _assemble([found for found in opened if found is not None], 1, problems)


def _assemble(layers: list[Fields], own: int, problems: Problems) -> Script:
    """The first `own` files make the script. The rest are stacked on it, and leave its title alone."""
    place = layers[0].place
    name, background = _stem(place.source.path), fields.shipped_sounds("backgrounds")["insects"]
    blank = Script(name, Text(place, {CHINESE: name}), Deck(place), _phrases(), background=background)
    script = read_onto(blank, layers[0])
    if not script.phases and not problems.errors:
        problems.error(
            place,
            Words(
                "This script has no phases and extends no game.",
                "這份腳本沒有 phases，也沒有 extends 任何遊戲。",
            ),
            Words(
                "For a house rule, start with `extends: cheese`. For a game, add `phases:`.",
                "自訂規則請在開頭加上 `extends: cheese`；新遊戲請加上 `phases:`。",
            ),
        )
        problems.stop_on_errors()
    for number, layer in enumerate(layers[1:], 1):
        base, script = script, read_onto(script, layer)
        check_new_settings(base, script, problems)
        if number >= own:
            script = replace(script, title=base.title, about=base.about, language=base.language)
    check_vocabulary(script, problems)
    problems.stop_on_errors()
    return script
