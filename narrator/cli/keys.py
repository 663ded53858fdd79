"""Single key presses, without Enter and without blocking."""

import os
import re
import sys
import time
import unicodedata
from collections import deque
from contextlib import suppress
from types import TracebackType
from typing import Any, Self

# A presentation clicker sends PageUp and PageDown.
_SEQUENCES = {"A": "up", "B": "down", "C": "right", "D": "left", "5~": "left", "6~": "right"}
_WINDOWS_CODES = {"H": "up", "P": "down", "M": "right", "K": "left", "I": "left", "Q": "right"}
_CHARACTERS = {" ": "space", "\r": "enter", "\n": "enter", "\x7f": "backspace", "\b": "backspace", "=": "+"}
_PRESS = re.compile(r"\x1b(?:\[[0-9;]*[@-~]|O[@-~])|\r\n|.", re.DOTALL)
_UNFINISHED = re.compile(rb"\x1b(\[[0-9;]*|O)?$")


def named(typed: str) -> list[str]:
    """The keys in what a terminal sent. An input method's full-width forms count as the plain ones."""
    keys = []
    for press in _PRESS.findall(typed):
        if len(press) > 2:
            keys.append(_SEQUENCES.get(press[2:], _SEQUENCES.get(press[-1], "")))
        else:
            character = unicodedata.normalize("NFKC", press[0]).lower()
            keys.append(_CHARACTERS.get(character, character))
    return [key for key in keys if key]


def present() -> bool:
    if sys.stdin is None or not sys.stdin.isatty():
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # NUL counts as a terminal there, but has no console mode.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    with suppress(OSError):
        # A job in the background would be stopped at its first read.
        return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    return True


class Keyboard:
    """Inside its `with`, keys are not echoed and arrive at once. Ctrl-C still interrupts."""

    def __init__(self) -> None:
        self._pressed: deque[str] = deque()
        self._usual: Any = None

    def __enter__(self) -> Self:
        self.take()
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.give_back()

    def take(self) -> None:
        if sys.platform != "win32":
            import termios
            import tty

            self._usual = self._usual or termios.tcgetattr(sys.stdin)
            tty.setcbreak(sys.stdin, termios.TCSANOW)
            # Ctrl-S under a groping hand would freeze the screen, and the keys with it.
            mode = termios.tcgetattr(sys.stdin)
            mode[0] &= ~termios.IXON
            termios.tcsetattr(sys.stdin, termios.TCSANOW, mode)

    def give_back(self) -> None:
        if sys.platform != "win32":
            import termios

            with suppress(termios.error):
                termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, self._usual)

    def read(self, seconds: float) -> str | None:
        """The next key, or None after `seconds`. Raises EOFError once the terminal has gone."""
        if not self._pressed:
            self._pressed.extend(self._wait(seconds))
        return self._pressed.popleft() if self._pressed else None

    if sys.platform == "win32":

        def _wait(self, seconds: float) -> list[str]:
            import msvcrt

            deadline = time.monotonic() + seconds
            while not msvcrt.kbhit():
                if time.monotonic() > deadline:
                    return []
                time.sleep(0.01)
            if (character := msvcrt.getwch()) in "\x00\xe0":
                return [_WINDOWS_CODES.get(msvcrt.getwch(), "other")]
            if character == "\x03":
                raise KeyboardInterrupt
            return named(character)

    else:

        def _wait(self, seconds: float) -> list[str]:
            import select

            typed, deadline = b"", time.monotonic() + 0.2
            while select.select([sys.stdin], [], [], seconds)[0]:
                try:
                    more = os.read(sys.stdin.fileno(), 1024)
                except OSError:
                    more = b""
                if not more:
                    raise EOFError
                typed += more
                # Over a slow link, an arrow's three bytes can arrive apart.
                if not _UNFINISHED.search(typed) or time.monotonic() > deadline:
                    break
            return named(typed.decode(errors="ignore"))
