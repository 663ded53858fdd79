"""Tests that need a system package skip without it, except where every test must run."""

import os

import pytest


def need(present, reason):
    if present:
        return
    if os.environ.get("NARRATOR_TEST_ALL") == "1":
        pytest.fail(f"NARRATOR_TEST_ALL=1, but: {reason}")
    pytest.skip(reason)
