"""Keeping cores busy while something is measured."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def spinning(processes: int) -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(processes):
            spinner = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            stack.callback(spinner.kill)
        yield
