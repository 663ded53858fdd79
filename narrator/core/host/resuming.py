"""Finding a saved evening's place in today's script, which may have changed since the evening was saved.

Answers are kept under their questions' names, so they need nothing. This moves the bookmark to a cue that
exists, and passes any seal that the table had already got beyond.
"""

from collections.abc import Iterator, Sequence
from functools import cache, reduce

from narrator.core.host.bookmarks import bookmark_at, index_of, nearest_index
from narrator.core.host.evening import (
    Began,
    Bookmark,
    Chose,
    Evening,
    NumberedBookmark,
    Reached,
    Round,
    Sealed,
    Seated,
)
from narrator.core.host.round_results import RoundResults
from narrator.core.language.table import Table
from narrator.core.round.answers import Answers
from narrator.core.round.cues import Cue


class _PastEverySeal(Answers):
    def pass_seal(self, name: str) -> None:
        return None


def realigned(evening: Evening, table: Table, results: RoundResults) -> Evening:
    """Return the evening ready to go on. One that was saved with this very script comes back unchanged."""

    @cache
    def cues_of(number: int) -> tuple[Cue, ...]:
        played = evening.rounds[number - 1]
        answers = _PastEverySeal(played.choices, True, played.ballots, overrides=played.overrides)
        return results.run(played, answers).cues

    if not evening.rounds:
        return evening
    history, furthest = list(evening.history), 0
    reached = (event for event in history if isinstance(event, Reached))
    numbered = {event.round for event in reached if isinstance(event.bookmark, NumberedBookmark)}
    for number in sorted(numbered):
        cues, furthest = (cues_of(number) if number <= len(evening.rounds) else ()), 0
        for at, bookmark, index in _addressed(evening, number, cues):
            history[at] = Reached(number, bookmark)
            furthest = max(furthest, index) if number == len(evening.rounds) else 0
    upgraded = Evening(evening.setup, tuple(history)) if numbered else evening
    last = upgraded.rounds[-1]
    if not (last.bookmark or (last.finished and table.script.has_secrets)):
        return upgraded
    if not numbered and _reaches_its_bookmark(last, results):
        return evening
    return reduce(Evening.after, _catching_up(last, cues_of(last.number), furthest), upgraded)


def _reaches_its_bookmark(played: Round, results: RoundResults) -> bool:
    """Whether a round's answers and seals take it to its bookmark. The host needs that run anyway."""
    cues = results.whole(played, waits=True).cues
    return {cue.seals for cue in cues}.issuperset(played.seals) and index_of(played.bookmark, cues) < len(
        cues
    )


def _catching_up(played: Round, cues: Sequence[Cue], furthest: int) -> Iterator[Sealed | Reached]:
    """The events that bring a round in line with its cues. The table is known to have reached `furthest`."""
    sealed = max((at + 1 for at, cue in enumerate(cues) if cue.seals in played.seals), default=0)
    answered = max((at + 1 for at, cue in enumerate(cues) if cue.prompt and not cue.open), default=0)
    place = len(cues)
    if mark := played.bookmark:
        found = nearest_index(mark, cues, sealed)
        place = min(max(sealed, answered), len(cues) - 1) if found is None else found
    for cue in cues[: max(place, sealed, furthest)]:
        if cue.seals and cue.seals not in played.seals:
            yield Sealed(played.number, cue.seals)
    if mark and cues[place].address != mark.address:
        yield Reached(played.number, bookmark_at(cues, place))


def _addressed(evening: Evening, number: int, cues: Sequence[Cue]) -> Iterator[tuple[int, Bookmark, int]]:
    """Each bookmark of format 2 in a round: where it is in the history, its new form, and its cue's index.

    Such a bookmark has a step's id, which every speaker's call shares, and a serial number that any change to
    the script shifts. So they are followed in order, each from the one before it and from the latest answer.
    """
    events = [
        (at, event)
        for at, event in enumerate(evening.history)
        if not isinstance(event, Seated) and event.round == number
    ]
    dealt = max(at for at, event in events if isinstance(event, Began))
    questions = {cue.prompt.id: index for index, cue in enumerate(cues) if cue.prompt}
    serials: dict[str, int] = {}
    index, serial = -1, -1
    for at, event in events:
        if at > dealt and isinstance(event, Chose) and not event.on_sheet and event.question in questions:
            index, serial = questions[event.question], serials.setdefault(event.question, serial)
        elif isinstance(event, Reached) and isinstance(old := event.bookmark, NumberedBookmark):
            found = _nearest(old, cues, index, serial) if at > dealt else None
            if found is None:
                yield at, Bookmark(f"{old.address}/"), 0
            else:
                index, serial = found, old.serial
                yield at, bookmark_at(cues, index, old.left, old.spent), index


def _nearest(old: NumberedBookmark, cues: Sequence[Cue], index: int, serial: int) -> int | None:
    """The cue of the bookmark's step that is about as far from `index` as its number is from `serial`."""
    expected, first = index + old.serial - serial, index + 1 if old.serial > serial else 0
    likely = ("timer",) if old.left is not None else ("say", "ask", "sound")

    def doubt(at: int) -> tuple[bool, bool, int]:
        return at < first, cues[at].kind not in likely or bool(cues[at].number), abs(at - expected)

    return min((at for at, cue in enumerate(cues) if cue.step == old.address), key=doubt, default=None)
