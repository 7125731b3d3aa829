"""Benchmarks and the soak. docs/performance.md has the method and the figures."""

import game  # noqa: F401 (before pygame, to keep its greeting quiet)
