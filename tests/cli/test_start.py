"""What has been loaded by the first sound. How long that takes is the benchmark's job."""

import subprocess
import sys

from tests.cli.running import without_sound

AT_THE_CHIME = """
import sys
from narrator.cli import main

def on_import(event, arguments):
    if event == "import" and arguments[0] == "narrator.cli.terminal":
        print(*sys.modules)
        import html, urllib.request, numpy
        print(html.escape("<"), urllib.request.Request("file:///a").type, numpy.zeros(1).size)
        sys.exit()

sys.addaudithook(on_import)
main()
"""


def test_the_chime_waits_for_no_slow_import_and_each_still_works_afterwards():
    ran = subprocess.run(
        [sys.executable, "-c", AT_THE_CHIME, "cheese", "6"],
        env=without_sound(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=90,
    )
    loaded, afterwards = ran.stdout.splitlines()
    slow = {"numpy", "soundfile", "rich", "ssl", "http.client", "logging", "importlib.metadata"}
    assert "miniaudio" in loaded.split()
    assert not slow & set(loaded.split())
    assert afterwards == "&lt; file 1"
