"""`narrate new`: a starter in the user's own folder."""

import re
from pathlib import Path

import click

from narrator import places
from narrator.cli import COMMANDS, output
from narrator.script import library, limits, starters, values
from narrator.words import Fault, Words, WrongCall

# `none` means no house rules after --rules. Windows keeps the others for devices.
_RESERVED = re.compile(r"none|con|prn|aux|nul|(com|lpt)[0-9]")


@click.command()
@click.argument("name")
@click.option("--from", "base", metavar="GAME", help="Start a house rule for this game, not a new game.")
@output.language_option
def new(name: str, base: str | None) -> None:
    """Write a script to start from, and print its path.

    \b
      narrate new my-rules --from cheese   a house rule
      narrate new my-game                  a whole game
    """
    name = _free(re.sub(r"\.ya?ml$", "", name.strip(), flags=re.IGNORECASE))
    language, path = output.language(), places.user_scripts() / f"{name}.yaml"
    if base is None:
        text, players = starters.game(name, language), starters.PLAYERS
    else:
        extended = library.find(base)
        script = library.load(extended)
        text, players = (
            starters.house_rule(name, language, extended, script),
            script.players[len(script.players) // 2],
        )
    _write(path, text)
    output.say(str(path))
    output.warn(
        Words(
            f"Open it in a text editor. Then: narrate check {name}, and narrate {name} {players}",
            f"請用記事本打開來修改，然後執行 narrate check {name} 和 narrate {name} {players}",
        )
    )


def _free(name: str) -> str:
    folded = values.fold(name)
    if not re.fullmatch(r"\w[\w-]*", name) or len(name) > limits.NAME_CHARACTERS:
        raise WrongCall(
            f"`{name}` cannot be a name. Give a short one, not a path: letters, digits, `-` and `_`.",
            f"`{name}` 不能當腳本的名稱。請給一個簡短的名稱，不是路徑：只用文字、數字、`-` 和 `_`。",
        )
    if folded in COMMANDS or _RESERVED.fullmatch(folded) or library.shipped_as(name):
        raise WrongCall(
            f"`{name}` already has a meaning. Choose another name, such as my-{name}.",
            f"`{name}` 這個名稱已經有別的用途，請換一個，例如 my-{name}。",
        )
    for path in library.user_files():
        if library.name_of(path) == folded:
            raise WrongCall(
                f"{path} already exists, and was left as it is. Edit it, or choose another name.",
                f"{path} 已經存在，沒有更動它。請直接修改，或換一個名稱。",
            )
    return name


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise Fault(
            f"Cannot write {path}: {error.strerror}. NARRATOR_SCRIPTS can name another folder.",
            f"無法寫入 {path}：{error.strerror}。可以用 NARRATOR_SCRIPTS 指定別的資料夾。",
        ) from None
