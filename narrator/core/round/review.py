"""All that `narrate check` can find in a script that reads without errors."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from narrator.core.language.checking.branches import Branches, Occurrence, Undecided
from narrator.core.language.conditions import ALWAYS, Condition, Joined
from narrator.core.language.model import Ask, Group, Resume, Say, Script, Step, Tell, Text, Use
from narrator.core.language.placeholders import PLACEHOLDER
from narrator.core.language.problems import Place, Problems
from narrator.core.language.table import hurried
from narrator.core.messages import CHINESE, ENGLISH, LANGUAGES, Message, has_han
from narrator.core.round import trial_tables
from narrator.core.round.speaking import warn_if_untranslated

_LATIN_LETTERS = 4
"""The fewest Latin letters that make a line look English. Fewer, as in OK, are at home in Chinese."""


def review(script: Script, problems: Problems) -> None:
    """Note the problems that show only when a script is tried at its tables and along its branches.

    Warnings are about the last file alone: a house rule is not to blame for lines that it leaves unused.
    """
    branches, usual = Branches(script), trial_tables.usual_tables(script)
    occurrences = branches.occurrences()
    texts = [step.text for step in script.steps() if isinstance(step, Say | Resume | Ask | Tell)]
    languages = [language for language in LANGUAGES if any(language in text.versions for text in texts)]
    _eyes_left_closed(branches, occurrences, problems)
    reached, examples = branches.reach(occurrences)
    trial_tables.try_decks(usual, problems)
    trial_tables.try_house_rules(usual, problems)
    trial_tables.try_silence(usual, occurrences, problems)
    spoken_in = languages or [script.language]
    trial_tables.try_limits(usual, spoken_in, examples, len(occurrences), problems)
    ruled_out = trial_tables.try_answers(usual, spoken_in, examples, problems)
    _never_run(script, reached - ruled_out, problems)
    for name, caution in hurried(script, {name: timing.default for name, timing in script.timings.items()}):
        problems.warn(script.timings[name].place, caution, Message("Give a number of seconds."))
    own = [text for text in texts if _is_own(script, text.place)]
    if "role" in script.places and _is_own(script, script.places["role"]):
        # A club's role that is all in one language is meant to be. Playing it in another still warns.
        languages = [language for language in languages if any(language in text.versions for text in own)]
    for text in own:
        if not _mislabelled(text, problems):
            for language in languages:
                warn_if_untranslated(text, language, problems)


def _is_own(script: Script, place: Place) -> bool:
    return place.source is script.sources[-1]


def _never_run(script: Script, reached: set[Place], problems: Problems) -> None:
    """Warn of each block that nothing uses, and of each outermost step that is not among `reached`."""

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
                Message("The block `{name}` can never run: nothing uses it.", name=name),
                Message("Add a step `- use: {name}`, or delete it.", name=name),
            )
    for step in outermost(bodies):
        problems.warn(
            step.place,
            Message("This can never run: no table meets its conditions."),
            Message("Check its `when`, and those around it, against `players`, the roles and the facts."),
        )


def _eyes_left_closed(branches: Branches, occurrences: Sequence[Occurrence], problems: Problems) -> None:
    """Warn if some table reaches a call to close eyes, and none of the calls to open them after it."""
    script = branches.script
    unopened: list[Condition] = []
    for found in reversed(occurrences):
        step = found.step
        closed = script.mark(step)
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
                        Message(
                            "A round can end with eyes closed, at {players} players for one.", players=players
                        ),
                        Message("End the night with a `say` that has `eyes: open`."),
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
                Message(
                    "This line is marked as {language} but written in {looks}. "
                    "The Chinese voice will read it.",
                    language=language,
                    looks=looks,
                ),
                Message(
                    "Put it under `{looks}:`, or write `language: {looks}` at the top of the file.",
                    looks=looks,
                ),
            )
            return True
    return False
