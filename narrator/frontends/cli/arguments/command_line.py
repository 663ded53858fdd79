"""Tidying a command line from a Chinese input method or a chat message into one that click can read.

The command's own parameters say what each word is, so that a name, a path or a line to speak is left alone.
"""

import os
import re
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import click

from narrator.core.language import values
from narrator.core.messages import Message, UsageError, listed

FLAGS, COMMANDS = "flags", "commands"
"""Keys of a context's `meta`: the options that were given, and the commands, if none was named."""

_WIDE_SPACE = "\u3000"
_DASHES = "-－‐‑‒–—―−﹣─ー"
_DASH = f"[{_DASHES}]"
_LETTER = "[A-Za-zＡ-Ｚａ-ｚ]"
# These two are slow to compile, so they are used only on a word that has a dash.
_FLAG = rf"(?s){_DASH}+({_LETTER}+(?:(?:{_DASH}|[_＿]){_LETTER}+)*)([=＝:：]|(?! ))(.*)"
_FLAG_WITHIN = rf"(?<!{_DASH})(?<=.)(?=(?:{_DASH}{{2}}|—){_LETTER})"
_QUOTES = "“”‘’「」『』《》〈〉＂"
_COUNTED = re.compile(r"(.+?) ?(?:[個个位]?(?:人|玩家)|[個个位]|p|players?|people)?")

Options = Mapping[str, click.Option]


def unquoted(text: str) -> str:
    """Strip curly and Chinese quotes, which the shell leaves, unless they are part of a file's name."""
    return text if os.path.lexists(text) else text.strip(_QUOTES)


def number_in(text: str) -> str | None:
    """The number in a player count such as `7`, `７人` or `七個人`. None for any other text."""
    found = _COUNTED.fullmatch(values.fold(text))
    return found[1] if found and values.is_number(found[1]) else None


def player_names(text: str, players: str = "") -> tuple[str, ...]:
    """Split a list of names. Spaces count only where commas give too few, so `Mary Ann` can be one."""
    by_commas, by_spaces = values.split(text), re.findall(r"[^\s,，、;；]+", text)
    wanted = values.whole(players, range(10**12)) if values.is_number(players) else None
    if len(by_commas) != wanted and (len(by_spaces) == wanted or len(by_commas) < 2):
        return tuple(by_spaces)
    return tuple(by_commas)


def split_at_wide_spaces(argument: str) -> list[str]:
    """Split an argument at full-width spaces, as the shell does not, unless it is a file's name."""
    if _WIDE_SPACE not in argument or os.path.lexists(argument):
        return [argument]
    return [piece for piece in argument.split(_WIDE_SPACE) if piece]


def options_of(context: click.Context) -> Options:
    """The command's options, by each of their names without its dashes."""
    found = (each for each in context.command.get_params(context) if isinstance(each, click.Option))
    return {flag.lstrip("-"): option for option in found for flag in option.opts}


@dataclass
class _TypedOption:
    """An option as it was typed, and the words after it. `option` is None if the command has no such flag."""

    flag: str
    option: click.Option | None
    words: list[str] = field(default_factory=list)

    @property
    def takes_many(self) -> bool:
        return bool(self.option and (self.option.multiple or (self.option.metavar or "").endswith("...")))

    @property
    def wants_value(self) -> bool:
        return bool(self.option and not self.option.is_flag and not self.words)

    @property
    def assigns(self) -> bool:
        return bool(self.option and "=" in (self.option.metavar or ""))

    @property
    def ends_in_count(self) -> bool:
        if len(self.words) < 2 or not number_in(self.words[-1]):
            return False
        before = values.fold(" ".join(self.words[:-1]))
        return not self.assigns or ("=" in before and not before.endswith("="))

    def arguments(self) -> list[str]:
        if not self.option or not self.words:
            return [self.flag]
        if self.option.is_flag:
            return [f"{self.flag}={self.words[0]}"]
        words = [unquoted(word) for word in self.words] if self.takes_many else self.words
        if isinstance(self.option.type, click.Choice):
            words = [values.fold(word) for word in words]
        # A `NAME = VALUE` or a list of people stays whole: whatever parses it decides what its spaces mean.
        if not self.option.multiple or self.assigns:
            words = [" ".join(words)]
        return [each for word in words for each in (self.flag, word)]


class CommandLine(NamedTuple):
    words: list[str]
    """The arguments that belong to no option."""
    flags: list[str]
    """Each option, followed by its value."""
    unfinished: bool
    """True if the last option lacks its value."""
    left_over: UsageError | None

    def arguments(self) -> list[str]:
        if self.unfinished:
            return self.flags
        return [*self.flags, "--", *self.words] if self.words else self.flags


