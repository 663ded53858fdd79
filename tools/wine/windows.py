"""A Windows of the kind that users have: code page 950, and a user with Chinese and a space in the name."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from tools import wheels

FOLDER = Path(os.environ.get("NARRATOR_WINE") or platformdirs.user_cache_path("tabletop-narrator-wine"))
USER = "王 小明"
HOME = FOLDER / "prefix/drive_c/users" / USER
DESK = HOME / "我的 桌遊"
"""Commands run here. It holds the virtual environment, and the checkout without its source."""
# Python 3.12's `_wmi` crashes Wine 8.
_PYTHON = "3.11"
_BASE = FOLDER / "prefix/drive_c/python"
PYTHON = ("wine", str(DESK / "venv/Scripts/python.exe"))
NARRATE = ("wine", str(DESK / "venv/Scripts/narrate.exe"))


def environment(base: Mapping[str, str] = os.environ) -> dict[str, str]:
    ours = ("PYTHON", "PIP_", "HF_", "NARRATOR_", "LC_", "LANG", "XDG_", "DISPLAY", "COLUMNS", "LINES")
    return {name: value for name, value in base.items() if not name.startswith(ours)} | {
        "WINEPREFIX": str(FOLDER / "prefix"),
        "WINEDEBUG": "-all",
        # No .NET, browser or desktop menus. numpy 2 needs Microsoft's C library, which comes with Python.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
        "USER": USER,
        "LOCPATH": str(FOLDER / "locales"),
        "LANG": "zh_TW.UTF-8",
        "TERM": "xterm-256color",
    }


def run(
    *command: object, env: Mapping[str, str] = os.environ, seconds: int = 900
) -> subprocess.CompletedProcess[str]:
    """Run a command with no keyboard, and return what it printed."""
    arguments, deadline = list(map(str, command)), time.monotonic() + seconds
    process = subprocess.Popen(
        arguments,
        cwd=DESK,
        env=environment(env),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
    while True:
        had_ended = process.poll() is not None
        try:
            printed = process.communicate(timeout=1)
        except subprocess.TimeoutExpired as waiting:
            if time.monotonic() > deadline:
                process.kill()
                raise
            # A child that is killed as it starts can linger in Wine, and holds the pipes open.
            if not had_ended:
                continue
            printed = waiting.stdout or b"", waiting.stderr or b""
        out, errors = (each.decode("utf-8", "replace").replace("\r\n", "\n") for each in printed)
        return subprocess.CompletedProcess(arguments, process.returncode, out, errors)


def output(*command: object) -> str:
    done = run(*command)
    assert done.returncode == 0, done
    return done.stdout


@contextmanager
def booted() -> Iterator[None]:
    """Wine's services start here, or they would hold the first command's pipes open."""
    DESK.mkdir(parents=True, exist_ok=True)
    (FOLDER / "locales").mkdir(exist_ok=True)
    if not (locale := FOLDER / "locales/zh_TW.UTF-8").exists():
        subprocess.run(["localedef", "-i", "zh_TW", "-f", "UTF-8", locale], check=True)
    for command in (["wineserver", "-p60"], ["wine", "wineboot"]):
        subprocess.run(command, env=environment(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        yield
    finally:
        # This ends the programs of this prefix alone.
        subprocess.run(["wineserver", "--kill"], env=environment())


def _create() -> None:
    output("wine", "winecfg", "-v", "win10")
    conda = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64", "--channel", "conda-forge"]
    subprocess.run([*conda, "--prefix", _BASE, f"python={_PYTHON}"], check=True)
    # Packages in pure Python were put in `lib`, which Windows cannot tell from `Lib`.
    shutil.rmtree(_BASE / "lib", ignore_errors=True)
    output("wine", _BASE / "python.exe", "-m", "venv", "venv")


def _add_random_numbers() -> None:
    """Libraries written in Rust need a call that Wine 8 has only under its older name."""
    (exports := FOLDER / "random.def").write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    library = FOLDER / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
    subprocess.run(["ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, exports], check=True)


def install() -> None:
    """Windows itself is made once. The wheel and the tests are always the checkout's."""
    if not (DESK / "venv/Scripts/pip.exe").exists():
        _create()
    _add_random_numbers()
    system, folder = wheels.SYSTEMS["Windows x64"], FOLDER / "wheels"
    wheels.build_sources(folder)
    packages = wheels.resolve(system, _PYTHON, folder, "test")
    wheels.download(system, _PYTHON, folder, packages)
    pip = (
        *PYTHON,
        "-m",
        "pip",
        "install",
        "--no-index",
        "--no-deps",
        "--no-compile",
        "--find-links",
        f"Z:{folder}",
    )
    output(*pip, *packages)
    with tempfile.TemporaryDirectory() as built:
        subprocess.run(
            [sys.executable, "-m", "uv", "build", "-q", "--wheel", "-o", built, wheels.ROOT], check=True
        )
        output(*pip, "--force-reinstall", *(f"Z:{wheel}" for wheel in Path(built).glob("*.whl")))
    for name in ("tests", "tools", "docs", "scripts", "sounds"):
        shutil.rmtree(DESK / name, ignore_errors=True)
        shutil.copytree(wheels.ROOT / name, DESK / name, ignore=shutil.ignore_patterns("__pycache__"))
    for file in (wheels.ROOT / "pyproject.toml", *wheels.ROOT.glob("*.md")):
        shutil.copy(file, DESK)
