"""`skid measure`: what the constants mean in play, found by playing."""
