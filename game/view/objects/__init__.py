"""Drawing entities, and terrain that has no tiles."""
