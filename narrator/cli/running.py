"""Running a table in the terminal, from the last checks to the last word."""

from contextlib import closing

import click

from narrator.audio.player_process import PlayerProcess
from narrator.cli import keyboard, printing
from narrator.host.booking import Booking
from narrator.host.memory import Memory
from narrator.local.clips import clips_for
from narrator.local.hosting import host_here
from narrator.local.speaker import OUTPUTS, output_or_captions, unheard
from narrator.script.compiling.lines import Line
from narrator.settings import Settings
from narrator.words import Words, WrongCall, joined

output_option = click.option(
    "--output",
    "library",
    type=click.Choice(OUTPUTS),
    default=OUTPUTS[0],
    help="The audio library to play through.",
)


def run(booking: Booking, settings: Settings, library: str, player: PlayerProcess | None = None) -> None:
    table, clips, attended = booking.table, clips_for(settings), keyboard.present()
    if table.script.has_secrets and not (attended and keyboard.full_screen()):
        # Plain captions would keep every secret in the scrollback.
        raise WrongCall(
            "{game} shows secrets on the screen, so it needs a terminal, or `narrate serve`.",
            game=table.script.title.words,
        )
    with printing.progress() as progress:
        rehearsal = booking.rehearse(clips, progress)
    with closing(output_or_captions(settings.device, library, player)) as output:
        printing.follow(table.language)
        if not output.name:
            # Which voice would have spoken is no news where nothing is heard.
            rehearsal = rehearsal._replace(notices=())
        for note in booking.notes(rehearsal, in_full=True):
            printing.warn(note)
        if rehearsal.by_system and attended and output.name and not output.dummy:
            # Loading the prompts would delay a game that needs none.
            from narrator.cli import audition

            audition.offer([Line(part.text, (part,)) for part in rehearsal.by_system], clips, output)
        host = host_here(booking, rehearsal, clips, output, "key" if attended else None)
        try:
            host.start()
            # The screen and the keys load while the opening chime sounds.
            from narrator.cli.terminal import Terminal
            from narrator.local.awake import staying_awake

            # The full screen hides what was just printed.
            notes = [*booking.notes(rehearsal), *(slip.cause for slip in settings.warnings)]
            with staying_awake():
                Terminal(printing.language(), unheard(output), opening_notes=notes[:3]).attend(host)
        finally:
            print_standings(host.memory)


def print_standings(memory: Memory) -> None:
    for row in sorted(memory.now.standings(), key=lambda row: -row.total):
        printing.say(joined("  ", (f"{row.total:>3}", row.name, *([Words("wins")] if row.winner else []))))
    if memory.unsaved:
        printing.warn(memory.unsaved)
    elif (memory.referee or memory.table.script.remembers) and memory.evening.unfinished:
        printing.warn(Words("The evening is saved. `narrate resume` goes on."))
