"""Real sites for the browser's tests. Pyodide and the builder's results stay in pytest's cache."""

import pytest

from narrator.adapters.files import places
from narrator.frontends.site_builder import building, folder, pyodide


class Publisher:
    def __init__(self, kept, folders, adapt=lambda runtime: runtime):
        """`adapt` is given Pyodide's files, and returns those to publish."""
        self._kept, self._folders, self._adapt, self._plain = kept, folders, adapt, None

    def site(self, settings, target=None):
        """Of the test's own scripts and `settings`. One with neither is built once."""
        if not target and not settings.rules and not places.library.user_files():
            self._plain = self._plain or self._built(settings, self._folders.mktemp("site"))
            return self._plain
        return self._built(settings, target or self._folders.mktemp("site"))

    def _built(self, settings, target):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("NARRATOR_CACHE", str(self._kept))
            runtime = self._adapt(pyodide.downloaded(lambda *_: None))
            folder.write(target, building.build(settings, runtime, lambda *_: None).files)
        return target
