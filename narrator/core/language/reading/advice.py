"""Hints that several of the readers and checks give to an author."""

from narrator.core.messages import Message

QUOTE_IT = Message('If this is text, put it in double quotes: "like this".')
SAVE_AS_TEXT = Message(
    "Save it as plain text (in TextEdit: Format, Make Plain Text), with a name that ends in `.yaml`.",
)
CHECK_INDENT = Message("It is a key of another level: check its indent.")
KEEP_ONE = Message("Keep only one of them.")


def write(example: str) -> Message:
    """Return the hint that shows the right way to write something."""
    right = f"`{example}`"
    return Message("Write {right}.", right=right)


def full_width(marks: list[str]) -> Message:
    if len(marks) == 1:
        return Message("`{mark}` is full-width.", mark=marks[0])
    return Message("`{first}` and `{second}` are full-width.", first=marks[0], second=marks[1])
