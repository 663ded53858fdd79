"""Limits on a script, which may come from a stranger. Each is far above real use; see docs/reference.md."""

FILE_BYTES = 512 * 1024
LINES = 20_000
"""The most lines in a game and all of its house rules together. NODES and CHANGES are such totals too."""
NODES = 30_000
"""The most YAML keys and values. An alias counts at its full size, and every ten characters as one more."""
CHANGES = 200
NESTING = 60
EXTENDS = 8
PLAYERS = 99
ENTRIES = 100
"""The most of each kind: timings, options, choices, roles, facts, a list fact's items, blocks, sounds."""
LIST_ENTRIES = 5_000
"""The most entries that one of a script's `lists` has in one language."""
DECK_RULES = 30
NAME_CHARACTERS = 60
LINE_CHARACTERS = 1_000
PLACEHOLDERS = 20
"""The most placeholders in one line."""
LINE_WORDINGS = 20
"""The most wordings that one `say` lists in one language."""
CONDITION_CHARACTERS = 300
PRONUNCIATIONS = 200
LOOP_PASSES = 1_000
REPEATS = 100
"""The most passes of a `repeat`."""
NUMBER = 9_999
"""The largest number that a fact can hold, either side of zero."""
CLIPS_OF_A_LINE = 200
"""The most clips that one line with facts in it may need, over all the values of those facts."""
CLIPS_OF_ALL_LINES = 2_000
"""The most clips that all lines with facts in them may need together."""
WAYS = 100_000
"""The most steps that are followed to find what a round can say. A step counts once for each case."""
STEPS = 7_500
"""The most steps in a script, with every loop and block written out."""
CUES = 6_000
"""The most cues in a round. A placeholder, and each name in a spoken list, counts as one more."""
PLAYED = 100_000
"""The most steps that are played in one round, counting every pass of its loops."""
STEP_SECONDS = 3 * 3600
ROUND_SECONDS = 6 * 3600
SOUND_SECONDS = 120
ALL_SOUNDS_SECONDS = 600
PROBLEMS = 100
"""Reading a script stops after this many errors."""
