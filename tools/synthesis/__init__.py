"""The models behind the shipped effects and backgrounds. Each is seeded and returns unlevelled sound."""
