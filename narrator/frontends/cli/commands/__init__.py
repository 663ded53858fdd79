"""One module for each command of `narrate`.

To add `narrate NAME`, write `NAME.py` here with a click command called `NAME`, and add the name to `COMMANDS`
and `_NEWER_COMMANDS` in `../__init__.py`. Its docstring becomes its `--help`.
`open.py` is a short one to copy.
"""
