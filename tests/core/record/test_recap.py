"""A finished game's recap: what it tells, and that it needs nothing but the record."""

import base64
import re
import zlib
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from narrator.adapters.desktop.hosting import starting
from narrator.core.app.recap import recap_of
from narrator.core.app.recap_html import as_html
from narrator.core.host.evening import Began, Seated
from narrator.core.host.view import Command
from narrator.core.messages import UsageError
from narrator.core.record import edits
from narrator.core.record.totals import totals
from narrator.frontends.cli.history_formats import recap_lines
from tests.core.host.seats import BRISK, Village, phone, village
from tests.core.host.test_evening import PLAIN, evening
from tests.core.language.authoring import write
from tests.core.record.games import AWKWARD_NAMES, past_game, record
from tests.core.record.test_keeping import CARDS, NAMES
from tests.games.werewolf.on_paper import cards
from tests.rounds import Hosted, table
from tools.random_games import random_game

HEIST = """
title: Heist
language: en
players: 3
facts:
  caught: nobody
  loot: {default: 0, about: Loot}
display:
  endings:
    - {label: "{caught} is caught", seats: everyone except caught}
phases:
  - name: job
    title: The job
    steps:
      - {id: take, ask: "How much was taken?", into: loot}
      - {id: who, ask: "Who was caught?", about: Caught, into: caught}
      - take: {alive: caught}
      - say: That is all.
"""
CIRCLE = """
language: en
players: 3
facts: {going: []}
blocks: {goodbye: [{take: {alive: going}}]}
phases:
  - name: talk
    steps:
      - say: Talk.
      - hold: 5
      - {leave: goodbye, into: going}
      - say: That is all.
"""
MUTINY = """
title: Mutiny
language: en
players: 3
facts:
  suspect: {default: nobody, secret: yes}
  ayes: 0
  gold: {each: 2, about: Gold}
phases:
  - name: deck
    title: Deck
    steps:
      - say: Ahoy.
      - countdown: 3
        privately: [{id: plot, ask: "Whom do you suspect?", by: 1, into: suspect}]
      - {id: sail, ask: "Do we sail?", into: ayes, voters: everyone, secret: yes}
      - say: That is all.
"""


def latest():
    return record().read().games[0]


def told(language="en"):
    """The latest game's recap as a terminal has it, without its indents."""
    lines = recap_lines(recap_of(record(), latest().id, language), "")
    return [line.strip() for line in lines if line]


def answered(played, answers):
    for answer in answers.split():
        assert played.until(state="asking").do(Command.CHOOSE, choice=answer)
    return played.until(state="over")


def avalon(answers="1 success voted-down fail success success no"):
    return answered(Hosted(table("avalon", 5, names=NAMES[:5])), answers)


def test_werewolf_is_told_night_by_night_and_vote_by_vote_in_both_languages():
    settings = (*BRISK, "sheriff=no")
    booking = starting(table("werewolf", 6, roles=tuple(sorted(CARDS)), names=NAMES, settings=settings))
    history = (*(Seated(phone(seat), (seat,)) for seat in range(1, 7)), Began(1, 0, CARDS))
    played = Village(replace(booking, evening=replace(booking.evening, history=history)), "tap")
    for seat, question, answer in [(1, "kill", 5), (3, "check", 2)]:
        played.until_asked(seat, question).tell(seat, answer)
    played.until_question("exile.1")
    for seat, choice in {1: 3, 2: "nobody", 3: 2, 4: 2, 6: 2}.items():
        assert played.tell(seat, choice)
    played.until_asked(4, "poison").tell(4, 1)
    played.until(state="over")
    edits.rename(record(), "Ken", "Kenny")
    assert told()[:3] == ["Werewolf  The village wins!", "1 小明  Werewolf  out", "2 Kenny  Werewolf  out"]
    assert told()[7:] == [
        "Day 1 · Night",
        "Night 1. The wolves chose: 5 Eve",
        "The seer checked 2 Kenny",
        "Day 1",
        "Morning 1. Found dead: 5 Eve",
        "The vote",
        "2 Kenny (3 votes) ← 3 阿美, 4 Dee, 6 Flo",
        "3 阿美 (1 vote) ← 1 小明",
        "Abstained ← 2 Kenny",
        "Day 1. 2 Kenny was voted out.",
        "Day 2 · Night",
        "Night 2. The wolves chose: Nobody.",
        "The witch poisoned 1 小明",
        "Day 2",
        "Morning 2. Found dead: 1 小明",
    ]
    assert {"第2天 · 夜晚", "女巫毒了1 小明", "2 Kenny (3 票) ← 3 阿美、4 Dee、6 Flo"} <= set(told("zh-TW"))


