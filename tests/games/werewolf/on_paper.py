"""A game of 狼人殺 on paper: a deal and some answers, as `narrate show --answers` takes them."""

import json
from functools import cache
from pathlib import Path

import pytest

from narrator.core.language.problems import Place, Problems, ScriptFault, Source
from narrator.core.language.reading.answer_file import DEAL, AnswerFile
from narrator.core.round import dry_run
from tests.frontends.cli.running import narrate
from tests.rounds import table

CARDS = {
    "W": "werewolf",
    "K": "wolf-king",
    "S": "seer",
    "T": "witch",
    "H": "hunter",
    "G": "guard",
    "I": "idiot",
    "N": "knight",
    "v": "villager",
}


def cards(deal):
    """The roles of a deal, which gives each seat a role's id or its letter."""
    return tuple(CARDS.get(card, card) for card in deal)


def dealt(roles):
    """The deal that begins with these roles. Six or more are the whole deal.

    Fewer are made up to twelve: seats 7 and 8 are werewolves, 9 is the idiot, and the rest are villagers.
    """
    named = roles.split()
    if len(named) >= 6:
        return cards(named)
    return cards([*named, *"v" * (6 - len(named)), *"WWIvvv"])


def show(tmp_path, deal, answers, *flags):
    file = tmp_path / "answers.yaml"
    rows = "".join(f"  {pair.replace('=', ': ')}\n" for pair in answers.split())
    file.write_text(f"deal: [{', '.join(cards(deal))}]\nanswers:\n{rows}", "utf-8")
    settings = (part for flag in flags for part in ("--set", flag))
    return narrate("show", "werewolf", len(deal), "--lang", "en", "--answers", file, "--json", *settings)


def shown(tmp_path, deal, answers, *flags):
    """The JSON that the command prints."""
    result = show(tmp_path, deal, answers, *flags)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@cache
def _table(players, settings):
    return table("werewolf", players, language="en", settings=settings)


def played(deal, answers, *settings):
    """The round that the command would print. This skips its search for all that the table could hear."""
    pairs = (pair.split("=") for pair in answers.split())
    given = {question: answer.strip("[]") for question, answer in pairs}
    places = dict.fromkeys((DEAL, *given), Place(Source(Path("answers.yaml")), 1, 1))
    written = AnswerFile(given, places, cards(deal))
    result, _ = dry_run.answered(dry_run.dealt(_table(len(deal), settings), written), written, Problems())
    return result


def refusal(deal, answers, *settings):
    """The error for a deal or an answer that the rules forbid."""
    with pytest.raises(ScriptFault) as refused:
        played(deal, answers, *settings)
    return refused.value.words("en")


def out(game):
    return [seat for seat in range(1, len(game.cards) + 1) if seat not in game.facts["alive"]]


def said(game, *steps):
    """The lines and questions that are heard: all of them, or those of some steps."""
    spoken = (cue for cue in game.cues if cue.kind in ("say", "ask"))
    return [cue.line.text for cue in spoken if not steps or cue.step.partition(".")[0] in steps]


def seats(game, step):
    """The seats that a step's lines call."""
    return [int(line.split()[1].strip(",")) for line in said(game, step) if line.startswith("Player")]


def night(game, number):
    """All that decides how a night sounds, and how long each part of it takes."""
    return [
        (cue.step, cue.kind, cue.line, cue.sound, cue.number, cue.seconds, cue.breath)
        for cue in game.cues
        if cue.phase == "night" and cue.step.split(".")[1:2] == [str(number)]
    ]
