"""Hours of aimless play on odd levels under odd constants, with a judge that watches each step."""
