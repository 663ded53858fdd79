"""From what was asked for, and the user's settings, to a table."""

from narrator.host.setting_up import set_up, usual_rules
from narrator.places import library
from narrator.script import values
from narrator.script.library import NO_RULES
from narrator.script.model import Script
from narrator.script.problems import Problems
from narrator.script.table import Request, Table
from narrator.settings import USUAL, Settings


def script_for(request: Request, settings: Settings, problems: Problems | None = None) -> Script:
    """The house rules in the settings apply unless the request has its own, or `none`."""
    path, rules = library.find(request.game), request.rules
    if not rules and settings.rules:
        rules = usual_rules(settings.rules, library.load(path))
    return library.load(
        path, [library.find(rule) for rule in rules if values.fold(rule) != NO_RULES], problems
    )


def table_for(request: Request, settings: Settings = USUAL, problems: Problems | None = None) -> Table:
    request = request._replace(language=request.language or settings.language)
    return set_up(script_for(request, settings, problems), request)
