import pytest

from narrator.core.app import script_check

_SOUND_SCRIPTS = set()


@pytest.fixture(autouse=True)
def a_sound_script_is_reviewed_once(monkeypatch):
    """These tests share and open the same few texts many times. One with a problem is always reviewed."""
    review = script_check.review

    def reviewed(script, problems):
        texts = tuple(tuple(source.lines) for source in script.sources)
        if texts not in _SOUND_SCRIPTS:
            review(script, problems)
            if not list(problems):
                _SOUND_SCRIPTS.add(texts)

    monkeypatch.setattr(script_check, "review", reviewed)
