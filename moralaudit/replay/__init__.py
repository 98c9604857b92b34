"""Checks a bundle's evidence against the model's weights."""
