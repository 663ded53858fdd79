"""Gathering the clips that a round's steps need, given the values that their facts can have."""

from collections import defaultdict
from collections.abc import Mapping
from copy import copy
from itertools import product

from narrator.core.language import limits
from narrator.core.language.fact_values import Count
from narrator.core.language.facts import Variables
from narrator.core.language.model import Sound, Step, Text, Timed
from narrator.core.language.problems import Invalid, Tally, too_much
from narrator.core.language.table import Table
from narrator.core.messages import Message
from narrator.core.round import filling, phrases
from narrator.core.round.bounds import Span
from narrator.core.round.cues import Cue
from narrator.core.round.filling import Filler
from narrator.core.round.lines import Line, Utterance


class LineVariants:
    """Collects every wording of the lines that reachable_lines.py comes to, within the limits."""

    def __init__(self, table: Table, work: Tally) -> None:
        self.table, self.work, self.filler = table, work, Filler(table, 0)
        self.cues: dict[Cue, None] = {}
        self.tried: set[object] = set()
        self.largest = 0
        self.wordings: defaultdict[Text, set[Utterance]] = defaultdict(set)
        self.lines: defaultdict[tuple[Text, Text], dict[Line, None]] = defaultdict(dict)
        self.names: set[tuple[Line, ...]] = set()
        self.in_all = Tally(Message("wordings of lines with facts in them"), limits.CLIPS_OF_ALL_LINES)

    def gathered(self) -> tuple[Cue, ...]:
        """Return a cue for each clip and sound that was found."""
        numbers = (each for each in filling.NUMBER_CLIPS if self.largest and each <= self.largest)
        self._hear_any(*(filling.number(self.table, each) for each in numbers))
        return tuple(self.cues)

    def wordless(self, step: Step) -> None:
        """Add the sound of a step that has no text, or the phrases of its countdown or timer."""
        if isinstance(step, Sound):
            self.cues[Cue("sound", sound=step.path)] = None
        elif isinstance(step, Timed) and step.kind not in self.tried:
            self.tried.add(step.kind)
            if step.kind == "countdown":
                self._hear(*(phrases.count(self.table, left + 1) for left in range(phrases.SPOKEN_COUNTS)))
            elif step.kind == "timer":
                self._hear(*(line for _, line in phrases.warnings(self.table)))

    def _hear(self, *lines: Line) -> None:
        self.cues.update(dict.fromkeys(Cue("say", line=line) for line in lines))

    def _hear_any(self, *names: Line) -> None:
        self._hear(*names)
        self.names.add(names)

    def word(
        self,
        text: Text,
        clause: Text,
        spans: dict[str, Span | None],
        variables: Variables,
        looped: Mapping[str, object],
    ) -> None:
        """Add each wording of one clause of a text. `spans` has the range of each name that can vary."""
        summed = {name for each in clause.braces if each.is_sum for name in each.names}
        spans = {
            name: span if name in summed else self._as_spoken(variables[name], span)
            for name, span in spans.items()
        }
        attempt = clause, *spans.values(), *(looped.get(name) for name in clause.placeholders)
        if attempt in self.tried:
            return
        self.tried.add(attempt)
        samples = [self._samples(variables, name, span, name in summed) for name, span in spans.items()]
        variables = copy(variables)
        for chosen in product(*samples):
            self.work.add(5, text.place)
            variables.update(zip(spans, chosen, strict=True))
            self._hear(line := self.filler.line(clause, variables, looped))
            self.lines[text, clause][line] = None
            if spans:
                self._count(text, line)

    def _as_spoken(self, value: object, span: Span | None) -> Span | None:
        """Return the span with one number for all that are too large for a sentence: each is a clip."""
        if not span or not isinstance(value, Count):
            return span
        below, above = filling.IN_A_SENTENCE[0] - 1, filling.IN_A_SENTENCE[-1] + 1
        self.largest = max([self.largest, *(abs(int(end)) for end in span if not below < end < above)])
        return min(max(span[0], below), above), min(max(span[1], below), above)

    def _samples(self, variables: Variables, name: str, span: Span | None, summed: bool) -> list[object]:
        """Return values for `name` that, between them, need every clip that any of its values does."""
        value = variables[name]
        if span is None or isinstance(value, tuple):
            every = variables.possible(name)
            self._hear_any(*map(self.filler.name, every), phrases.phrase(self.table, "nobody"))
            if not isinstance(value, tuple):
                return [every[0]]
            sizes = range(int(span[1]) + 1) if span and summed else (1, 2)
            return [(every[0],) * size for size in sizes]
        numbers = range(int(span[0]), int(span[1]) + 1)
        if isinstance(value, bool) or not isinstance(value, Count):
            return list(map(type(value), numbers))
        return list(map(Count, numbers[: limits.CLIPS_OF_A_LINE + 2]))

    def _count(self, text: Text, line: Line) -> None:
        before = len(self.wordings[text])
        self.wordings[text].update(line.utterances)
        self.in_all.add(len(self.wordings[text]) - before, text.place)
        if len(self.wordings[text]) > limits.CLIPS_OF_A_LINE:
            past = too_much(Message("wordings of one line"), limits.CLIPS_OF_A_LINE)
            hint = Message(
                "Each must be voiced before the game. "
                "Put a comma between its numbers, or say them in two lines.",
            )
            raise Invalid(past.cause, hint, text.place)
