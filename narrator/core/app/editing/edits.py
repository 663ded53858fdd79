"""Turning a tap on one of the editor's rows into a change to the draft's text.

A step that the draft itself has is edited where it is written. Any other gets one entry under `changes`.
"""

import re
from contextlib import suppress

from yaml import MappingNode, Node, ScalarNode

from narrator.core import shipped
from narrator.core.app.bodies import Edit
from narrator.core.app.editing import document
from narrator.core.app.editing.document import BY_HAND, Document, Written, get, items, quoted
from narrator.core.app.editing.open_script import OpenScript
from narrator.core.app.editing.rows import Row
from narrator.core.language import values
from narrator.core.language.eye_wording import wording
from narrator.core.language.model import NOT_OPEN, Ask, Private, Resume, Text
from narrator.core.language.problems import Invalid, usage_error
from narrator.core.language.reading.steps import STEP_KEYS
from narrator.core.language.table import may_be_open
from narrator.core.messages import Fault, Message, UsageError, listed

_TIME_TO_SETTLE = 1.5
_BEFORE_A_COLON = re.compile("([A-Za-z]+) ?[:：]")


def actions(script: OpenScript, row: Row) -> list[str]:
    """List what may be done to a row. A question or a private turn is game logic, and cannot be removed."""
    if row.removed:
        return ["restore"]
    place = row.step.place
    in_reach = _is_written(script, row) or (
        bool(row.name)
        and place.source.path in (*(source.path for source in script.alone.sources), *shipped.role_files())
    )
    timing = _timing(script, row)
    allowed = {
        "change": bool(timing) or (in_reach and row.kind != "sound"),
        "before": in_reach,
        "after": in_reach and not isinstance(row.step, Ask),
        "remove": in_reach and not isinstance(row.step, Ask | Private),
        "restore": timing in script.timings and timing in script.before.timings,
    }
    with suppress(Fault):
        allowed["restore"] |= bool(_retouches(script, row))
    return [action for action, offered in allowed.items() if offered]


def blanks_warning(missing: list[str]) -> Message | None:
    """Return the warning to confirm before a line is saved without these blanks."""
    if not missing:
        return None
    return Message(
        "Your words no longer have {blanks}, which the narrator fills in as the game goes. "
        "Whatever you typed there will be said the same way every time.",
        blanks=listed(missing),
    )


def eyes_warning(row: Row, edit: Edit) -> Message | None:
    """Return the warning to confirm if the edit takes away something that protects closed eyes."""
    said = wording(row.text.written(row.language))[:2] if row.text else (None, None)
    if edit.action == "change" and row.text:
        now = wording(row.shown.written(edit.typed))[:2]
        if (row.dark or row.changes_eyes) and any(
            old is not None and new is None for old, new in zip(said, now, strict=True)
        ):
            return Message(
                "The old line told players to open or close their eyes, and the new one does not seem to. "
                "They cannot see what to do.",
            )
    if edit.action == "change" and row.time and row.dark and _seconds(edit.typed, True) < _TIME_TO_SETTLE:
        return Message("That leaves very little time. Someone may be seen with their eyes still open.")
    if edit.action != "remove":
        return None
    if row.changes_eyes or (row.dark and said != (None, None)):
        return Message(
            "This line tells players to open or close their eyes. "
            "Without it, someone may see a secret, or be left waiting in the dark.",
        )
    if isinstance(row.step, Resume):
        return Message("After a pause, this line keeps players from acting twice.")
    if row.dark and row.time:
        return Message(
            "This gives players time to act, or to close their eyes. Without it, someone may be seen.",
        )
    return None


def edited(script: OpenScript, row: Row, edit: Edit) -> OpenScript:
    """Return the draft with the edit made. Raises Fault if it cannot be, or the result is unreadable."""
    if edit.action not in actions(script, row) or _has_run_on(script, row):
        raise Fault(BY_HAND)
    act = {"change": _changed, "remove": _removed, "restore": _restored}.get(edit.action, _added)
    result = script.with_text(act(script, row, edit).text)
    result.rows  # noqa: B018 (raises Fault if the new text cannot be read)
    return result


def _has_run_on(script: OpenScript, row: Row) -> bool:
    """True for a step such as `say: 請閉眼，eyes：closed`, whose `eyes` an edit would lose."""
    if row.removed or not _is_written(script, row):
        return False
    bare = (
        value
        for _, value in _own_step(script, row).value
        if isinstance(value, ScalarNode) and not value.style
    )
    return any(word.lower() in STEP_KEYS for value in bare for word in _BEFORE_A_COLON.findall(value.value))


def _timing(script: OpenScript, row: Row) -> str:
    """Return the name of the timing that gives the row's length, or "" if the draft cannot set one."""
    length = row.time.length if row.time else None
    return length if isinstance(length, str) and length in script.alone.timings else ""


def _retouches(script: OpenScript, row: Row) -> list[Node]:
    """Return the draft's `reword` or `retime` changes for this row."""
    return [*script.changes("reword" if row.text else "retime", row.name)] if row.name else []


def _seconds(typed: str, may_be_open: bool) -> float:
    try:
        seconds = values.length(typed)
        if seconds == values.OPEN and not may_be_open:
            raise NOT_OPEN
    except Invalid as invalid:
        raise usage_error(invalid) from None
    if not seconds:
        raise UsageError("Give a time of more than 0 seconds.")
    return seconds


def _with_change(doc: Document, change: Written) -> Document:
    changes = get(doc.root, "changes")
    if changes and items(changes):
        return doc.insert(changes, len(items(changes)), change)
    return doc.put(doc.root, "changes", [change])


def _is_written(script: OpenScript, row: Row) -> bool:
    """True if the draft has the step itself. Those that its `turn` or its role's `night` implies are not."""
    if not script.owns(row.step.place):
        return False
    with suppress(Fault):
        return get(_own_step(script, row), row.kind) is not None
    return False


def _written_text(script: OpenScript, text: Text) -> Node | None:
    """Return the YAML of a text that is written in the draft itself."""
    with suppress(Fault):
        return script.document.at(text.place) if script.owns(text.place) else None
    return None


def _own_step(script: OpenScript, row: Row) -> Node:
    """Return the YAML mapping of a step that is written in the draft itself."""
    node = script.document.at(row.step.place)
    return node if isinstance(node, MappingNode) and get(node, row.kind) else script.document.parent(node)


def _changed(script: OpenScript, row: Row, edit: Edit) -> Document:
    doc = script.document
    if row.text:
        return _reworded(script, row, row.text, quoted(row.shown.written(edit.typed)))
    if timing := _timing(script, row):
        length = values.show(_seconds(edit.typed, may_be_open(script.alone, timing)))
        timings = get(doc.root, "timings")
        if not isinstance(timings, MappingNode):
            return doc.put_after(doc.root, "language", "timings", {timing: length})
        own = get(timings, timing)
        return (
            doc.put(own, "default", length)
            if isinstance(own, MappingNode)
            else doc.put(timings, timing, length)
        )
    length = values.show(_seconds(edit.typed, row.kind == "timer"))
    if earlier := _retouches(script, row):
        return doc.put(earlier[-1], "to", length)
    if _is_written(script, row):
        return doc.put(_own_step(script, row), row.kind, length)
    return _with_change(doc, {"retime": _target(row), "to": length})


def _reworded(script: OpenScript, row: Row, text: Text, words: str) -> Document:
    doc, language = script.document, row.language
    earlier = _retouches(script, row)
    if not (node := get(earlier[-1], "to") if earlier else _written_text(script, text)):
        return _with_change(doc, {"reword": _target(row), "to": {language: words}})
    if wordings := items(node):
        # The list shows a line's first wording, so the others stay as they are.
        node = next((each for each in wordings if _language_key(each, language)), wordings[0])
    if isinstance(node, MappingNode):
        key = _language_key(node, language) or language
        wordings = items(get(node, key))
        return doc.replace(wordings[0], words) if wordings else doc.put(node, key, words)
    # Bare text is in the file's own language.
    stated = get(doc.root, "language")
    own = values.language(stated.value if stated else "zh-TW")
    return doc.replace(node, words if own == language else {own: quoted(node.value.strip()), language: words})


def _language_key(node: Node, language: str) -> str:
    """Return the key under which a text has that language, as it was typed, or ""."""
    keys = (key.value for key, _ in node.value) if isinstance(node, MappingNode) else ()
    return next((key for key in keys if values.language(key) == language), "")


def _target(row: Row) -> str:
    """Return the row's name as a change must write it: quoted, if its phase's name has unusual characters."""
    return row.name if values.NAME.fullmatch(row.name.replace("/", "-")) else quoted(row.name)


def _added(script: OpenScript, row: Row, edit: Edit) -> Document:
    doc, is_after = script.document, edit.action == "after"
    step: dict[str, Written] = {
        edit.kind: {row.language: quoted(row.shown.written(edit.typed))}
        if edit.kind == "say"
        else values.show(_seconds(edit.typed, False))
    }
    if _is_written(script, row):
        beside = _own_step(script, row)
        if get(beside, "else"):
            raise Fault(BY_HAND)
        if when := get(beside, "when"):
            step["when"] = quoted(when.value)
        steps = doc.parent(beside)
        index = items(steps).index(beside)
        return doc.insert(steps, index + 1 if is_after else index, step)
    # The first that is put after a step, and the last that is put before it, stand next to it.
    earlier = [get(change, "steps") for change in script.changes(edit.action, row.name)]
    if earlier and items(nearest := earlier[0 if is_after else -1]):
        assert nearest
        return doc.insert(nearest, 0 if is_after else len(items(nearest)), step)
    return _with_change(doc, {edit.action: _target(row), "steps": [step]})


def _removed(script: OpenScript, row: Row, edit: Edit) -> Document:
    doc = script.document
    if not _is_written(script, row):
        earlier = _retouches(script, row)
        return _with_change(doc.delete(earlier[-1]) if earlier else doc, {"remove": _target(row)})
    step = _own_step(script, row)
    steps = doc.parent(step)
    if not document.keys(step) <= {row.kind, "id", "when", "eyes"}:
        raise Fault(BY_HAND)
    if eyes := get(step, "eyes"):
        # The night stays protected, as it does when a house rule removes the game's line.
        kept = {key: quoted(each.value) for key in ("eyes", "when") if (each := get(step, key))}
        doc = doc.insert(steps, items(steps).index(step) + 1, {**kept, "eyes": eyes.value})
        script = script.with_text(doc.text)
        return script.document.delete(_own_step(script, row))
    change = doc.parent(steps)
    is_all = len(items(steps)) == 1 and (
        change in script.changes("before") or change in script.changes("after")
    )
    return doc.delete(change if is_all else step)


def _restored(script: OpenScript, row: Row, edit: Edit) -> Document:
    doc = script.document
    if earlier := [*script.changes("remove", row.name)] if row.removed else _retouches(script, row):
        return doc.delete(earlier[-1])
    timing = get(get(doc.root, "timings"), _timing(script, row))
    if not timing:
        raise Fault(BY_HAND)
    return doc.delete(timing)
