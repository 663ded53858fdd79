"""Running a table in the terminal, from the last checks to the last word."""

import time
from collections.abc import Iterable
from contextlib import closing

import click

from narrator.audio.speaker import Speaker
from narrator.audio.timeline import lay_out
from narrator.cli import options, output
from narrator.cli.terminal import Terminal
from narrator.host.host import Host
from narrator.host.kit import Kit
from narrator.host.rehearsal import rehearse
from narrator.host.scorekeeper import Scorekeeper
from narrator.host.setting_up import OUTPUTS, kit_for, speaker_or_captions, staying_awake
from narrator.script import deck
from narrator.script.compiler import with_opening
from narrator.script.cues import Cue
from narrator.script.lines import Line
from narrator.script.problems import Problems
from narrator.script.table import Table
from narrator.settings import Settings
from narrator.words import Fault, Words

output_option = click.option(
    "--output",
    "library",
    type=click.Choice(OUTPUTS),
    default=OUTPUTS[0],
    help="The audio library to play through.",
)


def run(
    table: Table, settings: Settings, library: str, keeper: Scorekeeper | None, problems: Problems
) -> None:
    kit = kit_for(settings)
    with closing(speaker_or_captions(settings.device, library)) as speaker:
        with output.progress() as progress:
            rehearsal = rehearse(
                table, kit, len(keeper.evening.rounds) + 1 if keeper else 1, progress, problems
            )
        options.cautions(table, problems)
        for notice in rehearsal.notices:
            output.warn(notice)
        # The full screen hides what was just printed.
        notes = [
            words(table.language) for words in (*deck.cautions(table.script, table.deck), *rehearsal.notices)
        ]
        notes += [f"{found.place}: {found.cause(table.language)}" for found in problems]
        terminal = Terminal(notes[:3])
        if rehearsal.by_system and terminal.has_keyboard and speaker.name:
            _audition(
                [Line(part.text, (part,)) for part in rehearsal.by_system], kit, speaker, table.language
            )
        host = Host(rehearsal, kit, speaker, "key" if terminal.has_keyboard else None, keeper, terminal.said)
        try:
            with terminal:
                host.start()
                with staying_awake():
                    while terminal.attend(host).state != "done":
                        pass
        finally:
            if keeper:
                print_standings(keeper)


def print_standings(keeper: Scorekeeper) -> None:
    language = keeper.table.language
    for row in sorted(keeper.standings(), key=lambda row: -row.total):
        output.say(f"{row.total:>3}  {row.name}{Words('  wins', '  獲勝')(language) if row.winner else ''}")
    if keeper.unsaved:
        output.warn(keeper.unsaved(language))
    elif not keeper.evening.winners:
        output.warn(
            Words(
                "The evening is saved. `narrate resume` goes on.",
                "分數已經存好了，用 `narrate resume` 可以接著玩。",
            )(language)
        )


def _audition(lines: list[Line], kit: Kit, speaker: Speaker, language: str) -> None:
    question = Words(
        f"The system's voice speaks {len(lines)} new line(s), and may be hard to follow. Hear them first?",
        f"有 {len(lines)} 句新台詞由系統語音唸，可能不太好懂。要先聽聽看嗎？",
    )
    try:
        if click.confirm(question(language), default=True, err=True):
            sound_out(lines, kit, speaker)
            click.prompt(
                Words("Press Enter to start", "按 Enter 開始")(language), "", show_default=False, err=True
            )
    except click.Abort:
        raise KeyboardInterrupt from None


def sound_out(lines: Iterable[Line], kit: Kit, speaker: Speaker) -> None:
    """Say some voiced lines with their captions, outside any game. Raises Fault if the sound stops."""
    timeline = lay_out(with_opening([Cue("say", line=line, breath=0.7) for line in lines]), kit)
    kit.load(timeline)
    speaker.play(kit.mix(None, timeline))
    for placed in timeline.cues:
        if placed.cue.line:
            output.say(placed.cue.line.text)
        while speaker.position < (timeline.length if placed is timeline.cues[-1] else placed.end):
            if speaker.failed():
                raise Fault(
                    "The sound stopped before the end. Check the speaker.",
                    "聲音還沒播完就中斷了，請檢查喇叭。",
                )
            time.sleep(0.05)
