"""A site's few large files, and what its Python does with the addresses in them."""

import json
import random

from narrator.adapters.browser.site_manifest import file_of
from narrator.core.messages import LANGUAGES
from narrator.frontends.site_builder.packs import Packs, Urgency
from tests.frontends.site_builder.small import FakePage, at, published, write
from tools.site_visits import MOST_FILES


def test_every_clip_is_at_its_address_and_no_game_has_more_than_ten_files():
    chance, packs = random.Random(1), Packs()
    clips = {f"clip {number}": chance.randbytes(chance.randrange(9)) for number in range(3000)}
    needs = {(game, language): {} for game in "abcdefg" for language in LANGUAGES}
    for name in clips:
        languages = chance.sample(LANGUAGES, chance.choice((1, 2)))
        for game in chance.sample("abcdefg", chance.choice((0, 1, 1, 2, 7))):
            for language in languages:
                needs[game, language][name] = chance.choice([*Urgency, *[Urgency.RARE] * 5])
    addresses = packs.add_clips(clips, needs)
    files = {f"files/{name}": data for name, data in packs.files.items()}
    assert {name: at(files, address) for name, address in addresses.items()} == clips
    assert {len({file_of(addresses[name]) for name in own}) for own in needs.values()} == {MOST_FILES}


def test_what_is_decoded_ahead_is_all_that_the_sound_check_and_the_table_load(small, tmp_path):
    page = FakePage(tmp_path.resolve(), published())
    choice = page.ask("plan", game="cheese", players=7, language="en", teach=True)["choice"]
    page.ask("prepare", **choice)
    (ahead,) = (set(order["files"]) for order in page.orders if order["order"] == "ahead")
    assert (page.loaded, page.room["stage"]) == (set(), "choosing")
    page.ask("sound-check", language="en")
    checked = set(page.loaded)
    page.ask("start", **choice)
    assert checked | page.run(0.5).loaded == ahead


def test_an_evening_from_before_the_packs_plays_the_single_files_that_the_browser_has(small, tmp_path):
    write("ours.yaml", "extends: cheese\nchanges: [{replace: welcome, steps: [say: Hello club.]}]")
    page = FakePage(tmp_path.resolve(), published()).start(rules=["ours"]).until(count=3)
    (path,) = (path for path in page.stored if path.endswith("clips.json"))
    data, time = page.stored[path]
    single = {name: [f"{n}.mp3", frames] for n, (name, (_, frames)) in enumerate(json.loads(data).items())}
    page.stored[path], page.cached = (
        (json.dumps(single).encode(), time),
        [file for file, _ in single.values()],
    )
    page.visit().run(0.5).until(count=3)
    assert page.loaded and page.loaded <= set(page.cached) and page.loaded <= set(page.pinned)
