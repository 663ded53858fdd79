"""The editor's calls: opening a script, changing its steps, checking, hearing, saving and deleting it."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from narrator.core.app import rule_order
from narrator.core.app.bodies import DraftRequest, Edit, Form, OpenRequest, SaveRequest
from narrator.core.app.editing import edits
from narrator.core.app.editing.document import quoted
from narrator.core.app.editing.open_script import OpenScript, with_plain_line_ends
from narrator.core.app.editing.retyping import with_blanks_restored
from narrator.core.app.editing.rows import Row
from narrator.core.app.lobby import Lobby
from narrator.core.app.own_files import version_of
from narrator.core.app.page_messages import MOST_PROBLEMS, label
from narrator.core.app.ports import SoundFileCheck
from narrator.core.app.room import Room
from narrator.core.app.script_check import check_script
from narrator.core.language import limits, values
from narrator.core.language.library import NO_RULES, is_script, is_title_of, shipped_as
from narrator.core.language.loading import name_of
from narrator.core.language.model import Sound, Text
from narrator.core.language.problems import Invalid, Place, Problem, Problems, ScriptFault, Source, too_much
from narrator.core.language.reading.parsing import text_of
from narrator.core.language.table import may_be_open
from narrator.core.messages import Fault, Message, UsageError, joined, labelled, plain, sentences

_UNSAVED = ".new.yaml"
"""The stand-in file name of an unsaved draft. The library ignores it, so it is never a user's script."""


