"""The things that hurt."""
