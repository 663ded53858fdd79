"""The scripts and sounds that come with Narrator."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# Inside the package in a wheel, beside it in a checkout.
_ROOT = _PACKAGE if (_PACKAGE / "scripts").is_dir() else _PACKAGE.parent

SCRIPTS, SOUNDS = _ROOT / "scripts", _ROOT / "sounds"
PAGE = _PACKAGE / "web" / "page"


def games_and_rules() -> list[Path]:
    games = [path for path in sorted(SCRIPTS.glob("*.yaml"), reverse=True) if path.stem != "phrases"]
    return [*games, *sorted(SCRIPTS.glob("rules/*.yaml"))]


def phrase_files() -> list[Path]:
    """The narrator's own, then each referee's."""
    return [SCRIPTS / "phrases.yaml", *sorted(SCRIPTS.glob("referees/*.yaml"))]


@cache
def sounds(folder: str) -> dict[str, Path]:
    """`effects` or `backgrounds`, by name."""
    return {path.stem: path for path in sorted((SOUNDS / folder).glob("*.flac"))}


def is_sound(path: Path) -> bool:
    return path.is_relative_to(SOUNDS)