def test_one_who_went_home_was_not_put_out_and_one_who_had_not_voted_did_not_abstain():
    played = village(cards("WSTvvvv")).until_asked(1, "kill")
    assert played.tell(1, 7) and played.do(Command.PAUSE)
    for seat in (6, 7):
        assert played.do(Command.TAKE_OUT, choice=seat, confirmed=True)
    played.do(Command.RESUME)
    played.until_question("exile.1")
    assert played.tell(2, 1) and played.tell(3, "nobody") and played.do(Command.COUNT_VOTES, confirmed=True)
    played.until(state="over")
    players = recap_of(record(), latest().id, "en").players
    assert [player.fate for player in players] == ["out", "", "", "", "", "went home", "out"]
    assert played.host.view().went_home == (6,)
    assert "Abstained ← Player 3" in told()


def test_a_script_with_no_note_of_a_leaver_is_told_that_they_went_home():
    played = Hosted(table(write(CIRCLE), 3)).until(state="holding")
    assert played.do(Command.TAKE_OUT, choice=2, confirmed=True)
    played.until(state="over")
    assert "Went home: Player 2" in told()


@pytest.mark.seeds(sample=2, exhaustive=100)
def test_a_game_of_18_tells_of_every_morning_and_names_everyone_who_went_out(seed):
    record().put({"a": random_game("werewolf", 18, seed=seed)._replace(id="a")})
    recap = recap_of(record(), "a", "en")
    days = [section for section in recap.sections if not section.dark]
    assert [recap.plainly(day.title) for day in days] == [f"Day {at}" for at in range(1, len(days) + 1)]
    losses = set()
    for day in days:
        texts = {recap.plainly(entry.text): entry.text for entry in day.entries}
        assert sum("Found dead" in text or "peaceful" in text for text in texts) == 1
        losses.update(*(texts[text] for text in texts if re.search("dead|voted out|along", text)))
    assert {seat for seat, player in enumerate(recap.players, 1) if player.fate} <= losses


def test_avalon_is_told_quest_by_quest():
    avalon()
    lines = told()
    assert lines[lines.index("Quest 2") : lines.index("Quest 3")] == [
        "Quest 2",
        "This team was voted down",
        "Leader: 2 Ken · Team of 3",
        "It failed",
        "Leader: 3 阿美 · Team of 3",
    ]
    assert "刺殺梅林：猜錯了" in told("zh-TW")


def test_a_game_on_points_is_told_round_by_round():
    played = evening("target=8", names=NAMES[:4])
    played.score(PLAIN)
    played.until(state="scoring").score(PLAIN)
    lines = told()
    at = lines.index("2 Ken +4, 8 in all")
    assert lines.index("Round 2") < at
    assert lines[at + 1].startswith("Goose: Safe")


def test_a_users_own_game_is_told_after_its_file_has_gone_and_follows_a_new_name():
    file = write(HEIST, "heist")
    answered(Hosted(table(file, 3, names=NAMES[:3])), "2 2")
    file.unlink()
    edits.rename(record(), "Ken", "Kenny")
    assert told() == [
        "Heist  Kenny is caught",
        *("1 小明  ★", "2 Kenny  out", "3 阿美  ★"),
        *("The job", "How much was taken? → 2", "Caught: 2 Kenny", "Out: 2 Kenny"),
        *("At the end", "Loot: 2", "Still in: 1 小明, 3 阿美"),
    ]


def test_a_script_with_no_notes_tells_its_private_answers_but_not_who_cast_a_secret_ballot():
    played = Village(starting(table(write(MUTINY, "mutiny"), 3, names=NAMES[:3])), "tap")
    for seat in (1, 2, 3):
        played.host.take_seats(phone(seat), [seat])
    assert played.do(Command.GO_ON)
    played.until_asked(1, "plot").tell(1, 3)
    played.until_question("sail")
    for seat, vote in enumerate(("yes", "no", "no"), 1):
        assert played.tell(seat, vote)
    played.until(state="over")
    assert told()[4:] == [
        *("Deck", "1 小明: Whom do you suspect? → 3 阿美"),
        *("Do we sail?", "No (2 votes)", "Yes (1 vote)"),
        *("At the end", "Gold: 1 小明 2, 2 Ken 2, 3 阿美 2"),
    ]


