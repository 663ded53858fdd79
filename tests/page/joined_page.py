"""The laptop's page with one script and one stylesheet, which Chromium opens in a third of the time."""

import re
import shutil

from narrator.core.shipped import PAGE
from narrator.frontends.site_builder import modules

_STYLESHEET = re.compile(r'<link rel="stylesheet" href="(.+)">')
_FETCHED_ALONE = ("js/rejoin.js", "js/memory.js", "vendor/codemirror.js")


def _source(name):
    return (PAGE / name).read_text("utf-8")


def write_joined_page(folder):
    index = _source("index.html")
    files = {
        "index.html": _STYLESHEET.sub("", index).replace(
            "</head>", '<link rel="stylesheet" href="css/all.css"></head>'
        ),
        "css/all.css": "\n".join(map(_source, _STYLESHEET.findall(index))),
        "js/main.js": modules.joined("js/main.js", _source),
        **{name: _source(name) for name in _FETCHED_ALONE},
    }
    shutil.copytree(PAGE / "art", folder / "art")
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder
