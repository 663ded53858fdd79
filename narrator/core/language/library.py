"""Finding games and house rules by name, and loading one with everything that it extends."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from narrator.core import shipped
from narrator.core.language import limits, values
from narrator.core.language.board_files import shipped_board
from narrator.core.language.cards import names_role
from narrator.core.language.loading import assemble, name_of
from narrator.core.language.model import Script
from narrator.core.language.problems import (
    Invalid,
    Place,
    Problem,
    Problems,
    ScriptFault,
    Source,
    too_much,
    unknown,
    usage_error,
)
from narrator.core.language.reading import fields
from narrator.core.language.reading.advice import SAVE_AS_TEXT
from narrator.core.language.reading.fields import Fields, Reader
from narrator.core.language.reading.nodes import Allowance
from narrator.core.language.reading.reader import open_file
from narrator.core.language.reading.tree import entries, texts_in
from narrator.core.language.watched_files import WatchedFiles, named_files, state_of
from narrator.core.messages import Message, UsageError, sentences, system_cause

SUFFIXES = (".yaml", ".yml")
NO_RULES = "none"
"""What is typed in place of a house rule's name to play with no house rules."""
_DOCUMENT = re.compile(r"(\.(ya?ml|txt|rtf|docx?|odt|pages)){1,3}$", re.IGNORECASE)
_GAME_OR_RULE = Message("game or house rule")


class Listing(NamedTuple):
    """A script in the shipped folder or the user's."""

    name: str
    path: Path
    script: Script | None
    problems: tuple[Problem, ...] = ()
    inputs: tuple[object, ...] = ()
    """What the script was loaded from: each file's text, and the state of the recordings and lists named."""

    @property
    def is_rule(self) -> bool:
        return self.script is not None and len(self.script.sources) > 1


def is_script(path: Path) -> bool:
    return path.name.lower().removesuffix(".txt").endswith(SUFFIXES) and not path.name.startswith(".")


def _stem(path: Path) -> str:
    return values.fold(_DOCUMENT.sub("", path.name))


def _is_misnamed(path: Path) -> bool:
    """Return whether a file was meant as a script, as `mine.yaml.rtf` was. `~$` starts Word's lock files."""
    return not path.name.startswith((".", "~$")) and bool(
        re.search(r"\.ya?ml\.(rtf|docx?|odt|pages)$", path.name.lower())
    )


def _misnamed(path: Path) -> Invalid:
    """Explain why a file with this ending is not found as a script."""
    cause = Message(
        "{path} is not found as `{name}`, because of how its name ends.", path=path, name=_stem(path)
    )
    if path.suffix.lower() in (*SUFFIXES, ".txt"):
        return Invalid(cause, Message("Rename it {name}.", name=f"{_stem(path)}.yaml"))
    return Invalid(cause, SAVE_AS_TEXT)


def _unreadable(error: OSError) -> Invalid:
    return Invalid(
        Message("Cannot read {path}: {strerror}.", path=error.filename, strerror=system_cause(error)),
        Message("Check its name and its permissions."),
    )


@lru_cache(maxsize=1024)
def _titles(path: Path, version: tuple[int, int]) -> list[str]:
    """Read a script's titles and aliases. They are cached by `version`, since a search reads every file."""
    with suppress(ScriptFault):
        if found := open_file(path, Problems()):
            title = found.read("title", Reader(found.problems).text, None)
            aliases = found.read("aliases", fields.words, ())
            return [*map(values.fold, (*(title.versions.values() if title else ()), *aliases))]
    return []


@lru_cache(maxsize=1024)
def _role_names(path: Path, version: tuple[int, int]) -> tuple[str, ...]:
    """Read the id, names and aliases of the role that a file is, if it is one."""
    with suppress(ScriptFault):
        if (found := open_file(path, Problems())) and "role" in found:
            role = entries(next(iter(entries(found["roles"]).values())))
            in_each_language = entries(role.get("name")).values() or [role.get("name")]
            names = found["role"], role.get("aliases"), *in_each_language
            return tuple(name for node in names for text in texts_in(node) for name in values.split(text))
    return ()


