"""Reading what a `for` goes through: a list among the facts, a range, or some words."""

from narrator.core.language import grammar, limits, values
from narrator.core.language.conditions import Operation, Test
from narrator.core.language.facts import EVERYONE
from narrator.core.language.model import HOLDERS, Group, Loop, Over, Passes, Step
from narrator.core.language.problems import Invalid, nearest, too_much, unknown
from narrator.core.language.reading import fields
from narrator.core.language.reading.advice import write
from narrator.core.language.reading.fields import Fields, Reader
from narrator.core.language.reading.tree import Node, Scalar, Sequence
from narrator.core.messages import Message


def read_loop(reader: Reader, found: Fields, variable: str, steps: tuple[Step, ...]) -> Loop:
    """Return the loop that plays `steps` for each value under `in`."""
    over = found["in"]
    passes: Passes = (1,)
    if named := _list_named(reader, over):
        fact = reader.script.all_facts.get(named.partition(".")[0])
        passes = tuple(fact.choices) if fact and fact.choices else range(1, limits.PLAYERS + 1)
        start = found.read("from", fields.expression, "")
        return Over(steps, variable, passes, named, start, place=found.place)
    if "from" in found:
        raise Invalid(Message("`from` goes with a list of seats."), write("in: alive"), found["from"].place)
    with reader.problems.at(over.place):
        ends = _ends(reader, over)
        if ends[1:] == ["players"]:
            passes = range(values.whole(ends[0], range(limits.PLAYERS)), limits.PLAYERS + 1)
            steps = (Group(steps, place=over.place, when=Test(over.place, variable, "<=", "players")),)
        elif len(ends) == 2 and (values.is_whole(ends[0]) or _is_range(ends)):
            first, last = (values.whole(end, range(10**12)) for end in ends)
            if abs(last - first) >= limits.LOOP_PASSES:
                raise too_much(Message("passes of a loop"), limits.LOOP_PASSES)
            passes = range(first, last + 1) if first <= last else range(first, last - 1, -1)
        else:
            if not (words := fields.short_words(over)):
                raise Invalid(
                    Message("The loop has nothing to go through."),
                    Message("Write `in: 1-6`, or `in: red, blue`."),
                )
            _warn_of_words(reader, over, words)
            passes = tuple(map(values.whole, words)) if all(map(values.is_whole, words)) else words
    return Loop(steps, variable, passes, place=found.place)


def _list_named(reader: Reader, over: Node) -> str:
    """Return the name of the list that a loop goes through, or "" if it names none."""
    text = grammar.value_or_word(values.fold(over.text)) if isinstance(over, Scalar) else ""
    if isinstance(text, Operation) and text.operator in ("where", "except", "beside"):
        return text
    if isinstance(text, Operation) and text.operator == "of":
        return text if text.parts[1].partition(".")[0] in reader.script.all_facts else ""
    owner, _, part = text.partition(".")
    return text if text in EVERYONE or owner in reader.script.all_facts or part in HOLDERS else ""


def _is_range(ends: list[str]) -> bool:
    return (
        len(ends) == 2 and values.is_number(ends[0]) and (ends[1] == "players" or values.is_number(ends[1]))
    )


def _ends(reader: Reader, over: Node) -> list[str]:
    """Return the ends of a loop's range, if it has one. `players` and `[1-6]` get a warning, and count."""
    if isinstance(over, Scalar):
        ends = values.ends(fields.scalar(over))
        if ends != ["players"]:
            return ends
        ends = ["1", "players"]
    else:
        only = over.items[0] if isinstance(over, Sequence) and len(over.items) == 1 else None
        ends = values.ends(fields.scalar(only)) if isinstance(only, Scalar) and not only.quoted else []
        if not _is_range(ends):
            return []
    reader.problems.warn(
        over.place,
        Message("This is read as the range {span}.", span="-".join(ends)),
        write(f"in: {'-'.join(ends)}"),
    )
    return ends


def _warn_of_words(reader: Reader, over: Node, words: tuple[str, ...]) -> None:
    """Warn of a lone word, or a range in a list: it was probably meant to stand for several values."""
    if not isinstance(over, Scalar):
        return
    lists = [name for name, fact in reader.script.all_facts.items() if fact.kind in ("seats", "words")]
    if len(words) == 1 and len(reader.script.all_facts) > 1 and nearest(values.fold(words[0]), lists, 0.75):
        raise unknown(Message("list"), words[0], lists)
    for word in words:
        if len(words) == 1 or _is_range(values.ends(word)):
            reader.problems.warn(
                over.place,
                Message("`{word}` is taken as a plain word: the loop runs once for it.", word=word),
                Message(
                    "Write `in: everyone` for every seat, `in: 1-6`, or `in: red, blue`. "
                    "If that is what you meant, put the list in `[ ]`."
                ),
            )
