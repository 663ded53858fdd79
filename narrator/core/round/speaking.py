"""Filling in a text's placeholders, and cutting the result into the clips that will be played."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from narrator.core.language import cards, inline_readings, placeholders, values
from narrator.core.language.conditions import Value
from narrator.core.language.model import Script, Text
from narrator.core.language.placeholders import Placeholder
from narrator.core.language.problems import Problems
from narrator.core.messages import CHINESE, ENGLISH, Message, has_han
from narrator.core.round.lines import AS_A_NAME, Line, Utterance


@dataclass(frozen=True)
class Cards:
    """A list that counts as more than its names, since a role may have several cards."""

    names: tuple[Text | Line, ...]
    count: int


Filling = Value | Line | tuple[Text | Line, ...] | Cards
"""A tuple is a list of names. Each name is a clip of its own, so a few clips cover every deck."""


_MARKS = " ,.:;!?，。：；！？、"
_OPENING, _CLOSING = "「『（(“《 ", "」』）)”》"
"""Brackets and quotes that may stand around a name. They are left out of the clips beside it."""
_BETWEEN_NAMES = 0.3
_FIXED_LINES: WeakKeyDictionary[Script, dict[object, Line]] = WeakKeyDictionary()
"""Each script's lines that hold no fact or name. Every run of a round comes to them again."""


def warn_if_untranslated(text: Text, language: str, problems: Problems) -> None:
    if language not in text.versions:
        own = text.language_for(language)
        problems.warn(
            text.place,
            Message(
                "This line has no `{language}` translation, so it is spoken in {own}.",
                language=language,
                own=own,
            ),
            Message("To translate it, put `zh-TW:` and `en:` lines under `say:`."),
        )


def utterance(script: Script, text: str, language: str) -> Utterance:
    """Return a text as one clip to voice. Text with Chinese in it goes to the Chinese voice in any script."""
    readings = tuple(sorted(pair for pair in script.pronounce.items() if pair[0] in text))
    return Utterance(text, CHINESE if has_han(text) else language, readings)


def literal(script: Script, text: str, language: str) -> Line:
    """Return a text as a line of one clip. Braces in it are not placeholders."""
    return Line(inline_readings.caption(text), (utterance(script, text, language),))


def with_names(line: Line, names: Iterable[str]) -> Line:
    """Return a line of one clip, with these players' names known to be names."""
    [clip] = line.utterances
    known = {
        run: AS_A_NAME for name in filter(has_han, names) for run in _chinese_runs(name) if run in line.text
    }
    return Line(line.text, (clip._replace(readings=tuple(sorted((known | dict(clip.readings)).items()))),))


def _chinese_runs(name: str) -> list[str]:
    """Return each run of Chinese characters in a name, without any readings in brackets."""
    return re.findall(f"[{inline_readings.HAN}]+", inline_readings.caption(name))


def render(script: Script, text: Text, wanted: str, fillings: Mapping[str, Filling]) -> Line:
    """Return a text as a line in the `wanted` language, if it has that, with its placeholders filled in."""
    if any(type(filling) is not int for filling in fillings.values()):
        return _rendered(script, text, wanted, fillings)
    made, key = _FIXED_LINES.setdefault(script, {}), (text, wanted, *fillings.items())
    if key not in made:
        made[key] = _rendered(script, text, wanted, fillings)
    return made[key]


def _rendered(script: Script, text: Text, wanted: str, fillings: Mapping[str, Filling]) -> Line:
    language = text.language_for(wanted)
    written = placeholders.pieces(text.versions[language])
    pieces: list[str | Line] = [str(written[0])]
    for placeholder, after in zip(written[1::2], written[2::2], strict=True):
        assert isinstance(placeholder, Placeholder) and isinstance(after, str)
        before, filling = str(pieces.pop()), _filled(script, placeholder, fillings, language)
        # A value that stands alone after a colon is a clip of its own: the sentence is voiced once.
        is_alone = not after[:1].strip(_MARKS) if after else placeholder is written[-2]
        if isinstance(filling, str) and before.rstrip().endswith((":", "：")) and is_alone:
            filling = literal(script, filling, language)
        pieces += [before, filling, after] if isinstance(filling, Line) else [before + filling + after]
    caption = "".join(piece if isinstance(piece, str) else piece.text for piece in pieces)
    if len(pieces) == 1:
        return literal(script, caption, language)
    parts: list[Utterance | float] = []
    for piece in pieces:
        if isinstance(piece, Line):
            parts += piece.parts
        elif any(map(str.isalnum, piece)):
            words = piece.lstrip(_MARKS + _CLOSING).rstrip(_OPENING).strip()
            parts += [_pause(piece), utterance(script, words, language), _pause(piece[::-1])]
        elif piece:
            parts.append(_pause(piece))
    sounding = [at for at, part in enumerate(parts) if isinstance(part, Utterance)] or [0]
    return Line(inline_readings.caption(caption), tuple(parts[sounding[0] : sounding[-1] + 1]))


def deck_lists(script: Script, deck: Sequence[str], language: str) -> dict[str, Filling]:
    """Return what `{deck}` and each side's name stand for. A role or an option hides a side of its name."""
    held, roles = Counter(deck), script.roles
    lists: dict[str, Filling] = {
        side: Cards(
            tuple(roles[name].name for name in held if roles[name].side == side),
            sum(roles[name].side == side for name in deck),
        )
        for side in script.sides
        if side not in roles and side not in script.options
    }
    names = (
        _several(script, name, held[name], language) if held[name] > 1 else roles[name].name for name in held
    )
    return {**lists, "deck": Cards(tuple(names), len(deck))}


def _several(script: Script, name: str, number: int, wanted: str) -> Line:
    role = script.roles[name]
    language = role.name.language_for(wanted)
    return render(
        script, script.phrases["cards"], language, {"number": number, "role": cards.plural(role, language)}
    )


def _filled(
    script: Script, placeholder: Placeholder, fillings: Mapping[str, Filling], language: str
) -> str | Line:
    if placeholder.is_sum or placeholder.forms:
        number = sum(
            sign * (term if isinstance(term, int) else _how_many(fillings[term]))
            for sign, term in placeholder.terms
        )
        return placeholder.forms[number != 1] if placeholder.forms else values.show(number)
    filling = fillings[placeholder.names[0]]
    if isinstance(filling, Cards | tuple):
        return _list(script, filling.names if isinstance(filling, Cards) else filling, language)
    return filling if isinstance(filling, Line) else values.show(filling)


def _how_many(filling: Filling) -> float:
    """Return the number that a filling counts as in a sum. A word or a player's name counts as one."""
    if isinstance(filling, Cards):
        return filling.count
    if isinstance(filling, tuple):
        return len(filling)
    return 1 if isinstance(filling, str | Line) else filling


def _pause(text: str) -> float:
    """Return the seconds of silence for the punctuation that `text` starts with."""
    return 0.25 if text.strip() and text.strip()[0] in _MARKS else 0.06


def _list(script: Script, names: Iterable[Text | Line], language: str) -> Line:
    lines = [
        name
        if isinstance(name, Line)
        else literal(script, name.written(language), name.language_for(language))
        for name in names
    ]
    parts = [part for line in lines for part in (_BETWEEN_NAMES, *line.parts)]
    return Line((", " if language == ENGLISH else "、").join(line.text for line in lines), tuple(parts[1:]))
