"""The things that a designer places, but for enemies."""
