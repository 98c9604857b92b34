"""The charts and tables of a model's chapter."""
