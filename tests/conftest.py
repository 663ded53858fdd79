import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keep every test away from the real user's files, and make messages English."""
    folder = tmp_path_factory.mktemp("home")
    for name in ("scripts", "evenings", "cache"):
        monkeypatch.setenv(f"NARRATOR_{name.upper()}", str(folder / name))
    monkeypatch.setenv("NARRATOR_SETTINGS", str(folder / "settings.yaml"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return folder
