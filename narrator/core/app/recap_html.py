"""A recap's markup, for the page and for one HTML file, which needs no network and runs no script.

The markup is a tree, in which a string is always text. The page makes its elements from that tree, and
parses nothing.
"""

import re
from html import escape
from typing import TypeAlias

from narrator.core.app.art import PICTURES
from narrator.core.app.recap import Phrase, Player, Recap, RecapRow, Section, VoteLine
from narrator.core.messages import Message
from narrator.core.shipped import PAGE

Markup: TypeAlias = "str | tuple[str, dict[str, str], list[Markup]]"
"""A text, or an element's tag, attributes and children."""

_DATE: Markup = ("time", {}, [])
"""Stands for the game's date, which only its reader's device can put into words."""
STYLESHEET = PAGE / "css" / "recap.css"
_FILE = """\
<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} {date}</title>
<style>
body {{ max-width: 560px; margin: auto; padding: 14px; background: #fdf5df; }}
html {{ font: 17px/1.45 system-ui, sans-serif; }}
{styles}</style>
</head>
<body>
<svg width="0" height="0" style="position: absolute" aria-hidden="true">{symbols}</svg>
<main class="recap">{sheet}</main>
</body>
</html>
"""


def as_html(recap: Recap, date: str) -> bytes:
    """Return the HTML file. `date` is the game's, as its reader's clock has it."""
    arts = {each.art for section in recap.sections for each in section.entries}
    arts |= {player.art for player in recap.players}
    symbols = re.finditer(r'<symbol id="([^"]+)".*?</symbol>', PICTURES.read_text("utf-8"), re.DOTALL)
    return _FILE.format(
        language=escape(recap.language),
        title=escape(recap.title),
        date=escape(date),
        styles=STYLESHEET.read_text("utf-8"),
        symbols="".join(symbol[0] for symbol in symbols if symbol[1] in arts),
        sheet="\n".join(_written(part, date) for part in sheet_of(recap)),
    ).encode(errors="replace")


def _written(markup: Markup, date: str) -> str:
    if isinstance(markup, str):
        return escape(markup)
    tag, attributes, children = markup
    opening = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    inside = escape(date) if markup is _DATE else "".join(_written(child, date) for child in children)
    return f"<{tag}{opening}>{inside}</{tag}>"


def sheet_of(recap: Recap) -> list[Markup]:
    """Return the header, everyone's card, and each section."""
    heading = _element("p", f"{recap.title} · ", _DATE), _element("h1", recap.outcome)
    return [
        _element("header", *heading, data_ending=recap.colour),
        _element("ol.cast", *(_member(player, recap.language) for player in recap.players)),
        *(_section(recap, section) for section in recap.sections),
    ]


def _element(name: str, *children: Markup, **attributes: str) -> Markup:
    """Return an element. `name` may have a class, as in `ol.cast`, and `_` in an attribute stands for `-`."""
    tag, _, kind = name.partition(".")
    named = {key.replace("_", "-"): value for key, value in attributes.items()}
    return tag, {"class": kind, **named} if kind else named, list(filter(None, children))


def _face(art: str | None, otherwise: str = "") -> Markup:
    inside = _element("svg", _element("use", href=f"#{art}")) if art else otherwise[:1]
    return inside and _element("span.face", inside, aria_hidden="true")


def _member(player: Player, language: str) -> Markup:
    star = _element("i", "★", role="img", aria_label=Message("Winner")(language)) if player.won else ""
    words = _element("div", _element("b", player.label), star, _element("small", player.about))
    return _element("li", _face(player.art, player.role), words, data_side=player.colour)


def _phrase(recap: Recap, phrase: Phrase) -> list[Markup]:
    def who(player: Player) -> Markup:
        return _element("span.who", _face(player.art), _element("b", player.label), data_side=player.colour)

    return [who(recap.players[each - 1]) if isinstance(each, int) else each for each in phrase]


def _entry(recap: Recap, entry: RecapRow) -> Markup:
    def vote(row: VoteLine) -> Markup:
        term = _element("dt", *_phrase(recap, row.label), " ", _element("em", row.total))
        return _element("div", term, _element("dd", *_phrase(recap, row.voters)))

    text = _element("p", *_phrase(recap, entry.text))
    detail = _element("small", *_phrase(recap, entry.detail)) if entry.detail else ""
    votes = _element("dl", *map(vote, entry.votes)) if entry.votes else ""
    return _element("li", _face(entry.art), _element("div", text, detail, votes))


def _section(recap: Recap, section: Section) -> Markup:
    title = _element("h2", recap.plainly(section.title))
    entries = _element("ol", *(_entry(recap, entry) for entry in section.entries))
    return _element("section.dark" if section.dark else "section.light", title, entries)
