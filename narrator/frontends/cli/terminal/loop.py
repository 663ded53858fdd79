"""The terminal as a front end: keys in, and a full screen or plain captions out."""

import os
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace

from prompt_toolkit.input import create_input
from rich.console import Console
from rich.control import Control
from rich.screen import Screen

from narrator.core.host.host import Host
from narrator.core.host.view import Command, View
from narrator.core.messages import Message
from narrator.core.round.cues import Cue
from narrator.frontends.cli import keyboard, printing
from narrator.frontends.cli.terminal.controls import Controls
from narrator.frontends.cli.terminal.keys import KeyReader
from narrator.frontends.cli.terminal.screen import Picture

_TICK_SECONDS = 0.05


class Terminal:
    def __init__(
        self,
        language: str,
        warnings: Sequence[Message],
        notes: Sequence[Message] = (),
        opening_notes: Sequence[Message] = (),
    ) -> None:
        """`warnings` are about sound. `notes` stay on the screen, `opening_notes` for the first phase."""
        self._language, self._notes, self._opening_notes = language, notes, opening_notes
        self._keys = KeyReader(create_input()) if keyboard.present() else None
        self._console = Console() if keyboard.full_screen() else None
        self._shown: object = None
        self._printed: list[str] = []
        self._notices: tuple[Message, ...] = ()
        self._warnings = warnings
        self._signals: list[int] = []

    def attend(self, host: Host) -> None:
        """Draw the game and read keys until the host is done. The terminal is restored however that ends."""
        controls = Controls(host)
        with self._handling_signals():
            while not self._run(host, controls):
                if sys.platform != "win32" and signal.SIGTSTP in self._signals:
                    os.kill(os.getpid(), signal.SIGSTOP)
                self._signals.clear()

    def _run(self, host: Host, controls: Controls) -> bool:
        """Return True when the game is over, or False when job control has suspended or continued us."""
        with self._taken():
            while not self._signals:
                heard, view = host.tick(), host.view()
                if view.state == "done":
                    return True
                if view.state == "lost":
                    # Warnings about the lost speaker are out of date, and the host waits for a real one.
                    self._warnings, self._opening_notes = [], ()
                view = replace(view, notices=(*self._warnings, *view.notices))
                controls.follow(view)
                if self._console:
                    self._draw(self._console, view, controls)
                else:
                    self._print(heard, view, controls)
                self._await_key(host, controls)
        return False

    def _await_key(self, host: Host, controls: Controls) -> None:
        if not self._keys:
            return time.sleep(_TICK_SECONDS)
        try:
            key = self._keys.read(_TICK_SECONDS)
        except EOFError:
            self._keys, key = None, None
            host.do(Command.QUIT)
        if key == "interrupt":
            raise KeyboardInterrupt
        if key == "suspend" and sys.platform != "win32":
            # To the whole job, as the terminal would send it, so that the player stops too.
            os.killpg(0, signal.SIGTSTP)
        elif key:
            controls.press(key)
        return None

    def _draw(self, console: Console, view: View, controls: Controls) -> None:
        if view.phase:
            self._opening_notes = ()
        if (showing := (view, controls.menu, controls.at, console.size)) != self._shown:
            self._shown = showing
            picture = Picture(view, controls, self._language, (*self._notes, *self._opening_notes))
            console.print(Control.home(), Screen(picture), end="")

    def _print(self, heard: list[Cue], view: View, controls: Controls) -> None:
        for cue in heard:
            if cue.line and cue.kind in ("say", "count"):
                self._caption(cue.line.text if cue.kind == "say" else f"  {cue.number}")
        for notice in view.notices:
            if notice not in self._notices:
                printing.warn(notice(self._language))
        self._notices = view.notices
        rows = []
        if menu := controls.menu:
            rows = [menu.title(self._language)] if menu.title else []
            rows += (
                f"{'>' if at == controls.at else ' '} {item.key or ' '} {item.label(self._language)}"
                for at, item in enumerate(menu.items)
            )
        if rows != self._printed:
            self._printed = rows
            for row in rows:
                self._caption(row)

    def _caption(self, text: str) -> None:
        try:
            printing.say(text)
        except BrokenPipeError:
            # Whoever was reading has gone, but the table is still listening.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    @contextmanager
    def _taken(self) -> Iterator[None]:
        """Take over the keyboard and the screen, and give them back afterwards."""
        with ExitStack() as stack:
            if self._keys:
                stack.enter_context(self._keys.taken())
            if console := self._console:
                stack.callback(_leave_screen, console)
                console.set_alt_screen(True)
                console.show_cursor(False)
            self._shown = None
            yield

    @contextmanager
    def _handling_signals(self) -> Iterator[None]:
        with ExitStack() as stack:
            if sys.platform != "win32":
                for number in (signal.SIGTSTP, signal.SIGCONT):
                    # Noted, and handled between frames.
                    former = signal.signal(number, lambda number, _: self._signals.append(number))
                    stack.callback(signal.signal, number, former)
            yield


def _leave_screen(console: Console) -> None:
    with suppress(OSError):
        console.show_cursor(True)
        console.set_alt_screen(False)
