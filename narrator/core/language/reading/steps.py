"""Reading phases and steps.

To add a kind of step (paths are under narrator/core/):

1. Give it a class in language/model.py, with `expressions` if its values can name facts. Its names are
   checked in `Kinds.step`, in language/checking/kinds.py.
2. Add it to ACTIONS, at the end of this file, and run `python -m tools.script_schema`.
3. Play it in `play_step`, in round/runner.py. Use one of the kinds of cue in round/cues.py if any fits:
   a new one also needs its place in round/instructions.py, host/revising.py and `narrate show`.
4. Describe it in docs/reference.md, and add it to EVERY_KIND in tests/core/language/test_replacing.py.

Then, if the step:

- speaks: add it to `spoken`, in language/model.py, so that its line is voiced ahead.
- makes a sound or takes time: add it to `try_silence` (round/trial_tables.py), and to
  `LineVariants.wordless` if it needs audio and has no text.
- should be listed in the editor: add it to `kind_of` (tags.py, beside this file), and to KINDS in the
  page's screens/editor/step.js.
- shows on a screen: give `Cue` and `View` a field, fill that in `Situation.view` (host/situation.py), and add
  it to the page's types.d.ts. In the dark the page draws screens/play/night.js, and not play.js.
- cannot be noticed by the table: add it to `_is_silent`, in language/checking/leaks.py, so that it may depend
  on a secret. Any other step may not.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from narrator.core.language import limits, values
from narrator.core.language.conditions import ALWAYS, NEVER, Joined, both
from narrator.core.language.model import (
    LASTING,
    LESSONS,
    TURNS,
    Ask,
    Background,
    Choice,
    Either,
    End,
    Expire,
    Eyes,
    Group,
    Leave,
    Phase,
    Private,
    Repeat,
    Resume,
    Say,
    Sound,
    Step,
    Tell,
    Text,
    Timed,
    Use,
    UseSilently,
)
from narrator.core.language.problems import Invalid, Place, too_much, unknown
from narrator.core.language.reading import chance, events, fields, turns
from narrator.core.language.reading.facts import read_changes, read_numbers, reference
from narrator.core.language.reading.fields import Fields, Reader, condition
from narrator.core.language.reading.keys import (
    CHOICE_KEYS,
    CYCLE_KEYS,
    LENGTHS,
    PHASE_KEYS,
    TURN_KEYS,
    WHEN,
    YES,
    Key,
    Keys,
)
from narrator.core.language.reading.loops import read_loop
from narrator.core.language.reading.tree import Node, Scalar, Sequence, entries
from narrator.core.messages import Message, listed

_EYES = {"closed": True, "close": True, "閉眼": True, "open": False, "睜眼": False}
_ELSE = Message("For what happens when `when` does not hold, write `else:`.")
_USUAL_HOLD = 15.0


def read_phases(reader: Reader, node: Node) -> tuple[Phase, ...]:
    phases: list[Phase] = []
    for item in fields.items(node):
        with reader.problems.at(item.place):
            if entries(item).keys() & {"repeat", "until", "phases"} and "name" not in entries(item):
                phases += _cycle(reader, item)
                continue
            found = reader.fields(item, PHASE_KEYS)
            steps = read_steps(reader, found.need("steps"))
            # A phase is only ever named after a colon or a flag, so its name may have spaces.
            name = values.short(fields.scalar(found.need("name")))
            title = found.read("title", reader.text, Text(item.place, {reader.language: name}))
            when = found.read("when", condition, ALWAYS)
            phases.append(Phase(steps, title, place=item.place, id=values.fold(name), when=when))
    return tuple(phases)


def _cycle(reader: Reader, node: Node) -> list[Phase]:
    found = reader.fields(node, CYCLE_KEYS)
    found.need("repeat")
    cycle, phases = _repeat(found, ()), read_phases(reader, found.need("phases"))
    if any(phase.cycle for phase in phases):
        raise Invalid(
            Message("Phases that repeat cannot hold more phases that repeat."),
            Message("Make the inner loop a step, with `steps:`."),
        )
    return [phase._replace(cycle=cycle) for phase in phases]


def _repeat(found: Fields, steps: tuple[Step, ...]) -> Repeat:
    name, passes = fields.name(found["repeat"]), range(1, limits.REPEATS + 1)
    return Repeat(steps, name, passes, found.read("until", condition, NEVER), place=found["repeat"].place)


def read_steps(reader: Reader, node: Node) -> tuple[Step, ...]:
    steps = []
    with reader.problems.at(node.place):
        for item in fields.items(node):
            reader.steps += 1
            if reader.steps > limits.STEPS:
                reader.problems.note(item.place, too_much(Message("steps"), limits.STEPS))
                reader.problems.stop_on_errors()
            with reader.problems.at(item.place):
                if step := _step(reader, item):
                    steps.append(step)
    return tuple(steps)


def _step(reader: Reader, node: Node) -> Step | None:
    if isinstance(node, Scalar):
        raise Invalid(
            Message("A step must say what it does."),
            Message("To speak it, write `- say: {text}`.", text=node.text),
        )
    errors = reader.problems.errors
    found, written = reader.fields(node, STEP_KEYS), entries(node)
    action = next((key for key in ACTIONS if key in found and key in written), None)
    if action is None:
        if reader.problems.errors > errors:
            return None
        raise Invalid(
            Message("This step does nothing."),
            Message("Give it one of: {actions}.", actions=listed(ACTIONS)),
        )
    run_on = []
    for key in found:
        if key == action or key in ACTIONS[action].extras or key in _COMMON_KEYS:
            continue
        if key in ACTIONS and key not in written:
            # What ran on into a line, as in `say: 請閉眼，wait：3`, was meant to come after it.
            run_on.append(key)
        else:
            reader.problems.error(
                found[key].place,
                Message("`{key}` and `{action}` are in the same step.", key=key, action=action),
                _ELSE if key == "otherwise" else Message("Start each step with its own `- `."),
            )
    steps = tuple(_action(_WrittenStep(reader, found, key)) for key in (action, *run_on))
    return _with_common_keys(reader, found, Group(steps, place=node.place) if run_on else steps[0])


def _with_common_keys(reader: Reader, found: Fields, step: Step) -> Step:
    if found.keys().isdisjoint(_COMMON_KEYS):
        return step
    if "else" in found:
        found.need("when")
    name, when = found.read("id", _step_name, ""), found.read("when", condition, ALWAYS)
    name, tag = ("", name) if "/" in name else (name, "")
    if "else" not in found:
        return step._replace(id=name or step.id, tag=tag, when=both(step.when, when))
    other = found["else"]
    opposite = Group(read_steps(reader, other), place=other.place, when=Joined("not", (when,)))
    return Either(
        (Group((step,), place=found.place, when=when), opposite), place=found.place, id=name, tag=tag
    )


def _step_name(node: Node) -> str:
    """Return an id, or a name of the kind that tags.py gives, such as `dawn/take`."""
    return "/".join(map(values.name, fields.scalar(node).split("/", 1)))


class _WrittenStep(NamedTuple):
    """A step as it stands in the file."""

    reader: Reader
    found: Fields
    action: str
    """The key that says what it does."""

    @property
    def value(self) -> Node:
        return self.found[self.action]

    @property
    def place(self) -> Place:
        return self.value.place if isinstance(self.value, Scalar) else self.found.place

    def text(self) -> Text:
        return self.reader.text(self.value)

    def steps(self, key: str) -> tuple[Step, ...]:
        return read_steps(self.reader, self.found.need(key))


def _action(written: _WrittenStep) -> Step:
    """Return the step, or an empty one in its place if it has an error."""
    with written.reader.problems.at(written.value.place):
        return ACTIONS[written.action].read(written)
    return Group((), place=written.found.place)


def _say(written: _WrittenStep) -> Step:
    reader, found = written.reader, written.found
    text, eyes = reader.wordings(written.value), found.read("eyes", _eyes, None)

    def short(node: Node) -> Text:
        if not isinstance(node, Sequence) or node.items:
            return reader.wordings(node)
        if eyes is not None:
            raise Invalid(
                Message("A line that closes or opens eyes cannot be left out."),
                Message("Give it some words."),
            )
        return Text(node.place, dict.fromkeys(text.versions, ""))

    keep = found.read("keep", fields.switch, False)
    return Say(text, eyes, short=found.read("short", short, None), keep=keep, place=written.place)


def _timed(written: _WrittenStep) -> Step:
    reader, found, action = written
    length: float | str = _USUAL_HOLD
    if action != "hold" or not fields.is_empty(written.value):
        length = turns.read_length(written.value)
    time = Timed(action, length, place=written.place)
    if "privately" not in found and "screen" not in found:
        return time
    steps = found.read("privately", partial(read_steps, reader), ())
    return Private((time, *steps), found.read("screen", fields.expression, ""), place=found.place)


def _show(written: _WrittenStep) -> Step:
    return Tell(
        written.text(),
        fields.expressions(written.found.need("to")) or ("nobody",),
        keep=written.found.read("keep", fields.switch, False),
        mark=written.found.read("mark", fields.expressions, ()),
        place=written.place,
    )


def _for(written: _WrittenStep) -> Step:
    variable = fields.name(written.value)
    written.found.need("in")
    return read_loop(written.reader, written.found, variable, written.steps("steps"))


def _change(written: _WrittenStep) -> Step:
    return read_changes(written.reader, written.action, written.value)


def _end(written: _WrittenStep) -> Step:
    winner = "" if fields.is_empty(written.value) else values.fold(fields.scalar(written.value))
    return End(values.short(winner), place=written.place)


def _group(written: _WrittenStep) -> Step:
    return Group(written.steps(written.action), together=written.action == "together", place=written.place)


def _use(written: _WrittenStep) -> Step:
    block = fields.name(written.value)
    return (UseSilently if block in written.reader.script.silent_blocks else Use)(block, place=written.place)


def _leave(written: _WrittenStep) -> Step:
    return Leave(fields.name(written.value), fields.name(written.found.need("into")), place=written.place)


def _turn(written: _WrittenStep) -> Step:
    return turns.read_turn(written.reader, fields.name(written.value), written.found, read_steps)


def _turns(written: _WrittenStep) -> Step:
    """Return the slot for the roles' turns, with the game's own turns in it."""
    own = read_steps(written.reader, written.value)
    if stray := next((step for step in own if not (isinstance(step, Group) and step.order)), None):
        raise Invalid(Message("Only a `turn` belongs here."), Message("Move this step out."), stray.place)
    parts = (
        Group((turn,), verb="", order=turn.order, place=turn.place) for turn in own if isinstance(turn, Group)
    )
    return Group(tuple(sorted(parts, key=lambda part: part.order)), slot=TURNS, verb="", place=written.place)


def _lessons(written: _WrittenStep) -> Step:
    order = tuple(fields.names(written.value))
    return Group((), slot=LESSONS, verb="", order=order, place=written.place)


def _expire(written: _WrittenStep) -> Step:
    lasts = fields.one_of(Message("length of time"), LASTING, written.value)
    return Expire(f"expire/{lasts}", place=written.place)


def _eyes(node: Node) -> bool:
    if (text := values.fold(fields.scalar(node))) not in _EYES:
        raise unknown(Message("state of the eyes"), text, ("closed", "open"))
    return _EYES[text]


def _ask(written: _WrittenStep) -> Ask:
    reader, found = written.reader, written.found
    if not any(key in found for key in ANSWER_KEYS):
        found.need("choices")
    choices: list[Choice] = []
    items = fields.items(found["choices"]) if "choices" in found else ()
    for number, item in enumerate(items, 1):
        with reader.problems.at(item.place):
            choice = reader.fields(item, CHOICE_KEYS)
            steps = choice.read("steps", partial(read_steps, reader), ())
            answer = choice.read("id", fields.name, str(number))
            if any(answer == other.answer for other in choices):
                raise Invalid(
                    Message("Two choices have the id `{id}`.", id=answer),
                    Message("Choose another."),
                )
            label, when = reader.text(choice.need("label")), choice.read("when", condition, ALWAYS)
            art = choice.read("art", fields.names, ())
            choices.append(Choice(steps, label, answer, art, place=item.place, when=when))
    otherwise = Choice(found.read("otherwise", partial(read_steps, reader), ()), None, place=found.place)

    return Ask(
        (*choices, otherwise),
        reader.text(found["ask"]),
        into=found.read("into", fields.typed(reference), ""),
        among=found.read("among", fields.expressions, ()),
        barred=found.read("except", fields.expressions, ()),
        numbers=found.read("range" if "range" in found else "count", read_numbers, Ask.numbers),
        optional=found.read("optional", fields.switch, False),
        because=found.read("because", reader.text, None),
        voters=found.read("voters", fields.expressions, ()),
        casting=found.read("casting", fields.expression, ""),
        weights=found.read("weights", fields.name, ""),
        against=found.read("against", fields.name, ""),
        same_as=found.read("same_as", fields.name, ""),
        owner=found.read("owner", fields.expression, ""),
        volunteers=found.read("volunteers", reader.text, None),
        by=found.read("by", fields.expressions, ()),
        vote=found.read("vote", fields.switch, False),
        interrupts=found.read("interrupts", fields.switch, False),
        enter=found.read("enter", fields.name, ""),
        about=found.read("about", reader.text, None),
        secret=found.read("secret", fields.switch, False),
        own_seat=found.read("own_seat", condition, ALWAYS),
        place=found.place,
    )


class Action(NamedTuple):
    """One thing that a step can do."""

    key: Key
    read: Callable[[_WrittenStep], Step]
    extras: Mapping[str, Key] = {}
    """The other keys that such a step can have."""


_EYES_KEY = Key("value", "Everyone's eyes close or open here.", ("closed", "open"))
_SHORT_KEY = Key("wordings", "What is said instead after the first round. `[]` leaves the line out.")
_KEEP_KEY = Key("value", "It can be read again later: a line by everyone, and a `show` with the card.", YES)
_STEPS_KEY = Key("steps", "A group of steps, or a loop's.", required=True)
_TIME_KEYS: Keys = {
    "privately": Key("steps", "What happens on players' own screens during this time."),
    "screen": Key("value", "The seat that holds a shared screen during this time."),
}
_FOR_KEYS: Keys = {
    "in": Key("words", "A loop's values: 1-6, 1-players or a list.", required=True),
    "from": Key(
        "value", "The seat at which a loop over seats starts, or the pile or list that is drawn from."
    ),
    "steps": _STEPS_KEY,
}
_ASK_KEYS: Keys = {
    "choices": Key("choices", "The answers to `ask`."),
    "about": Key("text", "What is asked, in a few words: for corrections, and a vote's result."),
    "otherwise": Key("steps", "What follows `ask` when nobody answers."),
    "into": Key("value", "The fact that takes the answer. Its kind decides what is offered."),
    "among": Key("words", "The seats, or the words, to choose from."),
    "except": Key("words", "Seats that cannot be chosen."),
    "range": Key("value", "The numbers to choose from.", ("0-5",)),
    "count": Key("value", "How many seats are chosen, or how many cards are drawn.", ("2", "1-3")),
    "optional": Key("value", "Nobody is an answer too.", YES),
    "because": Key("text", "Why a seat under `except` cannot be chosen."),
    "voters": Key("words", "The seats that may vote on their own screens."),
    "secret": Key("value", "Nobody is told who voted how.", YES),
    "own_seat": Key("value", "A ballot offers the voter's own seat only if this holds."),
    "casting": Key("value", "The voter who counts one and a half."),
    "weights": Key("value", "A fact with each seat's number of votes."),
    "against": Key("value", "A fact with the votes that each seat has against it to begin with."),
    "same_as": Key("value", "The id of the question whose name this is asked under."),
    "owner": Key("value", "The seat whose own screen a public question goes to."),
    "volunteers": Key("text", "What each seat on offer taps to put itself in the list."),
    "by": Key("words", "Who answers in private: seats, a role or a side."),
    "vote": Key("value", "Each of them has a vote.", YES),
    "interrupts": Key("value", "An answer ends the timer.", YES),
    "enter": Key("value", "The role whose seats the answer gives."),
}
_PICK_KEYS: Keys = {name: _ASK_KEYS[name] for name in ("among", "except", "range", "count")}
_DRAW_KEYS: Keys = {
    "from": _FOR_KEYS["from"]._replace(required=True),
    "count": _ASK_KEYS["count"],
    "which": Key("value", "The card to take from the pile, if not the top one."),
}
ANSWER_KEYS = ("choices", "into", "enter")
"""An `ask` needs one of these, to say what can be answered."""

ACTIONS: dict[str, Action] = {
    "say": Action(
        Key("wordings", "Speak a line, or one of a list of wordings."),
        _say,
        {"eyes": _EYES_KEY, "short": _SHORT_KEY, "keep": _KEEP_KEY},
    ),
    "resume": Action(
        Key("text", "Said only when the instruction is given again."),
        lambda written: Resume(written.text(), place=written.place),
    ),
    "countdown": Action(Key("value", "Count down for a length, or a timing.", LENGTHS), _timed, _TIME_KEYS),
    "wait": Action(Key("value", "Silence for a length, or a timing.", LENGTHS), _timed, _TIME_KEYS),
    "timer": Action(
        Key("value", "Discussion time: a length, a timing or `open`.", LENGTHS), _timed, _TIME_KEYS
    ),
    "hold": Action(
        Key("value_or_nothing", "Wait for the table. The length is used when nobody is at the keys."),
        _timed,
        _TIME_KEYS,
    ),
    "sound": Action(
        Key(
            "value",
            "A shipped sound, or a file in this script's folder.",
            ("rooster", "wolf", "night", "dawn", "win", "tick"),
        ),
        lambda written: Sound(written.reader.effect(written.value), place=written.place),
    ),
    "background": Action(
        Key("value", "Stop or restart the background.", ("off", "on")),
        lambda written: Background(fields.switch(written.value), place=written.place),
    ),
    "use": Action(Key("value", "Run a block."), _use),
    "leave": Action(
        Key("value", "Players who must go home are taken out here, by this block."),
        _leave,
        {"into": _ASK_KEYS["into"]._replace(required=True)},
    ),
    "for": Action(Key("value", "A loop's variable."), _for, _FOR_KEYS),
    "repeat": Action(
        CYCLE_KEYS["repeat"],
        lambda written: _repeat(written.found, written.steps("steps")),
        {"until": CYCLE_KEYS["until"], "steps": _STEPS_KEY},
    ),
    "ask": Action(Key("text", "A question that is answered on the screen."), _ask, _ASK_KEYS),
    "show": Action(
        Key("text", "Text for some players' screens alone."),
        _show,
        {
            "to": Key("words", "Who is shown it: seats, a role or a side. In a role, its own player."),
            "keep": _KEEP_KEY,
            "mark": Key("words", "The seats whose tiles are marked for them meanwhile."),
        },
    ),
    "note": Action(
        Key("text", "A line of the story that is shown after the game."),
        lambda written: Tell(written.text(), place=written.place),
    ),
    "set": Action(Key("new_values", "Give facts new values."), _change),
    "add": Action(Key("new_values", "Add to numbers or lists."), _change),
    "take": Action(Key("new_values", "Take from numbers or lists."), _change),
    "shuffle": Action(Key("value", "Shuffle a list."), lambda written: chance.read_shuffle(written.found)),
    "pick": Action(
        Key("value", "Let chance give a fact any value that a question would offer."),
        lambda written: chance.read_pick(*written),
        _PICK_KEYS,
    ),
    "roll": Action(
        Key("value", "Roll a die into a number."),
        lambda written: chance.read_pick(*written),
        {"range": _ASK_KEYS["range"]},
    ),
    "draw": Action(
        Key("words", "The fact that takes cards from a pile, or the facts that take an entry from a list."),
        lambda written: chance.read_draw(written.reader, written.found),
        _DRAW_KEYS,
    ),
    "swap": Action(
        Key("words", "Two cards, words or texts that change places."),
        lambda written: chance.read_swap(written.reader, written.found),
    ),
    "end": Action(Key("value_or_nothing", "End the round, and name its winner."), _end),
    "turn": Action(Key("value", "A role's turn, or a turn with this name."), _turn, TURN_KEYS),
    "turns": Action(
        Key("steps", "The roles' turns go here, in order, among these of the game's own."), _turns
    ),
    "lessons": Action(Key("words", "The roles' lessons go here, these roles' first."), _lessons),
    "event": Action(
        Key("value", "Raise an event, for roles to answer."),
        lambda written: events.read_raising(
            written.reader, written.value, written.found.get("with"), written.place
        ),
        {"with": Key("new_values", "The event's values.")},
    ),
    "kill": Action(
        Key(
            "new_values", "Attack the seats under `who`, with the other values of the game's `attack` event."
        ),
        lambda written: events.read_kill(written.reader, written.value, written.place),
    ),
    "resolve": Action(
        Key("steps", "Raise each attack that waits, and play these steps if no role cancels it."),
        lambda written: events.resolving(written.reader, written.steps("resolve"), written.place),
    ),
    "cancel": Action(
        Key("value_or_nothing", "Stop the event that is being answered.", YES),
        lambda written: events.read_cancel(written.reader, written.value, written.place),
    ),
    "expire": Action(Key("value", "Reset the facts that last this long.", LASTING), _expire),
    "together": Action(
        Key("steps", "Steps that are one instruction: a repeat starts from the first."), _group
    ),
    "steps": Action(_STEPS_KEY, _group),
    "eyes": Action(_EYES_KEY, lambda written: Eyes(_eyes(written.value), place=written.place)),
}
"""Everything that a step can do, by its key. The first of these that a step has decides what it is."""

_COMMON_KEYS: Keys = {
    "id": Key("value", "The name by which a house rule finds this step."),
    "when": WHEN,
    "else": Key("steps", "What happens instead when `when` does not hold."),
}
STEP_KEYS: Keys = {
    **{name: action.key for name, action in ACTIONS.items()},
    **{name: key for action in reversed(ACTIONS.values()) for name, key in action.extras.items()},
    **_COMMON_KEYS,
}
