"""`narrate check`: every problem in a script at once, with those that only its sounds or its referee show."""

from pathlib import Path

import click

from narrator.adapters.desktop.sound_problems import check_sounds
from narrator.adapters.files.places import library
from narrator.adapters.speech import alphabets
from narrator.core.app.script_check import check_script
from narrator.core.language import limits
from narrator.core.language.model import Script, spoken
from narrator.core.language.placeholders import PLACEHOLDER
from narrator.core.language.problems import Place, Problems, ScriptFault, Source
from narrator.core.language.unplayed import undone_changes
from narrator.core.messages import Message, UsageError, labelled, listed, sentences
from narrator.core.round import own_readings
from narrator.core.round.speaking import utterance
from narrator.frontends.cli import printing


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--rules", multiple=True, metavar="FILE_OR_NAME", help="A house rule to stack on it; repeat for more."
)
@printing.language_option
@click.pass_context
def check(context: click.Context, files: tuple[str, ...], rules: tuple[str, ...]) -> None:
    """Try scripts at every player count, language and branch.

    \b
      narrate check my-rules.yaml
      narrate check my-rules        a name from `narrate games` works too
      narrate check my-rules --rules your-rules
    """
    status, stacked = 0, [library.find(rule) for rule in rules]
    sound: list[Path] = []
    for typed in files:
        try:
            path = library.find(typed)
        except UsageError as fault:
            printing.warn(fault.words)
            status = fault.exit_status
            continue
        problems = _problems(path, stacked)
        printing.warn_of(problems)
        printing.say(_summary(path, problems))
        status = max(status, min(1, problems.errors))
        if not problems.errors:
            sound.append(path)
    if not stacked:
        _check_together(sound)
    context.exit(status)


def _check_together(paths: list[Path]) -> None:
    """Warn of what goes wrong if house rules for one game are stacked in the order given."""
    by_game: dict[Path | None, list[Path]] = {}
    for path in paths if len(paths) > 1 else ():
        if (game := library.game_of(path)) != path:
            by_game.setdefault(game, []).append(path)
    for game, rules in by_game.items():
        if not game or len(rules) < 2:
            continue
        try:
            clashes = list(undone_changes(library.load(game, rules), {}))
        except ScriptFault as fault:
            clashes = [problem._replace(warning=True) for problem in fault.problems if not problem.warning]
        if clashes:
            printing.warn(
                Message("If {rules} are played together:", rules=listed(path.name for path in rules))
            )
            printing.warn_of(clashes)


def _problems(path: Path, rules: list[Path]) -> Problems:
    problems = Problems()
    if hidden := library.hiding(path):
        problems.warn(Place(Source(path)), *hidden)
    if script := check_script(library, path, problems, check_sounds, rules):
        _check_alphabets(script, problems)
    return problems


def _summary(path: Path, problems: Problems) -> Message:
    warnings = sum(problem.warning for problem in problems)
    errors = sum(not problem.warning for problem in problems)
    counts = Message(
        "{errors}, {warnings}.",
        errors=Message("1 error") if errors == 1 else Message("{count} errors", count=errors),
        warnings=Message("1 warning") if warnings == 1 else Message("{count} warnings", count=warnings),
    )
    if problems.errors >= limits.PROBLEMS:
        counts = sentences(counts, Message("Mend these, and check again for more."))
    elif not errors:
        counts = Message("ready to play; {counts}", counts=counts) if warnings else Message("no problems.")
    return labelled(path, counts)


def _check_alphabets(script: Script, problems: Problems) -> None:
    for text in filter(None, map(spoken, script.steps())):
        for language, line in text.versions.items():
            said = own_readings.respelled(utterance(script, PLACEHOLDER.sub(" ", line), language))
            if caution := alphabets.caution(said, text(language)):
                problems.warn(text.place, caution, Message("Hear it with `narrate say`."))
