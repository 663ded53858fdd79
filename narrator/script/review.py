"""All that `narrate check` can find in a script that reads without errors."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from narrator.script import trials
from narrator.script.branches import Branches, Occurrence, Undecided
from narrator.script.compiler import untranslated
from narrator.script.conditions import ALWAYS, Condition, Facts, Joined
from narrator.script.model import PLACEHOLDER, Eyes, Group, Say, Script, Step, Text, Use
from narrator.script.problems import Place, Problems
from narrator.script.vocabulary import spoken
from narrator.words import CHINESE, ENGLISH, LANGUAGES, Words, has_han

_LATIN_LETTERS = 4
"""Fewer than these, like OK, are at home in a Chinese script."""


def review(script: Script, problems: Problems) -> None:
    """Warnings are about the last file alone: a rule is not to blame for lines that it leaves unused."""
    branches, tables = Branches(script), trials.usual_tables(script)
    occurrences = branches.occurrences()
    texts = [text for step in script.steps() if (text := spoken(step))]
    languages = [language for language in LANGUAGES if any(language in text.versions for text in texts)]
    _eyes_left_closed(branches, occurrences, problems)
    reached, examples = _reach(branches, occurrences)
    trials.try_decks(tables, problems)
    trials.try_silence(tables, occurrences, problems)
    trials.try_limits(tables, languages or [script.language], examples, len(occurrences), problems)
    _never_run(script, reached, problems)
    for text in texts:
        if _is_own(script, text.place) and not _mislabelled(text, problems):
            for language in languages:
                untranslated(text, language, problems)


def _is_own(script: Script, place: Place) -> bool:
    return place.source is script.sources[-1]


def _reach(branches: Branches, occurrences: Sequence[Occurrence]) -> tuple[set[Place], list[Facts]]:
    """The steps that can run, or may for all that is known, and tables that lead to them."""
    possible: dict[int, bool] = {}
    reached: set[Place] = set()
    examples: dict[object, Facts] = {}
    for found in occurrences:
        if found.step.place in reached:
            continue
        if id(found.when) not in possible:
            try:
                facts = branches.example(found.when)
                possible[id(found.when)] = facts is not None
                examples |= {frozenset(facts.items()): facts} if facts else {}
            except Undecided:
                possible[id(found.when)] = True
        if possible[id(found.when)]:
            reached.add(found.step.place)
    return reached, list(examples.values())


def _never_run(script: Script, reached: set[Place], problems: Problems) -> None:
    def outermost(steps: Sequence[Step]) -> Iterator[Step]:
        for step in steps:
            if step.place not in reached and _is_own(script, step.place):
                yield step
            elif isinstance(step, Group):
                yield from outermost(step.steps)

    used = {step.block for step in script.steps() if isinstance(step, Use)}
    bodies: list[Step] = list(script.phases)
    for name, block in script.blocks.items():
        if name in used:
            bodies += block.steps
        elif _is_own(script, block.place):
            problems.warn(
                block.place,
                Words(
                    f"The block `{name}` can never run: nothing uses it.", f"沒有任何步驟用到區塊 `{name}`。"
                ),
                Words(
                    f"Add a step `- use: {name}`, or delete it.", f"請加上步驟 `- use: {name}`，或刪掉它。"
                ),
            )
    for step in outermost(bodies):
        problems.warn(
            step.place,
            Words(
                "This can never run: no table meets its conditions.",
                "這裡永遠不會執行：沒有任何情況符合條件。",
            ),
            Words(
                "Check its `when`, and those around it, against `players` and the roles.",
                "請對照 `players` 和角色，檢查這裡和外層的 `when`。",
            ),
        )


def _eyes_left_closed(branches: Branches, occurrences: Sequence[Occurrence], problems: Problems) -> None:
    """Looks for a table that reaches a call to close eyes, and none of the calls to open them after it."""
    script = branches.script
    unopened: list[Condition] = []
    for found in reversed(occurrences):
        step = found.step
        closed = (
            step.closed if isinstance(step, Eyes) else step.eyes_closed if isinstance(step, Say) else None
        )
        if closed is False:
            if found.when is ALWAYS or len(unopened) > 100:
                return
            unopened += [Joined("not", (found.when,)), found.answered]
        elif closed:
            with suppress(Undecided):
                if facts := branches.example(Joined("and", (found.when, *unopened))):
                    players = facts["players"]
                    problems.warn(
                        step.place
                        if _is_own(script, step.place)
                        else script.places.get("changes", step.place),
                        Words(
                            f"A round can end with eyes closed, at {players} players for one.",
                            f"這一局可能在大家還閉著眼睛時就結束，例如 {players} 人的時候。",
                        ),
                        Words(
                            "End the night with a `say` that has `eyes: open`.",
                            "請在夜晚的最後加上一句有 `eyes: open` 的 `say`。",
                        ),
                    )
                    return


def _mislabelled(text: Text, problems: Problems) -> bool:
    """Warn of a line that is not written in the language that it is marked as."""
    for language, line in text.versions.items():
        words = PLACEHOLDER.sub("", line)
        is_latin = len(re.findall("[A-Za-z]", words[:200])) >= _LATIN_LETTERS
        looks = CHINESE if has_han(words) else ENGLISH if is_latin else language
        if looks != language:
            problems.warn(
                text.place,
                Words(
                    f"This line is marked as {language} but written in {looks}. "
                    "The Chinese voice will read it.",
                    f"這句話標示為 {language}，內容卻是 {looks}，會由中文的聲音來唸。",
                ),
                Words(
                    f"Put it under `{looks}:`, or write `language: {looks}` at the top of the file.",
                    f"請把它寫在 `{looks}:` 後面，或在檔案開頭寫 `language: {looks}`。",
                ),
            )
            return True
    return False
