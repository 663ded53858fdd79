"""The line that stands for a saved evening in a list."""

import time

from narrator.adapters.desktop.disk import evenings
from narrator.core.host import saved
from narrator.core.host.saved import listing
from narrator.core.messages import Message, joined, labelled, listed


def summary(kept: saved.Saved) -> Message:
    evening, setup = kept.evening, kept.evening.present_setup
    start, when = listing(kept, evenings.disk)
    if when is not None:
        start = joined("  ", (start, time.strftime("%Y-%m-%d %H:%M", time.localtime(when))))
    if not setup.scoring:
        return joined("  ", (start, Message("{players} players", players=setup.players)))
    names = setup.names or [Message("Player {number}", number=seat + 1) for seat in range(setup.players)]
    points = (evening.totals[person] for person in evening.lineup.people)
    totals = listed(labelled(*pair) for pair in zip(names, points, strict=True))
    return Message(
        "{start}  after round {count}: {totals}", start=start, count=len(evening.scored), totals=totals
    )
