"""The `narrate` program: this module finds the command that was typed, runs it, and reports its errors.

- `commands/` has one module for each command. A new command goes there.
- `arguments/` reads the command line, and has the options that commands share.
- `terminal/` is the screen and the keys during a game.

The modules beside this one are what commands share, such as printing and asking.
"""

import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from narrator import __version__
from narrator.core.language import values
from narrator.core.messages import Fault, Message, UsageError, system_cause
from narrator.frontends.cli import printing
from narrator.frontends.cli.arguments import command_line, help, usage_errors

# Each is in `commands/`, and is imported only when it is called, so that a game starts without the others.
COMMANDS = (
    "play", "show", "export", "games", "check", "new",
    "say", "voices", "doctor", "settings", "score", "resume", "history", "serve", "site", "share", "open",
)  # fmt: skip
_HELP = ("help", "?", "/?", "說明", "幫助")
_NEWER_COMMANDS = ("history",)
"""Commands whose names were free in a release, so a user's script may have one."""


def _report(error: OSError) -> None:
    """Print an operating system error that no command has handled."""
    cause = system_cause(error)
    with suppress(OSError):
        if error.filename:
            printing.warn(Message("Cannot use {path}: {cause}", path=error.filename, cause=cause))
        else:
            printing.warn(Message("Cannot go on: {cause}", cause=cause))
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            # Or Python would try again as it exits, and print an error of its own.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class _Context(click.Context):
    def get_help(self) -> str:
        return help.page(self, printing.language())


class _Narrate(click.Group):
    """A click group that loads its commands lazily, and takes `narrate GAME 6` for `narrate play GAME 6`."""

    context_class = _Context

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            # Python has no stream for one that was closed.
            if getattr(sys, name) is None:
                setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A redirected stream on Windows would otherwise refuse Chinese.
                stream.reconfigure(encoding="utf-8", errors="replace")
        try:
            return super().main(*args, **kwargs)
        except OSError as error:
            # From --help, or from reporting another error to a full stderr.
            _report(error)
            sys.exit(1)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"narrator.frontends.cli.commands.{cmd_name}")
        command: click.Command = getattr(module, cmd_name)
        command.context_class = _Context
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        words = [*command_line.split_at_wide_spaces(args[0]), *args[1:]] if args else []
        first, *rest = words or [""]
        name = values.fold(first)
        option = command_line.flag_in(first, command_line.options_of(ctx))
        if name in _HELP or (option and option.flag in ctx.help_option_names):
            printing.note_languages(ctx, rest)
            topic = [values.fold(word) for word in rest[:1] if values.fold(word) in COMMANDS]
            args = [*topic, "--help"]
        elif option:
            args = [option.flag]
        elif name in COMMANDS and not self._means_own_script(ctx, name, rest):
            args = [name, *rest]
        elif args or printing.can_ask():
            ctx.meta[command_line.COMMANDS] = COMMANDS
            args = ["play", first, *rest] if args else ["play"]
        return super().parse_args(ctx, args)

    def _means_own_script(self, ctx: click.Context, name: str, rest: list[str]) -> bool:
        """Whether a command's name means the user's script of that name. The command's own flags say no."""
        if name not in _NEWER_COMMANDS:
            return False
        options = command_line.options_of(_Context(self.get_command(ctx, name) or self))
        # --lang, --interface and --help pass the command no value, and suit a game just as well.
        own_options = {flag: option for flag, option in options.items() if option.expose_value}
        if any(command_line.flag_in(word, own_options) for word in rest):
            return False
        # Imported here so that `narrate --version` stays quick.
        from narrator.adapters.files.places import library

        with suppress(UsageError):
            return bool(library.find(name))
        return False

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        command = self.get_command(ctx, args[0])
        assert command
        line = command_line.read(args[1:], _Context(command, ctx, args[0]))
        printing.note_languages(ctx, line.flags)
        ctx.meta[command_line.FLAGS] = line.flags
        if line.left_over:
            raise line.left_over
        return args[0], command, line.arguments()

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Fault as fault:
            printing.report(fault)
            ctx.exit(fault.exit_status)
        except click.UsageError as error:
            name = ctx.invoked_subcommand or ""
            called = _Context(self.get_command(ctx, name) or self, ctx, name)
            printing.warn(usage_errors.explain(error, called))
            ctx.exit(error.exit_code)
        except BrokenPipeError:
            raise  # click ends quietly, as `narrate show … | head` expects.
        except OSError as error:
            _report(error)
            ctx.exit(1)
        except KeyboardInterrupt:
            ctx.exit(130)


@click.group(
    "narrate",
    cls=_Narrate,
    invoke_without_command=True,
    subcommand_metavar="GAME PLAYERS | COMMAND ...",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="narrate")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Host a hidden-role table game aloud, so that nobody has to sit out.

    \b
      narrate                               asks for the game and the players
      narrate GAME 6                        one of the games below, for six
      narrate GAME 7 --teach                for seven, with the rules explained
      narrate GAME 6 --lang en --with ROLE --set discussion=3:00
      narrate GAME 4 --names 小明,小華,阿美,Ken
      narrate export GAME 6 -o night.mp3    a track for a phone
      narrate serve --lan                   phones as remotes
      narrate site -o club                  for a phone alone, from any web host

    `narrate play --help` lists every option of a game.
    """
    if ctx.invoked_subcommand is None:
        click.echo(ctx.get_help())
