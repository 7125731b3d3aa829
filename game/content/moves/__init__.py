"""The moves that need no physics of their own."""
