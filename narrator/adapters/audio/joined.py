"""Finding the parts of an MP3 or Ogg file that was made by joining files end to end.

Decoders stop at the end of the first part, so each part is decoded as a file of its own.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from mmap import mmap
from typing import NamedTuple

_MP3_OR_OGG = re.compile(rb"OggS|ID3|\xff[\xe0-\xff]")

_OGG_HEADER_BYTES = 27
_OGG_BEGINS_STREAM = 0x02

_TAG_OR_FRAME = re.compile(rb"ID3[\x02-\x04]\0.[\0-\x7f]{4}|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]..", re.DOTALL)
_ID3_HEADER_BYTES = 10
_MPEG_1 = 3
_RATES = {_MPEG_1: (44100, 48000, 32000), 2: (22050, 24000, 16000), 0: (11025, 12000, 8000)}
_MPEG_1_KILOBITS = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
_MPEG_2_KILOBITS = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)
# An encoder's first frame has no sound, and may count the frames that follow.
_SUMMARY = re.compile(rb"\0{8}(?:Xing|Info)\0\0\0[\0-\x0f]")
_SUMMARY_WITHIN = 46
# Fewer frames than this are stray bytes in a tag, or too few to decode.
_FEWEST_FRAMES = 4


def parts(data: mmap) -> list[slice]:
    """Where each MP3 and each Ogg is in a file, in order. Empty for a file of any other format."""
    if not _MP3_OR_OGG.match(data):
        return []
    found, at = [], 0
    for ogg in _ogg_parts(data):
        found += [*_mp3_parts(data, at, ogg.start), ogg]
        at = ogg.stop
    return found + _mp3_parts(data, at, len(data))


def _ogg_parts(data: mmap) -> list[slice]:
    """A part starts wherever a stream begins, except beside another that has only just begun."""
    found: list[slice] = []
    at, was_beginning = 0, False
    while (at := data.find(b"OggS\0", at)) >= 0 and at + _OGG_HEADER_BYTES <= len(data):
        lengths = data[at + _OGG_HEADER_BYTES : at + _OGG_HEADER_BYTES + data[at + _OGG_HEADER_BYTES - 1]]
        end = at + _OGG_HEADER_BYTES + len(lengths) + sum(lengths)
        is_beginning = bool(data[at + 5] & _OGG_BEGINS_STREAM)
        if is_beginning and not was_beginning:
            if found:
                found[-1] = slice(found[-1].start, min(at, found[-1].stop))
            found.append(slice(at, end))
        elif found:
            found[-1] = slice(found[-1].start, end)
        was_beginning = is_beginning
        # If this page was cut short, the next part begins inside it.
        at = end if data[end : end + 4] == b"OggS" else at + 1
    return found


class _Frame(NamedTuple):
    start: int
    end: int
    form: tuple[int, bool]
    """The frame's sample rate, and whether it is mono."""


@dataclass
class _Part:
    first: _Frame
    stated_frames: int | None
    """How many frames follow the first, if the encoder's summary in that frame states it."""
    end: int
    frames: int = 0


def _mp3_parts(data: mmap, start: int, end: int) -> list[slice]:
    """Divide an MP3 at each encoder's summary, at the end that one states, and where the form changes."""
    found: list[_Part] = []
    for frame in _mp3_frames(data, start, end):
        summary = _SUMMARY.search(data, frame.start, frame.start + _SUMMARY_WITHIN)
        last = found[-1] if found else None
        if last and not summary and frame.form == last.first.form and last.frames != last.stated_frames:
            last.end, last.frames = frame.end, last.frames + 1
            continue
        stated = None
        if summary and summary[0][-1] & 1:
            stated = int.from_bytes(data[summary.end() : summary.end() + 4])
        found.append(_Part(frame, stated or None, frame.end))
    return [slice(part.first.start, part.end) for part in found if part.frames >= _FEWEST_FRAMES]


def _mp3_frames(data: mmap, at: int, end: int) -> Iterator[_Frame]:
    """Yield the Layer III frames, passing over tags and anything else between them."""
    while found := _TAG_OR_FRAME.search(data, at, end):
        if found[0].startswith(b"ID3"):
            size = sum(byte << shift for byte, shift in zip(found[0][-4:], (21, 14, 7, 0), strict=True))
            at = found.start() + _ID3_HEADER_BYTES + size
            continue
        frame = _mp3_frame(found.start(), found[0])
        # Amid other bytes, only what another frame follows is taken for a frame.
        if frame and (frame.start == at or _TAG_OR_FRAME.match(data, frame.end)):
            yield frame
            at = frame.end
        else:
            at = found.start() + 1


def _mp3_frame(start: int, header: bytes) -> _Frame | None:
    version, rate_index, padding = header[1] >> 3 & 3, header[2] >> 2 & 3, header[2] >> 1 & 1
    samples, kilobits = (1152, _MPEG_1_KILOBITS) if version == _MPEG_1 else (576, _MPEG_2_KILOBITS)
    bytes_a_second = kilobits[header[2] >> 4] * 125
    if rate_index == 3 or not bytes_a_second:
        return None
    rate = _RATES[version][rate_index]
    return _Frame(start, start + samples * bytes_a_second // rate + padding, (rate, header[3] >> 6 == 3))
