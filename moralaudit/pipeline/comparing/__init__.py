"""Compares two bundles, and gates on regressions."""
