"""`narrate score`: score one round with a game's referee, from cards that are typed as flags."""

import json
from typing import Any

import click

from narrator.adapters.desktop import settings as stored
from narrator.adapters.desktop.choosing import script_for
from narrator.core.language import values
from narrator.core.language.cards import RoleNames
from narrator.core.language.table import Request, set_table
from narrator.core.messages import Message
from narrator.core.scoring.rulebooks import rulebook, rulebooks
from narrator.frontends.cli import printing
from narrator.frontends.cli.arguments import options

_FLAGS = [
    click.Option(
        [*(f"--{name}" for name in flag.names), flag.names[0]],
        is_flag=flag.switch,
        multiple=not flag.switch,
        metavar=None if flag.switch else f"{book.command.CARD.upper()},...",
        help=flag.help,
    )
    for book in rulebooks().values()
    for flag in book.command.FLAGS
]
_EXAMPLES = "\n".join(f"  narrate score {name} {book.command.EXAMPLE}" for name, book in rulebooks().items())


@click.command(params=[*_FLAGS], epilog=f"\b\n{_EXAMPLES}")
@click.argument("game")
@click.option(
    "--set",
    "assignments",
    multiple=True,
    metavar="NAME=VALUE",
    help="A timing or an option; see `narrate games`.",
)
@click.option("--rules", multiple=True, metavar="FILE_OR_NAME", help="A house rule.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@printing.language_option
def score(
    game: str, assignments: tuple[str, ...], rules: tuple[str, ...], as_json: bool, **typed: Any
) -> None:
    """Score one round from where the cards ended up, with the reasons."""
    script = script_for(Request(game, "", rules=rules), stored.load())
    command, language = rulebook(script).command, printing.language()
    table = set_table(script, Request(game, str(script.players[0]), settings=assignments))
    switches = {flag.names[0]: typed[flag.names[0]] for flag in command.FLAGS if flag.switch}
    lists = {
        name: tuple(
            options.read_flag(f"--{name}", RoleNames(script.roles, script.language).role, card)
            for card in values.split(",".join(typed[name]))
        )
        for name in (flag.names[0] for flag in command.FLAGS if not flag.switch)
    }
    scores, more = command.settle(table, lists, switches)
    if as_json:
        points = {each.card: each.points for each in scores}
        reasons = {each.card: each.reason(language) for each in scores}
        click.echo(json.dumps({"points": points, "reasons": reasons, **more}, ensure_ascii=False, indent=1))
        return
    for each in sorted(scores, key=lambda each: -each.points):
        card = script.roles[each.card].name.words
        printing.say(
            Message("{points:>2}  {card:<9} {reason}", points=each.points, card=card, reason=each.reason)
        )
