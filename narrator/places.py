"""Where the shipped files and the user's own files are, and how to replace a file safely."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

_APP = "tabletop-narrator"
_PACKAGE = Path(__file__).resolve().parent


def shipped(folder: str) -> Path:
    """`scripts` or `sounds`: inside the package in a wheel, beside it in a checkout."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def is_shipped_sound(path: Path) -> bool:
    return path.is_relative_to(shipped("sounds"))


def _chosen(variable: str, usual: Path) -> Path:
    return Path(os.environ.get(variable) or usual).expanduser()


def user_scripts() -> Path:
    return _chosen("NARRATOR_SCRIPTS", platformdirs.user_data_path(_APP, appauthor=False) / "scripts")


def evenings() -> Path:
    return _chosen("NARRATOR_EVENINGS", platformdirs.user_data_path(_APP, appauthor=False) / "evenings")


def settings_file() -> Path:
    return _chosen(
        "NARRATOR_SETTINGS", platformdirs.user_config_path(_APP, appauthor=False) / "settings.yaml"
    )


def cache() -> Path:
    return _chosen("NARRATOR_CACHE", platformdirs.user_cache_path(_APP, appauthor=False))


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a draft path beside `target`; it becomes `target`, whole, only if the block succeeds."""
    draft = target.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
