"""A site's own small files: the page with its site transport, and what lets it open offline."""

import base64
import gzip
import hashlib
import html
import json
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from urllib.parse import quote

from narrator.core import shipped
from narrator.core.app import api
from narrator.core.messages import Message
from narrator.frontends.site_builder import modules, pyodide

_TRANSPORT = "js/transport/site"
# Few people open the text view, so it is neither part of a first visit nor kept for use with no network.
_TEXT_VIEW = "vendor/codemirror.js"
_PYTHON_LICENCE = Path(__file__).with_name("python-license.txt")
_SKY = "#151a3c"
_LAPTOP_ENTRY = '<script type="module" src="js/main.js"></script>'
_STYLESHEET = '<link rel="stylesheet" href="'
# start.js unpacks the page's code into a blob. Pyodide runs in a worker, which this policy does not reach.
_POLICY = "default-src 'self'; script-src 'self' blob:; img-src 'self' blob: data:; base-uri 'none'"
_SITE_ENTRY = """\
<meta http-equiv="content-security-policy" content="{policy}">
    <meta name="referrer" content="no-referrer">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="art/icon-180.png">
    <link rel="stylesheet" href="{styles}">
    <script defer id="start" src="{start}" data-page="{page}" data-worker="{worker}" {refusals}></script>"""
_PREVIEW = """\
<title>{name}</title>
    <meta name="description" content="{purpose}">
    <meta property="og:type" content="website">
    <meta property="og:title" content="{name}">
    <meta property="og:description" content="{purpose}">
    <meta property="og:image" content="{address}art/icon-512.png">"""
_WELCOME = """\
<main id="screen">
      <div class="welcome"><img class="emblem" src="art/moon.svg" alt=""><h1>{name}</h1><p>{purpose}</p></div>
    </main>"""
_REFUSALS = {
    "unsupported": Message(
        "This browser cannot run Narrator. "
        "Update it, or open this link in a recent Safari, Chrome or Firefox."
    ),
    "unhosted": Message(
        "This page has to come from a web host. Put its folder on one, and open that address."
    ),
    "unreachable": Message("Narrator could not be loaded. Check the network."),
}


def files(
    edition: Mapping[str, object], answers: Mapping[str, object], language: str, address: str = ""
) -> dict[str, bytes]:
    """The site's small files, by name. The service worker comes last, so that it is written last.

    `edition` is what the page must know of the large files, `answers` are what it shows until Python has
    started, and `address` is the site's, if that is known.
    """
    edition_constant = _constant("EDITION", edition)
    written = {
        f"{_TRANSPORT}/edition.js": f"export {edition_constant}",
        f"{_TRANSPORT}/answers.js": _exported("WORDS", api.catalogues()) + _exported("ANSWERS", answers),
    }
    page, worker = (
        modules.joined(f"{_TRANSPORT}/{entry}", lambda name: written.get(name) or _source(name))
        for entry in ("main.js", "worker.js")
    )
    code = {
        "styles": _named("styles", _styles().encode(), "css"),
        "start": _named("start", _source(f"{_TRANSPORT}/start.js").encode(), "js"),
        "page": _named("page", gzip.compress(page.encode(), 9, mtime=0), "bin"),
        "worker": _named("worker", worker.encode(), "js"),
    }
    index = _index(language, address, {part: name for part, (name, _) in code.items()})
    art = {
        f"art/{path.name}": path.read_bytes()
        for path in sorted((shipped.PAGE / "art").iterdir())
        if path.suffix in (".svg", ".png")
    }
    shell = {
        # Other pictures are in the stylesheet, or are for the home screen.
        **{name: data for name, data in art.items() if name in page},
        **dict(code.values()),
        "manifest.json": json.dumps(_manifest(language), indent=1).encode(),
    }
    scripts = [
        _constant("SHELL", {name: _integrity(data) for name, data in shell.items()}),
        edition_constant,
        # Firefox allows a service worker no modules.
        *(_source(f"{_TRANSPORT}/{name}") for name in ("file-store.js", "service-worker.js")),
    ]
    version = _digest("".join([index, *scripts]).encode())
    return {
        **art,
        _TEXT_VIEW: (shipped.PAGE / _TEXT_VIEW).read_bytes(),
        **shell,
        "index.html": index.replace("<html ", f'<html data-version="{version}" ').encode(),
        "NOTICE.txt": _notice().encode(),
        ".nojekyll": b"",
        "service-worker.js": "\n".join([_constant("VERSION", version), *scripts]).encode(),
    }


