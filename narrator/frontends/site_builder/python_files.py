"""The files of a phone's Python: Narrator's pure packages as they are here, PyYAML, parsy and the scripts."""

import json
from collections.abc import Iterator
from pathlib import Path

import parsy
import yaml

from narrator.core import shipped
from narrator.core.app.art import PICTURES, SCENES
from narrator.core.app.recap_html import STYLESHEET
from narrator.core.language.reading import nodes, parsed
from narrator.core.messages import LOCALE, interface_languages, translations

PURE = ("core", "adapters/browser")
"""The packages that run on a phone. import-linter keeps them free of anything that a browser lacks."""
_PACKAGE = LOCALE.parent


def _texts(folder: Path, pattern: str, target: str) -> Iterator[tuple[str, str]]:
    """Yield the path under `target` and the text of each file in `folder` that matches."""
    for path in sorted(folder.glob(pattern)):
        yield f"{target}/{path.relative_to(folder).as_posix()}", path.read_text("utf-8")


def files() -> dict[str, str]:
    """Return each file's text, by its path in an installed wheel."""
    found = dict(_texts(Path(yaml.__file__).parent, "*.py", "yaml"))
    found.update(_texts(Path(parsy.__file__).parent, "*.py", "parsy"))
    art = (file.relative_to(_PACKAGE).as_posix() for file in (PICTURES, SCENES, STYLESHEET))
    for pattern in ("__init__.py", "adapters/__init__.py", *art):
        found.update(_texts(_PACKAGE, pattern, "narrator"))
    for package in PURE:
        found.update(_texts(_PACKAGE, f"{package}/**/*.py", "narrator"))
    for language in interface_languages():
        found[f"narrator/locale/{language}.json"] = json.dumps(translations(language), ensure_ascii=False)
    found.update(_texts(shipped.SCRIPTS, "**/[!.]*.*", "narrator/scripts"))
    for path in (*shipped.games_and_rules(), *shipped.role_files(), *shipped.phrase_files()):
        if read := nodes.read_shipped(path):
            name = path.relative_to(shipped.SCRIPTS).with_suffix(parsed.SUFFIX).as_posix()
            found[f"narrator/scripts/{name}"] = parsed.encoded(*read)
    # A phone's Python lists the sounds in their folders, but never reads them.
    for path in sorted(shipped.SOUNDS.glob("*/*.flac")):
        found[f"narrator/sounds/{path.relative_to(shipped.SOUNDS).as_posix()}"] = ""
    return found
