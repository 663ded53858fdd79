"""The table that a `.narrator` file was saved from, so that whoever opens it can play at once.

It is a `Form` with no players' names and no voice. In the file it uses the sender's names for the scripts.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from narrator.core import shipped
from narrator.core.app.bodies import Form, Language
from narrator.core.app.form import rules_of
from narrator.core.app.offers import Game
from narrator.core.language import own_deck
from narrator.core.language.library import Library
from narrator.core.language.loading import name_of
from narrator.core.language.model import Script
from narrator.core.language.table import Table
from narrator.core.messages import LANGUAGES
from narrator.core.recorded_voice.voices import VoiceIndex


def of_choice(choice: Form, game: Game, table: Table) -> Form:
    """Return the table to save for a page's choice. A deck is named only if it is not the usual one."""
    is_usual = not choice.roles or own_deck.is_usual(table.script, choice.roles, table.players)
    return Form(
        name_of(game.path),
        table.players,
        cast(Language, table.language),
        tuple(name_of(game.rules[rule]) for rule in rules_of(choice, game)),
        None if is_usual else choice.roles,
        settings=choice.settings,
        teach=choice.teach,
        score=choice.score,
    )


def of_scripts(scripts: Sequence[Script], voice: VoiceIndex) -> Form | None:
    """Work a table out from scripts and a voice alone. It has no number of players.

    Its game is the last script's or, with no script, the one that most takes were recorded for.
    """
    said = voice.lines.values()
    games = [name_of(script.sources[0].path) for script in scripts[-1:]]
    steps = Counter(line.step.partition("/")[0] for line in said if "/" in line.step)
    if not (game := next(iter([*games, *dict(steps.most_common())]), None)):
        return None
    rules = [each for each in scripts if each.sources[1:] and name_of(each.sources[0].path) == game]
    languages = [language for language, _ in Counter(line.language for line in said).most_common()]
    languages += [rule.language for rule in reversed(rules) if _states_language(rule)]
    return Form(
        game,
        language=cast(Language | None, next((each for each in languages if each in LANGUAGES), None)),
        rules=tuple(name_of(rule.sources[-1].path) for rule in rules),
    )


def _states_language(rule: Script) -> bool:
    """True if a user's house rule has a `language` of its own."""
    place = rule.places.get("language")
    return bool(
        place and place.source is rule.sources[-1] and not place.source.path.is_relative_to(shipped.SCRIPTS)
    )


def as_named_here(
    table: Form, games: Mapping[str, str], rules: Mapping[str, str], library: Library
) -> Form | None:
    """Return `table` with its scripts' names here. None if one is neither in the file nor shipped.

    `games` and `rules` have the names that the file's scripts were given here, by the sender's names.
    """
    ours = {name_of(path): path for path in shipped.games_and_rules()}

    def here(name: str, arrived: Mapping[str, str]) -> str:
        return arrived.get(name) or (name in ours and library.name_for(ours[name])) or ""

    game, stack = here(table.game, games), tuple(here(rule, rules) for rule in table.rules or ())
    return replace(table, game=game, rules=stack, names=(), voice=None) if game and all(stack) else None
