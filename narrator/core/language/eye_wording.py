"""What a line tells people to do with their eyes, going by its words.

Authors forget to write `eyes: closed`, but they cannot forget to say "close your eyes". Code that uses this
module errs towards keeping eyes closed.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from narrator.core.language import values

_YOURS = "(?:你們?的|你们的|雙|双)?"
_CLOSE = re.compile(
    rf"[閉闭闔合][上起]?{_YOURS}眼睛?|把?{_YOURS}(?:眼睛|雙眼)[請请]?[閉闭](?![著着好])[上起]?來?|睡[覺觉吧]|入睡|[請请]睡"
    r"|\b(?:clos|shut)\w* (?:(?:your|their|his|her|both) )?eyes|\bclose them|^eyes (?:closed|shut)$"
    r"|\b(?:go(?:es)? (?:back )?to |back to |falls? a)sleep|\bsleeps?$"
)
_WAKE = re.compile(
    rf"[睜睁張张打][開开]{_YOURS}眼睛?|[睜睁張张]眼|把?{_YOURS}(?:眼睛|雙眼)[請请]?[睜睁張张打][開开]|[睜睁][開开]"
    r"|醒[過过]?[來来]|起床|[甦蘇苏]醒|\bopens? (?:(?:your|their|his|her|both) )?eyes|\bopen them|^eyes open$"
    r"|\b(?:a?wakens?|wakes?(?: up)?)\b"
)
_DAWN = re.compile(r"天亮[了囉啦]|good morning|it(?: i|.)s morning|(?:the )?sun (?:is up|rises)")
_POSE = re.compile(r"[伸舉举豎竖][出起手]|\b(?:hold (?:out|up)|stick out|raise|extend|thumbs? up)\b")
_QUOTED = re.compile(r'「[^」]{0,40}」|“[^”]{0,40}”|"[^"]{0,40}"')
_FORBIDS = re.compile(r"不[要可能用准必]|[別别勿]|繼續|继续|保持|\b(?:not|don.t|never|nobody|keep)\b")
# Words that tell of something that is to come, as a lesson does.
_FORETELLS = re.compile(
    r"等一下|待[會会]|我[說说喊叫]|[聽听]到|\b(?:when i|when you hear|will|later|(?:at|each|every) night)\b"
)
_SUPPOSES = re.compile(
    r"晚上(?![了到])|[夜半][裡里夜]|每[一個个]?[晚夜]|趁|才|[會会時时後后]|可能|如果|\b(?:when|while|may|if|who|after)\b"
)
_POLITE = re.compile(
    r"[請请也都要再就們们]|可以|[現现]在|一起|^好$|\b(?:please|now|the|can|may|must|should|ok|okay|and$|then)\b"
)
_EVERYONE = re.compile(
    r"(?:天[黑亮]了?)?(?:大家|(?:所有|全部|全[體体]|每一?[個个位]|各位)的?(?:人|玩家)|全[員员部體体]|各位)?"
    r"|every(?:one|body)|(?:you )?all(?: players| of you)?|village|town|(?:good )?(?:morning|night)"
)


class EyeWording(NamedTuple):
    """Whom a line wakes, and whose eyes it closes: "" if it names nobody, and None if it does neither."""

    wakes: str | None = None
    closes: str | None = None
    more: bool = False
    """True if the line says something besides opening or closing eyes."""

    @property
    def is_order(self) -> bool:
        """Whether the line tells anyone to open or close their eyes."""
        return self.wakes is not None or self.closes is not None


def is_everyone(addressed: str | None) -> bool:
    return addressed is not None and bool(_EVERYONE.fullmatch(addressed))


def asks_for_a_pose(line: str) -> bool:
    """Return whether a line asks for a pose, such as a hand held out, that the next to wake must see."""
    return bool(_POSE.search(values.fold(line)))


@lru_cache(maxsize=4096)
def wording(line: str) -> EyeWording:
    """Return what a line tells people to do with their eyes."""
    text = values.fold(line)
    if not (
        _CLOSE.search(text) or _WAKE.search(text) or _DAWN.match(text) or "sleep" in text or "eyes" in text
    ):
        return EyeWording()
    found: dict[re.Pattern[str], str] = {}
    others = 0
    for sentence in re.split(r"[。!?;]|\.(?!\d)", _QUOTED.sub("", text)):
        clauses = [clause.strip() for clause in re.split("[,:]", sentence) if clause.strip()]
        others += len(clauses)
        for at, clause in enumerate(clauses):
            for verb in (_WAKE, _CLOSE):
                if verb not in found and (match := verb.search(clause)) and _orders(match, clauses[:at]):
                    found[verb], used = _addressed(match, clauses, at)
                    others -= used - bool(_bare(clause[match.end() :]))
    return EyeWording(
        found.get(_WAKE, "everyone" if _DAWN.match(text) and not found else None),
        found.get(_CLOSE),
        others > 0,
    )


def reworded(original: str, line: str) -> EyeWording:
    """Return what `line` does in place of `original`: it wakes and closes the same eyes, in any words."""
    was, now = wording(original), wording(line)
    if now.is_order:
        return was._replace(more=was.more or now.more)
    # The words are not understood, so a longer line is taken to ask for something more.
    return was._replace(more=was.more or _clauses(line) > _clauses(original))


def _clauses(line: str) -> int:
    return sum(bool(part.strip()) for part in re.split(r"[。!?;,:.]", values.fold(line)))


def _orders(verb: re.Match[str], before: list[str]) -> bool:
    """Return whether a verb is an order to act now, and does not forbid, foretell or suppose."""
    clause = verb.string
    if _FORBIDS.search(clause[: verb.start()]) or any(map(_FORETELLS.search, (*before, clause))):
        return False
    # "Whoever was touched, open your eyes" is an order all the same.
    return bool(re.search("[請请]|your eyes$", clause[: verb.end()])) or not _SUPPOSES.search(clause)


def _addressed(verb: re.Match[str], clauses: list[str], at: int) -> tuple[str, int]:
    """Return who is spoken to, and how many clauses that and the verb take up."""
    if named := _bare(verb.string[: verb.start()]):
        return named, 1
    if at:
        return _bare(", ".join(clauses[:at])), at + 1
    named = _bare(clauses[1]) if len(clauses) == 2 else ""
    return (named, 2) if named and is_everyone(named) else ("", 1)


def _bare(words: str) -> str:
    return " ".join(_POLITE.sub("", words.strip()).strip(", ").split())
