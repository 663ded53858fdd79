"""Measure the cost of reading scripts: `python -m tools.benchmark_scripts [PART ...]`.

`refusals` times whole `narrate` processes on hostile scripts (Linux only: wait4 gives the peak memory).
`scaling` makes a script ten times as long. `chooser` lists the games with 100 house rules.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import click

from narrator.adapters.desktop.home import home_for
from narrator.adapters.desktop.settings import Settings
from narrator.adapters.files.places import library
from narrator.core import shipped
from narrator.core.app import api
from narrator.core.app.offers import Offers
from narrator.core.language.problems import Problems
from narrator.core.language.table import Request, set_table
from narrator.core.round.compiler import compile_round
from narrator.core.round.review import review
from tools.hostile_scripts import HOSTILE

MOST_SECONDS, MOST_MEGABYTES = 2.0, 200
HOUSE_RULES, SECOND_LOOK_SECONDS = 100, 0.2
_WRITE = "import sys, pathlib, tools.hostile_scripts as h; h.write(sys.argv[1], pathlib.Path(sys.argv[2]))"


class Run(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float
    refused: bool


def narrate(home: Path, *arguments: str) -> Run:
    own = {f"NARRATOR_{name.upper()}": str(home / name) for name in ("scripts", "settings", "cache")}
    with (home / "errors").open("w+", encoding="utf-8") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "narrator", *arguments, "--lang", "en"],
            # As in an installed copy, modules are compiled once, not on every run.
            env={**os.environ, **own, "PYTHONDONTWRITEBYTECODE": ""},
            stdout=subprocess.DEVNULL,
            stderr=errors,
        )
        _, _, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        errors.seek(0)
        said = errors.read()
    refused = ": error: " in said and "Traceback" not in said
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, refused)


def refusals() -> bool:
    with TemporaryDirectory() as folder:
        narrate(Path(folder), "games")
        narrate(Path(folder), "show", "cheese", "6")
    print(f"{'seconds (processor seconds) MB':<32}{'check':<19}{'show':<19}games")
    every: dict[str, list[Run]] = {}
    for name in HOSTILE:
        with TemporaryDirectory() as folder:
            home = Path(folder)
            (home / "sent").mkdir()
            (home / "scripts").mkdir()
            # A child's peak memory starts at its parent's, so this process never holds the large files.
            subprocess.run([sys.executable, "-c", _WRITE, name, home / "sent"], check=True)
            # Only the first file is in the user's folder: `games` pays for each file that is there.
            text = home / "sent" / "hostile.yaml"
            runs = {"check": narrate(home, "check", str(text)), "show": narrate(home, "show", str(text), "6")}
            if len(list(text.parent.iterdir())) == 1:
                shutil.copy(text, home / "scripts")
            else:
                (home / "scripts" / "hostile.yaml").write_text(f"extends: {text}\n", encoding="utf-8")
            runs["games"] = narrate(home, "games")
        print(f"{name:<32}" + "".join(_cell(run) for run in runs.values()))
        for command, run in runs.items():
            every.setdefault(command, []).append(run)
    worst = [_worst(runs) for runs in every.values()]
    print(f"{'worst':<32}" + "".join(map(_cell, worst)))
    return all(
        run.refused and run.seconds <= MOST_SECONDS and run.megabytes <= MOST_MEGABYTES for run in worst
    )


def _worst(runs: list[Run]) -> Run:
    seconds, processor_seconds, megabytes, refused = zip(*runs, strict=True)
    return Run(max(seconds), max(processor_seconds), max(megabytes), all(refused))


def _cell(run: Run) -> str:
    figures = f"{run.seconds:.2f} ({run.processor_seconds:.2f}) {run.megabytes:.0f}"
    return f"{figures if run.refused else 'NOT REFUSED':<19}"


def _repeated(game: str, times: int) -> str:
    """A shipped game with its phases written out that many times."""
    head, phases = (shipped.SCRIPTS / f"{game}.yaml").read_text("utf-8").split("\nphases:\n")
    copies = (re.sub(r"(- name|\bid): ", rf"\1: c{n}-", phases) for n in range(times))
    return f"{head}\nphases:\n{''.join(copies)}"


def _work(path: Path) -> float:
    start = time.process_time()
    script = library.load(path)
    review(script, Problems())
    compile_round(set_table(script, Request("", "6")))
    return time.process_time() - start


def scaling() -> bool:
    """Print how the cost grows with a script's size. There is no target to miss."""
    print("\nReading, checking and compiling, without start-up: processor time, median of 9")
    with TemporaryDirectory() as folder:
        for game in ("cheese", "animals"):
            seconds = []
            for times in (1, 5):
                path = Path(folder) / f"{game}{times}.yaml"
                path.write_text(_repeated(game, times), encoding="utf-8")
                seconds.append(statistics.median(_work(path) for _ in range(9)))
            once, fivefold = seconds
            print(f"{game}: {once * 1000:.0f} ms; fivefold {fivefold * 1000:.0f} ms ({fivefold / once:.1f}×)")
    return True


def _seconds_to_list(offers: Offers) -> float:
    start = time.perf_counter()
    api.encoded(offers.describe())
    return time.perf_counter() - start


def chooser() -> bool:
    """Time the chooser's list with house rules for each shipped game in turn. One in ten has a mistake."""
    games = [path.stem for path in shipped.games()]
    with TemporaryDirectory() as folder, patch.dict(os.environ, NARRATOR_SCRIPTS=folder):
        for number in range(HOUSE_RULES):
            background = "insects" if number % 10 else "missing.wav"
            text = f"extends: {games[number % len(games)]}\ntitle: Rule {number}\nbackground: {background}\n"
            path = Path(folder, f"rule-{number}.yaml")
            path.write_text(text, encoding="utf-8")
        offers = Offers(home_for(Settings()))
        first = _seconds_to_list(offers)
        second = statistics.median(_seconds_to_list(offers) for _ in range(9))
        path.write_text(text.replace("Rule", "Edited rule"), encoding="utf-8")
        edited = _seconds_to_list(offers)
    print(f"\nThe chooser's list with {HOUSE_RULES} house rules")
    print(f"first look {first:.2f} s; second look {second:.3f} s (median of 9); after an edit {edited:.2f} s")
    return second < SECOND_LOOK_SECONDS


PARTS: dict[str, Callable[[], bool]] = {"refusals": refusals, "scaling": scaling, "chooser": chooser}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    missed = [name for name in parts or PARTS if not PARTS[name]()]
    if missed:
        sys.exit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
