"""The scripts that `narrate new` writes. Their text is in scripts/starters."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from string import Template

from narrator.adapters.files.places import library
from narrator.core import shipped
from narrator.core.language import values
from narrator.core.language.model import Script, Setting
from narrator.core.messages import listed

PLAYERS = 5
"""A number of players that the starter game allows."""
SCHEMA = shipped.SCRIPTS / "script.schema.json"


def middle_count(script: Script) -> int:
    """The player count that examples for this script use."""
    return script.players[len(script.players) // 2]


def game(name: str, language: str) -> str:
    return _filled("game", name, language, players=str(PLAYERS))


def house_rule(name: str, language: str, path: Path, script: Script) -> str:
    """The text of a house rule for `script`. It changes nothing yet, so it has no new lines to voice."""
    timings = _commented(script.timings, language)
    return _filled(
        "rule",
        name,
        language,
        game=_quoted(library.name_for(path) or str(path.resolve())),
        players=str(middle_count(script)),
        # Only the first is in force, so that stacking this rule does not undo another's timings.
        timings=timings.replace("#", "", 1),
        options=_commented(script.options, language),
        phase=_quoted(script.phases[0].id),
        phases=listed(phase.id for phase in script.phases)(language),
    )


def _filled(kind: str, name: str, language: str, **fillings: str) -> str:
    template = (shipped.SCRIPTS / "starters" / f"{kind}.{language}.template").read_text("utf-8")
    return Template(template).substitute(fillings, name=name, schema_uri=SCHEMA.as_uri())


def _quoted(text: str) -> str:
    return text if re.fullmatch(r"\w[\w-]*", text) else json.dumps(text, ensure_ascii=False)


def _commented(settings: Mapping[str, Setting], language: str) -> str:
    rows = []
    for name, setting in settings.items():
        value = values.show(setting.default)
        row = f"#  {name}: {_quoted(value) if setting.choices else value}"
        notes = [setting.about(language)] if setting.about else []
        notes += [" / ".join(setting.choices)] if setting.choices else []
        rows.append(f"{row:<24} # {' · '.join(notes)}" if notes else row)
    return "\n".join(rows)
