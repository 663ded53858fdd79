"""`narrate site`: where Pyodide comes from, what is written, and what is left alone."""

import gzip
import io
import json
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest
import soundfile

from narrator.adapters.desktop.clips import ClipStore
from narrator.adapters.files import places
from narrator.core.host.sound_check import sample_line
from narrator.frontends.site_builder import cache, folder, pyodide, python_files, sounds, usual_tables
from tests.frontends.cli.running import narrate
from tests.frontends.site_builder.small import RUNTIME, built, described, part, published, record, write
from tools.static_host import hosting

TGZ = f"pyodide/-/pyodide-{pyodide.VERSION}.tgz"


def packed(path, files=RUNTIME):
    path.parent.mkdir(parents=True, exist_ok=True)
    with tarfile.open(path, "w:gz") as tar:
        for name, data in files.items():
            (member := tarfile.TarInfo(f"package/{name}")).size = len(data)
            tar.addfile(member, io.BytesIO(data))
    return path


def unpacked(path):
    for name, data in RUNTIME.items():
        write(name, data.decode(), path)


@pytest.fixture
def site(small, tmp_path):
    return lambda target: narrate("site", "-o", target, "--pyodide", packed(tmp_path / "pyodide.tgz"))


@pytest.fixture
def registry(small, tmp_path, monkeypatch):
    with hosting(tmp_path / "registry") as host:
        monkeypatch.setenv("npm_config_registry", host.link)
        monkeypatch.setenv("no_proxy", "*")
        yield host


@pytest.mark.parametrize("inside", ["", "package", "node_modules/pyodide"])
def test_pyodide_is_found_however_it_was_unpacked(small, tmp_path, inside):
    unpacked(tmp_path / inside)
    assert pyodide.given(tmp_path) == RUNTIME


def test_pyodide_is_downloaded_once_from_the_registry_that_npm_is_set_to(registry, tmp_path, monkeypatch):
    packed(registry.folder / TGZ)
    monkeypatch.delenv("npm_config_registry")
    npmrc = write("npmrc", f'; registry=x\r\n@club:registry=y\r\nregistry = "{registry.link}"\r\n', tmp_path)
    monkeypatch.setenv("NPM_CONFIG_USERCONFIG", str(npmrc))
    assert pyodide._address() == registry.link + TGZ
    assert [pyodide.downloaded(lambda *_: None) for _ in range(2)] == [RUNTIME] * 2
    assert len(registry.asked) == 1


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (None, "could not be downloaded"),
        ({}, "has no pyodide.mjs"),
        ({**RUNTIME, "pyodide.mjs": b"x"}, "damaged"),
    ],
)
def test_a_download_that_is_not_the_pinned_one_is_refused_and_not_kept(registry, tmp_path, files, cause):
    if files is not None:
        packed(registry.folder / TGZ, files)
    result = narrate("site", "-o", tmp_path / "out")
    assert (result.exit_code, cause in result.stderr, "--pyodide" in result.stderr) == (1, True, True)
    assert not (tmp_path / "out").exists() and not list(places.cache().glob("*.tgz"))


def test_a_wrong_pyodide_option_is_named(small, tmp_path):
    cut = packed(tmp_path / "cut.tgz")
    cut.write_bytes(cut.read_bytes()[:60])
    for given in (tmp_path / "absent", tmp_path, cut):
        result = narrate("site", "-o", tmp_path / "out", "--pyodide", given)
        assert result.exit_code and str(given) in result.stderr


def test_the_first_response_has_a_preview_for_a_chat_app(small, tmp_path):
    command = ("site", "-o", tmp_path / "club", "--pyodide", packed(tmp_path / "pyodide.tgz"), "--lang", "en")
    refused = narrate(*command, "--address", "example.org/club")
    assert refused.exit_code == 2 and "such as https://" in refused.stderr
    assert narrate(*command, "--address", "https://example.org/a&b").exit_code == 0
    page = (tmp_path / "club/index.html").read_text("utf-8")
    assert '<meta property="og:image" content="https://example.org/a&amp;b/art/icon-512.png">' in page
    assert '<meta property="og:description" content="A voice hosts your table game' in page
    assert (tmp_path / "club/art/icon-512.png").is_file()


def test_a_folder_that_is_not_a_site_is_left_as_it_is(site, tmp_path):
    theirs = write("index.html", "ours", tmp_path / "www")
    for target in (theirs.parent, theirs):
        assert site(target).exit_code == 2
    assert (list(theirs.parent.iterdir()), theirs.read_text()) == ([theirs], "ours")


def test_building_again_replaces_only_what_it_made(site, tmp_path):
    out, outside = tmp_path / "out", write("precious", "", tmp_path)
    write("ours.yaml", "extends: cheese\nchanges: [{replace: welcome, steps: [say: Old words.]}]")
    assert site(out).exit_code == 0
    write("CNAME", "club", out)
    listed = json.loads((out / folder.LIST).read_text())["files"]
    write(folder.LIST, json.dumps({"files": [*listed, "../precious", str(outside)]}), out)
    worker = (out / "service-worker.js").read_bytes()
    write("ours.yaml", "extends: cheese\nchanges: [{replace: welcome, steps: [say: New words.]}]")
    assert site(out).exit_code == 0
    clips = b"".join(path.read_bytes() for path in out.glob("files/*"))
    assert (b"Old words." in clips, b"New words." in clips) == (False, True)
    assert outside.exists() and (out / "CNAME").exists()
    assert (out / "service-worker.js").read_bytes() != worker


