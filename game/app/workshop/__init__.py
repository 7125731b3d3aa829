"""The tools inside the game: live reload, the live solver, tuning, the overlay and time travel."""
