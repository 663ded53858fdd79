"""What several readers tell an author."""

from narrator.words import Words

QUOTE_IT = Words('If this is text, put it in double quotes: "like this".')
SAVE_AS_TEXT = Words(
    "Save it as plain text (in TextEdit: Format, Make Plain Text), with a name that ends in `.yaml`.",
)


def full_width(marks: list[str]) -> Words:
    if len(marks) == 1:
        return Words("`{mark}` is full-width.", mark=marks[0])
    return Words("`{first}` and `{second}` are full-width.", first=marks[0], second=marks[1])
