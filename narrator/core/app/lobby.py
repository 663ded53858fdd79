"""What a page does between games: listing the games, planning a table, and starting or resuming it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from typing import TypeVar, cast

from narrator.core.app import evenings, form
from narrator.core.app.bodies import Draft, Form, Language, Swap
from narrator.core.app.offers import Game, Offers
from narrator.core.app.page_messages import without_folders
from narrator.core.app.room import Busy, Room
from narrator.core.app.roster import RosterApi
from narrator.core.host.booking import book_new, book_saved
from narrator.core.host.ports import Clips
from narrator.core.language.problems import Problems
from narrator.core.language.table import Table
from narrator.core.messages import Fault, UsageError
from narrator.core.round.lines import Utterance

F = TypeVar("F", bound=Form)


class Lobby:
    def __init__(
        self, room: Room, offers: Offers, clips: Clips, lock: AbstractContextManager[object]
    ) -> None:
        self._room, self._home, self._clips, self._lock = room, room.home, clips, lock
        self._offers = offers
        self.roster = RosterApi(room.home, lock)

    @contextmanager
    def between_games(self) -> Iterator[None]:
        """Hold the lobby's lock, or raise Busy during a game: reading scripts then would delay a pause."""
        with self._lock:
            if self._room.table:
                raise Busy
            yield

    def games(self) -> dict[str, object]:
        with self.between_games():
            return {
                **self._offers.describe(),
                **evenings.offered(self._home),
                "voices": self._home.voices.names(),
                "settings_warnings": [
                    without_folders(self._home.messages.explain_problem(each)) for each in self._home.warnings
                ],
            }

    @contextmanager
    def at_game(self, choice: F) -> Iterator[tuple[Game, F]]:
        """Provide the chosen game, and the choice with its language, within `between_games`."""
        with self.between_games():
            language = choice.language or cast(Language | None, self._home.language)
            yield self._offers.game(choice.game), replace(choice, language=language)

    def plan(self, draft: Draft) -> dict[str, object]:
        with self.at_game(draft) as (game, draft):
            return form.plan(draft, game, self._clips, self._home.messages)

    def swap(self, tap: Swap) -> dict[str, object]:
        with self.at_game(tap.choice) as (game, _):
            return form.swap(tap, game)

    def table(self, choice: Form, problems: Problems | None = None) -> Table:
        """Set up the chosen table, and add its script's warnings to `problems`. Raises Fault."""
        with self.at_game(choice) as (game, choice):
            if choice.voice:
                self._home.voices.named(choice.voice)
            script = game.with_rules(form.rules_of(choice, game), problems)
            try:
                return form.table_of(choice, script)
            except UsageError as wrong:
                raise UsageError(self._home.messages.for_page(wrong.words, script)) from None

    def has_voice(self, clip: Utterance) -> bool:
        return self._clips.has_voice(clip)

    def start(self, choice: Form) -> None:
        table = self.table(choice, problems := Problems())
        with self.between_games():
            self._room.book(book_new(self._home.evenings, table, problems))

    def resume(self, handle: str) -> None:
        with self.between_games():
            saved = evenings.find(self._home, handle)
            try:
                booking = book_saved(self._home.evenings, saved)
            except Fault as fault:
                raise Fault(without_folders(self._home.messages.explain_fault(fault))) from None
            self._room.book(booking)

    def dismiss(self, handle: str) -> None:
        with self.between_games():
            evenings.dismiss(self._home, handle)
