"""The keys that each part of a script may have. Those of a step are in steps.py.

The readers accept these and no others, and `python -m tools.script_schema` makes the JSON Schema from them.
"""

from collections.abc import Mapping
from typing import NamedTuple


class Key(NamedTuple):
    """What an editor is told about a key."""

    shape: str
    """The form of its value: one of the definitions in tools/script_schema.py, such as `value` or `text`."""
    about: str
    examples: tuple[str, ...] = ()
    required: bool = False


Keys = Mapping[str, Key]

LENGTHS = ("8s", "1:30", "2min")
YES = ("yes",)
WHEN = Key("value", "Only if this holds.", ("players >= 5 and not reminders",))
_ABOUT = Key("text", "Shown by `narrate games`.")

SCRIPT_KEYS: Keys = {
    "format": Key("format", "The format of this file."),
    "extends": Key("value", "The game or house rule that this file changes.", ("cheese", "animals")),
    "title": Key("text", "What the game is called."),
    "about": _ABOUT,
    "aliases": Key("words", "Other names to run it by."),
    "language": Key("value", "The language of this file's bare lines.", ("zh-TW", "en")),
    "players": Key("words", "How many can play.", ("4-8", "9, 12")),
    "timings": Key("timings", "Named lengths, which --set can change."),
    "options": Key("options", "Yes or no, a whole number or a choice, which --set can change."),
    "roles": Key("roles", "The cards, by id."),
    "role": Key("value", "This file is one role, with this id. The role's keys stand beside it."),
    "role_files": Key("role_files", "The shipped roles that a game takes in."),
    "gives_way": Key(
        "words", "A game's options, ids and blocks whose names a house rule may take for its own."
    ),
    "deck": Key("deck", "Which cards are dealt."),
    "facts": Key("facts", "What a round remembers: names, and the values that they start from."),
    "marks": Key(
        "facts", "Facts by which roles affect each other. They are secret unless they say otherwise."
    ),
    "lists": Key("lists", "Words or pairs to draw from, here or in a file. A house rule adds to them."),
    "events": Key("events", "What happens in the game that roles can answer."),
    "turn": Key("turn_style", "What every turn has unless it says otherwise."),
    "dealer": Key("value", "Who deals cards that the narrator then knows.", ("narrator", "table")),
    "pronounce": Key("values", "Written text, and how to say it: pinyin, zhuyin or another spelling."),
    "phrases": Key("phrases", "New words for the narrator's own phrases."),
    "background": Key("value", "What plays while eyes are closed.", ("insects", "rain", "off")),
    "referee": Key("value", "The rules by which points are kept."),
    "art": Key("value", "The name of the page's picture for the game."),
    "display": Key("display", "What the page shows beside the line: a scene, tracks, seats and endings."),
    "blocks": Key("blocks", "Named steps, for `use`."),
    "silent_blocks": Key("blocks", "Named steps that nobody hears, and that see no loop but the phases'."),
    "phases": Key("phases", "The parts of a round, in order."),
    "changes": Key("changes", "A house rule's changes, in order."),
}
TIMING_KEYS: Keys = {
    "default": Key("value", "A length, or `open` for a timer.", LENGTHS),
    "about": _ABOUT,
    "main": Key("value", "Tables often change it, so the page shows it first.", YES),
}
OPTION_KEYS: Keys = {
    "default": Key("value", "The value unless --set gives another."),
    "about": _ABOUT,
    "choices": Key("labels", "A list of choices, or each choice with its label."),
    "range": Key("value", "The whole numbers that are allowed.", ("1-99",)),
    "at": Key("values", "Another default for each range of player counts."),
}
ROLE_KEYS: Keys = {
    "name": Key("text", "What the narrator calls it."),
    "plural": Key("text", "Its English name after a number, if irregular."),
    "about": _ABOUT,
    "aliases": Key("words", "Other names for --with and --roles."),
    "side": Key("value", "Its team, which conditions can count and lines can list."),
    "required": Key("value", "It is in every deck.", YES),
    "copies": Key("value", "How many cards, if it is in the deck.", ("1-3",)),
    "players": Key("words", "The player counts that allow it.", ("6-8",)),
    "needs": Key("words", "Roles that must be in the deck with it."),
    "wants": Key("words", "Roles without which it gets a warning."),
    "art": Key("value", "The name of the page's picture for it."),
    "instead_of": Key("value", "The card that makes room for it in the usual deck."),
    "wins_with": Key("value", "The side that it wins with, if not its own."),
    "wakes_with": Key("value", "The side that it wakes with, if not its own.", ("nobody",)),
    "appears_as": Key("value", "The side that a check finds, if not its own."),
    "shown_as": Key("value", "The role that its owner's screen shows, if not itself.", ("nothing",)),
    "lesson": Key("text", "What --teach says of it."),
    "facts": Key("facts", "Its own facts. They are secret unless they say otherwise."),
    "choices": Key("added_choices", "Words that it adds to the game's facts, such as another winner."),
    "night": Key("night", "Its turn."),
    "on": Key(
        "answers", "Its answer to each event: one step, which may have an `order`, or a list of steps."
    ),
}
ROLE_FILES_KEYS: Keys = {
    "folder": Key("value", "The shipped game whose roles they are.", required=True),
    "basic": Key("words", "The roles that house rules can count on, in the order in which they are listed."),
}
EVENT_KEYS: Keys = {
    "kind": Key(
        "value", "Its answers are silent, on players' own screens, or heard.", ("silent", "private", "public")
    ),
    "with": Key("facts", "Its values, declared as facts are."),
    "may_cancel": Key("value", "An answer may `cancel` it.", YES),
    "answered_by": Key("value", "The seat whose role alone answers it."),
}
_TURN_WORDS: Keys = {
    "call": Key("text", "The line that wakes them."),
    "close": Key("text", "The line that sends them back to sleep."),
    "time": Key("value", "The time to act: a length, or a timing.", LENGTHS),
}
TURN_STYLE_KEYS: Keys = {
    **_TURN_WORDS,
    "read": Key("value", "The time to read a result.", LENGTHS),
    "gap": Key("value", "The quiet after a turn.", LENGTHS),
    "except": Key("value", "The seats that are asked nothing in their turn."),
    "excused": Key("text", "What those seats are shown."),
}
TURN_KEYS: Keys = {
    **_TURN_WORDS,
    "order": Key("value", "Its place in the night. Lower numbers come first."),
    "after": Key("value", "The turn that it follows."),
    "before": Key("value", "The turn that it comes before."),
    "steps": Key("steps", "What happens on their own screens."),
    "result": Key("steps", "What they are shown once they have answered, with time to read it."),
    "screen": Key("value", "The seat that holds a shared screen during this time."),
}
NIGHT_KEYS: Keys = {**TURN_KEYS, "when": WHEN, "then": Key("steps", "What the table hears after the turn.")}
DECK_KEYS: Keys = {
    "extra": Key("value", "Cards beyond one for each player."),
    "default": Key("decks", "Roles, as `wolf*2` or `wolf: 2`; or a list for each range of player counts."),
    "fill": Key("words", "The role that makes up the number, or one for each side."),
    "sides": Key("sides", "How many cards a side has: a number, a range, or one for each player count."),
    "any": Key("value", "How many of the cards under `of` are dealt. Chance leaves the others out."),
    "of": Key("cards", "The cards from which chance takes `any`."),
    "rules": Key("deck_rules", "What a deck must satisfy."),
}
DECK_RULE_KEYS: Keys = {
    "when": WHEN,
    "require": Key("value", "The condition that the deck must meet.", required=True),
    "message": Key("text", "What to say if it does not."),
}
FACT_KEYS: Keys = {
    "default": Key("words", "Its value when a round begins."),
    "each": Key("words", "Every seat has one, which begins as this."),
    "about": Key("text", "Its label on the screen. With none, it is not shown."),
    "choices": OPTION_KEYS["choices"],
    "secret": Key("value", "It may steer nothing that is heard.", YES),
    "reveal": Key("value", "It is found out only once the cards are shown.", YES),
    "tally": Key("value", "It lists the round's winners, whose wins are counted through the evening.", YES),
    "lasts": Key("value", "When it goes back to its first value.", ("night", "day", "game")),
}
PHASE_KEYS: Keys = {
    "name": Key("value", "The name for --only and for house rules.", required=True),
    "title": Key("text", "What the screen shows."),
    "when": WHEN,
    "steps": Key("steps", "What happens in the phase.", required=True),
}
CYCLE_KEYS: Keys = {
    "repeat": Key("value", "The name of a loop's count of passes.", required=True),
    "until": Key("value", "Tested after each pass."),
    "phases": Key("cycle_phases", "The phases that repeat.", required=True),
}
CHOICE_KEYS: Keys = {
    "id": Key("value", "The answer, as a file of answers and `into` have it."),
    "label": Key("text", "What the screen offers.", required=True),
    "when": WHEN,
    "art": Key("words", "The roles, or other pictures, that stand beside the label."),
    "steps": Key("steps", "What follows this answer."),
}
DISPLAY_KEYS: Keys = {
    "scene": Key("value", "The scenery.", ("pantry", "farm", "castle", "village", "moor")),
    "counter": Key("text", "Where the round has got to, such as `Day {day}`."),
    "notes": Key("notes", "Short texts that stay on the screen."),
    "tracks": Key("tracks", "Rows of spaces that fill up."),
    "badges": Key("badges", "Pictures that seats wear on the board of seats."),
    "floor": Key("floors", "Who is speaking. The first that applies is used."),
    "all_cards": Key("onlookers", "Who may see every card, on a phone of their own."),
    "endings": Key("endings", "How a win is shown. The first that applies is used."),
    "cards": Key("holders", "For the record: who held which real card."),
    "sides": Key("teams", "The sides, as the chooser and the record show them. The first that fits is used."),
    "instead_of": Key("words", "Facts with an `about` that the page then need not list."),
}
_COLOUR = Key("value", "Its colour.", ("blue", "red", "green", "gold", "purple", "grey"))
_PART_KEYS: Keys = {
    "label": Key("text", "What the screen shows, or a screen reader says.", required=True),
    "when": WHEN,
    "during": Key("words", "The phases in which it is shown."),
}
NOTE_KEYS: Keys = {**_PART_KEYS, "colour": _COLOUR}
TRACK_KEYS: Keys = {
    **_PART_KEYS,
    "spaces": Key("decks", "What each space says; or a list for each range of player counts.", required=True),
    "at": Key("value", "The name that holds the number of the present space."),
    "filled": Key("value", "A fact with the number of filled spaces, or with a word for each."),
}
BADGE_KEYS: Keys = {
    **_PART_KEYS,
    "seats": Key("words", "Who wears it.", required=True),
    "art": Key("value", "The name of its picture.", ("badge", "hand", "silence", "no-vote")),
}
FLOOR_KEYS: Keys = {
    "for": Key("value", "The loop variable, or the fact, that holds the speaker.", required=True),
    "in": Key("words", "The order of speaking, from which the next speaker is shown."),
}
ALL_CARDS_KEYS: Keys = {"seats": Key("words", "Who may see them.", required=True), "when": WHEN}
ENDING_KEYS: Keys = {
    "winner": Key("value", "Only if the round's `end` gave this name."),
    "when": WHEN,
    "label": Key("text", "The headline."),
    "roles": Key("words", "The roles or sides whose portraits are shown."),
    "seats": Key("words", "The players who have won."),
    "colour": _COLOUR,
}
HOLDER_KEYS: Keys = {
    "role": Key("value", "The card.", required=True),
    "seats": Key("words", "The players who held it.", required=True),
    "when": WHEN,
}
TEAM_KEYS: Keys = {
    "side": Key("value", "The side's id.", required=True),
    "label": Key("text", "What the side is called."),
    "colour": _COLOUR,
    "roles": Key("words", "The roles that are on it."),
    "seats": Key("words", "The players who are on it, whatever their cards."),
    "when": WHEN,
}

RETOUCHES: Keys = {
    "reword": Key("value", "Give this step the words under `to`."),
    "retime": Key("value", "Give this step the length under `to`."),
}
VERBS: Keys = {
    "before": Key("value", "Add before a phase's name, a step's id, or a pass such as hour.3."),
    "after": Key("value", "Add after a phase's name, a step's id, or a pass such as hour.3."),
    "replace": Key("value", "Replace a phase's name, a step's id, or a pass such as hour.3."),
    "remove": Key("value", "Remove a phase's name, a step's id, or a pass such as hour.3."),
    **RETOUCHES,
}
"""The keys that say what a change does. A change has exactly one of them."""
CHANGE_KEYS: Keys = {
    **VERBS,
    "when": WHEN,
    "keep_when": Key("value", "Whether the new steps depend on the `when` of the named step.", ("no",)),
    "steps": Key("steps", "The new steps."),
    "phases": Key("phases", "Whole phases to add."),
    "to": Key("wordings", "The new words, or the new length."),
}
