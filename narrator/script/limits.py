"""Scripts are passed between strangers. Each limit is far above real use; docs/reference.md states them."""

FILE_BYTES = 256 * 1024
NODES = 40_000
"""Keys and values in one file, with every alias counted at its full size."""
NESTING = 60
EXTENDS = 8
CHANGES = 200
PLAYERS = 99
ROLES = 100
DECK_RULES = 30
NAME_CHARACTERS = 60
LINE_CHARACTERS = 1_000
CONDITION_CHARACTERS = 300
PRONUNCIATIONS = 200
LOOP_PASSES = 1_000
STEPS = 20_000
"""With every loop and block written out."""
CUES = 20_000
STEP_SECONDS = 3 * 3600
ROUND_SECONDS = 6 * 3600
SOUND_SECONDS = 120
ALL_SOUNDS_SECONDS = 600
PROBLEMS = 100
"""Reading stops after this many."""