def is_title_of(name: str, path: Path) -> bool:
    return name in _titles_of(path)


def _called(name: str, files: list[Path]) -> Iterator[Path]:
    """The files that have this file name, with or without its ending."""
    return (path for path in files if name in (name_of(path), values.fold(path.name)))


def _version(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


def _titles_of(path: Path) -> list[str]:
    with suppress(OSError):
        return _titles(path, _version(path))
    return []


def _titled(name: str, files: list[Path]) -> Iterator[Path]:
    return (path for path in files if name in _titles_of(path))


def shipped_as(typed: str) -> Path | None:
    """The shipped script with this name, title or alias."""
    name, files = values.fold(typed), shipped.games_and_rules()
    return next(chain(_called(name, files), _titled(name, files)), None)


def reserved_as(typed: str) -> Path | None:
    """The shipped script with this name, title or alias, if no file of the user's can take that name."""
    name, files = values.fold(typed), shipped.games_and_rules()
    found = next(chain(_called(name, files), _titled(name, list(filter(shipped.is_reserved, files)))), None)
    return found if found and shipped.is_reserved(found) else None


def _among(path: Path, files: list[Fields]) -> Fields | None:
    with suppress(OSError):
        return next((file for file in files if path.samefile(file.place.source.path)), None)
    return None


def _named_by(file: Fields) -> Iterable[tuple[Path, bool]]:
    """Return a script's `named_files`, or none for a shipped script, whose files never change."""
    return () if file.place.source.path.is_relative_to(shipped.SCRIPTS) else named_files(file)


def _inputs(file: Fields) -> object:
    """One file's part of `Listing.inputs`."""
    source = file.place.source
    return source.path, source.lines, [state_of(*named) for named in _named_by(file)]


class Library:
    """The shipped scripts, and those in the user's folder."""

    def __init__(
        self,
        folder: Callable[[], Path],
        drafts: Mapping[Path, str] | None = None,
        watched: WatchedFiles | None = None,
    ) -> None:
        self._folder, self._drafts, self._watched = folder, drafts or {}, watched

    def with_draft(self, path: Path, text: str) -> "Library":
        """Return a library that loads `text` for the file at `path`, which need not exist."""
        return Library(self._folder, {path: text or "\n"})

    def watching(self) -> "Library":
        """Return a library that notes each file it reads or looks for, so that it can tell `has_changed`."""
        watched = WatchedFiles()
        watched.add(self._folder())
        return Library(self._folder, self._drafts, watched)

    def has_changed(self) -> bool:
        """False only if this library is `watching`, and all that it has loaded would load the same now."""
        return not self._watched or self._folder() not in self._watched or self._watched.have_changed()

    def _watch(self, path: Path, *, contents: bool = True) -> None:
        if self._watched:
            self._watched.add(path, contents=contents)

    def _everything(self) -> list[Path]:
        """List the user's folder. Raises OSError if it is there but cannot be read."""
        try:
            return sorted(self._folder().iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return []

    def user_files(self) -> list[Path]:
        """List the user's scripts. An unreadable folder has none; `entries` and `find` report it."""
        with suppress(OSError):
            return list(filter(is_script, self._everything()))
        return []

    def files(self) -> list[Path]:
        return [*shipped.games_and_rules(), *self.user_files()]

    def names(self) -> list[str]:
        return list(dict.fromkeys(map(name_of, self.files())))

    def entries(self, earlier: Iterable[Listing] = ()) -> list[Listing]:
        """List every script, loaded or with its problems. Unchanged ones are taken from an `earlier` list."""
        known = {listing.path: listing for listing in earlier}
        named = [(self.name_for(path), path) for path in shipped.games_and_rules()]
        named += [(name_of(path), path) for path in self.user_files()]
        found: list[Listing] = []
        games: dict[str, Script] = {}
        for name, path in named:
            if not name:
                continue
            board = shipped_board(path, games)
            found.append(Listing(name, path, board) if board else self._listing(name, path, known.get(path)))
            if (script := found[-1].script) and path.parent == shipped.SCRIPTS:
                games[path.stem] = script
        try:
            passed_over = [(path, _misnamed(path)) for path in self._everything() if _is_misnamed(path)]
        except OSError as error:
            passed_over = [(self._folder(), _unreadable(error))]
        for path, why in passed_over:
            problem = Problem(Place(Source(path)), why.cause, why.hint)
            found.append(Listing(name_of(path), path, None, (problem,)))
        return found

    def _listing(self, name: str, path: Path, earlier: Listing | None) -> Listing:
        problems = Problems()
        inputs: tuple[object, ...] = ()
        try:
            allowance = Allowance()
            layers = self._with_role_files(self._lineage(path, problems, allowance, []), problems, allowance)
            inputs = tuple(map(_inputs, layers))
            if earlier and (earlier.name, earlier.inputs) == (name, inputs):
                return earlier
            return Listing(name, path, assemble(layers, len(layers), problems), inputs=inputs)
        except ScriptFault as fault:
            return Listing(name_of(path), path, None, fault.problems, inputs)

    def find(self, typed: str) -> Path:
        """Return the file for a name, a title, an alias or a path. Raises UsageError."""
        try:
            return self.locate(typed)
        except Invalid as invalid:
            raise usage_error(invalid) from None

    def name_for(self, path: Path) -> str | None:
        """Return the name that finds the script at `path`: its file's name or, if that is taken, a title."""

        def means_it(name: str) -> bool:
            own = self.user_files()
            taken = reserved_as(name) or next(chain(_called(name, own), _titled(name, own)), None)
            return (taken or shipped_as(name)) == path

        if path not in self.files():
            return None
        return name_of(path) if means_it(name_of(path)) else next(filter(means_it, _titles_of(path)), None)

    def hiding(self, path: Path) -> tuple[Message, Message] | None:
        """Return a cause and a hint, if `path` is in the user's folder but its name means another file."""
        own = [file for file in self.user_files() if name_of(file) == name_of(path)]
        if not any(file.resolve() == path.resolve() for file in own):
            return None
        meant = reserved_as(name_of(path)) or own[0]
        if meant.resolve() == path.resolve():
            return None
        return (
            Message(
                "This file is hidden: the name `{meaning}` means {meant}.", meaning=name_of(path), meant=meant
            ),
            Message("Rename the file."),
        )

    def game_of(self, path: Path) -> Path | None:
        """The game that the file at `path` is, or in the end extends. None if that cannot be told."""
        with suppress(ScriptFault):
            root = self._lineage(path, Problems(), Allowance(), [])[0]
            return root.place.source.path if "phases" in root else None
        return None

    def load(self, path: Path, rules: Iterable[Path] = (), problems: Problems | None = None) -> Script:
        """The game or house rule at `path`, with `rules` on top. Warnings are left in `problems`."""
        problems, allowance = problems or Problems(), Allowance()
        layers = self._lineage(path, problems, allowance, [])
        own, game = len(layers), layers[0].place.source.path
        for rule in rules:
            lineage = self._lineage(rule, problems, allowance, layers)
            root = lineage[0].place.source.path
            if "phases" in lineage[0] and not root.samefile(game):
                raise UsageError(
                    "{name} is for {meaning}, not for {other}.",
                    name=rule.name,
                    meaning=name_of(root),
                    other=name_of(game),
                )
            layers += [layer for layer in lineage if not _among(layer.place.source.path, layers)]
        every = self._with_role_files(layers, problems, allowance)
        return assemble(every, own + len(every) - len(layers), problems)

    def role_files(self, game: Path, cards: Iterable[str]) -> list[Path]:
        """List the user's files that are roles of this game, and that a list of cards names.

        If several files define one role, only the file whose name sorts first is listed.
        """
        typed = [values.fold(card) for text in cards for card in values.split(text)]
        found: dict[str, Path] = {}
        for path in sorted(self.user_files(), key=name_of) if typed else ():
            with suppress(OSError):
                names = _role_names(path, _version(path))
                if any(names_role(card, names) for card in typed) and self.game_of(path) == game:
                    found.setdefault(values.fold(names[0]), path)
        return list(found.values())

    def _with_role_files(
        self, layers: list[Fields], problems: Problems, allowance: Allowance
    ) -> list[Fields]:
        """Return a game and its house rules, with the files of the roles that the user's decks name."""
        game, *rules = layers
        own = [rule for rule in rules if not rule.place.source.path.is_relative_to(shipped.SCRIPTS)]
        defined = {name for rule in own for name in entries(rule.get("roles"))}
        cards = [text for rule in own for text in texts_in(entries(rule.get("deck")).get("default"))]
        paths = (path for path in self.role_files(game.place.source.path, cards) if not _among(path, layers))
        files = (self._open(path, problems, allowance) for path in paths)
        brought = [file for file in files if file and not defined & entries(file["roles"]).keys()]
        return [game, *brought, *rules]

    def _candidates(self, typed: str, extended_by: Path | None) -> Iterator[Path]:
        """Yield the files that `typed` may mean, best first: reserved, the user's, then other shipped."""
        name, own = values.fold(typed), self.user_files()
        folder, is_extended = extended_by.parent if extended_by else Path(), bool(extended_by)
        nearby = [folder / f"{typed}{suffix}" for suffix in ("", *SUFFIXES, ".txt", ".yaml.txt")]
        if is_extended:
            # A stranger's script can name only scripts, and none on another machine.
            nearby = [path for path in nearby if is_script(path) and not re.match(r"[/\\]{2}", typed)]
        if is_script(Path(typed)):
            yield from nearby
        # A shipped house rule extends the shipped game, even if a user's file has the same name.
        find_shipped = shipped_as if extended_by in shipped.games_and_rules() else reserved_as
        if ours := find_shipped(typed):
            yield ours
        # For `extends`, a file in the same folder comes first: the two were probably sent together.
        if is_extended:
            yield from chain(nearby, _called(name, own))
        else:
            yield from chain(_called(name, own), nearby)
        yield from _titled(name, own)
        if ours := shipped_as(typed):
            yield ours

    def locate(self, typed: str, extended_by: Path | None = None) -> Path:
        """Return the file for a name, which the script `extended_by` may have given. Raises Invalid."""
        itself, refused = None, None
        for path in self._candidates(typed, extended_by):
            self._watch(path, contents=False)
            try:
                if path.is_file():
                    if not extended_by or not (extended_by.exists() and path.samefile(extended_by)):
                        return path
                    itself = path
            except PermissionError as error:
                refused = refused or _unreadable(error)
            except (OSError, ValueError):
                continue
        if itself:
            return itself
        raise refused or self._missing(typed)

    def _missing(self, typed: str) -> Invalid:
        missing = unknown(_GAME_OR_RULE, typed, self.names())
        try:
            for path in self._everything():
                if _stem(path) == values.fold(typed) and _DOCUMENT.search(path.name):
                    return _misnamed(path)
        except OSError as error:
            missing.hint = sentences(missing.hint, _unreadable(error).cause)
        return missing

    def _open(self, path: Path, problems: Problems, allowance: Allowance) -> Fields | None:
        self._watch(path)
        file = open_file(path, problems, self._drafts.get(path), allowance)
        if file is not None and self._watched:
            for named, is_read in _named_by(file):
                self._watch(named, contents=is_read)
        return file

    def _lineage(
        self, path: Path, problems: Problems, allowance: Allowance, read: list[Fields]
    ) -> list[Fields]:
        """The file at `path` and all that it extends, the game first. Files in `read` are not read again."""
        files: list[Fields] = []
        while (found := _among(path, read) or self._open(path, problems, allowance)) is not None:
            files.insert(0, found)
            if "extends" not in found:
                return files
            with problems.at(found["extends"].place):
                if len(files) > limits.EXTENDS:
                    raise too_much(Message("files in a chain of `extends`"), limits.EXTENDS)
                path = self.locate(fields.scalar(found["extends"]), extended_by=path)
                if _among(path, files):
                    raise Invalid(
                        Message("`extends` goes round in a cycle, back to {name}.", name=path.name),
                        Message("The last file of the chain must extend a game."),
                    )
                continue
            break
        raise ScriptFault(problems)


SHIPPED = Library(lambda: shipped.SCRIPTS / "none")
"""A library of the shipped scripts alone."""
