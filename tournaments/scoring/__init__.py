"""From match results to standings, in exact fractions. Pure: no Django, clock, file or randomness."""
