"""Boxes, hulls, sweeps and the spatial hash. Nothing here knows of rings or players."""
