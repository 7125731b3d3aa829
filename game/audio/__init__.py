"""Playing effects and music."""
