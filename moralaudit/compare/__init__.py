"""Compares two bundles item by item, and gates on regressions."""
