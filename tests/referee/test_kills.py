"""Kill a real process while it saves. The file must stay whole, and keep every finished save."""

import itertools
import subprocess
import sys
import time

from narrator.referee.store import load, new_path, save, unfinished
from tests.referee.tables import evening

SAVING = """
import os, signal, sys
from pathlib import Path
from narrator.referee.store import load, save

path, steps_to_live = Path(sys.argv[1]), int(sys.argv[2])
evening = load(path)

def step(frame, event, function):
    global steps_to_live
    if event in ("c_call", "c_return"):
        module = function.__module__ or type(function.__self__).__module__
        if module in ("posix", "nt", "io", "_io") and function.__name__ != "fspath":
            steps_to_live -= 1
            if steps_to_live == 0:
                os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

if steps_to_live:
    sys.setprofile(step)
    save(evening.with_round(evening.rounds[0]), path)
    sys.setprofile(None)
else:
    for _ in range(2000):
        evening = evening.with_round(evening.rounds[0])
        save(evening, path)
        print(len(evening.rounds), flush=True)
"""
POINTS = (1, 0, 0, 0)


def after(rounds):
    return evening(*[POINTS] * rounds, target=999)


def saving(path, steps_to_live=0):
    save(after(1), path)
    return subprocess.Popen([sys.executable, "-c", SAVING, path, str(steps_to_live)], stdout=subprocess.PIPE)


def test_a_kill_before_or_after_any_system_call_leaves_the_old_evening_or_the_new():
    path, survivors = new_path(), []
    for steps in itertools.count(1):
        with saving(path, steps) as child:
            if child.wait() == 0:
                break
        assert child.returncode != 1, "the child failed instead of being killed"
        survivors.append(len(load(path).rounds))
        assert unfinished() == ([(path, after(survivors[-1]))], [])
    assert survivors == sorted(survivors)
    assert set(survivors) == {1, 2}


def test_a_kill_from_outside_loses_no_finished_save():
    path = new_path()
    for delay in range(16):
        with saving(path) as child:
            first = child.stdout.readline()
            time.sleep(delay * 0.0007)
            child.kill()
            finished = int((first + child.stdout.read()).split()[-1])
        assert load(path) in (after(finished), after(finished + 1))
