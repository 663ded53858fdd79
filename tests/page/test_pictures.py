"""The README's pictures, from real games. UPDATE_PICTURES=1 writes them to docs/images."""

import base64
import html
import os
from functools import partial
from pathlib import Path

import pytest
from rich.cells import cell_len
from rich.console import Console
from rich.terminal_theme import MONOKAI

from narrator.core.host.view import Command
from narrator.frontends.cli.terminal.controls import Controls
from narrator.frontends.cli.terminal.screen import Picture
from tests.page.test_screens import NAMES, TWELVE, answer, asked
from tools import phones

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SHORT_NAMES = {"en": ["Mum", "Dad", "Gran", "Leo"], "zh-TW": ["媽媽", "爸爸", "阿嬤", "小明"]}


@pytest.fixture
def save(browser, language, tmp_path):
    """A function that draws some HTML, and saves a picture of its `main`."""

    def draw(name, markup):
        folder = IMAGES if os.environ.get("UPDATE_PICTURES") else tmp_path
        path = folder / (f"{name}.png" if language == "en" else f"{name}.{language}.png")
        page = browser.new_page(viewport={"width": 1900, "height": 800})
        page.set_content(markup)
        page.locator("main").screenshot(path=path, omit_background=True)
        page.close()
        assert (IMAGES / path.name).is_file()

    return draw


@pytest.mark.laptop_only
def test_the_page(laptop, phone, language, save, monkeypatch, request):
    if os.environ.get("UPDATE_PICTURES"):
        monkeypatch.setattr(phones, "new_phone", partial(phones.new_phone, scale=2))
    me, shots = phone(language), []
    names = SHORT_NAMES[language] + NAMES[language][4:]

    def start(game, players, **choice):
        if laptop.host:
            laptop.command("quit")
            laptop.reaches("choosing")
        laptop.start(game, players, language=language, names=names[:players], **choice)

    def shoot(selector):
        assert me.catch_up().find(selector).first.is_visible()
        shots.append(base64.b64encode(me.page.screenshot()).decode())

    start("cheese", 6, with_roles=["fall-mouse"])
    laptop.play_until("holding")
    shoot(".laid-out")

    start(
        "animals",
        5,
        roles=["wolf", "rooster", "fox", "goose", "cow", "pig", "donkey"],
        settings={"target": "3"},
    )
    laptop.play_until("scoring", going_on=True)
    for entry in ("rooster,farm", "wolf,forest", "fox,forest", "cow,forest", "goose,farm", "farm", "forest"):
        if entry.startswith("wolf"):
            shoot(".offering")
        laptop.host.do(Command.CHOOSE, choice=entry)
    laptop.host.do(Command.SCORE)
    laptop.play_until("over")
    shoot(".podium")

    start("avalon", 7)
    answer(laptop, "1", "success", "fail", "success")
    asked(laptop)
    shoot(".game-track")

    request.getfixturevalue("deal")[:] = TWELVE
    start("werewolf", 12)
    laptop.host.take_seats("others", [seat for seat in range(1, 13) if seat != 5])
    me.tap(me.find(".seating .options button").nth(4))
    laptop.host.do(Command.GO_ON)
    laptop.play_until(lambda view: view.eyes_closed and view.private_turn, going_on=True)
    laptop.host.answer_privately("others", "kill.1", "9")
    answer(laptop, "2", "clockwise")
    laptop.play_until(lambda view: view.display.speaker == 4 and view.clock, going_on=True)
    laptop.play_until(lambda view: view.clock == 42)
    shoot(".seat-board")

    pictures = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
    look = "main { display: inline-flex; gap: 14px } img { width: 360px; border-radius: 20px }"
    save("page", f"<style>{look}</style><main>{pictures}</main>")


def test_the_terminal(laptop, language, save):
    view = laptop.start("cheese", 6, language=language).play_until(
        lambda view: view.count == 3, going_on=True
    )
    controls = Controls(laptop.host)
    controls.follow(view)
    console = Console(width=80, height=24, color_system="256", force_terminal=True)

    def cells(segment):
        style = segment.style.get_html_style(MONOKAI) if segment.style else ""
        if segment.style and segment.style.reverse:
            style += "; color: #14161f"
        for each in segment.text:
            block = "; background: currentcolor" if each == "█" else ""
            yield f'<i style="width: {cell_len(each) * 10}px; {style}{block}">{html.escape(each)}</i>'

    lines = console.render_lines(Picture(view, controls, language))
    assert view.line in "".join(segment.text for line in lines for segment in line)
    rows = "".join(f"<div>{''.join(cell for each in line for cell in cells(each))}</div>" for line in lines)
    look = """
        main { display: inline-block; padding: 14px; border-radius: 12px; background: #14161f; color: #ddd }
        div { display: flex; height: 21px; font: 16px/21px "DejaVu Sans Mono", monospace }
        i { flex: none; font-style: normal; text-align: center }
    """
    save("terminal", f"<style>{look}</style><main>{rows}</main>")
