import time

import click

from narrator.cli import keyboard, options, printing, running
from narrator.host import saved
from narrator.host.memory import Memory
from narrator.host.setting_up import title_of
from narrator.local.disk import evenings
from narrator.local.hosting import resuming
from narrator.settings import Settings
from narrator.words import Fault, Words, WrongCall, joined, labelled, listed


@click.command()
@click.argument("number", type=int, required=False)
@click.option("--list", "only_list", is_flag=True, help="List the unfinished evenings.")
@click.option("--dismiss", is_flag=True, help="Take evening NUMBER off the list. Its file is kept.")
@options.sound_options
@running.output_option
def resume(number: int | None, only_list: bool, dismiss: bool, settings: Settings, library: str) -> None:
    """Go on with an unfinished evening: the latest, or NUMBER from --list."""
    found, damaged = evenings.unfinished()
    for fault in damaged:
        printing.warn(fault.words)
    if not found:
        raise Fault("There is no evening to go on with. Start one with --names or --score.")
    unclear = number is None and found[1:]
    if only_list or unclear:
        for at, each in enumerate(found, 1):
            (printing.say if only_list else printing.warn)(joined("  ", (at, summary(each))))
    if unclear and dismiss:
        raise WrongCall("Say which one, as in: narrate resume 2 --dismiss")
    if number is not None and not 1 <= number <= len(found):
        raise WrongCall("Choose an evening from 1 to {count}.", count=len(found))
    chosen = found[(number or 1) - 1]
    if dismiss:
        printing.say(Words("Dismissed. Its file is now {path}", path=evenings.dismiss(chosen)))
    elif not only_list:
        booking = resuming(chosen)
        if not keyboard.present():
            running.print_standings(Memory(booking.table, booking.table, booking.evening, None))
            raise Fault("Going on needs a keyboard. Run this in a terminal.")
        running.run(booking, settings, library)


def summary(kept: saved.Saved) -> Words:
    evening, setup = kept.evening, kept.evening.setup
    start = joined("  ", (title_of(setup), time.strftime("%Y-%m-%d %H:%M", time.localtime(kept.time))))
    if not setup.scoring:
        return joined("  ", (start, Words("{players} players", players=setup.players)))
    names = setup.names or [Words("Player {number}", number=seat + 1) for seat in range(setup.players)]
    totals = listed(labelled(*pair) for pair in zip(names, evening.totals, strict=True))
    return Words(
        "{start}  after round {count}: {totals}", start=start, count=len(evening.scored), totals=totals
    )
