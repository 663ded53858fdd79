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

    def plan(self, choice: Draft) -> dict[str, object]:
        with self.between_games():
            game = self._offers.game(choice.game)
            return form.plan(self._in_a_language(choice), game, self._clips, self._home.messages)

    def swap(self, tap: Swap) -> dict[str, object]:
        with self.between_games():
            return form.swap(tap, self._offers.game(tap.choice.game))

    @contextmanager
    def at_game(self, choice: Form) -> Iterator[tuple[Game, Form, Clips]]:
        """Provide the chosen game, the choice with its language, and the clips, within `between_games`."""
        with self.between_games():
            yield self._offers.game(choice.game), self._in_a_language(choice), self._clips

    def table(self, choice: Form) -> Table:
        with self.between_games():
            return self._table(choice, Problems())

    def has_voice(self, clip: Utterance) -> bool:
        return self._clips.has_voice(clip)

    def start(self, choice: Form) -> None:
        with self.between_games():
            problems = Problems()
            self._room.book(book_new(self._home.evenings, self._table(choice, problems), problems))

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

    def _in_a_language(self, choice: F) -> F:
        return replace(choice, language=choice.language or cast(Language | None, self._home.language))

    def _table(self, choice: Form, problems: Problems) -> Table:
        game = self._offers.game(choice.game)
        if choice.voice:
            self._home.voices.named(choice.voice)
        script = game.with_rules(form.rules_of(choice, game), problems)
        try:
            return form.table_of(self._in_a_language(choice), script)
        except UsageError as wrong:
            raise UsageError(self._home.messages.for_page(wrong.words, script)) from None
