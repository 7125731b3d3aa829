"""The player: its state, its step, and one file for each ability.

Start at step.py.
"""
