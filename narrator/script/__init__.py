"""YAML to Script, and Script to cues. Knows no audio."""
