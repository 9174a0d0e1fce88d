"""Pure game logic: no Django, clock, file or global random generator."""
