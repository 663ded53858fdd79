"""The scripts and sounds that come with Narrator."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# Inside the package in a wheel, beside it in a checkout.
_ROOT = _PACKAGE if (_PACKAGE / "scripts").is_dir() else _PACKAGE.parent

SCRIPTS, SOUNDS = _ROOT / "scripts", _ROOT / "sounds"
PAGE = _PACKAGE / "page"


@cache
def games_and_rules() -> list[Path]:
    """List the shipped games and house rules, reserved ones first, so a new game moves none in a menu."""
    games = [path for path in sorted(SCRIPTS.glob("*.yaml")) if path.stem != "phrases"]
    rules = sorted(SCRIPTS.glob("rules/*.yaml"))
    rank = {name: at for at, name in enumerate(_reserved())}
    return sorted([*games, *rules], key=lambda path: rank.get(path.stem, len(rank)))


def games() -> list[Path]:
    return [path for path in games_and_rules() if path.parent == SCRIPTS]


@cache
def role_files() -> list[Path]:
    """List the shipped roles' files. Each game's are in GAME/roles."""
    return sorted(SCRIPTS.glob("*/roles/*.yaml"))


@cache
def _reserved() -> list[str]:
    return (SCRIPTS / "reserved.txt").read_text("utf-8").split()


def is_reserved(path: Path) -> bool:
    """True if this shipped script keeps its names even when a file of the user's has one of them.

    Only the first release's scripts do. Any later name may have been a user's before it was ours.
    """
    return path.stem in _reserved()


def phrase_files() -> list[Path]:
    """List the files of spoken phrases: the narrator's own, then each referee's."""
    return [SCRIPTS / "phrases.yaml", *sorted(SCRIPTS.glob("referees/*.yaml"))]


@cache
def sounds(folder: str) -> dict[str, Path]:
    """Return the shipped sounds in `folder` (`effects` or `backgrounds`), by name."""
    return {path.stem: path for path in sorted((SOUNDS / folder).glob("*.flac"))}


def is_sound(path: Path) -> bool:
    return path.is_relative_to(SOUNDS)
