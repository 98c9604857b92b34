"""Reads and checks sealed bundles, without the model and without torch."""
