"""Playing `shuffle`, `pick`, `roll`, and a `draw` from a list. On paper, a file of answers may settle any."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from narrator.core.language import values
from narrator.core.language.fact_values import as_text
from narrator.core.language.model import Chance, Change, DrawEntry, Pick
from narrator.core.language.problems import Invalid
from narrator.core.language.word_lists import Entry, had_after
from narrator.core.messages import Message, listed
from narrator.core.round import chance
from narrator.core.round.cue_list import StepContext
from narrator.core.round.round_result import DrawnEntry
from narrator.core.round.run_state import Run


def play_chance(run: Run, step: Chance, scope: StepContext) -> None:
    """Play a step of chance. It is named by its id or else its fact, so no other step renames it."""
    name = run.take_name((step.id or f"/{step.targets[0]}") + scope.all_passes)
    if isinstance(step, Pick):
        _pick(run, step, name)
    elif isinstance(step, DrawEntry):
        _draw_entry(run, step, name)
    else:
        _shuffle(run, step, name)
    for target in step.targets:
        run.show_change(target)


def _pick(run: Run, step: Pick, name: str) -> None:
    question, key = run.questions.prompt(step.offer, run.variables, name, ""), run.table.luck.key
    run.work.add(len(question.options), step.place)
    if (answer := run.answers.written(name, question.read)) is not None:
        picked = answer.split(",") if question.kind == "seats" else [answer]
    else:
        count = chance.one_of(key, name, range(question.least, question.most + 1))
        picked = chance.shuffled(key, name, [option.id for option in question.options])[:count]
    if question.kind == "seat":
        picked = picked or ["nobody"]
    if picked or question.kind == "seats":
        run.variables.change(Change("set", step.offer.into, tuple(picked), place=step.place))


def _shuffle(run: Run, step: Chance, name: str) -> None:
    items = run.variables[step.targets[0]]
    run.work.add(len(items), step.place)
    order = chance.shuffled(run.table.luck.key, name, items)
    if (answer := run.answers.written(name, partial(_read_top, items))) is not None:
        for at, text in enumerate(values.split(answer)):
            order.insert(at, order.pop(list(map(str, order)).index(text, at)))
    run.variables.put(step.targets[0], tuple(order))


def _read_top(items: Sequence[object], typed: str) -> str:
    """Read the cards that a file puts on top of a shuffled pile. Raises Invalid."""
    top, held = [values.fold(text) for text in values.split(typed)], Counter(map(str, items))
    if missing := Counter(top) - held:
        raise Invalid(
            Message("The pile has too few of: {cards}.", cards=listed(missing)),
            Message("Choose from: {choices}.", choices=listed(held)),
        )
    return ",".join(top)


def _draw_entry(run: Run, step: DrawEntry, name: str) -> None:
    entry = run.table.luck.drawn.get(name, ())
    if (answer := run.answers.written(name, partial(_read_entry, len(step.targets)))) is not None:
        entry = tuple(values.split(answer))
    elif len(entry) != len(step.targets):
        entry = _fresh_entry(run, step, name)
    run.drawn += (DrawnEntry(name, step.source, entry),)
    for target, word in zip(step.targets, entry, strict=True):
        run.variables.put(target, as_text(word))


def _fresh_entry(run: Run, step: DrawEntry, name: str) -> Entry:
    luck = run.table.luck
    had = luck.had.get(step.source, ())
    for earlier in run.drawn:
        if earlier.source == step.source and earlier.name not in luck.drawn:
            had = had_after(had, earlier.words)
    entries = run.script.lists[step.source].next_entries(run.table.language, had)
    run.work.add((len(entries) + len(had)) // 100 + len(run.drawn), step.place)
    return chance.one_of(luck.key, name, entries)


def _read_entry(width: int, typed: str) -> str:
    if (count := len(values.split(typed))) != width:
        raise Invalid(
            Message("Words in this entry: {count}. The list needs {width}.", count=count, width=width),
            Message("Write one entry on each line, with a comma between its words."),
        )
    return typed
