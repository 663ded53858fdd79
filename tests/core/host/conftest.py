"""What the host's tests share."""

import os

import pytest


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    """These tests save thousands of times, and none of them cuts the power."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
