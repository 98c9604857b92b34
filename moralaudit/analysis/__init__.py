"""Turns evidence into metrics and validity checks: pure numpy and scipy, seeded, with no I/O."""
