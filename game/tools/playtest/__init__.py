"""`skid playtest`: modelled players try a level, and say where it is unfair."""
