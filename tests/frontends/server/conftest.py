from dataclasses import replace

import numpy as np
import pytest

from narrator.adapters.speech import speech
from narrator.core.host.evening_store import EveningStore
from narrator.core.round.estimates import estimate
from tests.frontends.server.laptop import running
from tests.frontends.server.village import SIX

# One line from the pack, so that a track of it is made in a moment and needs no engine.
TINY = """
title: {zh-TW: 小測驗, en: Tiny}
players: 3-6
timings:
  think: 2
roles:
  seer: {name: 預言家, about: 看一張牌。}
phases:
  - name: night
    steps:
      - say: {zh-TW: 所有人請閉眼。, en: "Everyone, close your eyes."}
      - countdown: think
"""


@pytest.fixture(autouse=True)
def no_engine(monkeypatch):
    """Lines that are not in the pack, such as names, are voiced as silence."""

    def prepare(self, utterances, progress=None):
        for each in self.missing(utterances):
            self._clips[each] = np.zeros(estimate(each), np.float32)
        return speech.Prepared()

    monkeypatch.setattr(speech.Speech, "prepare", prepare)


@pytest.fixture
def write_script(home):
    def write(name="tiny", text=TINY):
        (home / "scripts").mkdir(exist_ok=True)
        (path := home / "scripts" / f"{name}.yaml").write_text(text, "utf-8")
        return path

    return write


@pytest.fixture
def deal(monkeypatch):
    """A list of the cards by seat, which a test may change before a game."""
    cards, dealt = list(SIX), EveningStore._dealt
    monkeypatch.setattr(EveningStore, "_dealt", lambda *call: replace(dealt(*call), cards=tuple(cards)))
    return cards


@pytest.fixture
def laptop(home, no_engine, request):
    with running(getattr(request, "param", None)) as laptop:
        yield laptop