def _source(name: str) -> str:
    return (shipped.PAGE / name).read_text("utf-8")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def _named(stem: str, data: bytes, suffix: str) -> tuple[str, bytes]:
    """Name a file by its contents, so that no browser's cache can mix two versions of the page."""
    return f"{stem}-{_digest(data)}.{suffix}", data


def _constant(name: str, value: object) -> str:
    """A JavaScript statement that gives the value this name."""
    return f"const {name} = {json.dumps(value, separators=(',', ':'))};\n"


def _exported(name: str, value: object) -> str:
    """A statement that exports a large value. A browser reads JSON faster than it reads JavaScript."""
    return f"export const {name} = JSON.parse({json.dumps(api.encoded(value), ensure_ascii=False)});\n"


def _styles() -> str:
    """The stylesheets that index.html links and the site's own, as one, with their pictures inside."""
    links = (line.partition(_STYLESHEET)[2] for line in _source("index.html").splitlines())
    styles = "\n".join(map(_source, [*(link.partition('"')[0] for link in links if link), "css/site.css"]))
    for path in (shipped.PAGE / "art").glob("*.svg"):
        inside = quote(path.read_text("utf-8"), safe=" /=:,<>")
        styles = styles.replace(f"url(../art/{path.name})", f'url("data:image/svg+xml,{inside}")')
    return styles


def _index(language: str, address: str, code: Mapping[str, str]) -> str:
    """The page's index.html, with the site's `code` in place of the laptop's."""
    refusals = " ".join(_refusal_attribute(name, message) for name, message in _REFUSALS.items())
    words = {
        "name": html.escape(Message("Narrator")(language)),
        "purpose": html.escape(Message("A voice hosts your table game, so nobody has to sit out.")(language)),
        "address": html.escape(address and address.rstrip("/") + "/"),
    }
    return (
        "".join(line for line in _source("index.html").splitlines(True) if _STYLESHEET not in line)
        .replace('<html lang="zh-TW">', f'<html lang="{language}">')
        .replace("<title>Narrator</title>", _PREVIEW.format(**words))
        .replace('<main id="screen"></main>', _WELCOME.format(**words))
        .replace(_LAPTOP_ENTRY, _SITE_ENTRY.format(policy=_POLICY, refusals=refusals, **code))
    )


def _refusal_attribute(name: str, message: Message) -> str:
    """An attribute with the message in every language, since start.js shows it before any is chosen."""
    text = "\n\n".join(reversed(message.in_every_language()))
    return f'data-{name}="{html.escape(text)}"'


def _manifest(language: str) -> dict[str, object]:
    icons = [
        {
            "src": f"art/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (180, 512)
    ]
    return {
        "name": Message("Narrator")(language),
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": _SKY,
        "theme_color": _SKY,
        "icons": icons,
    }


def _notice() -> str:
    """The text of NOTICE.txt. A site passes other people's code on, so it carries their terms."""
    parts = [
        f"This site holds Pyodide {pyodide.VERSION}, only repacked, under the Mozilla Public License 2.0. "
        "Its source, and the licences of the libraries in it, are at https://github.com/pyodide/pyodide.",
        f"Python, which is inside Pyodide: LICENSE\n\n{_PYTHON_LICENCE.read_text('utf-8')}",
    ]
    for name in ("tabletop-narrator", "PyYAML", "parsy"):
        terms = (file for file in metadata.files(name) or () if file.name in ("LICENSE", "NOTICE.md"))
        parts += [f"{name}: {file.name}\n\n{file.read_text('utf-8')}" for file in terms]
    return f"\n\n{'-' * 72}\n\n".join(parts)
