"""A bundle: rules and a voice in one `.narrator` file, a ZIP. It is read in memory, within limits."""

import io
import json
import zipfile
import zlib
from dataclasses import asdict
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from narrator.core.app import rule_order
from narrator.core.app.bodies import MOST_MEGABYTES, Form
from narrator.core.app.own_files import is_name
from narrator.core.json_codec import DecodeError, convert
from narrator.core.language import values
from narrator.core.language.library import SUFFIXES, is_script
from narrator.core.language.reading.word_lists import LIST_SUFFIXES
from narrator.core.messages import Fault, Message, plain
from narrator.core.recorded_voice import voices
from narrator.core.recorded_voice.take import FILE_NAME, frames_in
from narrator.core.recorded_voice.voices import INDEX, read_index

FORMAT = 1
SUFFIX = ".narrator"
MOST_FILES, MOST_SCRIPTS = 2200, 20
MOST_BYTES = MOST_MEGABYTES * 10**6
_BESIDE_SCRIPTS = (".wav", ".mp3", ".ogg", ".opus", ".flac", *LIST_SUFFIXES)
_LABEL = "narrator.json"
_MOST_JSON = 2 * 10**6

TOO_LARGE = Message(
    "It is too large: the limits are {megabytes} MB, {files} files and {scripts} scripts.",
    megabytes=MOST_MEGABYTES,
    files=MOST_FILES,
    scripts=MOST_SCRIPTS,
)
_NOT_OURS = Message("It is not a file that Narrator saved, or it is damaged.")


class Bundle(NamedTuple):
    scripts: dict[str, bytes]
    sounds: dict[str, bytes]
    """The recordings and lists that the scripts name, by their paths from the scripts' folder."""
    voice: str
    takes: dict[str, bytes]
    """The files of the voice's folder."""
    table: Form | None = None
    """The table that the bundle was saved from. Earlier releases saved none."""


def packed(bundle: Bundle) -> bytes:
    """Return the bundle as a ZIP. Raises Fault for one that could not be opened again."""
    label = {"format": FORMAT, "voice": bundle.voice, "table": bundle.table and asdict(bundle.table)}
    files = {
        _LABEL: json.dumps(label).encode(),
        **{f"scripts/{name}": data for name, data in (bundle.scripts | bundle.sounds).items()},
        **{f"voice/{name}": data for name, data in bundle.takes.items()},
    }
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
    unpacked(file.getvalue())
    return file.getvalue()


def unpacked(data: bytes) -> Bundle:
    """Read a bundle from a ZIP. Raises Fault if it is damaged, too large, or holds anything else."""
    # Listing a million empty files would itself fill the memory.
    if len(data) > MOST_BYTES or data.count(b"PK\1\2") > 2 * MOST_FILES:
        raise Fault(TOO_LARGE)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _read(archive)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError):
        raise Fault(_NOT_OURS) from None


def _contents(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """Read an entry, inflating no more than it declared. Methods that cannot be held to that are refused."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Fault(_NOT_OURS)
    if entry.filename.endswith(".json") and entry.file_size > _MOST_JSON:
        raise Fault(TOO_LARGE)
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _labelled(archive: zipfile.ZipFile) -> Bundle:
    """Return a bundle with no files yet, but with the voice's name and the table from the archive's label."""
    try:
        label = json.loads(_contents(archive, archive.getinfo(_LABEL)))
        if label["format"] > FORMAT:
            raise Fault("It was saved by a later Narrator. Update this one.")
        return Bundle({}, {}, plain(label["voice"]), {}, _table(label.get("table")))
    except (KeyError, TypeError, AttributeError):
        raise Fault(_NOT_OURS) from None


def _table(saved: object) -> Form | None:
    """Read a label's table. The rules and the voice are worth having without one that cannot be read."""
    try:
        return convert(saved, Form)
    except DecodeError:
        return None


def _read(archive: zipfile.ZipFile) -> Bundle:
    bundle, seen = _labelled(archive), set()
    entries = [entry for entry in archive.infolist() if not entry.is_dir() and entry.filename != _LABEL]
    if len(entries) > MOST_FILES or sum(entry.file_size for entry in entries) > MOST_BYTES:
        raise Fault(TOO_LARGE)
    for entry in entries:
        folder, _, name = entry.filename.partition("/")
        place = _place(bundle, folder, name)
        # Names that differ only by case are one file on most disks.
        if place is None or values.fold(entry.filename) in seen:
            raise Fault("It holds “{name}”, which does not belong in it.", name=plain(entry.filename[:80]))
        seen.add(values.fold(entry.filename))
        place[name] = _contents(archive, entry)
    if len(bundle.scripts) > MOST_SCRIPTS:
        raise Fault(TOO_LARGE)
    if bundle.voice:
        _check_voice(bundle)
    elif not bundle.scripts:
        raise Fault("It holds no rules and no voice.")
    return bundle


def _place(bundle: Bundle, folder: str, name: str) -> dict[str, bytes] | None:
    """Return the part of `bundle` that a file of this name belongs in, or None if it belongs in none."""
    parts, suffix = name.split("/"), PurePosixPath(name).suffix.lower()
    if folder == "voice" and bundle.voice and (name == INDEX or FILE_NAME.fullmatch(name)):
        return bundle.takes
    if folder != "scripts" or len(parts) > 4 or not all(map(is_name, parts)):
        return None
    if suffix in SUFFIXES and len(parts) == 1:
        return bundle.scripts
    # Notepad's `mine.yaml.txt` is a script, and would come in unchecked.
    belongs = suffix in _BESIDE_SCRIPTS and not is_script(Path(name)) and name.lower() != rule_order.FILE
    return bundle.sounds if belongs and values.fold(parts[0]) != voices.FOLDER else None


def _check_voice(bundle: Bundle) -> None:
    read_index(bundle.takes.get(INDEX, b""), bundle.voice)
    lengths = {name: frames_in(data, len(data)) for name, data in bundle.takes.items() if name != INDEX}
    if len(lengths) > voices.MOST_TAKES or sum(lengths.values()) > voices.MOST_FRAMES:
        raise Fault(TOO_LARGE)
    if damaged := next((name for name, length in lengths.items() if not length), None):
        raise Fault("The take {name} is damaged.", name=damaged)
