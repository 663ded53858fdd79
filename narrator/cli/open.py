import click

from narrator.cli import printing
from narrator.local.home import home_for
from narrator.places import typed_path
from narrator.room.recording import bundle
from narrator.room.recording.sharing import take_in
from narrator.settings import USUAL


@click.command()
@click.argument("file", metavar="FILE")
@printing.language_option
def open(file: str) -> None:
    """Add the rules and the voice in a .narrator file to your own.

    Nothing of yours is replaced: what has the same name gets another.
    """
    with typed_path(file).open("rb") as source:
        data = source.read(bundle.MOST_BYTES + 1)
    for news in take_in(home_for(USUAL), data).news:
        printing.say(news)
