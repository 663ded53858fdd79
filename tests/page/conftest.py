import os
import random
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from narrator.adapters.desktop.settings import USUAL
from narrator.frontends.server import feed, routes
from tests.frontends.server.conftest import deal, no_engine, write_script
from tests.frontends.server.laptop import running
from tests.frontends.site_builder.publishing import Publisher
from tests.needs import need
from tests.page.alone import Alone
from tests.page.compiled_pyodide import compiled
from tests.page.joined_page import write_joined_page
from tests.page.phone import Phone
from tools import phones
from tools.static_host import SUB_PATH, hosting

__all__ = ["deal", "no_engine", "write_script"]

_CHEAPER = (
    # A test is over before it would pay to optimise JavaScript, or any but the busiest parts of Pyodide.
    "--js-flags=--no-opt --no-maglev --single-threaded-gc --no-wasm-inlining --wasm-tiering-budget=300000000",
    # Each of the page's files would otherwise pass through one more process.
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
)


def pytest_generate_tests(metafunc):
    """Give a test that takes a `language` one of the two, or both if it is exhaustive or makes pictures."""
    if "language" not in metafunc.fixturenames:
        return
    languages = ["en", "zh-TW"]
    makes_pictures = os.environ.get("UPDATE_PICTURES") or os.environ.get("NARRATOR_SCREENSHOTS")
    if not makes_pictures and not metafunc.config.option.exhaustive:
        languages = random.Random(metafunc.function.__name__).sample(languages, 1)
    metafunc.parametrize("language", languages)


@pytest.fixture(scope="session")
def joined_page(tmp_path_factory):
    return write_joined_page(tmp_path_factory.mktemp("page"))


@pytest.fixture(autouse=True)
def quick_server(request, monkeypatch):
    """A laptop sends the joined page, unless the run is exhaustive, and looks for changes more often."""
    monkeypatch.setattr(feed, "_LOOK_SECONDS", 0.02)
    if not request.config.option.exhaustive and not request.config.option.site:
        monkeypatch.setattr(routes, "PAGE", request.getfixturevalue("joined_page"))


@pytest.fixture(scope="session")
def publisher(request, browser, tmp_path_factory):
    """Its sites start sooner than a real one, unless the run is exhaustive."""
    cache = request.config.cache.mkdir("site")
    if request.config.option.exhaustive:
        return Publisher(cache, tmp_path_factory)
    scratch = tmp_path_factory.mktemp("pyodide")
    return Publisher(cache, tmp_path_factory, lambda files: compiled(files, browser, scratch, cache))


@pytest.fixture
def laptop(home, no_engine, request):
    """With --site, a phone alone that can be driven in the same way."""
    settings = getattr(request, "param", None)
    if not request.config.option.site:
        with running(settings) as laptop:
            yield laptop
        return
    browser, publisher = map(request.getfixturevalue, ("browser", "publisher"))
    with ExitStack() as hosts:
        alone = Alone(browser, lambda: hosts.enter_context(hosting(publisher.site(settings or USUAL))))
        yield alone
        assert all(f"{path}/".startswith(SUB_PATH) for path in alone.web_host.asked)


@pytest.fixture(scope="session")
def browser():
    need(phones.chromium_path(), "Chromium is not on PATH, and NARRATOR_CHROMIUM does not name it")
    expect.set_options(timeout=30_000)
    with phones.chromium(flags=_CHEAPER) as browser:
        yield browser


@pytest.fixture
def phone(browser, laptop):
    """Opens the link on a new phone. No page may throw, or ask for anything but the laptop."""
    opened, alone = [], isinstance(laptop, Alone)

    def open_link(language="en", before=lambda page: None, owner=False):
        opened.append(
            laptop.phone(language, before) if alone else Phone(browser, laptop, language, before, owner)
        )
        return opened[-1]

    yield open_link
    if alone:
        opened = [laptop.opened] if laptop.opened else []
    for each in opened:
        each.page.context.close()
    for each in opened:
        assert not each.errors
        ours = (laptop.link, "blob:", "data:", *([] if alone else [laptop.endpoint.owner_link()]))
        assert all(f"{address}/".startswith(ours) for address in each.addresses)
