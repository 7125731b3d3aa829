"""The typed constants: their definition, layering and checks."""
