"""Loading the script and setting the table that a request asks for, with the user's settings as defaults."""

from pathlib import Path

from narrator.adapters.desktop.settings import USUAL, Settings
from narrator.adapters.files.places import library, user_scripts
from narrator.core.host.setting_up import set_up, usual_rules
from narrator.core.language import values
from narrator.core.language.library import NO_RULES
from narrator.core.language.loading import name_of
from narrator.core.language.model import Script
from narrator.core.language.problems import Problems
from narrator.core.language.table import Request, Table


def script_for(request: Request, settings: Settings, problems: Problems | None = None) -> Script:
    """Load the game with the request's house rules or, if it names none, with those in the settings.

    A role that the request names is taken from the user's file for it, if there is one.
    """
    path, rules = library.find(request.game), request.rules
    if not rules and settings.rules:
        rules = usual_rules(settings.rules, library.load(path))
    files = [library.find(rule) for rule in rules if values.fold(rule) != NO_RULES]
    if (cards := (*request.with_roles, *request.roles, *request.dealt)) and (game := library.game_of(path)):
        files += _as_a_page_orders(library.role_files(game, cards))
    return library.load(path, files, problems)


def _as_a_page_orders(roles: list[Path]) -> list[Path]:
    """Sort the files of the user's roles. A list of cards has no order that its typist means."""
    if len(roles) < 2:
        return roles
    # Imported here, since few games start with several roles of the user's own.
    from narrator.core.app import rule_order
    from narrator.core.app.own_files import OwnFiles, read_only

    order = rule_order.read(OwnFiles(user_scripts, read_only))
    return sorted(roles, key=lambda path: rule_order.rank(name_of(path), order))


def table_for(request: Request, settings: Settings = USUAL, problems: Problems | None = None) -> Table:
    request = request._replace(language=request.language or settings.language)
    return set_up(script_for(request, settings, problems), request)
