"""The player: its state, and one file for each ability."""
