"""Pyodide with the modules that it imports as it starts compiled beforehand, for a site's tests.

Compiling them is much of each start. A real site cannot do this, since its builder has no Pyodide to run.
"""

import base64

from narrator.adapters.files import atomic_write
from narrator.frontends.site_builder import pyodide
from tools.static_host import hosting

_LIBRARY = "python_stdlib.zip"
_RUN = """async ([code, abi]) => {
  const { loadPyodide } = await import("./pyodide.mjs");
  const python = await loadPyodide({ lockFileContents: { info: { abi_version: abi }, packages: {} } });
  return python.runPython(code);
}"""
_COMPILE = """
import base64, io, sys, zipfile
imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
import importlib.util, marshal

library, packed = next(path for path in sys.path if path.endswith(".zip")), io.BytesIO()
with zipfile.ZipFile(library) as given, zipfile.ZipFile(packed, "w") as made:
    for name in given.namelist():
        if f"{library}/{name}" in imported:
            code = compile(given.read(name), f"{library}/{name}", "exec", dont_inherit=True)
            made.writestr(f"{name}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
        else:
            made.writestr(name, given.read(name))
base64.b64encode(packed.getvalue()).decode()
"""


def compiled(files, browser, scratch, cache):
    """Pyodide's `files` with that library, which is made once and then kept in the `cache` folder."""
    kept = cache / f"compiled-{pyodide.VERSION}.zip"
    if not kept.exists():
        for name, data in files.items():
            (scratch / name).write_bytes(data)
        with hosting(scratch) as host, browser.new_context() as context:
            page = context.new_page()
            page.goto(host.link)
            atomic_write.write(kept, base64.b64decode(page.evaluate(_RUN, [_COMPILE, pyodide.ABI])))
    return {**files, _LIBRARY: kept.read_bytes()}
