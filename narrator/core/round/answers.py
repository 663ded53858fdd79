"""Where a round's answers come from: the table as it plays, or a file."""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import Literal, NamedTuple

from narrator.core.language import values
from narrator.core.language.problems import Invalid
from narrator.core.round.questions import Question

OverrideKind = Literal["answered-for", "closed-early", "entered-by-hand"]
"""How the table settled a question. Each kind is the name of the phrase that announces it."""


class Unanswered(Exception):
    """The round waits here for the table."""


class Override(NamedTuple):
    """The table has settled a question that was some players' own to answer."""

    how: OverrideKind
    seats: tuple[int, ...]
    """The seats that had no say in the answer."""


class Answers:
    """The answers that one run of a round can use, and a record of those that it has asked for and used."""

    def __init__(
        self,
        given: Mapping[str, str | None] | None = None,
        waits: bool = False,
        ballots: Mapping[str, Mapping[int, str]] | None = None,
        seals: Sequence[str] = (),
        overrides: Mapping[str, Override] | None = None,
        corrected: str = "",
    ) -> None:
        """`given` holds the answers by question. None skips one, as does no entry unless the round `waits`.

        A round that waits also stops at any seal that is not among the `seals` that the table has passed.
        `corrected` names the question whose answer is being changed.
        """
        self.waits, self.ballots, self.seals, self.overrides = waits, ballots or {}, seals, overrides or {}
        self._passed, self._corrected = set(seals), corrected
        self.unused = dict(given or {})
        self.used: dict[str, str | None] = {}
        self.asked: list[str] = []
        self.refused: dict[str, Invalid] = {}

    def follow_on(self, earlier: "Answers") -> bool:
        """Count what an earlier run asked and used as done. False if these answers say otherwise."""
        settled = set(earlier.asked)
        if {name: answer for name, answer in self.unused.items() if name in settled} != earlier.used:
            return False
        self.unused = {name: answer for name, answer in self.unused.items() if name not in settled}
        self.used, self.asked = dict(earlier.used), list(earlier.asked)
        return True

    def was_given(self, question: str) -> bool:
        """Whether the table has answered the question, and no correction since puts it in doubt."""
        return question in self.unused and self._corrected not in self.used

    def to(self, prompt: Question) -> str | None:
        """Return the answer to a public question. Raises Unanswered if the round must wait for it."""
        answer = self.so_far(prompt)
        if self.waits and prompt.id not in self.used:
            raise Unanswered
        return answer

    def so_far(self, prompt: Question) -> str | None:
        """Return the answer to a question if there is one, and never wait.

        Private questions use this: waiting for an answer might give away who has one to give.
        """
        return self._take(prompt.id, prompt.read)

    def written(self, name: str, read: Callable[[str], str]) -> str | None:
        """Return what a file settles for a draw or a `leave`, as `read` has it. At a table that is None."""
        return None

    def _take(self, question: str, read: Callable[[str], str]) -> str | None:
        self.asked.append(question)
        for name in self._names(question):
            if name not in self.unused:
                continue
            try:
                answer = None if (typed := self.unused[name]) is None else read(typed)
            except Invalid as refusal:
                self.refused.setdefault(name, refusal)
                continue
            del self.unused[name]
            self.used[question] = answer
            return answer
        return None

    def pass_seal(self, name: str) -> None:
        """Go past a seal. If the round `waits`, raises Unanswered unless the table has already passed it."""
        if self.waits and name not in self._passed:
            raise Unanswered

    def _names(self, question: str) -> list[str]:
        return [question]

    def reach_past(self, questions: Container[str], passes: str, number: int) -> bool:
        """Whether any of `questions` has an answer for a later pass than `number`, within `passes`."""
        for name in self.unused:
            question, dot, rest = name.partition("#")[0].partition(".")
            later = (dot + rest).removeprefix(f"{passes}.").partition(".")[0]
            if question in questions and later.isdecimal() and values.is_whole(later) and int(later) > number:
                return True
        return False


class WrittenAnswers(Answers):
    """Answers from a file. One that names no inner pass goes to the first question that allows it."""

    def was_given(self, question: str) -> bool:
        return False

    def written(self, name: str, read: Callable[[str], str]) -> str | None:
        return self._take(name, read)

    def _names(self, question: str) -> list[str]:
        parts = question.partition("#")[0].split(".")
        return [question, *(".".join(parts[:end]) for end in range(len(parts), 0, -1))]