def test_a_second_build_finds_nothing_again_unless_a_clip_or_the_code_has_changed(
    small, builders_cache, monkeypatch
):
    def work_done():
        with (
            patch.object(sounds, "lines_of", wraps=sounds.lines_of) as listed,
            patch.object(usual_tables, "_try", wraps=usual_tables._try) as tried,
        ):
            built()
        return listed.called, tried.called

    built()
    assert work_done() == (False, False)
    monkeypatch.setattr(sounds, "_encoded", lambda *given: described(*given)._replace(frames=999))
    assert work_done() == (False, True)
    files = python_files.files()
    monkeypatch.setattr(python_files, "files", lambda: {**files, "narrator/core/new.py": ""})
    assert work_done() == (True, True)
    assert len(list((builders_cache / "site").iterdir())) == 1


def test_the_same_files_give_the_same_site_with_no_path_of_this_computer(small, home, monkeypatch):
    # The first build has an empty cache, and the second a full one.
    monkeypatch.setattr(cache, "places", places)
    record("sounds/bell.wav")
    write("ours.yaml", "extends: cheese\nbackground: sounds/bell.wav")
    write("notes.txt", "private")
    files = built()
    assert files == built()
    own = part(files, "site")
    assert [name for name in own if name.startswith("scripts/")] == ["scripts/ours.yaml"]
    assert "loop own:scripts/sounds/bell.wav" in own["clips.json"]
    assert home.name not in json.dumps(own) and "tabletop-narrator-" not in json.dumps(own)
    (page,) = (gzip.decompress(data).decode() for name, data in files.items() if name.startswith("page-"))
    assert home.name not in page and "tabletop-narrator-" not in page


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("extends: cheese\ntimings: {hour: soon}", "ours.yaml:2"),
        ("extends: cheese\nabout: |#ours\n  Ours.\n", "ours.yaml:2:1: error: A phone"),
        ("extends: ../base.yaml", "cannot go into a site"),
        ("extends: %s", "cannot go into a site"),
    ],
)
def test_a_script_that_would_not_play_on_a_phone_stops_the_build(site, home, tmp_path, text, cause):
    base = write("base.yaml", "extends: cheese", home)
    write("ours.yaml", text.replace("%s", json.dumps(str(base))))
    result = site(tmp_path / "out")
    assert (result.exit_code, cause in result.stderr, (tmp_path / "out").exists()) == (1, True, False)


def test_the_notice_has_the_terms_of_all_that_the_site_passes_on(small):
    notice = published()["NOTICE.txt"].decode()
    for terms in ("PYTHON SOFTWARE FOUNDATION LICENSE", "Mozilla Public License", "PyYAML: ", "parsy: "):
        assert terms in notice


def test_the_phones_python_needs_nothing_but_what_is_sent(tmp_path):
    for name, text in python_files.files().items():
        write(name, text, tmp_path)
    code = (
        "from narrator.adapters.browser.phone import *;"
        "assert all(e.script for e in Library(Path).entries());"
        "assert Message('Quit').in_every_language() == ['Quit', '\\u7d50\\u675f']"
    )
    subprocess.run([sys.executable, "-E", "-S", "-c", code], cwd=tmp_path, check=True)
    rules = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))
    (pure,) = (
        each for each in rules["tool"]["importlinter"]["contracts"] if "yaml" in each.get("libraries", ())
    )
    assert sorted(pure["source_modules"]) == sorted(
        f"narrator.{name.replace('/', '.')}" for name in python_files.PURE
    )


def test_the_click_shows_where_a_clip_starts_and_a_damaged_cache_is_not_used():
    clip = np.random.default_rng(1).normal(0, 0.1, 6000).astype(np.float32)
    first = sounds.encode(clip)
    (entry,) = (places.cache() / "mp3").iterdir()
    entry.write_bytes(entry.read_bytes()[:-9])
    assert sounds.encode(clip) == first
    click, decoded = (soundfile.read(io.BytesIO(data))[0] for data in (sounds.click(), first.data))
    assert np.corrcoef(decoded[click.argmax() :][: first.frames], clip)[0, 1] > 0.8


def test_a_shipped_clip_is_decoded_for_one_build_only_and_another_speed_is_another_clip(monkeypatch):
    (line,) = sample_line("en").utterances
    usual, slow = (sounds._encoded(ClipStore(speed=speed), line) for speed in (1, 0.8))
    assert usual == sounds.encode(ClipStore().clip(line)) and slow.data != usual.data
    monkeypatch.delattr(ClipStore, "clip")
    assert sounds._encoded(ClipStore(), line) == usual
