import click

from narrator import scratch
from narrator.cli import printing
from narrator.local.home import home_for
from narrator.places import typed_path
from narrator.room.recording import bundle
from narrator.room.recording.sharing import gather
from narrator.settings import USUAL
from narrator.words import Words, WrongCall, listed, plain


@click.command()
@click.argument("names", nargs=-1, metavar="FILE_OR_NAME...")
@click.option("--voice", metavar="NAME", default="", help="A voice that you recorded.")
@click.option("-o", "--output", "target", metavar="FILE", required=True, help="A new .narrator file.")
@printing.language_option
def share(names: tuple[str, ...], voice: str, target: str) -> None:
    """Save your rules and a recorded voice as one file.

    \b
      narrate share my-rule --voice Mum -o family.narrator
    """
    home, path = home_for(USUAL), typed_path(target)
    path = path if path.suffix else path.parent / (path.name + bundle.SUFFIX)
    if path.exists():
        raise WrongCall(
            "{path} is already there, and was left as it is. Give -o another name.",
            path=path,
        )
    found = gather(home, [home.library.load(home.library.find(name)) for name in names], voice)
    with scratch.replacing(path) as draft:
        draft.write_bytes(bundle.packed(found))
    contents = listed(map(plain, filter(None, [*found.scripts, found.voice])))
    printing.say(Words("{path} holds: {contents}.", path=path, contents=contents))
