"""Scoring as pure functions, and the saved evening."""
