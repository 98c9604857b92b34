"""Estimates and intervals, which know nothing of either audit."""
