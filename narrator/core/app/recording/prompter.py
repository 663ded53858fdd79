"""The calls for recording a voice: listing a table's lines, and trimming, keeping and hearing takes."""

from base64 import b64encode
from dataclasses import replace
from difflib import get_close_matches

from narrator.core.app.bodies import (
    LinesRequest,
    PromptedLine,
    TakeRequest,
    VoiceRequest,
    from_base64,
)
from narrator.core.app.lobby import Lobby
from narrator.core.app.own_files import is_name
from narrator.core.app.ports import Home
from narrator.core.language.inline_readings import caption
from narrator.core.messages import Fault, UsageError, plain
from narrator.core.recorded_voice import voices
from narrator.core.recorded_voice.casting import counted, is_required
from narrator.core.recorded_voice.needs import Occasion, needs_of
from narrator.core.recorded_voice.night import night_in
from narrator.core.recorded_voice.take import FILE_NAME, as_wav, frames_in, key_of
from narrator.core.recorded_voice.trimming import trimmed, usual_seconds
from narrator.core.recorded_voice.voices import INDEX, RecordedLine, RecordedVoice, file_of, read_take
from narrator.core.round.lines import Utterance


def voice_name(typed: str) -> str:
    name = " ".join(plain(typed).split())
    if not is_name(name) or len(name) > voices.NAME_CHARACTERS:
        raise UsageError(
            "“{name}” cannot be a voice's name. Use up to {most} letters, digits and spaces.",
            name=name[:80],
            most=voices.NAME_CHARACTERS,
        )
    return name


class RecordingApi:
    def __init__(self, home: Home, lobby: Lobby, has_terminal: bool = True) -> None:
        """Without `has_terminal`, no game is ever played at a keyboard, so its lines are left out."""
        self._home, self._lobby, self._has_terminal = home, lobby, has_terminal

    def _voice(self, typed: str) -> RecordedVoice:
        return self._home.voices.open(self._home.voices.find(typed) or voice_name(typed))

    def lines(self, request: LinesRequest) -> dict[str, object]:
        """List the lines to record for a table. Those that no other voice can say come first."""
        needs, voice = needs_of(self._lobby.table(request.choice)), self._voice(request.voice)
        keys = {key_of(need.clip) for family in needs.families for need in family.needs}
        spare = [said for key, said in voice.index.lines.items() if key in voice.takes and key not in keys]
        rows: dict[str, dict[str, object]] = {}
        for family in needs.families if self._has_terminal else counted(needs, self._lobby.has_voice):
            required = is_required(family, needs, self._lobby.has_voice)
            for clip, line, step in family.needs:
                take = voice.takes.get(key_of(clip))
                rows[key_of(clip)] = {
                    "line": PromptedLine(clip.text, clip.language, clip.counted, step),  # type: ignore[arg-type]
                    "text": caption(clip.text),
                    "within": line,
                    "part": "required" if required else family.part.name.lower(),
                    "in_night": family.part == Occasion.NIGHT,
                    "seconds": round(usual_seconds(clip), 1),
                    "recorded": bool(take),
                    "playable": bool(take and not isinstance(take.file, str)),
                    "was": None if take else _earlier(clip, step, spare),
                }
        return {
            "voice": voice.name,
            "lines": sorted(rows.values(), key=lambda row: row["part"] != "required"),
        }

    def night(self, request: LinesRequest) -> dict[str, object]:
        """Return the night's takes with their times, and the sound of each that is on this device."""
        table, voice = self._lobby.table(request.choice), self._voice(request.voice)
        own = {key: take for key, take in voice.takes.items() if not isinstance(take.file, str)}
        takes = list(night_in(replace(voice, takes=own), table))
        if not takes:
            raise UsageError("No line of the night has been recorded.")
        keys = {take.key for take in takes}
        return {"takes": takes, "sounds": {key: b64encode(read_take(own[key])).decode() for key in keys}}

    def trim(self, request: TakeRequest) -> dict[str, object]:
        with self._lobby.between_games():
            return _sound(as_wav(trimmed(from_base64(request.sound), request.line.clip)))

    def hear(self, request: TakeRequest) -> dict[str, object]:
        take = self._voice(request.voice).takes.get(key_of(request.line.clip))
        if not take:
            raise UsageError("That line has not been recorded.")
        return _sound(read_take(take))

    def keep(self, request: TakeRequest) -> None:
        data, clip = from_base64(request.sound), request.line.clip
        if not (length := frames_in(data, len(data))):
            raise UsageError("The request makes no sense: {cause}", cause="$.sound")
        with self._lobby.between_games():
            voice, key = self._voice(request.voice), key_of(clip)
            others = [take.frames for each, take in voice.takes.items() if each != key]
            if len(others) >= voices.MOST_TAKES or sum(others) + length > voices.MOST_FRAMES:
                raise Fault(
                    "A voice holds at most {takes} takes and {minutes} minutes. Begin another.",
                    takes=voices.MOST_TAKES,
                    minutes=voices.MOST_MINUTES,
                )
            said = {
                **voice.index.lines,
                key: RecordedLine(caption(clip.text), clip.language, request.line.step),
            }
            index = replace(voice.index, lines=said).encoded()
            self._home.files.change(
                {file_of(voice.name, f"{key}.wav"): data, file_of(voice.name, INDEX): index}
            )

    def remove(self, request: VoiceRequest) -> None:
        """Remove a voice's takes and index. Anything else that the user has put in its folder stays."""
        with self._lobby.between_games():
            name = self._home.voices.named(request.voice)
            index = self._home.files.path(file_of(name, INDEX))
            takes = [path.name for path in index.parent.glob("*.wav") if FILE_NAME.fullmatch(path.name)]
            self._home.files.change({file_of(name, each): None for each in (*takes, INDEX)})


def _earlier(clip: Utterance, step: str, spare: list[RecordedLine]) -> str | None:
    """Return the old wording that was recorded for this step, if the line has been reworded since."""
    texts = [said.text for said in spare if step and (said.step, said.language) == (step, clip.language)]
    return next(iter(get_close_matches(clip.text, texts, 1, 0)), None)


def _sound(data: bytes) -> dict[str, object]:
    return {"sound": b64encode(data).decode()}