def flag_in(word: str, options: Options) -> _TypedOption | None:
    """The option that `word` names, if any.

    Any kind of dash will do, and a value that cannot be part of the name needs no space before it.
    """
    if not _has_dash(word) or (not word.startswith("-") and os.path.lexists(word)):
        return None
    if not (found := re.fullmatch(_FLAG, word)):
        return None
    written, separator, value = found.groups()
    name = re.sub(f"{_DASH}|_", "-", values.fold(written))
    # click itself reads a short option with its value attached.
    if name not in options or (len(name) == 1 and value and word.startswith("-")):
        return None
    flag = next(flag for flag in options[name].opts if flag.lstrip("-") == name)
    return _TypedOption(flag, options[name], [value] if value or separator == "=" else [])


def _has_dash(word: str) -> bool:
    return any(dash in word for dash in _DASHES)


def _split_before_flags(piece: str, options: Options) -> list[str]:
    """Split where the space before a flag was left out, as in `6--teach`."""
    parts = re.split(_FLAG_WITHIN, piece) if _has_dash(piece) else [piece]
    if len(parts) > 1 and all(flag_in(part, options) for part in parts[1:]) and not os.path.lexists(piece):
        return parts
    return [piece]


def _unknown_flag(word: str, context: click.Context) -> _TypedOption | None:
    """A word that only looks like a flag. It is passed on for click to refuse, or to read as `-oFILE`."""
    if context.command.context_settings.get("ignore_unknown_options") or os.path.lexists(word):
        return None
    if re.match(r"-\D", word):
        return _TypedOption(word, None)
    if re.match(rf"{_DASH}+\w(?<!\d)", word):
        return _TypedOption(re.sub(f"^{_DASH}+", "--", word), None)
    return None


def read(arguments: Sequence[str], context: click.Context) -> CommandLine:
    """Sort the arguments of the context's command into its options and its other words."""
    options = options_of(context)
    words, given = _sort_words(arguments, options, context)
    places = [each for each in context.command.params if isinstance(each, click.Argument)]
    if places:
        words = _take_back_from_lists(words, [each for each in given if each.takes_many])
    lacking = next((each for each in given if each.wants_value), None)
    understood = not lacking and all(each.option for each in given)
    extra = words[len(places) :] if understood and all(each.nargs == 1 for each in places) else []
    ordered = [each for each in given if not each.wants_value]
    if lacking:
        # It goes last, or click would take the next option for its value.
        ordered.append(lacking)
    flags = [word for each in ordered for word in each.arguments()]
    asks_for_help = set(flags) & set(context.help_option_names)
    refusal = left_over(extra, options) if extra and not asks_for_help else None
    return CommandLine(words, flags, bool(lacking), refusal)


def _sort_words(
    arguments: Sequence[str], options: Options, context: click.Context
) -> tuple[list[str], list[_TypedOption]]:
    """Return the words that belong to no option, and the options with their own words."""
    waiting = deque(arguments)
    words: list[str] = []
    given: list[_TypedOption] = []
    taking: _TypedOption | None = None
    while waiting:
        argument = waiting.popleft()
        if argument == "--" and not (taking and taking.wants_value):
            words += waiting
            break
        value_began = False
        pieces = split_at_wide_spaces(argument)
        for word in (part for piece in pieces for part in _split_before_flags(piece, options)):
            if taking and taking.wants_value and not flag_in(word, options):
                taking.words.append(word)
                value_began = True
            elif flag := flag_in(word, options) or _unknown_flag(word, context):
                given.append(taking := flag)
                value_began = False
            elif taking and taking.takes_many:
                taking.words.append(word)
            elif taking and value_began and taking.option and taking.option.type is click.STRING:
                taking.words[-1] += _WIDE_SPACE + word
            else:
                words.append(word)
    return words, given


def _take_back_from_lists(words: list[str], lists: list[_TypedOption]) -> list[str]:
    """Take a missing game or count back from an option's list of values, as in `--with ROLE GAME 6`."""
    latest_first = lists[::-1]
    counts = []
    if len(words) < 2 and (holder := next((each for each in latest_first if each.ends_in_count), None)):
        counts = [holder.words.pop()]
    if not words and (holder := next((each for each in latest_first if len(each.words) > 1), None)):
        words = [holder.words.pop()]
    return [*words, *counts]


def left_over(words: Sequence[str], options: Options) -> UsageError:
    """The error for words that the command has no place for."""
    cause = Message("Not understood: {words}.", words=listed(f"`{word}`" for word in words))
    if (name := values.fold(words[0])) in options and len(name) > 1:
        return UsageError("{cause} Did you mean `--{name}`?", cause=cause, name=name)
    return UsageError(cause)
