"""The one thing that front ends command. Knows no screen."""
