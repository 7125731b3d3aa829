"""The game as a pure function: no pygame, no clock, no files, no chance."""