class Editor:
    def __init__(self, room: Room, lobby: Lobby) -> None:
        self._room, self._lobby, self._home = room, lobby, room.home
        self._recent: list[OpenScript] = []
        """The last request's draft, before and after its edit. The next request usually has one of them."""

    def files(self, choice: Form) -> dict[str, object]:
        """List the user's scripts for the chosen game, and those whose game cannot be told."""
        with self._lobby.at_game(choice) as (game, _):
            library = self._home.library
            titles = {path: game.title(name) for name, path in game.rules.items()}
            titles[game.path] = game.script.title.words
            own = (path for path in library.user_files() if library.game_of(path) in (game.path, None))
            return {
                "files": [
                    {"file": path.name, "title": titles.get(path), "version": self._version_of(path)}
                    for path in own
                ]
            }

    def _version_of(self, path: Path) -> str:
        """Return a hash by which a page sees that a file was changed or renamed; "" if it is unreadable."""
        with suppress(Fault):
            return version_of(self._home.files.read(path.name))
        return ""

    def open(self, request: OpenRequest) -> dict[str, object]:
        """Return the text and version of one of the user's scripts, or the start of a new house rule."""
        with self._lobby.at_game(request.choice) as (game, choice):
            if request.file is None:
                name = choice.game if values.NAME.fullmatch(choice.game) else quoted(choice.game)
                return {
                    "text": f"extends: {name}\nlanguage: {choice.language or game.script.language}\n",
                    "version": "",
                }
            # Read first: if the file changes in between, its version is the older, and a save is refused.
            path, version = self._path(request.file), version_of(self._home.files.read(request.file))
            try:
                return {"text": with_plain_line_ends(text_of(path)), "version": version}
            except Invalid as invalid:
                raise Fault(sentences(invalid.cause, invalid.hint)) from None

    def show(self, request: DraftRequest) -> dict[str, object]:
        """Return the draft's text and rows, after the request's edit if it has one.

        If the edit has a warning and is not yet `sure`, only the warning is returned. One about missing
        blanks may come with a `suggestion`: the typed words with the blanks in them.
        """
        with self._opened(request) as script:
            if edit := request.edit:
                row = _row(script, edit)
                edit, question = _reviewed(row, edit)
                if question and not edit.sure:
                    return question
                script = edits.edited(script, row, edit)
                self._recent.append(script)
            shared = Counter(row.time.length for row in script.rows if row.time and not row.removed)
            return {
                "text": script.text,
                "rows": [self._described(script, row, shared) for row in script.rows],
            }

    def check(self, request: DraftRequest) -> dict[str, object]:
        """List the draft's problems. This is asked at every pause in typing, so sounds are not decoded."""
        with self._opened(request) as script:
            return {"problems": [self._problem(script, each) for each in self._problems(script, None)]}

    def hear(self, request: DraftRequest) -> bool:
        """Play a row's line or, if words were typed, those in its place."""
        with self._opened(request) as script:
            edit = request.edit or Edit(0, "change")
            row = _row(script, edit)
            typed = with_blanks_restored(row.shown, edit.typed).words
            text = Text(row.step.place, {row.language: row.shown.written(typed)}) if typed else row.text
            if text is None:
                raise UsageError("Type some words.")
            line = row.fill(text)
        return self._room.say(line)

    def save(self, request: SaveRequest) -> dict[str, object]:
        """Check the draft and write it to its file, keeping the old text as a `.bak`.

        In the answer, `changed_elsewhere` says that nothing was saved, since the file is not as it was
        opened. `replaces` names the house rules to switch off, since they would play the file that was
        copied.
        """
        files = self._home.files
        with self._opened(request) as script:
            name, old, final = request.file, None, script
            copied = None if request.copy_of is None else self._path(request.copy_of)
            if name is None:
                title = " ".join(plain(request.title).split())
                name = self._new_name(title)
                titled = script.document.put_after(script.document.root, "extends", "title", quoted(title))
                final = script.with_text(titled.text)
            elif version_of(old := files.read(name)) != request.version:
                return {"changed_elsewhere": True}
            problems = self._problems(final, self._home.check_sounds)
            if errors := [each for each in problems if not each.warning]:
                raise ScriptFault(errors)
            data = final.text.replace("\n", "\r\n" if old and b"\r" in old else "\n").encode()
            rule = name_of(Path(name)) if script.alone.sources[1:] else None
            replaced = [name_of(copied), *script.rules_built_on(copied)] if copied else []
            if data != old:
                backup = {f"{name}.bak": old} if old is not None else {}
                goes_last = script.is_changed and script.has_rivals
                order = rule_order.ending_with(files, [rule]) if rule and goes_last else {}
                files.change({**backup, name: data, **order})
            return {
                "file": name,
                "rule": rule,
                "game": None if rule else name_of(Path(name)),
                "replaces": [each for each in dict.fromkeys(replaced) if each != rule],
                "text": final.text,
                "version": version_of(data),
                "timings": script.timings,
            }

    def delete(self, request: SaveRequest) -> dict[str, object]:
        """Delete a script, keeping it as a `.bak`. Raises Fault if it has changed since it was opened."""
        files, name = self._home.files, request.file or ""
        rule, old = name_of(self._path(name)), files.read(name)
        if version_of(old) != request.version:
            raise Fault("This file was changed somewhere else after you opened it, so it was not deleted.")
        if old is not None:
            files.change({f"{name}.bak": old, name: None})
        return {"rule": rule}

    def _path(self, file: str | None) -> Path:
        if file is None:
            return self._home.files.folder() / _UNSAVED
        if not is_script(Path(file)) or "/" in file:
            raise UsageError("“{name}” is not a script.", name=plain(file))
        return self._home.files.path(file)

    @contextmanager
    def _opened(self, request: DraftRequest) -> Iterator[OpenScript]:
        """Provide the request's draft as an OpenScript, and reword its errors for the page."""
        with self._lobby.at_game(request.choice) as (game, choice):
            path, text = self._path(request.file), with_plain_line_ends(request.text)
            script = OpenScript(self._home.library, game, choice, path, text)
            for known in self._recent:
                if known == script and not known.with_draft.has_changed():
                    script = known
            self._recent = [script]
            try:
                yield script
            except ScriptFault as fault:
                errors = [each for each in fault.problems if not each.warning][:MOST_PROBLEMS]
                raise Fault(joined("\n", (self._explain(script, each) for each in errors))) from None

    def _explain(self, script: OpenScript, problem: Problem, with_line: bool = True) -> Message:
        """Word a problem for the page. The draft's own has no file name, since a new draft has none yet."""
        if not script.owns(problem.place):
            return self._home.messages.explain_problem(problem)
        words = self._home.messages.for_page(sentences(problem.cause, problem.hint))
        line = problem.place.line
        return labelled(Message("Line {line}", line=line), words) if line and with_line else words

    def _new_name(self, title: str) -> str:
        """Return the file name for a new script with this title. Raises UsageError if it is taken."""
        stem, library = "-".join(re.findall(r"\w+", values.fold(title))), self._home.library
        if not stem:
            raise UsageError("Give it a name.")
        for name in (stem, values.fold(title)):
            is_title = any(is_title_of(name, path) for path in library.user_files())
            if name in (NO_RULES, *library.names()) or shipped_as(name) or is_title:
                raise UsageError(
                    "A game or a house rule is already called “{name}”. Choose another name.", name=title
                )
        return f"{stem}.yaml"

    def _problems(self, script: OpenScript, check_sounds: SoundFileCheck | None) -> Problems:
        """Find the draft's problems as `narrate check` does, without warnings of its name or the voice."""
        problems = Problems()
        with problems.at(Place(Source(script.path))):
            if len(script.text.encode()) > limits.FILE_BYTES:
                raise too_much(Message("bytes in a file"), limits.FILE_BYTES)
            check_script(script.with_draft, script.path, problems, check_sounds)
        return problems

    def _problem(self, script: OpenScript, problem: Problem) -> dict[str, object]:
        place, is_here = problem.place, script.owns(problem.place)
        return {
            "line": place.line if is_here else 0,
            "column": place.column if is_here else 0,
            "warning": problem.warning,
            "words": self._explain(script, problem, with_line=False),
        }

    def _described(self, script: OpenScript, row: Row, shared: Counter[float | str]) -> dict[str, object]:
        """Return a row as the page is sent it. `shared` counts the rows that use each timing."""
        table, step, shown = script.table, row.step, row.shown
        actions = edits.actions(script, row)
        described: dict[str, object] = {
            "name": row.name,
            "kind": row.kind,
            "phase": row.phase.title.words,
            "dark": row.dark,
            "notes": row.notes,
            "removed": row.removed,
            "changed": "restore" in actions or (script.owns(step.place) and bool(script.alone.sources[1:])),
            "actions": actions,
            "words": step.path.stem if isinstance(step, Sound) else shown.words,
            "blanks": shown.placeholders,
        }
        if row.text and not row.removed:
            described["unvoiced"] = script.owns(row.text.place) and not self._room.can_say(row.fill(row.text))
        if row.time:
            length = row.time.length
            if isinstance(length, str):
                return described | {
                    "seconds": values.show(table.settings[length]),
                    "may_be_open": may_be_open(table.script, length),
                    "timing": label(length, table.script.timings[length]),
                    "shared": shared[length],
                }
            return described | {"seconds": values.show(length), "may_be_open": row.kind == "timer"}
        return described


def _reviewed(row: Row, edit: Edit) -> tuple[Edit, dict[str, object]]:
    """The edit with its retyped blanks put back, and what to ask the user before making it, if anything."""
    missing: list[str] = []
    suggestion = None
    if edit.action == "change" and row.text:
        words, missing, suggestion = with_blanks_restored(row.shown, edit.typed)
        edit = replace(edit, typed=words)
        row.shown.written(words)  # Words that cannot be saved are refused before anything is asked.
    warnings = list(filter(None, (edits.blanks_warning(missing), edits.eyes_warning(row, edit))))
    if not warnings:
        return edit, {}
    return edit, {"warning": sentences(*warnings), **({"suggestion": suggestion} if suggestion else {})}


def _row(script: OpenScript, edit: Edit) -> Row:
    if not 0 <= edit.row < len(script.rows):
        raise UsageError("That line is no longer in the list.")
    return script.rows[edit.row]
