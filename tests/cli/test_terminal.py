"""Keys pressed on a pseudo-terminal. With no sound device the round runs on captions, by the same rules."""

import signal

import pytest

from narrator.cli import keys
from narrator.referee import store
from tests.cli.running import Pty, wait_for
from tests.rounds import cues, step, table

EN = ("--lang", "en")


def line(name, game="cheese"):
    return step(cues(game, 6, language="en"), name)["text"][:40]


def phrase(name):
    return table("cheese", 6).script.phrases[name]("en")


def test_keys_with_eyes_open():
    with Pty("cheese", 6, *EN) as pty:
        pty.see("narrate export").see(line("welcome"))
        pty.press(Pty.RIGHT).see(line("cards")).press(Pty.PAGE_DOWN).see(line("deal"))
        pty.press(Pty.DOWN * 2).see("80%").press(Pty.UP).see("90%")
        pty.press("\u3000").see("Paused").see("Deal again").press(" ")
        pty.see(line("deal")).press(Pty.RIGHT).see(line("roll")).press(Pty.RIGHT).see(line("reminder-thief"))
        pty.press(Pty.RIGHT).see(line("reminder-look")).press(Pty.RIGHT).see("when everyone is ready")
        pty.press(Pty.PAGE_UP).see(line("reminder-look")).press(Pty.RIGHT).see("when everyone is ready")
        pty.press("\r").see("eyes closed").see("narrate export")
        assert pty.press("q").status() == 0
        assert b"ALSA" not in pty.raw


def test_keys_with_eyes_closed():
    with Pty("cheese", 6, "--only", "night", *EN) as pty:
        pty.see(line("hour-call.1"))
        wait_for(lambda: pty.text and pty.painted >= 10, lambda: f"no large number in\n{pty.text}")
        pty.press(Pty.RIGHT * 5 + "\r").press(" ").see(phrase("paused"))
        pty.press("3").press(" ").see(phrase("close-eyes")).see(line("hour-call.1"))
        assert pty.press(" ").see("Paused").press(Pty.UP + "\r").status() == 0


def test_the_vote_is_answered_and_enter_plays_again():
    with Pty("cheese", 6, "--only", "vote", *EN) as pty:
        pty.see(line("vote-ready")).press(Pty.RIGHT).see(line("reveal")).press(Pty.RIGHT).see("Not the thief")
        pty.press(Pty.DOWN + "\r").see("got away").see("play again").press("\r").see("round 2")
        assert pty.press("q").status() == 0


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_the_terminal_is_restored(number, status):
    with Pty("cheese", 6) as pty:
        pty.see("準備")
        assert not pty.child.getecho()
        pty.child.kill(number)
        assert pty.status() == status
        assert pty.child.getecho()
        assert pty.raw.endswith(b"\x1b[?25h\x1b[?1049l")


def test_a_scripts_text_is_never_markup(tmp_path):
    game = tmp_path / "odd.yaml"
    game.write_text('title: "[red]x[/] \\e[2J:cat:"\nphases: [{name: "[b]", steps: [hold: 5]}]\n')
    with Pty(game, 3) as pty:
        pty.see("[red]x[/] [2J:cat:").see("[b]")
        assert b"\x1b[2J:cat" not in pty.raw


def test_an_evening_is_played_to_a_winner_through_a_kill(tmp_path):
    rule = tmp_path / "short.yaml"
    rule.write_text("extends: animals\nchanges:\n  - replace: dawn\n    steps: [wait: 0.1]\n")
    # Rooster and goose at the farm, wolf and fox in the forest; in the centre, cow farm and pig forest.
    cards = "1141223212"
    with Pty(rule, 4, "--score", "--only", "dawn", "--set", "target=8", *EN) as pty:
        pty.see("Player 1: which animal?").press("52").see("Cow").press(Pty.LEFT * 2 + cards)
        pty.see("Is everything right?").press("\r").see("+4")
        pty.child.kill(signal.SIGKILL)
    with Pty("resume") as pty:
        pty.see("round 2").see("Player 1: which animal?").press(cards + "\r").see("+4")
        pty.press(" ").see("Take back").press("2").see("Player 1: which animal?")
        pty.press("\r" * 11).see("+4")
        wait_for(lambda: "play again" in pty.press(Pty.RIGHT).text, lambda: pty.text)
        assert pty.press("q").status() == 0
        assert "8  Player 2  wins" in pty.raw.decode()
    assert store.unfinished() == ([], [])


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("\x1b[A\x1bOB\x1b[1;5C\x1b[5~", ["up", "down", "right", "left"]),
        ("Ｑ\u3000１＋\r\n", ["q", "space", "1", "+", "enter"]),
        ("\x1b[15~\x1b[3~", []),
    ],
)
def test_keys_are_named(typed, names):
    assert keys.named(typed) == names


def test_a_small_window_keeps_the_menu():
    with Pty("cheese", 6, *EN) as pty:
        pty.see("Set-up").child.setwinsize(7, 44)
        pty.press(" ").see("> 1  Go on").see("Quit")