def test_the_thief_and_the_followers_are_kept_and_the_evenings_rounds_are_counted():
    played = answered(Hosted(table("cheese", 6, names=NAMES)), "2 2 3")
    game = latest()
    assert [held[0] for held in game.roles[:3]] == ["sleepyhead", "thief", "sleepyhead"]
    assert (game.sides[:3], game.winners) == (["sleepyhead", "thieves", "thieves"], [2, 3])
    assert played.do(Command.GO_ON)
    answered(played, "2 2 4")
    assert told()[-5:-1] == ["Round 1: The thief wins!", "Ken, 阿美", "Round 2: The thief wins!", "Ken, Dee"]
    assert told()[-1].startswith("Wins: Ken 2, Dee 1, 阿美 1, Eve 0")


def test_filled_in_cards_count_by_side_and_follow_a_correction():
    played, cards = avalon(), ["merlin", "assassin", "percival", "morgana", "servant"]
    assert (latest().winners, totals([latest()])[0].unknown) == (None, 1)
    deck = recap_of(record(), latest().id, "en").deck
    assert {card["id"] for card in deck if card["wins"]} == {"merlin", "percival", "servant"}
    for wrong, winners in [(cards[:4], []), (["merlin"] * 5, []), (["x", *cards[1:]], []), (cards, [6])]:
        with pytest.raises(UsageError, match="do not fit"):
            edits.fill_in(record(), latest().id, wrong, winners)
    edits.fill_in(record(), latest().id, cards, [1, 3, 5])
    ken = next(player for player in totals([latest()]) if player.name == "Ken")
    assert ken.shares == [("avalon", "evil", 1, 0, 0)]
    assert played.do(Command.CORRECT, round=1, question="merlin-found", choice="yes")
    played.until(state="over")
    assert (latest().roles, latest().winners) == ([[card] for card in cards], [2, 4])
    assert "The assassination: Yes, that was Merlin" in told()


def test_what_the_owner_added_outlasts_a_correction_that_reopens_the_game():
    played, cards = avalon(), ["merlin", "assassin", "percival", "morgana", "servant"]
    edits.fill_in(record(), latest().id, cards, [1, 3, 5])
    edits.rename(record(), "Ken", "Kenny")
    assert played.do(Command.CORRECT, round=1, question="quest.4", choice="fail")
    assert record().read().games == []
    answered(played, "fail")
    assert (latest().players[1], latest().winners) == ("Kenny", [2, 4])


def test_when_nobody_wins_one_night_everyone_has_lost():
    answered(Hosted(table("one-night", 3, names=NAMES[:3])), "other no")
    assert latest().winners == []
    edits.fill_in(record(), latest().id, ["seer", "robber", "villager"], [])
    assert (latest().sides, latest().winners) == (["good"] * 3, [])


def test_cards_that_the_narrator_dealt_cannot_be_changed():
    record().put({"a": (game := random_game("undercover", 5))._replace(id="a")})
    with pytest.raises(UsageError, match="do not fit"):
        edits.fill_in(record(), "a", [held[0] for held in game.roles], [1])


@pytest.mark.parametrize(
    "text", [b"[", b'{"deck": 1}', b'{"chapters": [{"title": {}, "events": []}]}', b" " * 9**7], ids=range(4)
)
def test_a_damaged_story_leaves_the_rest_of_the_game(text):
    record().put({"a": past_game("a")._replace(story=base64.b64encode(zlib.compress(text)).decode())})
    recap = recap_of(record(), "a", "en")
    assert ("damaged" in recap.warning, recap.players[0].role) == (True, "Wolf")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.ids, self.texts = set(), set(), set(), set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links |= {value for name, value in attrs if name in ("href", "src")}
        self.ids |= {f"#{value}" for name, value in attrs if name == "id"}

    def handle_data(self, data):
        self.texts.add(data)


def test_the_html_file_has_its_own_portraits_no_script_and_names_as_text():
    record().put({"a": random_game("werewolf", 12, AWKWARD_NAMES)._replace(id="a")})
    html = as_html(recap_of(record(), "a", "zh-TW"), "<script>").decode()
    page = Page(html)
    assert "#witch" in page.links <= page.ids
    assert not page.tags & {"script", "link", "img"}
    assert "url(" not in html
    assert {f"{seat} {name}" for seat, name in enumerate(AWKWARD_NAMES, 1)} <= page.texts
