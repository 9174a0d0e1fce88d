"""Scorepads for games played on paper. `match` is the machine, and each game gives it its rules."""
