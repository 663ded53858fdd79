"""Kokoro's files: from the folder that NARRATOR_MODELS names, else downloaded once from the hub."""

import hashlib
import os
from pathlib import Path
from typing import TYPE_CHECKING

from narrator import places
from narrator.voice.speech import Progress
from narrator.words import Fault, Words

if TYPE_CHECKING:
    import httpx

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
REVISION = "1939ad2a8e416c0acfeecc08a694d14ef25f2231"
WEIGHTS, TOKENIZER = "onnx/model.onnx", "tokenizer.json"

_SHA256 = {
    WEIGHTS: "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb",
    TOKENIZER: "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34",
}
_VOICE_BYTES = 510 * 256 * 4
_TRIES = 3
_PATIENCE = 20
_DOWNLOADING = Words("Downloading the voice model (only once)", "下載語音模型（只需要一次）")


def voice_file(name: str) -> str:
    return f"voices/{name}.bin"


def _own_folder() -> Path | None:
    chosen = os.environ.get("NARRATOR_MODELS")
    return Path(chosen).expanduser() if chosen else None


def folder() -> Path:
    return _own_folder() or places.cache() / "models" / REVISION[:12]


def present(voice: str) -> bool:
    return all(os.path.isfile(folder() / name) for name in (WEIGHTS, TOKENIZER, voice_file(voice)))  # noqa: PTH113


def fetch(name: str, progress: Progress) -> Path:
    """The file, downloaded if need be. The user's own folder is only ever read.

    A download is checked each time: damaged weights can load without complaint and make noise.
    """
    target = folder() / name
    try:
        if target.is_file() and (_own_folder() or _intact(name, target)):
            return target
        if _own_folder():
            raise Fault(
                f"NARRATOR_MODELS names a folder with no {name}. Put the file at {target}, "
                "or unset NARRATOR_MODELS to download it.",
                f"NARRATOR_MODELS 指定的資料夾裡沒有 {name}。請把檔案放到 {target}，"
                "或取消 NARRATOR_MODELS 讓程式自動下載。",
            )
        _download(name, target, progress)
    except OSError as error:
        raise Fault(
            f"The voice model cannot be saved in {folder()} ({error.strerror}). "
            "Free some space, or set NARRATOR_CACHE to a folder that you can write to.",
            f"語音模型無法存到 {folder()}（{error.strerror}）。"
            "請清出空間，或把 NARRATOR_CACHE 設成可以寫入的資料夾。",
        ) from error
    return target


def _intact(name: str, file: Path) -> bool:
    if name not in _SHA256:
        return file.stat().st_size == _VOICE_BYTES
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest() == _SHA256[name]


def _download(name: str, target: Path, progress: Progress) -> None:
    import httpx
    from filelock import FileLock

    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    url = f"{hub.rstrip('/')}/{REPOSITORY}/resolve/{REVISION}/{name}"
    part = target.with_name(target.name + ".part")
    target.parent.mkdir(parents=True, exist_ok=True)
    progress(_DOWNLOADING, 0, 1)
    # A second run waits here, and then finds the file that the first one fetched.
    with FileLock(target.with_name(target.name + ".lock")):
        if target.is_file() and _intact(name, target):
            return
        failures, furthest, cause = 0, 0, ""
        while failures < _TRIES:
            try:
                with httpx.Client(follow_redirects=True, timeout=_PATIENCE) as client:
                    _continue(client, url, part, progress)
                if _intact(name, part):
                    part.replace(target)
                    return
                part.unlink()
                cause = "checksum"
            except httpx.HTTPStatusError as error:
                cause = f"HTTP {error.response.status_code}"
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                cause = type(error).__name__
            # A poor connection may be cut many times; it has failed only when it gets no further.
            size = part.stat().st_size if part.exists() else 0
            failures, furthest = failures + (size <= furthest), max(size, furthest)
    raise Fault(
        f"The voice model could not be downloaded ({name}: {cause}). Check the connection and try again: "
        "it goes on from where it stopped. Or set NARRATOR_MODELS to a folder that holds the model.",
        f"語音模型下載失敗（{name}：{cause}）。請檢查網路後再試一次，會從中斷的地方繼續；"
        "也可以把 NARRATOR_MODELS 設成放模型的資料夾。",
    )


def _continue(client: "httpx.Client", url: str, part: Path, progress: Progress) -> None:
    done = part.stat().st_size if part.exists() else 0
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={done}-"} if done else {})
    with client.stream("GET", url, headers=headers) as response:
        if done and response.status_code == 416:
            return  # Nothing is left to send; the checksum will say whether that is true.
        response.raise_for_status()
        if response.status_code != 206:
            done = 0
        total = done + int(response.headers.get("Content-Length", 0))
        with part.open("ab" if done else "wb") as file:
            for chunk in response.iter_bytes():
                done += file.write(chunk)
                progress(_DOWNLOADING, done, max(done, total))
