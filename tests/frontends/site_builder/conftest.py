import gzip
from itertools import islice
from types import SimpleNamespace

import pytest

from narrator.adapters.speech import system
from narrator.core import shipped
from narrator.frontends.site_builder import building, cache, pages, pyodide, sounds, usual_tables
from tests.adapters.speech.engines import FakeEngine
from tests.frontends.site_builder.small import RUNTIME, described, hashes


@pytest.fixture(scope="session")
def builders_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def small(monkeypatch, builders_cache):
    """A site that is quick to build: Cheese Thief tried at one table, and no real Pyodide, voice or MP3."""
    monkeypatch.setattr(system, "speak", FakeEngine(1.5))
    cheese = [path for path in shipped.games_and_rules() if path.stem in ("cheese", "ten-second-hours")]
    monkeypatch.setattr(shipped, "games_and_rules", lambda: cheese)
    monkeypatch.setattr(cache, "places", SimpleNamespace(cache=lambda: builders_cache))
    stored = SimpleNamespace(compress=lambda data, level, mtime: gzip.compress(data, 0, mtime=mtime))
    for module in (building, pages):
        monkeypatch.setattr(module, "gzip", stored)
    wishes = usual_tables._wishes
    monkeypatch.setattr(usual_tables, "_wishes", lambda *given: islice(wishes(*given), 1))
    monkeypatch.setattr(pyodide, "SHA256", hashes(RUNTIME))
    monkeypatch.setattr(sounds, "_encoded", described)
    monkeypatch.setattr(
        sounds, "encode", lambda clip, looped=False: sounds.Encoded(clip[:99].tobytes(), len(clip))
    )
