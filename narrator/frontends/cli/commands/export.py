"""`narrate export`: write a round as a sound file with subtitles."""

from functools import partial

import click

from narrator.adapters.audio.encoding import FORMATS, format_of
from narrator.adapters.desktop.choosing import script_for, table_for
from narrator.adapters.desktop.clips import clips_for
from narrator.adapters.desktop.settings import Settings
from narrator.adapters.desktop.track import Track
from narrator.adapters.files.places import library, typed_path
from narrator.core.language.problems import Problems
from narrator.core.language.table import Request, Table
from narrator.core.messages import Message, UsageError
from narrator.frontends.cli import model_prompt, printing
from narrator.frontends.cli.arguments import options


@click.command()
@options.table_options
@click.option(
    "-o", "--output", "target", metavar="FILE", required=True, help="A .mp3, .ogg, .flac or .wav file."
)
@click.option(
    "--all", "every_count", is_flag=True, help="One track for each player count; -o names a folder."
)
@click.option(
    "--format", "kind", type=click.Choice(list(FORMATS), False), help="With --all. The default is mp3."
)
@options.round_options
@options.track_options
def export(
    request: Request,
    settings: Settings,
    target: str,
    every_count: bool,
    kind: str | None,
    round_number: int,
    seed: int | None,
) -> None:
    """Write a round as a track for any phone, with .srt subtitles beside it.

    \b
      narrate export GAME 6 -o night.mp3
      narrate export GAME --all -o tracks
    """
    problems = Problems()
    clips, path = clips_for(settings), typed_path(target)
    if every_count:
        name = library.find(request.game).name.split(".")[0]
        tables = {
            path / f"{name}-{table.players}.{kind or 'mp3'}": table
            for table in _every_count(request, settings, problems)
        }
    elif (named := format_of(path)) != (kind or named):
        raise UsageError("--format says {kind}, but the file's name says {named}.", kind=kind, named=named)
    else:
        tables = {path: table_for(request, settings, problems)}
    tracks = {
        file: Track(table._replace(seed=seed), clips, problems, round_number=round_number)
        for file, table in tables.items()
    }
    options.print_cautions(next(iter(tables.values())), problems)
    with printing.progress() as progress, clips.speech.offering(model_prompt.offer):
        notices = [notice for track in tracks.values() for notice in track.voice(progress)]
        notices += filter(None, (track.caveat for track in tracks.values()))
        if every_count:
            path.mkdir(parents=True, exist_ok=True)
        for file, track in tracks.items():
            what = Message("Writing {name}", name=file.name)
            track.export(file, partial(progress, what))
    for notice in dict.fromkeys(notices):
        printing.warn(notice)
    for file in tracks:
        printing.say(str(file))


def _every_count(request: Request, settings: Settings, problems: Problems) -> list[Table]:
    """Set a table for each player count. A count that the chosen roles do not fit gets a warning instead."""
    if request.players:
        raise UsageError("Give a number of players or --all, not both.")
    tables, refusals = [], {}
    for players in script_for(request, settings).players:
        try:
            tables.append(table_for(request._replace(players=str(players)), settings, problems))
        except UsageError as refusal:
            refusals[players] = refusal
    if not tables:
        raise next(iter(refusals.values()))
    for players, why in refusals.items():
        printing.warn(Message("{players} players left out: {cause}", players=players, cause=why.words))
    return tables
