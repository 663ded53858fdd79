"""Real sites for the browser's tests. Pyodide and the builder's results stay in pytest's cache."""

from functools import cache

import pytest

from narrator.adapters.files import places
from narrator.frontends.site_builder import building, folder, pyodide


class Publisher:
    def __init__(self, kept, folders):
        self._kept, self._folders, self._plain = kept, folders, None

    def site(self, settings, target=None):
        """Of the test's own scripts and `settings`. One with neither is built once."""
        if not target and not settings.rules and not places.library.user_files():
            self._plain = self._plain or self._built(settings, self._folders.mktemp("site"))
            return self._plain
        return self._built(settings, target or self._folders.mktemp("site"))

    def _built(self, settings, target):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("NARRATOR_CACHE", str(self._kept))
            folder.write(target, building.build(settings, _runtime(), lambda *_: None).files)
        return target


@cache
def _runtime():
    return pyodide.downloaded(lambda *_: None)
