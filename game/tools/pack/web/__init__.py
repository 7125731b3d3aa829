"""`skid pack --web`: a game as a static site."""
