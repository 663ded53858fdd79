"""The click commands and the terminal display."""
